import type { VNode } from "preact";
import { signed } from "../../../markdown/line";
import type { GameViews } from "../../../ui/blocks/game-views";
import { RollButton, rollOrRefusal } from "../../../ui/controls/buttons";
import { ANY_TARGET, SlotInput, TargetField, wholeIn } from "../../../ui/controls/fields";
import { slot, startingAt } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import { tmcrps } from "../game";
import { difficultyOf } from "../rolls/prepare";
import { bareEffort, contestRoll } from "../rolls/rolls";
import { DIFFICULTIES } from "../rules/tables";
import { skillsOf, statsOf } from "../sheets/sheet";
import type { Tmcrps, WrittenRoll } from "../types";
import { fightViews } from "./fights/fight-views";
import { wrapUp } from "./prep/advance";
import { builderViews } from "./prep/builder-views";
import { Screen } from "./screen";
import { DIFFICULTY, Sheet, TYPED_DIFFICULTY } from "./sheet";

const SCORE = slot("0");

function FreeRoller({ written }: { written: WrittenRoll }): VNode {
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

export const tmcrpsViews: GameViews<Tmcrps, number> = {
  game: tmcrps,
  targetLabel: DIFFICULTY,
  Sheet,
  Ratings: ({ sheet }) =>
    [...statsOf(sheet), ...skillsOf(sheet)].map(({ name, score }) => `${name}\u00a0${signed(score)}`).join(" · "),
  FreeRoller,
  Screen,
  ...fightViews,
  ...builderViews,
  wrapUp,
};
