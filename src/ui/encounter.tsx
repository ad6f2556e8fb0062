import { h, type VNode } from "preact";
import { count, numeral } from "../markdown/line";
import { capitalise } from "../markdown/names";
import { setCondition } from "../play/character";
import type { Fight, Fighter, Team } from "../play/fight";
import { Refusal } from "../play/refusal";
import { linkTo, referenceTo } from "../play/resolve";
import type { Step } from "../play/step";
import * as turns from "../play/turns";
import { Button, Folds, KeptInput, NoteLink, TableDice, wholeIn } from "./controls";
import { ForecastView } from "./forecast";
import { Check } from "./form-parts";
import type { GameViews } from "./game-views";
import { usePanel } from "./panel";
import { pickCharacter } from "./pickers";
import { ResultView } from "./result";
import { Conditions, Markdown } from "./sheet-parts";

interface Props {
  fight: Fight;
  views: GameViews;
}

const SELECTED = "selected";
export const DAMAGE = { least: 0, most: 9999 };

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

/** What can be done to everyone who is ticked. */
function SelectionTools({ fight }: Props): VNode | null {
  const panel = usePanel();
  const { game, block } = fight;
  const chosen = fight.fighters.filter(({ name }) => panel.pressed(SELECTED).includes(name));
  if (chosen.length === 0) return null;
  const forEach = (work: (step: Step, fighter: Fighter) => void): void =>
    panel.act((step) => chosen.forEach((fighter) => work(step, fighter)));
  const withAmount = (work: (step: Step, fighter: Fighter, amount: number) => void) => (): void => {
    const typed = panel.get("Damage", "1");
    forEach((step, fighter) => {
      const amount = wholeIn("Damage", typed, DAMAGE);
      if (!amount) throw new Refusal("Type an amount in Damage first.");
      work(step, fighter, amount);
    });
  };
  const addCondition = (): void => {
    const condition = panel.get("Condition", "");
    forEach((step, fighter) => setCondition(step, fighter, condition, true));
  };
  const allHidden = chosen.every((fighter) => fighter.hidden);
  return (
    <div class="oc-fold oc-tools">
      <div class="oc-row">
        <b>{chosen.length === 1 ? chosen[0]?.name : `${chosen.length} selected`}</b>
        <KeptInput label="Damage" initial="1" number={DAMAGE} />
        <Button
          label="Take damage"
          onClick={withAmount((step, fighter, amount) => game.fight.hurt(step, fighter, amount, fight))}
        />
        <Button label="Heal" onClick={withAmount((step, fighter, amount) => game.fight.heal(step, fighter, amount))} />
      </div>
      <div class="oc-row">
        <KeptInput label="Condition" onEnter={addCondition} />
        <Button label="Add condition" onClick={addCondition} />
        <Button
          label={allHidden ? "Show to players" : "Hide from players"}
          control="Hide"
          onClick={() => forEach((step, { name }) => turns.reveal(step, block, name, allHidden))}
        />
        <Button
          label="Remove from fight"
          onClick={() => forEach((step, { name }) => turns.setLeft(step, block, name, true))}
        />
        <Button label="Clear selection" class="oc-quiet" onClick={() => panel.set(SELECTED, [])} />
      </div>
    </div>
  );
}

function AddTools({ fight: { game, block, departed } }: Props): VNode {
  const panel = usePanel();
  const add = (team: Team, linked: boolean) => (): void =>
    pickCharacter(panel.runtime, [game], block.path, (sheet) =>
      panel.act((step) => {
        const scope = { world: step, path: block.path };
        const reference = linked ? linkTo(scope, sheet) : referenceTo(scope, sheet);
        // A link alone would mean the sheet itself.
        turns.join(
          step,
          block,
          team,
          team === "foes" && !linked && reference.startsWith("[[") ? `${reference} x1` : reference,
        );
      }),
    );
  return (
    <div class="oc-row">
      <Button label="Add a foe, as a fresh copy" onClick={add("foes", false)} />
      <Button label="Add a foe, on its own sheet" onClick={add("foes", true)} />
      <Button label="Add to the party" onClick={add("party", false)} />
      {departed.map(({ name }) => (
        <Button
          label={`Bring back ${name}`}
          onClick={() => panel.act((step) => turns.setLeft(step, block, name, false))}
        />
      ))}
    </div>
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
    <ol class="oc-fighters">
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
      {state ? list(fighters) : <div class="oc-columns">{teams.map(list)}</div>}
      {state ? <SelectionTools {...props} /> : teams.every((team) => team.length > 0) && <ForecastView {...props} />}
      <ResultView />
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
