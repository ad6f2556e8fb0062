import type { VNode } from "preact";
import { MAX_DICE } from "../../../play/dice/dice";
import { RollButton, rollOrRefusal } from "../../../ui/controls/buttons";
import { ANY_TARGET, SlotInput, TargetField, wholeIn } from "../../../ui/controls/fields";
import { slot, startingAt } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import { checkRoll } from "../rolls/rolls";
import { CHECK_NUMBERS } from "../rules/tables";
import type { WrittenRoll } from "../types";
import { CHECK_NUMBER, TYPED_CHECK_NUMBER } from "./trait-rolls";

const DICE = slot("3");
const BONUS = slot("0");

export function FreeRoller({ written }: { written: WrittenRoll }): VNode {
  const view = useView();
  const dice = { least: 1, most: MAX_DICE };
  const bonus = startingAt(BONUS, String(written.bonus ?? 0));
  const check = startingAt(TYPED_CHECK_NUMBER, String(written.check ?? 5));
  const roll = rollOrRefusal(() =>
    checkRoll(undefined, {
      ...written,
      pool: wholeIn("Dice", view.get(DICE) || "0", dice),
      bonus: wholeIn("Bonus", view.get(bonus)),
      check: wholeIn(CHECK_NUMBER, view.get(check)),
    }),
  );
  return (
    <div class="oc-row oc-tools">
      <SlotInput label="Dice" slot={DICE} number={dice} />
      <SlotInput label="Bonus" slot={bonus} number={ANY_TARGET} />
      <TargetField label={CHECK_NUMBER} slot={check} words={CHECK_NUMBERS} />
      <RollButton roll={roll} />
    </div>
  );
}
