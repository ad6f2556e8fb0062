import type { VNode } from "preact";
import { RollButton, rollOrRefusal } from "../../../ui/controls/buttons";
import { ANY_TARGET, SlotInput, TargetField, wholeIn } from "../../../ui/controls/fields";
import { slot, startingAt } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import { difficultyOf } from "../rolls/prepare";
import { bareEffort, contestRoll } from "../rolls/rolls";
import { DIFFICULTIES } from "../rules/tables";
import type { WrittenRoll } from "../types";
import { DIFFICULTY, TYPED_DIFFICULTY } from "./rating-rolls";

const SCORE = slot("0");

export function FreeRoller({ written }: { written: WrittenRoll }): VNode {
  const view = useView();
  const { name, success, failure, bonus } = written;
  const difficulty = startingAt(TYPED_DIFFICULTY, String(difficultyOf(written) ?? 1));
  const roll = rollOrRefusal(() =>
    contestRoll({
      name,
      success,
      failure,
      actor: bareEffort(wholeIn("Score", view.get(SCORE)) ?? 0, bonus),
      difficulty: wholeIn(DIFFICULTY, view.get(difficulty)),
    }),
  );
  return (
    <div class="oc-row oc-tools">
      <SlotInput label="Score" slot={SCORE} number={ANY_TARGET} />
      <TargetField label={DIFFICULTY} slot={difficulty} words={DIFFICULTIES} />
      <RollButton roll={roll} />
    </div>
  );
}
