/** Generators for the property tests. `FUZZ_RUNS` raises the number of cases, and `FUZZ_SEED` picks others. */
import fc from "fast-check";

export const fuzz = (runs) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? runs),
  seed: Number(process.env.FUZZ_SEED ?? 1),
});

const PIECES = [
  ..."\"'“”‘’#:,-–•*+[]{}()|>&!%@`~\\/?=<$_^.\n\t ",
  ...["\r", "\u00a0", "\u200b", "\u2028", "\ufeff", "\b", "é", "Ж", "猫", "🎲"],
  ...["a", "Bob", "a b", "1", "200", ": ", " # ", "- ", "\n  ", "\n\n", "[[", "]]", "```", "~~~", "---", "%%", "$$"],
  ...["<!--", "<%", "::", "<b>", "&amp;", "**", "null", "name", "=======", "http://x.y"],
];

/** Text made of everything that YAML or Markdown could take for syntax. */
export const hostile = (maxLength = 8) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: "max" }).map((pieces) => pieces.join(""));

export const prose = hostile()
  .map((text) => text.trim())
  .filter(Boolean);

export const name = prose.map((text) => text.replace(/\s+/g, " "));

const identity = (text) => text.toLowerCase().replace(/[\s_\-–\u200b]|["“”'‘’]/g, "");

export const table = (key, value) =>
  fc
    .uniqueArray(fc.tuple(key, value), { selector: ([text]) => identity(text), minLength: 1, maxLength: 3 })
    .map(Object.fromEntries);

export const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });

const rating = fc.integer({ min: -5, max: 5 });
const names = fc.array(name, { maxLength: 4 });
const weapon = fc.oneof(
  fc.constantFrom(null, "small", "medium sharp"),
  some({ damage: rating, skill: name, missile: fc.boolean() }, ["damage"]),
);

/** What each key of a TMCRPS sheet can hold. */
export const SHEET = {
  name,
  concept: prose,
  npc: fc.boolean(),
  stats: table(name, rating),
  gifts: names,
  weapons: table(name, weapon),
  stuff: table(name, fc.option(prose)),
  beans: fc.nat(2000),
  conditions: names,
  notes: prose,
};

export const sheet = some(SHEET, ["name"]);

// A number in a foe's name may count copies, of which there is a limit.
const foe = fc.oneof(name, sheet).filter((each) => !/\d\d/.test(each.name ?? each));

export const fight = some({
  name,
  foes: fc.array(foe, { maxLength: 3 }),
  state: some(
    {
      round: fc.integer({ min: 1, max: 20 }),
      turn: name,
      order: names,
      copies: table(name, some({ levelsLost: fc.nat(9), conditions: names })),
      combatants: table(name, some({ target: name, left: fc.boolean(), initiative: rating })),
    },
    ["round"],
  ),
});
