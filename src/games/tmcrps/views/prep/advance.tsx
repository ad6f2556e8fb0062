import type { VNode } from "preact";
import { Refusal } from "../../../../index/refusal";
import { count } from "../../../../markdown/line";
import { Button } from "../../../../ui/controls/buttons";
import { Select, SlotInput, wholeIn } from "../../../../ui/controls/fields";
import { NearMiss, useOffer } from "../../../../ui/sheets/offers";
import { slot, slotFamily } from "../../../../ui/view/slots";
import { useView } from "../../../../ui/view/view-context";
import { isGain, raisable, similarName, spendBeans } from "../../prep/advance";
import type { TmcrpsCharacter } from "../../types";

const FREE_FORM = [
  { label: "Something else", effect: "none" },
  { label: "A skill level", effect: "skill" },
  { label: "A statistic level", effect: "stat" },
  { label: "A gift", effect: "gift" },
];
const COST = "Beans to spend";
const WHAT = { skill: "Which skill", stat: "Which statistic", gift: "Which gift" };

const SPEND = slot<string | undefined>(undefined);
const TYPED_COST = slot("1");
/** What is typed is kept apart for each kind of gain. */
const detailFor = slotFamily("");

export function Advance({ hero }: { hero: TmcrpsCharacter }): VNode {
  const view = useView();
  const { sheet, rules } = hero;
  // Rerolls and bonuses are offered on the result that they change.
  const listed = Object.entries(rules.beanSpends).filter(
    ([, { cost, effect = "" }]) =>
      cost <= sheet.beans && !/^(?:reroll|\+)/.test(effect) && !(effect.startsWith("heal") && sheet.levelsLost === 0),
  );
  const choice = useOffer(SPEND, [
    ...listed.map(([name, { cost }]): [string, string] => [`rule ${name}`, `${name}, ${count(cost, "Bean")}`]),
    ...FREE_FORM.map(({ label, effect }): [string, string] => [`own ${effect}`, label]),
  ]);
  const [reason, rule] = listed.find(([name]) => `rule ${name}` === choice.value) ?? [];
  const freeForm = FREE_FORM.find((each) => `own ${each.effect}` === choice.value);
  const effect = (rule ?? freeForm)?.effect;
  const label = isGain(effect) ? WHAT[effect] : "Reason";
  const typedDetail = detailFor(isGain(effect) ? effect : "none");
  const costs = { least: 0, most: sheet.beans };
  const spend = (detail: string, certain = false): void => {
    const typedCost = view.get(TYPED_COST);
    view.act((transaction) => {
      const cost = rule?.cost ?? wholeIn(COST, typedCost, costs);
      if (cost === undefined) throw new Refusal("Say how many Beans to spend first.");
      spendBeans(transaction, hero, reason ?? (isGain(effect) ? "" : detail), { effect, cost }, detail, certain);
    }, typedDetail);
  };
  const spendTyped = (): void => spend(view.get(typedDetail));
  const similar = isGain(effect) && similarName(sheet, effect, view.get(typedDetail));
  return (
    <div class="oc-section">
      <div class="oc-row">
        <Select label="Spend Beans on" {...choice} />
        {freeForm && <SlotInput label={COST} slot={TYPED_COST} number={costs} />}
      </div>
      <div class="oc-row">
        {isGain(effect) &&
          raisable(sheet, effect).map((name) => (
            <Button label={`Raise ${name}`} taps="first" onClick={() => spend(name)} />
          ))}
        {(isGain(effect) || freeForm) && (
          <SlotInput
            label={label}
            slot={typedDetail}
            class="oc-wide"
            onEnter={spendTyped}
            placeholder={effect === "skill" ? "Juggling / Dexterity" : undefined}
          />
        )}
        <Button label="Spend" taps="first" class="oc-primary" disabled={!choice.value} onClick={spendTyped} />
      </div>
      {similar && <NearMiss similar={similar} onCertain={() => spend(view.get(typedDetail), true)} />}
    </div>
  );
}
