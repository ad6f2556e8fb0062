/** The end of character creation, on a sheet or while wrapping up. */
import type { VNode } from "preact";
import { count, numeral } from "../../../../markdown/line";
import { clamp } from "../../../../text/values";
import { Button } from "../../../../ui/controls/buttons";
import { Select } from "../../../../ui/controls/fields";
import { Check, RatingRow } from "../../../../ui/controls/form-parts";
import { slot } from "../../../../ui/view/slots";
import { useView } from "../../../../ui/view/view-context";
import {
  budgetedYen,
  type Features,
  finishCharacter,
  finishingWarnings,
  type Loot,
  raisesToPlace,
  unspentPoints,
  withoutLoot,
} from "../../prep/advance";
import { CREATION, creationBudget, featureAt, YEN_PER_POINT } from "../../rules/points";
import { TRAIT_NAMES, TRAITS } from "../../rules/tables";
import { featureOf } from "../../sheets/sheet";
import type { RorpsCharacter, RorpsSheet } from "../../types";

/** Asks which Traits were bought up, by asking for the features that the first 10 points gave. */
export function BoughtTraits({
  sheet,
  features,
  onChange,
}: {
  sheet: RorpsSheet;
  features: Features;
  onChange: (features: Features) => void;
}): VNode | null {
  if (raisesToPlace(sheet, {}) === 0) return null;
  const left = raisesToPlace(sheet, features);
  return (
    <div class="oc-section">
      <small>
        Which Traits were bought up? Set each to what the first 10 points gave it.{" "}
        {left < 0 ? `That leaves ${count(-left, "point")} of them out.` : `Still to place: ${left}.`}
      </small>
      <div class="oc-row">
        {TRAITS.map((trait) => {
          const ratings = Array.from({ length: Math.min(sheet.traits[trait], CREATION.cap) }, (_, i) => i + 1);
          const options = ratings.map((rating): [string, string] => [
            featureAt(trait, rating),
            `${rating}, ${featureAt(trait, rating)}`,
          ]);
          return (
            <Select
              label={`First ${TRAIT_NAMES[trait]}`}
              value={features[trait] ?? featureOf(sheet, trait)}
              options={options}
              onChange={(feature) => onChange({ ...features, [trait]: feature })}
            />
          );
        })}
      </div>
    </div>
  );
}

export function budgetText(sheet: RorpsSheet): string {
  const { left, budget } = creationBudget(sheet);
  return [...unspentPoints(sheet), `${numeral(left)} of ${budget} Stuff Points left`].join(", ");
}

const Warnings = ({ sheet }: { sheet: RorpsSheet }): VNode[] =>
  finishingWarnings(sheet).map((warning) => <small class="oc-warning">{warning}</small>);

const FEATURES = slot<Features>({});
/** "Finish character" was pressed, and there is something to ask first. */
const FINISHING = slot(false);

export function Creation({ hero }: { hero: RorpsCharacter }): VNode {
  const view = useView();
  const features = view.get(FEATURES);
  const placed = raisesToPlace(hero.sheet, features) === 0;
  const warned = finishingWarnings(hero.sheet).length > 0;
  const finish = (): void =>
    view.act((transaction) => finishCharacter(transaction, hero, features), FEATURES, FINISHING);
  const finishing = view.get(FINISHING);
  return (
    <div class="oc-creation">
      <span>
        <span class="oc-heading">Creation budget</span> {budgetText(hero.sheet)}
      </span>
      <Button label="Finish character" onClick={placed && !warned ? finish : () => view.set(FINISHING, true)} />
      {finishing && (
        <BoughtTraits sheet={hero.sheet} features={features} onChange={(chosen) => view.set(FEATURES, chosen)} />
      )}
      {finishing && warned && (
        <div class="oc-section">
          <div role="alert">
            <Warnings sheet={hero.sheet} />
          </div>
          <div class="oc-row">
            <Button label="Finish anyway" disabled={!placed} onClick={finish} />
            <Button label="Not yet" onClick={() => view.set(FINISHING, false)} />
          </div>
        </div>
      )}
    </div>
  );
}

interface LootProps {
  sheet: RorpsSheet;
  loot: Loot;
  onChange: (loot: Loot) => void;
}

/** Says what finishing will leave, and asks what the budget should not pay for. */
export function FinishingSummary({ sheet, loot, onChange }: LootProps): VNode {
  const created = withoutLoot(sheet, loot);
  const yen = budgetedYen(sheet);
  const priced = Object.keys(sheet.stuff).filter((name) => sheet.stuff[name]);
  const mark = (name: string, found: boolean): void =>
    onChange({ ...loot, stuff: found ? [...loot.stuff, name] : loot.stuff.filter((other) => other !== name) });
  return (
    <div class="oc-section">
      <div>
        <small>
          Wrapping up finishes this character, with {count(Math.max(0, creationBudget(created).left), "Stuff Point")}{" "}
          left from creation.
        </small>
        <Warnings sheet={created} />
      </div>
      {yen > 0 && (
        <RatingRow
          name="Yen found in play"
          note={`of ${yen}`}
          shown={String(loot.yen)}
          canLower={loot.yen > 0}
          canRaise={loot.yen < yen}
          onStep={(by) => onChange({ ...loot, yen: clamp(loot.yen + by * YEN_PER_POINT, 0, yen) })}
        />
      )}
      <div class="oc-row">
        {priced.map((name) => (
          <Check
            label={`${name} was found in play`}
            checked={loot.stuff.includes(name)}
            onChange={(found) => mark(name, found)}
          />
        ))}
      </div>
    </div>
  );
}
