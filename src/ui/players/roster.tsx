import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PublicCharacter } from "../../play/players/public-view";
import type { Gauge } from "../../play/sheets/contract";
import { sum } from "../../text/values";
import { Meter } from "../controls/layout";
import { Face } from "./picture";

const Gauges = ({ name, gauges }: { name: string; gauges: Gauge[] }): VNode => (
  <span class="oc-seat-gauges">
    {gauges.map(({ title, text, meter }) => (
      <>
        <small>{title}</small>
        {meter ? <Meter {...meter} label={`${meter.label} of ${name}`} /> : <span />}
        <b>{text}</b>
      </>
    ))}
  </span>
);

function Seat(character: PublicCharacter): VNode {
  const { name, team, up, down, conditions, health } = character;
  const hasGauges = typeof health !== "string";
  const marks = new Set([...(down && hasGauges ? [down] : []), ...conditions]);
  return (
    <li class={`oc-seat is-${team} ${down ? "is-down" : ""}`} aria-current={up ? "step" : undefined}>
      <Face {...character} />
      <span class="oc-seat-name">
        <b>{name}</b>{" "}
        {[...marks].map((mark) => (
          <small>{`${mark} `}</small>
        ))}
      </span>
      {hasGauges ? <Gauges name={name} gauges={health} /> : <i>{health}</i>}
    </li>
  );
}

/** How tall each kind of seat is, with its gap, in lines of its own type. */
const HEIGHTS = { party: 4.5, foe: 2.6 };

/** The party, or everyone in a fight in turn order. Its type shrinks so that they all fit. */
export function Roster({ label, characters }: { label: string; characters: PublicCharacter[] }): VNode {
  const ref = useRef<HTMLOListElement>(null);
  const up = characters.find((character) => character.up)?.name;
  useLayoutEffect(() => {
    const seat = ref.current?.querySelector<HTMLElement>("[aria-current]");
    if (seat && ref.current) ref.current.scrollTop = seat.offsetTop - ref.current.clientHeight / 2;
  }, [up]);
  const height = sum(characters.map(({ team }) => HEIGHTS[team === "party" ? "party" : "foe"]));
  return (
    <ol
      ref={ref}
      class="oc-roster"
      aria-label={label}
      tabIndex={0}
      style={{ "--oc-height": height, "--oc-count": characters.length }}
    >
      {characters.map((character) => (
        <Seat key={character.name} {...character} />
      ))}
    </ol>
  );
}
