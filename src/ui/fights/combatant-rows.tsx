/** The rows of a fight's lists. */
import { h, type VNode } from "preact";
import { noteName } from "../../index/block";
import { problemsFrom } from "../../play/block-problems";
import type { Fight, Fighter, Stalled, Unrolled } from "../../play/fights/contract";
import { arrive } from "../../play/fights/comings-and-goings";
import { downBesideConditions } from "../../play/sheets/conditions";
import type { GameTypes } from "../../play/sheets/contract";
import { isError } from "../../schema/read-block";
import type { GameViews } from "../blocks/game-views";
import { Notices } from "../blocks/problems";
import { Remedies } from "../blocks/remedies";
import { Button } from "../controls/buttons";
import { Check } from "../controls/form-parts";
import { Icon } from "../controls/icons";
import { NoteLink } from "../controls/layout";
import { Vitals } from "../sheets/gauges";
import { Conditions } from "../sheets/sheet-parts";
import { useView } from "../view/view-context";
import type { TurnProps } from "./fight-views";
import { StatBlock } from "./stat-block";
import { keyOf, OPEN_ROW, openRow, SELECTED } from "./tracker-memory";

interface FighterRowProps {
  fight: Fight;
  fighter: Fighter;
  views: GameViews;
  /** Absent while nobody can attack. */
  turn?: TurnProps<GameTypes>;
}

/** Their name, which opens their stat block. */
function Opener({ fighter, open }: { fighter: Fighter; open: boolean }): VNode {
  const view = useView();
  return (
    <Button
      label={`${fighter.name}, stat block`}
      class="oc-opener"
      expanded={open}
      onClick={() => openRow(view, fighter, !open)}
    >
      <b>{fighter.name}</b>
      <Icon name="chevron-down" />
    </Button>
  );
}

export function FighterRow({ fight, fighter, views, turn }: FighterRowProps): VNode {
  const view = useView();
  const { name, team, health, hidden, marks } = fighter;
  const { current, state } = fight;
  const key = keyOf(fighter);
  const [selected, open] = [view.get(SELECTED).includes(key), view.get(OPEN_ROW) === key];
  const standing = views.standing(fighter, fight);
  const notes = [downBesideConditions(fighter), hidden && "hidden", marks.acted && "has acted", standing]
    .filter(Boolean)
    .join(" · ");
  const attackable = fighter !== turn?.attacker && (team !== turn?.attacker.team || selected);
  return (
    <li
      class={`oc-fighter is-${team} ${health.down ? "is-down" : ""} ${open ? "is-open" : ""} ${state ? "can-tick" : ""}`}
      aria-current={fighter === current ? "step" : undefined}
    >
      {state && <Check bare label={`Select ${name}`} checked={selected} onChange={() => view.toggle(SELECTED, key)} />}
      <span class="oc-who">
        <Opener fighter={fighter} open={open} /> {notes && <small>{notes}</small>} <Conditions character={fighter} />
      </span>
      <Vitals character={fighter} />
      {turn && <span class="oc-actions">{h(views.Target, { ...turn, fighter, attackable })}</span>}
      {state && views.Prompt && h(views.Prompt, { fight, fighter })}
      {open && <StatBlock fight={fight} fighter={fighter} views={views} />}
    </li>
  );
}

export function WaitingRow({ fight, fighter, views }: FighterRowProps): VNode {
  const view = useView();
  const { name, team, kind } = fighter;
  const open = view.get(OPEN_ROW) === keyOf(fighter);
  const alike = fight.waiting.flatMap((other) => (other.kind === kind && other.team === team ? other.name : []));
  const bringIn = (labels: string[]) => (): void => view.act((transaction) => arrive(transaction, fight.block, labels));
  return (
    <li class={`oc-fighter is-${team} is-waiting ${open ? "is-open" : ""}`}>
      <span class="oc-who">
        <Opener fighter={fighter} open={open} /> <small>waiting</small>
      </span>
      {fight.state && (
        <span class="oc-attacks" data-together>
          {alike.length > 1 && alike[0] === name && (
            <Button label={`All ${alike.length} arrive together: ${kind}`} onClick={bringIn(alike)}>
              All {alike.length}
            </Button>
          )}
          <Button label={`Arrive: ${name}`} onClick={bringIn([name])}>
            Arrive
          </Button>
        </span>
      )}
      {open && <StatBlock fight={fight} fighter={fighter} views={views} />}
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

export const UnrolledRow = ({
  entry: { name, team, dice, waits },
  started,
}: {
  entry: Unrolled;
  started: boolean;
}): VNode => (
  <li class={`oc-fighter is-${team}`}>
    <span class="oc-who">
      <b>
        {name} × {dice.text}
      </b>{" "}
      <small>
        {waits && "waiting · "}rolled when the {started ? "turn passes" : "fight starts"}
      </small>
    </span>
  </li>
);
