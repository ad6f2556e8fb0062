import type { VNode } from "preact";
import { Folds } from "../../../ui/controls/layout";
import { ResultView } from "../../../ui/rolls/result";
import { MoreActions } from "../../../ui/sheets/more-actions";
import { Markdown } from "../../../ui/sheets/note-text";
import { SheetHeader } from "../../../ui/sheets/sheet-parts";
import type { TmcrpsCharacter } from "../types";
import { Belongings } from "./belongings";
import { Advance } from "./prep/advance";
import { budgetText } from "./prep/budget";
import { RatingRolls } from "./rating-rolls";
import { VitalSigns } from "./vital-signs";

export function Sheet({ character: hero, compact }: { character: TmcrpsCharacter; compact: boolean }): VNode {
  const { sheet, rules } = hero;
  const details = [<Belongings hero={hero} />, sheet.notes && <Markdown text={sheet.notes} path={hero.path} />];
  return (
    <>
      <SheetHeader character={hero} about={[sheet.concept]} />
      <VitalSigns hero={hero} />
      <RatingRolls hero={hero} compact={compact} />
      <ResultView />
      {!compact && details}
      <Folds
        parts={{
          Details: compact && (() => details),
          More: () => (
            <MoreActions character={hero}>
              <Advance hero={hero} />
            </MoreActions>
          ),
        }}
      >
        {!sheet.npc && !compact && <small>Budget: {budgetText(sheet, rules)}</small>}
      </Folds>
    </>
  );
}
