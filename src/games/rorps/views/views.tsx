import type { VNode } from "preact";
import { MAX_DICE } from "../../../play/dice/dice";
import type { GameViews } from "../../../ui/blocks/game-views";
import { RollButton, rollOrRefusal } from "../../../ui/controls/buttons";
import { ANY_TARGET, SlotInput, TargetField, wholeIn } from "../../../ui/controls/fields";
import { slot, startingAt } from "../../../ui/view/slots";
import { useView } from "../../../ui/view/view-context";
import { rorps } from "../game";
import { checkRoll } from "../rolls/rolls";
import { CHECK_NUMBERS, TRAIT_NAMES, TRAITS } from "../rules/tables";
import type { Rorps, WrittenRoll } from "../types";
import { fightViews } from "./fights/fight-views";
import { type SessionAward, wrapUp } from "./prep/advance";
import { builderViews } from "./prep/builder-views";
import { Screen } from "./screen";
import { CHECK_NUMBER, Sheet, TYPED_CHECK_NUMBER } from "./sheet";

const DICE = slot("3");
const BONUS = slot("0");

function FreeRoller({ written }: { written: WrittenRoll }): VNode {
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

export const rorpsViews: GameViews<Rorps, SessionAward> = {
  game: rorps,
  targetLabel: CHECK_NUMBER,
  Sheet,
  Ratings: ({ sheet }) =>
    TRAITS.map((trait) => `${TRAIT_NAMES[trait]} ${sheet.traits[trait]}`.replaceAll(" ", "\u00a0")).join(" · "),
  FreeRoller,
  Screen,
  ...fightViews,
  ...builderViews,
  wrapUp,
};
