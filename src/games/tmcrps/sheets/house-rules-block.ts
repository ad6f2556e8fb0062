import * as z from "zod/mini";
import { dictionary } from "../../../schema/dictionary-field";
import type { Field } from "../../../schema/field";
import { type Infer, record } from "../../../schema/record-field";
import { excludes } from "../../../schema/refinements";
import { choice, name, parseWhole, respelled, term, whole } from "../../../schema/scalar-fields";
import { isTable, once, type Table } from "../../../text/values";
import { DEATH_RULES } from "../rules/combat";
import * as book from "../rules/tables";
import { weapon } from "./weapon-field";

const effect = (): Field<string> => ({
  ...respelled(term(["reroll", "+1", "heal 1", "skill", "stat", "gift", "none"]), (text) =>
    text
      .toLowerCase()
      .replace(/^\+? ?(?=\d+$)/, "+")
      .replace("re-roll", "reroll")
      .replace("statistic", "stat"),
  ),
  schema: z.string().check(z.regex(/^(?:reroll|\+\d{1,2}|heal \d{1,2}|skill|stat|gift|none)$/)),
  expects: "reroll, +N, heal N, skill, stat, gift or none",
});

const beanSpendFields = () => ({
  cost: whole(0, 999),
  /** `reroll`, `+N`, `heal N`, `skill`, `stat`, `gift` or `none`. */
  effect: effect(),
});

export type BeanSpend = Infer<typeof beanSpendFields, "cost">;

/** A number alone is its cost. */
function beanSpend(): Field<BeanSpend> {
  const spend = record(beanSpendFields(), { required: ["cost"] });
  return {
    ...spend,
    read: (spot, reader) =>
      spot.node.kind === "scalar" ? { cost: parseWhole(spot.node.text) } : spend.read(spot, reader),
  };
}

const points = (): Field<number> => whole(0, 9999);

/** With none of its keys given, it is left out. */
function costs(): Field<Partial<book.Costs>> {
  const field = record(
    { skill: points(), stat: points(), gift: points() },
    { aliases: { statistic: "stat" }, closed: true },
  );
  return {
    ...field,
    read(spot, reader) {
      const value = field.read(spot, reader);
      return isTable(value) && Object.keys(value).length === 0 ? undefined : value;
    },
  };
}

const houseRuleFields = () => ({
  budget: points(),
  freeStats: points(),
  freeSkills: points(),
  freeGifts: points(),
  costs: costs(),
  death: respelled({ ...choice(DEATH_RULES), read: (spot, reader) => name().read(spot, reader) }, (text) =>
    String(parseWhole(text) ?? text.toLowerCase()),
  ),
  damageDivisor: whole(1, 99),
  initiative: choice(["once", "every round"], { "each round": "every round" }),
  initiativeStat: term(),
  weapons: dictionary(weapon()),
  beanSpends: dictionary(beanSpend()),
});

export type WrittenRules = Infer<typeof houseRuleFields>;

const FREE_LEVELS: (keyof WrittenRules)[] = ["freeStats", "freeSkills", "freeGifts"];

/** Free levels are another way to give a budget, so they imply an empty `budget`, which replaces an outer folder's. */
function readFreeLevels(value: Table): void {
  if (FREE_LEVELS.some((key) => key in value)) value.budget ??= undefined;
}

export const houseRulesBlock = once((): Field<WrittenRules> =>
  record(houseRuleFields(), {
    aliases: { "free statistics": "freeStats", "initiative statistic": "initiativeStat" },
    readImplied: readFreeLevels,
    rules: [excludes("budget", FREE_LEVELS)],
  }),
);
