/** What fills the middle of the player view: dice, a damage rating, or what the referee has sent. */
import { type ComponentChildren, h, type VNode } from "preact";
import { numeral, plainText } from "../../markdown/line";
import { type Part, wordsIn } from "../../play/players/passage";
import type { PublicBlow, PublicRoll } from "../../play/players/public-view";
import type { ShownDie } from "../../play/transactions/transaction";
import { Picture } from "./picture";

const MOST_DICE = 12;

const Thrown = ({ dice, total }: { dice: ShownDie[]; total: number }): VNode => (
  <span class="oc-dice is-fresh" data-total={numeral(total)}>
    {dice.slice(0, MOST_DICE).map(({ face, look }) => (
      <span class={`oc-die is-${look}`} role="img" data-face={face} aria-label={String(face)} />
    ))}
  </span>
);

function Throw({ roller, dice, total, opposing, success, verdict, twists, line }: PublicRoll): VNode {
  const own = opposing === undefined ? dice.length : dice.length - 2;
  return (
    <div class={`oc-throw ${success === null ? "" : success ? "is-success" : "is-failure"}`}>
      {roller && <b class="oc-throw-who">{`${roller} `}</b>}
      <span
        class="oc-throw-dice"
        style={{ "--oc-count": Math.min(dice.length, MOST_DICE) + (own < dice.length ? 2 : 0) }}
      >
        <Thrown dice={dice.slice(0, own)} total={total} />
        {opposing !== undefined && [<i> vs </i>, <Thrown dice={dice.slice(own)} total={opposing} />]}
      </span>
      {verdict && <b class="oc-throw-verdict">{`${verdict} `}</b>}
      {twists.map(({ text, isGood }) => (
        <span class={`oc-throw-twist ${isGood ? "is-good" : "is-bad"}`}>{`${text} `}</span>
      ))}
      <small>{plainText(line)}</small>
    </div>
  );
}

/** Keys start the dice tumbling for a new roll, and for no other redraw. */
export const Throws = ({ rolls }: { rolls: PublicRoll[] }): ComponentChildren =>
  rolls.length > 0 && (
    <div class={`oc-throws ${rolls.length > 1 ? "is-several" : ""}`} style={{ "--oc-rolls": rolls.length }}>
      {rolls.map((roll) => (
        <Throw key={roll.dice} {...roll} />
      ))}
    </div>
  );

export function Blows({ blows }: { blows: PublicBlow[] }): ComponentChildren {
  const names = [...new Set(blows.map(({ name }) => name))];
  return names.map((name) => (
    <div key={name} class="oc-blow" style={{ "--oc-letters": name.length * names.length }}>
      <b>{name}</b>{" "}
      <span>{[...new Set(blows.flatMap((blow) => (blow.name === name ? blow.target : [])))].join(", ")}</span>
    </div>
  ));
}

const partView = (part: Part): ComponentChildren =>
  typeof part === "string" ? (
    part
  ) : "picture" in part ? (
    <Picture path={part.picture} alt="Picture from the referee" />
  ) : (
    h(part.tag, null, part.parts.map(partView))
  );

/** A line's end takes up about this many letters' room. */
const LETTERS_IN_A_BREAK = 25;

const linesIn = (parts: Part[]): number =>
  parts.reduce((lines, part) => {
    if (typeof part === "string") return lines + part.split("\n").length - 1;
    return "parts" in part ? lines + linesIn(part.parts) + Number(/^(?:p|li|tr|h2)$/.test(part.tag)) : lines;
  }, 0);

const hasPicture = (part: Part): boolean =>
  typeof part === "object" && ("picture" in part || part.parts.some(hasPicture));

/** The less there is to read, the larger it is set. */
export function Passage({ parts }: { parts: Part[] }): VNode {
  const words = wordsIn(parts).trim();
  const letters = words.length + LETTERS_IN_A_BREAK * linesIn(parts);
  const kind = !words ? "is-picture" : parts.some(hasPicture) ? "is-illustrated" : "";
  return (
    <div class={`oc-passage ${kind}`} tabIndex={0} style={{ "--oc-side": Math.sqrt(letters).toFixed(1) }}>
      <div>{parts.map(partView)}</div>
    </div>
  );
}
