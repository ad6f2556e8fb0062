import type { VNode } from "preact";
import { Folds, Section } from "../../../ui/controls/layout";
import { ResultView } from "../../../ui/rolls/result";
import { Markdown } from "../../../ui/sheets/note-text";
import { SecretsFold } from "../../../ui/sheets/secrets";
import { SheetTop } from "../../../ui/sheets/sheet-top";
import { useView } from "../../../ui/view/view-context";
import { hurt } from "../fights/damage";
import { inCreation } from "../sheets/sheet";
import type { RorpsCharacter } from "../types";
import { Belongings } from "./belongings";
import { DamageRatings } from "./damage-ratings";
import { Advance } from "./prep/advance";
import { Creation } from "./prep/finishing";
import { Purse } from "./purse";
import { Ranges } from "./ranges";
import { PoopyToggles, SkillToggles } from "./toggles";
import { TraitRolls } from "./trait-rolls";
import { oddityChoice, VitalSigns } from "./vital-signs";

function Top({ hero }: { hero: RorpsCharacter }): VNode {
  const view = useView();
  const { sheet } = hero;
  const getHurt = (damage: number): void => view.act((transaction) => hurt(transaction, hero, damage));
  const advance = (
    <div class="oc-section">
      <Advance hero={hero} />
      <Purse hero={hero} />
    </div>
  );
  return (
    <SheetTop
      character={hero}
      about={[sheet.race, sheet.concept]}
      more={[
        { title: "Get hurt", icon: "heart-crack", content: <DamageRatings onRate={getHurt} /> },
        oddityChoice(view, sheet),
        { title: "Ranges", icon: "ruler", content: <Ranges sheet={sheet} /> },
        { title: "Yen and Stuff Points", icon: "coins", content: <Purse hero={hero} /> },
        !inCreation(sheet) && { title: "Advance", icon: "trending-up", content: advance },
      ]}
    />
  );
}

export function Sheet({ character: hero, compact }: { character: RorpsCharacter; compact: boolean }): VNode {
  const { sheet } = hero;
  const skillToggles = <SkillToggles sheet={sheet} compact={compact} />;
  const belongings = <Belongings hero={hero} />;
  const closing = [
    sheet.notes && <Markdown text={sheet.notes} path={hero.path} />,
    inCreation(sheet) && <Creation hero={hero} />,
  ];
  return (
    <>
      <Top hero={hero} />
      <VitalSigns hero={hero} />
      <TraitRolls hero={hero} />
      {compact ? (
        skillToggles
      ) : (
        <div class="oc-columns">
          {Object.keys(sheet.skills).length > 0 && <Section title="Skills">{skillToggles}</Section>}
          <div class="oc-section">
            {Object.keys(sheet.poopyStuffs).length > 0 && (
              <Section title="Poopy Stuffs">
                <div class="oc-toggles">
                  <PoopyToggles sheet={sheet} />
                </div>
              </Section>
            )}
            {belongings}
          </div>
        </div>
      )}
      <ResultView />
      {compact ? <Folds parts={{ Details: () => [belongings, closing] }} /> : closing}
      <SecretsFold character={hero} />
    </>
  );
}
