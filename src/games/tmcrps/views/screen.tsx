import type { VNode } from "preact";
import { count, signed } from "../../../markdown/line";
import { capitalise } from "../../../text/names";
import { Grid } from "../../../ui/controls/layout";
import { House, numbered, OddsGrid, range, RuleSelect } from "../../../ui/sheets/referee-screen";
import { levelAfter } from "../rules/combat";
import { rollChance, winChance } from "../rules/roll";
import * as book from "../rules/tables";
import { detailsOf, houseRules, weaponNote } from "../sheets/sheet";
import type { Rules } from "../types";

const capitalised = (table: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(table).map(([name, number]) => [capitalise(name), number]));

export function Screen({ rules }: { rules: Rules }): VNode {
  const cost = (key: keyof book.Costs): VNode => (
    <House changed={rules.costs[key] !== book.COSTS[key]}>{rules.costs[key]}</House>
  );
  const own = (name: string): VNode => <House changed>{name}</House>;
  return (
    <>
      <div class="oc-title">GM's screen</div>
      <div class="oc-row">
        <RuleSelect
          label="Death"
          rule="death"
          value={rules.death}
          options={[
            ["story", "When the story says"],
            ["-10", "At −10"],
          ]}
        />
        <RuleSelect
          label="Damage divisor"
          rule="damageDivisor"
          value={rules.damageDivisor}
          options={range(1, 4).map((divisor) => [divisor, String(divisor)])}
        />
        <RuleSelect
          label="Initiative"
          rule="initiative"
          value={rules.initiative}
          options={[
            ["once", "Once"],
            ["every round", "Every round"],
          ]}
        />
      </div>
      <div class="oc-screen">
        <Grid
          title="In force"
          rows={[
            ["Budget", <House changed={rules.budget}>{rules.budget ?? "Up to the GM"}</House>],
            ["Passing out", "Below −5"],
            ["Damage", "Weapon + margin"],
            [
              "Initiative on",
              <House changed={rules.initiativeStat !== houseRules({}).initiativeStat}>{rules.initiativeStat}</House>,
            ],
            ["Each dodge", "−1 to attacks and dodges that round"],
            ["Not dodging", "Difficulty −1"],
          ]}
        />
        <Grid title="Difficulty" rows={numbered(book.DIFFICULTIES)} />
        <Grid
          title="Rolls"
          rows={[
            ["Not on the sheet", "Counts as 0"],
            ["Opposed", "The higher total wins"],
            ["Melee", "Opposed, and a tie misses"],
            ["Attacks", "One each round"],
          ]}
        />
        <Grid
          title="Damage bleeds over, level by level"
          rows={[
            ["At +2 or more", "Soaks its own value"],
            ["At +1 or less", "Soaks 1"],
            ["Any damage at all", "Costs a level"],
            ["4 damage at +3", `Leaves ${signed(levelAfter(3, 4))}`],
          ]}
        />
        <Grid title="Missiles: range" rows={numbered(capitalised(book.RANGES))} />
        <Grid title="Missiles: movement" rows={numbered(capitalised(book.MOVEMENTS), signed)} />
        <Grid title="Missiles: cover" rows={numbered(capitalised(book.COVERS), signed)} />
        <Grid
          title="Weapon damage"
          rows={[
            ...numbered(capitalised(book.WEAPON_DAMAGE)),
            ...Object.entries(rules.weapons).map(([name, weapon]) => [own(name), weaponNote(name, detailsOf(weapon))]),
          ]}
        />
        <Grid
          title="Doubles"
          rows={[
            ["1", "Something bad"],
            ["2 to 5", "A Nifty, if known for it"],
            ["6", "Something good"],
          ]}
        />
        <Grid
          title="Points"
          rows={[
            ["Skill level", cost("skill")],
            ["Statistic level", cost("stat")],
            ["Gift", cost("gift")],
            ["Two levels below 0", "One statistic level"],
            ["Skill cap", "Statistic + 1"],
          ]}
        />
        <Grid
          title="Coffee Beans"
          rows={[
            ["Each session", `${book.SESSION_BEANS.least} to ${book.SESSION_BEANS.most}`],
            ...Object.entries(rules.beanSpends).map(([name, spend]) => [
              own(name),
              count(spend.cost, "Bean") + (spend.effect && spend.effect !== "none" ? `: ${spend.effect}` : ""),
            ]),
          ]}
        />
      </div>
      <OddsGrid
        title="Odds, by score and difficulty"
        rows={range(-2, book.MAX_RATING).map((score) => [signed(score), score])}
        columns={range(-1, 6)}
        chance={rollChance}
      />
      <OddsGrid
        title="Opposed, by how far ahead the score is"
        rows={[["Wins", 0]]}
        columns={range(-3, 4)}
        chance={(against, score) => winChance(score, against)}
      />
    </>
  );
}
