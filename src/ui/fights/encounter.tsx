import { Platform } from "obsidian";
import { h, type VNode } from "preact";
import { count } from "../../markdown/line";
import { leastOf, mostOf } from "../../play/dice/notation";
import { type Fight, isStalled, type Row } from "../../play/fights/contract";
import { type Team, TEAMS } from "../../play/fights/entrants";
import * as turns from "../../play/fights/turns";
import type { Transaction } from "../../play/transactions/transaction";
import { capitalise } from "../../text/names";
import { sum } from "../../text/values";
import type { GameViews } from "../blocks/game-views";
import { Button } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { IconButton } from "../controls/icons";
import { ResultView } from "../rolls/result";
import { Markdown } from "../sheets/note-text";
import type { Slot } from "../view/slots";
import { useView } from "../view/view-context";
import { FighterRow, StalledRow, UnrolledRow, WaitingRow } from "./combatant-rows";
import { FightMenu } from "./fight-menu";
import { ForecastView } from "./forecast";
import { LongList } from "./long-list";
import { SelectionTools } from "./selection-tools";
import { freeAttackerIn, lastFightsChoices, SELECTED } from "./tracker-memory";

interface Props {
  fight: Fight;
  views: GameViews;
}

/** Past this, rows that are off screen are not laid out. */
const LONG_LIST = 30;

/** Such as "2 against 3 to 6 foes". */
function lineUp({ rows, unrolled }: Fight): string {
  const size = (team: Team, bound: typeof leastOf): number =>
    rows.filter((row) => row.team === team).length +
    sum(unrolled.map((entry) => (entry.team === team && !entry.waits ? Math.max(0, bound(entry.dice)) : 0)));
  const from = (team: Team): string => (size(team, leastOf) < size(team, mostOf) ? `${size(team, leastOf)} to ` : "");
  return `${from("party")}${size("party", mostOf)} against ${from("foes")}${count(size("foes", mostOf), "foe")}`;
}

function TurnButtons({ fight }: { fight: Fight }): VNode {
  const view = useView();
  const doing =
    (work: (transaction: Transaction, block: Fight["block"]) => void, ...spent: Slot<unknown>[]) =>
    (): void =>
      view.act((transaction) => work(transaction, fight.block), ...spent);
  const start = (): void => doing(turns.startFight, ...lastFightsChoices())();
  if (!fight.state) return <Button label="Start fight" next={3} class="oc-primary" onClick={start} />;
  const over = turns.verdict(fight) !== undefined;
  return (
    <>
      <IconButton label="Back" icon="step-back" onClick={doing(turns.previousTurn)} />
      <Button label="Next turn" next={3} class={over ? "" : "oc-primary"} onClick={doing(turns.nextTurn)} />
      <Button
        label="End fight"
        next={over ? 2 : 4}
        class={over ? "oc-primary" : "oc-quiet"}
        onClick={doing(turns.endFight, SELECTED)}
      />
    </>
  );
}

export function EncounterView(props: Props): VNode {
  const view = useView();
  const { fight, views } = props;
  const { block, state, current, rows, waiting, unrolled } = fight;
  const freeAttacker = freeAttackerIn(view, fight);
  const attacker = freeAttacker ?? current;
  const turn = attacker && { fight, attacker, free: freeAttacker !== undefined };
  const rowView = (row: Row): VNode => {
    if (isStalled(row)) return <StalledRow key={row.name} fight={fight} row={row} />;
    if (waiting.includes(row)) return <WaitingRow key={row.name} {...props} fighter={row} />;
    return <FighterRow key={row.name} {...props} fighter={row} turn={turn} />;
  };
  const list = (...teams: readonly Team[]): VNode => {
    const members = [...rows, ...waiting].filter(({ team }) => teams.includes(team));
    const items = [
      ...members.map(rowView),
      ...unrolled.map(
        (entry) => teams.includes(entry.team) && <UnrolledRow key={entry.key} entry={entry} started={!!state} />,
      ),
    ];
    return members.length > LONG_LIST ? <LongList>{items}</LongList> : <ol class="oc-fighters">{items}</ol>;
  };
  const present = [...rows, ...unrolled.filter(({ waits }) => !waits)];
  const twoSided = TEAMS.every((team) => present.some((each) => each.team === team));
  const verdict = state && turns.verdict(fight);
  const openPlayerView = (): void => void view.services.panes.openPlayerView(block);
  // A phone has no room for both the bar and a target, so there these leave the bar and stay at the top of the screen.
  const sticks = state && Platform.isPhone;
  const turnButtons = (
    <div class={`oc-row oc-tools ${sticks ? "oc-stuck-tools" : state ? "oc-turn-buttons" : ""}`}>
      <TableDice />
      <TurnButtons fight={fight} />
    </div>
  );
  return (
    <>
      <div class="oc-bar oc-fight-bar">
        <div class="oc-who">
          <div class="oc-title">{block.name ?? "Fight"}</div>
          <div class="oc-about">
            {state ? `Round ${state.round}${verdict ? ` · ${capitalise(verdict)}` : ""}` : lineUp(fight)}
          </div>
        </div>
        {!sticks && turnButtons}
        <div class="oc-row oc-tools">
          {state && <IconButton label="Player view" icon="presentation" onClick={openPlayerView} />}
          <FightMenu fight={fight} />
        </div>
      </div>
      {sticks && turnButtons}
      {turn && <div class="oc-turn">{h(views.Turn, turn)}</div>}
      {state ? list(...TEAMS) : <div class="oc-columns">{TEAMS.map((team) => list(team))}</div>}
      {state ? <SelectionTools {...props} /> : twoSided && <ForecastView {...props} />}
      <ResultView />
      {block.value?.notes && <Markdown text={block.value.notes} path={block.path} />}
    </>
  );
}
