import { h, type VNode } from "preact";
import { count } from "../../markdown/line";
import { leastOf, mostOf } from "../../play/dice/notation";
import { type Fight, isStalled, type Row, type Unrolled } from "../../play/fights/contract";
import { type Team, TEAMS } from "../../play/fights/entrants";
import * as turns from "../../play/fights/turns";
import type { Transaction } from "../../play/transactions/transaction";
import { capitalise } from "../../text/names";
import { sum } from "../../text/values";
import type { GameViews } from "../blocks/game-views";
import { Button } from "../controls/buttons";
import { TableDice } from "../controls/fields";
import { Folds } from "../controls/layout";
import { ResultView } from "../rolls/result";
import { Markdown } from "../sheets/note-text";
import type { Slot } from "../view/slots";
import { useView } from "../view/view-context";
import { AddTools } from "./add-tools";
import { FighterRow, StalledRow, UnrolledRow } from "./combatant-rows";
import { ForecastView } from "./forecast";
import { SELECTED, SelectionTools } from "./selection-tools";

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
    sum(unrolled.map((entry) => (entry.team === team ? Math.max(0, bound(entry.dice)) : 0)));
  const from = (team: Team): string => (size(team, leastOf) < size(team, mostOf) ? `${size(team, leastOf)} to ` : "");
  return `${from("party")}${size("party", mostOf)} against ${from("foes")}${count(size("foes", mostOf), "foe")}`;
}

export function EncounterView(props: Props): VNode {
  const view = useView();
  const { fight, views } = props;
  const { block, state, current, rows, unrolled } = fight;
  const doing =
    (work: (transaction: Transaction, fightBlock: typeof block) => void, ...spent: Slot<unknown>[]) =>
    (): void =>
      view.act((transaction) => work(transaction, block), ...spent);
  const list = (members: Row[], uncounted: Unrolled[]): VNode => (
    <ol class={`oc-fighters ${members.length > LONG_LIST ? "is-long" : ""}`}>
      {members.map((row) =>
        isStalled(row) ? (
          <StalledRow key={row.name} fight={fight} row={row} />
        ) : (
          <FighterRow key={row.name} {...props} fighter={row} />
        ),
      )}
      {uncounted.map((entry) => (
        <UnrolledRow key={entry.key} entry={entry} started={state !== undefined} />
      ))}
    </ol>
  );
  const side = (team: Team): VNode =>
    list(
      rows.filter((row) => row.team === team),
      unrolled.filter((entry) => entry.team === team),
    );
  const twoSided = TEAMS.every((team) => [...rows, ...unrolled].some((each) => each.team === team));
  const verdict = state && turns.verdict(fight);
  return (
    <>
      <div class="oc-bar">
        <div class="oc-who">
          <div class="oc-title">{block.name ?? "Fight"}</div>
          <div class="oc-about">
            {state ? `Round ${state.round}${verdict ? ` · ${capitalise(verdict)}` : ""}` : lineUp(fight)}
          </div>
        </div>
        <div class="oc-row oc-tools">
          <TableDice />
          {state ? (
            <>
              <Button label="Back" class="oc-quiet" onClick={doing(turns.previousTurn)} />
              <Button label="Next turn" next={3} class={verdict ? "" : "oc-primary"} onClick={doing(turns.nextTurn)} />
              <Button
                label="End fight"
                next={verdict ? 2 : 4}
                class={verdict ? "oc-primary" : ""}
                onClick={doing(turns.endFight, SELECTED)}
              />
            </>
          ) : (
            <Button label="Start fight" next={3} class="oc-primary" onClick={doing(turns.startFight)} />
          )}
        </div>
      </div>
      {current && <div class="oc-turn">{h(views.Turn, { fight, current })}</div>}
      {state && <ResultView />}
      {state ? list(rows, unrolled) : <div class="oc-columns">{TEAMS.map(side)}</div>}
      {state ? <SelectionTools {...props} /> : twoSided && <ForecastView {...props} />}
      {!state && <ResultView />}
      {block.value?.notes && <Markdown text={block.value.notes} path={block.path} />}
      <Folds parts={{ "Add combatants": () => <AddTools {...props} /> }}>
        {block.name && block.path && (
          <Button label="Pin" class="oc-quiet" onClick={() => void view.services.panes.openSidebar(block)} />
        )}
        {state && (
          <Button label="Player view" class="oc-quiet" onClick={() => void view.services.panes.openPlayerView(block)} />
        )}
      </Folds>
    </>
  );
}
