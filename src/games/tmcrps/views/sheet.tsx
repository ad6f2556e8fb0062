import type { VNode } from "preact";
import { Folds } from "../../../ui/controls/layout";
import { ResultView } from "../../../ui/rolls/result";
import { Markdown } from "../../../ui/sheets/note-text";
import { SecretsFold } from "../../../ui/sheets/secrets";
import { SheetTop } from "../../../ui/sheets/sheet-top";
import { useView } from "../../../ui/view/view-context";
import type { TmcrpsCharacter } from "../types";
import { Belongings } from "./belongings";
import { opposedChoice } from "./opposition";
import { Advance } from "./prep/advance";
import { budgetText } from "./prep/budget";
import { RatingRolls } from "./rating-rolls";
import { beansChoice, VitalSigns } from "./vital-signs";

export function Sheet({ character: hero, compact }: { character: TmcrpsCharacter; compact: boolean }): VNode {
  const view = useView();
  const { sheet, rules } = hero;
  const details = [<Belongings hero={hero} />, sheet.notes && <Markdown text={sheet.notes} path={hero.path} />];
  const advance = (
    <>
      <Advance hero={hero} />
      {!sheet.npc && <small>Budget: {budgetText(sheet, rules)}</small>}
    </>
  );
  return (
    <>
      <SheetTop
        character={hero}
        about={[sheet.concept]}
        more={[
          opposedChoice(view),
          beansChoice(view, sheet),
          { title: "Advance", icon: "trending-up", content: advance },
        ]}
      />
      <VitalSigns hero={hero} />
      <RatingRolls hero={hero} compact={compact} />
      <ResultView />
      {compact ? <Folds parts={{ Details: () => details }} /> : details}
      <SecretsFold character={hero} />
    </>
  );
}
