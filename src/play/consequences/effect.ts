/** What a consequence does, read from its verb and the words after it. */
import { didYouMean, Refusal } from "../../index/refusal";
import { either, nearMiss, quote } from "../../text/names";
import { ALL, type Amount, leadingAmount, withinLimit } from "./amount";
import type { Counter, GameConsequences, Loot } from "./contract";
import { readLoot } from "./loot";

export type Effect =
  | { kind: "damage" | "healing"; amount: Amount }
  | { kind: "counter"; counter: Counter; sign: 1 | -1; amount: Amount }
  /** `amount` is how many, where dice decide that. */
  | { kind: "loot"; loot: Loot; amount?: Amount }
  | { kind: "condition"; name: string; present: boolean };

export const VERBS = ["take", "heal", "gain", "lose", "get", "is"] as const;
export type Verb = (typeof VERBS)[number];

const MAX_CONDITION = 100;

/** `damage`, `points of damage` or `fire damage`. */
const DAMAGE = /^(?:|points?|(?:\p{L}+ ){0,3}(?:damage|dmg))$/u;

interface Quantity {
  amount: Amount;
  /** In lower case. */
  unit: string;
  typedUnit: string;
}

const quantity = (amount: Amount, typedUnit: string): Quantity => ({
  amount,
  typedUnit,
  unit: typedUnit.toLowerCase().replace(/^(?:more |extra )?(?:points? of )?/, ""),
});

/** Reads `200 Yen` and `Yen 200`. */
function quantityIn(text: string): Quantity | undefined {
  const first = leadingAmount(text);
  if (first) return quantity(first.amount, first.rest);
  const [, unit = "", number = ""] = /^(\D+?):? ([+\d].*|d\d.*)$/i.exec(text) ?? [];
  const last = leadingAmount(number);
  return last && !last.rest ? quantity(last.amount, unit) : undefined;
}

const counterFor = ({ counters }: GameConsequences, unit: string): Counter | undefined =>
  counters.find(({ spelled }) => spelled.test(unit));

function example(verb: Verb, { counters: [counter] }: GameConsequences): string {
  const examples = {
    take: "takes 3",
    heal: "heals 2",
    gain: `gains 2 ${counter?.name}`,
    lose: `loses 2 ${counter?.name}`,
    get: "gets Rope",
    is: "is soggy",
  };
  return quote(examples[verb]);
}

function unknownUnit(verb: Verb, rules: GameConsequences, { typedUnit }: Quantity): Refusal {
  if (verb === "take")
    return new Refusal(`Only damage can be taken, not ${quote(typedUnit)}. Write ${example(verb, rules)}.`);
  if (verb === "heal") return new Refusal(`Healing is counted in ${rules.health.name}, not ${quote(typedUnit)}.`);
  const names = rules.counters.map(({ name }) => name);
  if (!typedUnit) return new Refusal(`Say what is ${verb === "gain" ? "gained" : "lost"}: ${either(names)}.`);
  const spellings = names.flatMap((name) => [
    name,
    ...name.split(" ").filter((word) => counterFor(rules, word.toLowerCase())),
  ]);
  const meant = nearMiss(spellings, typedUnit);
  const hint = meant
    ? `Did you mean ${quote(meant)}?`
    : `Use ${either(names)}${verb === "gain" ? ", or “gets” for a thing" : ""}.`;
  return new Refusal(`${quote(typedUnit)} is not counted on a sheet. ${hint}`, didYouMean(typedUnit, meant));
}

function measured(verb: Verb, text: string, rules: GameConsequences): Effect {
  const found = quantityIn(text);
  const adds = verb === "take" || verb === "gain" || verb === "get";
  if (!found || (found.amount === ALL && adds)) {
    const complaint = text ? `${quote(text)} is not an amount. ` : "";
    const forThings = verb === "gain" ? ", or use “gets” for a thing" : "";
    throw new Refusal(`${complaint}Give a whole number or dice, as in ${example(verb, rules)}${forThings}.`);
  }
  const { unit } = found;
  const amount = withinLimit(found.amount);
  const { health } = rules;
  const isHealth = health.spelled.test(unit);
  const isDamage = DAMAGE.test(unit);
  if (verb === "take" && isDamage) return { kind: "damage", amount };
  if ((verb === "take" || verb === "lose") && isHealth) {
    if (health.isDamage) return { kind: "damage", amount };
    throw new Refusal(`Say how much damage is taken, as in ${example("take", rules)}.`);
  }
  if (verb === "heal" && (!unit || (isDamage && (health.isDamage || amount === ALL))))
    return { kind: "healing", amount };
  if (isHealth) return { kind: "healing", amount };
  const counter = verb !== "take" && verb !== "heal" && counterFor(rules, unit);
  if (!counter) throw unknownUnit(verb, rules, found);
  return { kind: "counter", counter, sign: verb === "lose" ? -1 : 1, amount };
}

const unquoted = (text: string): string => text.replace(/^["“]([^"“”]+)["”](?= \(|$)/, "$1");

function gotten(text: string, rules: GameConsequences): Effect {
  if (!text) throw new Refusal(`Say what is got, as in ${example("get", rules)}.`);
  const found = quantityIn(text);
  if (found && (counterFor(rules, found.unit) ?? rules.health.spelled.test(found.unit)))
    return measured("get", text, rules);
  if (found?.unit === "damage") return measured("take", text, rules);
  // In "d20 of doom", the die is the thing.
  const dice = /^\d+d\d\S* /i.test(text) ? leadingAmount(text) : undefined;
  return dice?.rest
    ? { kind: "loot", loot: readLoot(dice.rest), amount: dice.amount }
    : { kind: "loot", loot: readLoot(unquoted(text)) };
}

function condition(text: string, { noHealth, health }: GameConsequences): Effect {
  const [, negation, typed = ""] = /^(?:now\b ?)?(no longer\b|not\b)? ?(.*)$/i.exec(text) ?? [];
  const name = unquoted(negation ? typed.replace(/ any ?(?:more|longer)$/i, "") : typed);
  if (!name) throw new Refusal("Name the condition, as in “is soggy” or “is no longer soggy”.");
  if (name.length > MAX_CONDITION)
    throw new Refusal(`That condition is past the limit of ${MAX_CONDITION} characters.`);
  if (!negation && name.toLowerCase() === noHealth)
    throw new Refusal(`${quote(name)} would only be a condition. Write ${quote(`loses all ${health.name}`)}.`);
  return { kind: "condition", name, present: !negation };
}

export function readEffect(verb: Verb, words: string, rules: GameConsequences): Effect {
  // A phrase often ends a sentence.
  const text = words.replace(/ ?[.!]$/, "");
  return verb === "is" ? condition(text, rules) : verb === "get" ? gotten(text, rules) : measured(verb, text, rules);
}
