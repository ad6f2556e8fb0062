import type { VNode } from "preact";
import { Folds, Section } from "../../../ui/controls/layout";
import { ResultView } from "../../../ui/rolls/result";
import { MoreActions } from "../../../ui/sheets/more-actions";
import { Markdown } from "../../../ui/sheets/note-text";
import { SheetHeader } from "../../../ui/sheets/sheet-parts";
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
import { VitalSigns } from "./vital-signs";

export function Sheet({ character: hero, compact }: { character: RorpsCharacter; compact: boolean }): VNode {
  const view = useView();
  const { sheet } = hero;
  const notes = sheet.notes && <Markdown text={sheet.notes} path={hero.path} />;
  const skillToggles = <SkillToggles sheet={sheet} compact={compact} />;
  return (
    <>
      <SheetHeader character={hero} about={[sheet.race, sheet.concept]} />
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
            <Belongings hero={hero} />
          </div>
        </div>
      )}
      <ResultView />
      {!compact && notes}
      {!compact && inCreation(sheet) && <Creation hero={hero} />}
      <Folds
        parts={{
          Details: compact && (() => [<Belongings hero={hero} />, notes]),
          "Get hurt": () => (
            <DamageRatings onRate={(damage) => view.act((transaction) => hurt(transaction, hero, damage))} />
          ),
          Ranges: () => <Ranges sheet={sheet} />,
          More: () => [
            <MoreActions character={hero}>{!inCreation(sheet) && <Advance hero={hero} />}</MoreActions>,
            <Purse hero={hero} />,
            compact && inCreation(sheet) && <Creation hero={hero} />,
          ],
        }}
      />
    </>
  );
}
