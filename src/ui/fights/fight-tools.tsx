import type { VNode } from "preact";
import { setCondition } from "../../play/sheets/character";
import type { Fight, Fighter } from "../../play/fights/fight";
import type { Team } from "../../play/fights/entrants";
import { linkTo, referenceTo } from "../../index/resolve";
import type { Step } from "../../play/transactions/transaction";
import * as turns from "../../play/fights/turns";
import { Button } from "../controls/buttons";
import { DamageField, damageIn, KeptInput } from "../controls/fields";
import { usePanel } from "../view/view-context";
import { pickCharacter } from "../controls/pickers";

export const SELECTED = "selected";
/** What can be done to everyone who is ticked. */
export function SelectionTools({ fight }: { fight: Fight }): VNode | null {
  const panel = usePanel();
  const { game, block } = fight;
  const chosen = fight.fighters.filter(({ name }) => panel.pressed(SELECTED).includes(name));
  if (chosen.length === 0) return null;
  const forEach = (work: (step: Step, fighter: Fighter) => void): void =>
    panel.act((step) => chosen.forEach((fighter) => work(step, fighter)));
  const withAmount = (work: (step: Step, fighter: Fighter, amount: number) => void) => (): void => {
    const amount = damageIn(panel);
    forEach((step, fighter) => work(step, fighter, amount()));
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
        <DamageField />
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

export function AddTools({ fight: { game, block, departed } }: { fight: Fight }): VNode {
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
