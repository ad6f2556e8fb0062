import type { VNode } from "preact";
import { count } from "../../markdown/line";
import { Button, Stepper } from "../../ui/buttons";
import { KeptInput, Select, wholeIn } from "../../ui/fields";
import type { GameViews } from "../../ui/game-views";
import { usePanel } from "../../ui/panel";
import { isGain, raisable, spendBeans } from "../advance";
import { SESSION_BEANS } from "../rules/tables";
import type { BeanSpend, Hero, Tmcrps } from "../types";
import { setBeans } from "../vitals";

const FREE_FORM: [string, string][] = [
  ["own none", "Something else"],
  ["own skill", "A skill level"],
  ["own stat", "A statistic level"],
  ["own gift", "A gift"],
];
const WHAT = { skill: "Which skill", stat: "Which statistic", gift: "Which gift" };

export function Advance({ hero }: { hero: Hero }): VNode {
  const panel = usePanel();
  const { sheet, rules } = hero;
  // Rerolls and bonuses are offered on the result that they change.
  const listed = Object.entries(rules.beanSpends).filter(
    ([, { cost, effect = "" }]) =>
      cost <= sheet.beans && !/^(?:reroll|\+)/.test(effect) && !(effect.startsWith("heal") && sheet.levelsLost === 0),
  );
  const options = [
    ...listed.map(([name, { cost }]): [string, string] => [`rule ${name}`, `${name}, ${count(cost, "Bean")}`]),
    ...FREE_FORM,
  ];
  const chosen = options.find(([value]) => value === panel.get("spend", ""))?.[0] ?? options[0]?.[0] ?? "";
  const [reason, rule] = listed.find(([name]) => `rule ${name}` === chosen) ?? [];
  const effect = rule ? rule.effect : chosen.slice("own ".length);
  const label = isGain(effect) ? WHAT[effect] : "Reason";
  const costs = { least: 0, most: sheet.beans };
  const spend = (detail: string): void => {
    const typedCost = panel.get("Beans to spend", "1");
    panel.act((step) => {
      const terms: BeanSpend = rule ?? { effect, cost: wholeIn("Beans to spend", typedCost, costs) ?? 0 };
      spendBeans(step, hero, reason ?? (isGain(effect) ? "" : detail), terms, detail);
    }, label);
  };
  return (
    <div class="oc-section">
      <div class="oc-row">
        <Select
          label="Spend Beans on"
          value={chosen}
          options={options}
          onChange={(value) => panel.set("spend", value)}
        />
        {!rule && <KeptInput label="Beans to spend" initial="1" number={costs} />}
      </div>
      <div class="oc-row">
        {isGain(effect) &&
          raisable(sheet, effect).map((name) => <Button label={`Raise ${name}`} onClick={() => spend(name)} />)}
        {(isGain(effect) || !rule) && (
          <KeptInput
            label={label}
            class="oc-wide"
            placeholder={effect === "skill" ? "Juggling / Dexterity" : undefined}
          />
        )}
        <Button label="Spend" class="oc-primary" onClick={() => spend(panel.get(label, ""))} />
      </div>
    </div>
  );
}

export const wrapUp: GameViews<Tmcrps, number>["wrapUp"] = {
  initial: SESSION_BEANS.usual,
  Award: ({ award, onChange }) => (
    <Stepper
      less="Fewer Beans"
      more="More Beans"
      noLess={award <= SESSION_BEANS.least}
      noMore={award >= SESSION_BEANS.most}
      onStep={(by) => onChange(award + by)}
    >
      <b>{count(award, "Coffee Bean")}</b>
    </Stepper>
  ),
  give(step, hero, award) {
    setBeans(step, hero, (beans) => beans + award, "session award");
    return `+${count(award, "Coffee Bean")}`;
  },
};
