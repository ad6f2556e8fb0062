import { h, type VNode } from "preact";
import { count, numeral } from "../markdown/line";
import { capitalise } from "../markdown/names";
import type { Fight, Fighter } from "../play/fight";
import type { Step } from "../play/step";
import * as turns from "../play/turns";
import { Button } from "./buttons";
import { Folds, NoteLink } from "./layout";
import { TableDice } from "./fields";
import { ForecastView } from "./forecast";
import { Check } from "./form-parts";
import type { GameViews } from "./game-views";
import { usePanel } from "./panel";
import { ResultView } from "./result";
import { Conditions, Markdown } from "./sheet-parts";
import { SELECTED, SelectionTools, AddTools } from "./fight-tools";

interface Props {
  fight: Fight;
  views: GameViews;
}

/** Past this, rows that are off screen are not laid out. */
const LONG_LIST = 30;

function FighterRow({ fight, fighter, views }: Props & { fighter: Fighter }): VNode {
  const panel = usePanel();
  const { name, team, health, block } = fighter;
  const { current, state } = fight;
  const selected = panel.pressed(SELECTED).includes(name);
  const { initiative, note } = views.standing(fighter, fight);
  const notes = [health.down, fighter.hidden && "hidden", note].filter(Boolean).join(" · ");
  return (
    <li
      class={`oc-fighter is-${team} ${health.down ? "is-down" : ""}`}
      aria-current={fighter === current ? "step" : undefined}
    >
      {state && <Check bare label={`Select ${name}`} checked={selected} onChange={() => panel.press(SELECTED, name)} />}
      {state && <span class="oc-initiative">{initiative === undefined ? "" : numeral(initiative)}</span>}
      <span class="oc-who">
        <b>{block ? <NoteLink path={block.path}>{name}</NoteLink> : name}</b> {notes && <small>{notes}</small>}{" "}
        <Conditions character={fighter} />
      </span>
      {h(views.Vitals, { character: fighter })}
      {current && (
        <span class="oc-actions">
          {h(views.Target, { fight, fighter, open: fighter !== current && (team !== current.team || selected) })}
        </span>
      )}
    </li>
  );
}

export function EncounterView(props: Props): VNode {
  const panel = usePanel();
  const { fight, views } = props;
  const { block, state, current, fighters } = fight;
  const doing =
    (work: (step: Step, fightBlock: typeof block) => void, ...spent: string[]) =>
    (): void =>
      panel.act((step) => work(step, block), ...spent);
  const list = (members: Fighter[]): VNode => (
    <ol class={`oc-fighters ${members.length > LONG_LIST ? "is-long" : ""}`}>
      {members.map((fighter) => (
        <FighterRow key={fighter.name} {...props} fighter={fighter} />
      ))}
    </ol>
  );
  const teams = (["party", "foes"] as const).map((team) => fighters.filter((fighter) => fighter.team === team));
  const verdict = state && turns.verdict(fight);
  return (
    <>
      <div class="oc-bar">
        <div class="oc-who">
          <div class="oc-title">{block.name ?? "Fight"}</div>
          <div class="oc-about">
            {state
              ? `Round ${state.round}${verdict ? ` · ${capitalise(verdict)}` : ""}`
              : `${teams[0]?.length} against ${count(teams[1]?.length ?? 0, "foe")}`}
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
      {state ? list(fighters) : <div class="oc-columns">{teams.map(list)}</div>}
      {state ? <SelectionTools {...props} /> : teams.every((team) => team.length > 0) && <ForecastView {...props} />}
      {!state && <ResultView />}
      {block.value?.notes && <Markdown text={block.value.notes} path={block.path} />}
      <Folds parts={{ "Add combatants": () => <AddTools {...props} /> }}>
        {block.name && block.path && (
          <Button label="Pin" class="oc-quiet" onClick={() => void panel.runtime.openSidebar(block)} />
        )}
        {state && (
          <Button label="Player view" class="oc-quiet" onClick={() => void panel.runtime.openPlayerView(block)} />
        )}
      </Folds>
    </>
  );
}
