/** The rows of a fight's lists. */
import { h, type VNode } from "preact";
import { noteName } from "../../index/block";
import { numeral } from "../../markdown/line";
import { problemsFrom } from "../../play/block-problems";
import type { Fight, Fighter, Stalled, Unrolled } from "../../play/fights/contract";
import { isError } from "../../schema/read-block";
import type { GameViews } from "../blocks/game-views";
import { Notices } from "../blocks/problems";
import { Remedies } from "../blocks/remedies";
import { Check } from "../controls/form-parts";
import { NoteLink } from "../controls/layout";
import { Vitals } from "../sheets/gauges";
import { Conditions } from "../sheets/sheet-parts";
import { useView } from "../view/view-context";
import { SELECTED } from "./selection-tools";

export function FighterRow({ fight, fighter, views }: { fight: Fight; fighter: Fighter; views: GameViews }): VNode {
  const view = useView();
  const { name, team, health, block } = fighter;
  const { current, state } = fight;
  const selected = view.get(SELECTED).includes(name);
  const { initiative, note } = views.standing(fighter, fight);
  const notes = [health.down, fighter.hidden && "hidden", note].filter(Boolean).join(" · ");
  return (
    <li
      class={`oc-fighter is-${team} ${health.down ? "is-down" : ""}`}
      aria-current={fighter === current ? "step" : undefined}
    >
      {state && <Check bare label={`Select ${name}`} checked={selected} onChange={() => view.toggle(SELECTED, name)} />}
      {state && <span class="oc-initiative">{initiative === undefined ? "" : numeral(initiative)}</span>}
      <span class="oc-who">
        <b>{block ? <NoteLink path={block.path}>{name}</NoteLink> : name}</b> {notes && <small>{notes}</small>}{" "}
        <Conditions character={fighter} />
      </span>
      <Vitals character={fighter} />
      {current && (
        <span class="oc-actions">
          {h(views.Target, { fight, fighter, attackable: fighter !== current && (team !== current.team || selected) })}
        </span>
      )}
    </li>
  );
}

/** Stands in for someone who cannot be read, with the ways to mend that. */
export function StalledRow({ fight: { block, up }, row }: { fight: Fight; row: Stalled }): VNode {
  const { name, team, hidden, refusal } = row;
  const { elsewhere } = refusal.details;
  return (
    <li class={`oc-fighter is-${team} is-stalled`} aria-current={row === up ? "step" : undefined}>
      <span class="oc-who">
        <b>{name}</b> <small>{hidden && "hidden · "}sits out until this is mended</small>
      </span>
      {elsewhere && elsewhere !== block.path && <NoteLink path={elsewhere}>Open {noteName(elsewhere)}</NoteLink>}
      <Notices block={block} problems={problemsFrom(block, refusal).filter(isError)} />
      <Remedies refusal={refusal} />
    </li>
  );
}

export const UnrolledRow = ({ entry: { name, team, dice }, started }: { entry: Unrolled; started: boolean }): VNode => (
  <li class={`oc-fighter is-${team}`}>
    <span class="oc-who">
      <b>
        {name} × {dice.text}
      </b>{" "}
      <small>rolled when the {started ? "turn passes" : "fight starts"}</small>
    </span>
  </li>
);
