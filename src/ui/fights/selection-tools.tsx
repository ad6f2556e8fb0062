import type { VNode } from "preact";
import type { Fight, Fighter } from "../../play/fights/contract";
import { reveal, setLeft } from "../../play/fights/comings-and-goings";
import { setCondition } from "../../play/sheets/conditions";
import type { Transaction } from "../../play/transactions/transaction";
import { Button } from "../controls/buttons";
import { DamageField, damageIn, SlotInput } from "../controls/fields";
import { slot } from "../view/slots";
import { useView } from "../view/view-context";
import { keyOf, SELECTED } from "./tracker-memory";

const CONDITION = slot("");

/** What can be done to everyone who is ticked. */
export function SelectionTools({ fight }: { fight: Fight }): VNode | null {
  const view = useView();
  const { game, block } = fight;
  const ticked = new Set(view.get(SELECTED));
  const chosen = fight.fighters.filter((fighter) => ticked.has(keyOf(fighter)));
  if (chosen.length === 0) return null;
  const forEach = (work: (transaction: Transaction, fighter: Fighter) => void): void =>
    view.act((transaction) => chosen.forEach((fighter) => work(transaction, fighter)));
  const withAmount = (work: (transaction: Transaction, fighter: Fighter, amount: number) => void) => (): void => {
    const amount = damageIn(view);
    forEach((transaction, fighter) => work(transaction, fighter, amount()));
  };
  const takeDamage = withAmount((transaction, fighter, amount) => game.fight.hurt(transaction, fighter, amount, fight));
  const addCondition = (): void => {
    const condition = view.get(CONDITION);
    forEach((transaction, fighter) => setCondition(transaction, fighter, condition, true));
  };
  const labels = chosen.map(({ name }) => name);
  const allHidden = chosen.every((fighter) => fighter.hidden);
  return (
    <div class="oc-fold oc-tools oc-selection" data-together>
      <div class="oc-row">
        <b>{chosen.length === 1 ? chosen[0]?.name : `${chosen.length} selected`}</b>
        <DamageField onEnter={takeDamage} />
        <Button label="Take damage" onClick={takeDamage} />
        <Button
          label="Heal"
          onClick={withAmount((transaction, fighter, amount) => game.fight.heal(transaction, fighter, amount))}
        />
      </div>
      <div class="oc-row">
        <SlotInput label="Condition" slot={CONDITION} onEnter={addCondition} />
        <Button label="Add condition" onClick={addCondition} />
        <Button
          label={allHidden ? "Show to players" : "Hide from players"}
          control="Hide"
          onClick={() => view.act((transaction) => reveal(transaction, block, labels, allHidden))}
        />
        <Button
          label="Remove from fight"
          onClick={() => view.act((transaction) => setLeft(transaction, block, labels, true), SELECTED)}
        />
        <Button label="Clear selection" class="oc-quiet" onClick={() => view.set(SELECTED, [])} />
      </div>
    </div>
  );
}
