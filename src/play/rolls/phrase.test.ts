import fc from "fast-check";
import { expect, test } from "vitest";
import { BIFFO, GAMES, JON, refusalOf, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { DiceCup } from "../dice/dice-cup";
import { readPhrase } from "./phrase";
import { attempt, Refusal } from "../../index/refusal";
import { isOpen } from "./roll";

const [rorps, tmcrps] = GAMES;
const vault = () =>
  new Table({
    "Cast.md": [
      BIFFO,
      JON,
      rorpsChar("Spy vs Spy", undefined, "skills: { Rock + roll / music: 1 }", "poopy stuffs: [Milkdud-Shaped Head]"),
      tmcrpsChar("Joe", "stats: { Strength: +2 }"),
      tmcrpsChar("Ed", "stats: { Dexterity: +1 }"),
      tmcrpsChar("Jared", "stats: { Dexterity: -1 }"),
      tmcrpsChar("Cat vs Joe"),
    ].join(""),
    "Tables.md":
      "# Complications\n\n- Rain\n- Bees\n\n# Loot\n\n| d6 | Find |\n|-|-|\n| 1-5 | Lint |\n| 6 | Gold |\n\n# Bare\n",
  });

test.each([
  [
    "rorps: Biffo rolls Breath + charm - Acne vs 8",
    [2, 1, 6],
    "**Biffo** rolls Breath vs 8: dice 2, 1, 6 → 6 + 2 charm − 2 Acne = 6, **failure**",
  ],
  [
    "RORPS : biffo ROLLS hair-colour − Lice versus really hard",
    [6, 1, 1],
    "**Biffo** rolls Hair Color vs 8: dice 6, 1, 1 → 6, **failure**",
  ],
  [
    "rorps: Biffo rolls Breath + charm + melee + special ability vs 6",
    [3, 1, 1],
    "**Biffo** rolls Breath vs 5: dice 3, 1, 1 → 3 + 2 melee = 5, **success** (special ability)",
  ],
  ["rorps: 3 dice + 2 vs 5", [2, 3, 4], "Rolled 3 dice vs 5: dice 2, 3, 4 → 4 + 2 = 6, **success**"],
  ["rorps: 2 dice + 4", [2, 1], "Rolled 2 dice: dice 2, 1 → 2 + 4 = 6, **failure** (automatic)"],
  [
    "rorps: Spy vs Spy rolls Hair Color + Rock + roll - Milkdud-Shaped Head vs 3",
    [5, 1],
    "**Spy vs Spy** rolls Hair Color vs 3: dice 5, 1 → 5 + 1 music − 3 Milkdud-Shaped Head = 3, **success**",
  ],
  ["rorps: [[Cast#Spy vs Spy]] rolls Hair Color", [5, 1], "**Spy vs Spy** rolls Hair Color: dice 5, 1 → 5"],
  ["rorps: 2d6+1", [3, 4], "Rolled 2d6+1: dice 3, 4 → 7 + 1 = **8**"],
  ["rorps: d20 - d4", [1, 4], "Rolled d20 - d4: dice 1, 4 → 1 − 4 = **−3**"],
  ["rorps: [[Tables#Complications]]", [2], "Complications: dice 2 of 2 → **Bees**"],
  ["coffee: [[Tables#Loot]]", [5], "Loot: dice 5 of 6 → **Lint**"],
  ["tmcrps: +2 vs Average", [1, 2], "Rolled +2 vs 1: dice +1, −2 → −1 + 2 = 1, **success** by 0"],
  [
    "coffee: -1 vs -1",
    [1, 1],
    "Rolled −1 vs −1: dice +1, −1 → 0 − 1 = −1, **success** by 0. Double 1: something bad happens",
  ],
  [
    "tmcrps: Joe rolls Agility vs 2",
    [4, 3],
    "**Joe** rolls Agility (unlisted) vs 2: dice +4, −3 → 1 + 0 = 1, **failure** by 1",
  ],
  [
    "tmcrps: Jon rolls Rapier vs 2",
    [5, 5],
    "**Jon the Swashbuckler** rolls Rapier vs 2: dice +5, −5 → 0 + 3 = 3, **success** by 1. Nifty: A belt gives way",
  ],
  ["tmcrps: Jon rolls Shooting + 4", [5, 5], "**Jon the Swashbuckler** rolls Shooting: dice +5, −5 → 0 + 3 + 4 = 7"],
  [
    "tmcrps: Ed rolls Dexterity vs Jared rolls Dexterity",
    [1, 3, 2, 1],
    "**Ed** rolls Dexterity vs **Jared**'s Dexterity: dice +1, −3 → −2 + 1 = −1 against dice +2, −1 → 1 − 1 = 0, **Jared wins** by 1",
  ],
  [
    "tmcrps: Ed rolls Dexterity vs Jared",
    [1, 2, 2, 1],
    "**Ed** rolls Dexterity vs **Jared**'s Dexterity: dice +1, −2 → −1 + 1 = 0 against dice +2, −1 → 1 − 1 = 0, **tie**",
  ],
  ['tmcrps: "Cat vs Joe" rolls Luck', [2, 1], "**Cat vs Joe** rolls Luck (unlisted): dice +2, −1 → 1 + 0 = 1"],
  ['tmcrps: Joe rolls "Strenght"', [2, 1], "**Joe** rolls Strenght (unlisted): dice +2, −1 → 1 + 0 = 1"],
])("%s", (phrase, faces, logged) => {
  const table = vault();
  expect(table.roll(phrase, faces)).toEqual([logged]);
  expect(table.results[0].dice.map(({ face }) => face)).toEqual(faces);
});

test.each([
  ["rorps:", /empty/],
  ["rorps: Biffo rolls", /missing after/],
  ["rorps: Biffo rolls Breath vs 8 quickly", /not a Check Number/],
  ["rorps: Biffo rolls Breath vs 8 + 1", /left over/],
  ["rorps: Biffo rolls Breath vs 8 vs 9", /only one/],
  ["rorps: Biffo rolls Breath + Acne", /takes a minus/],
  ["rorps: Biffo rolls Breath vs Biffo rolls Breath", /no opposed/],
  ["rorps: 3 dice + charm", /needs a character/],
  ["rorps: Buffness vs Hard", /Say who/],
  ["rorps: 101 dice", /limit of 100 dice/],
  ["rorps: 60d6+41d4", /limit of 100 dice/],
  ["rorps: 0d6", /at least one/],
  [`rorps: 1 die${" + 1".repeat(12)}`, /limit of 12 parts/],
  [`rorps: ${"a".repeat(501)}`, /limit of 500/],
  ["rorps: [[Nowhere]]", /No note/],
  ["rorps: [[Tables#Nothing]]", /no heading/],
  ["rorps: [[Tables#Bare]]", /no list/],
  ["tmcrps: Jon rolls Rapier + Dexterity", /one skill or one statistic/],
  ["tmcrps: Jon rolls Rapier+1", /spaces round/],
  ["tmcrps: Jon rolls Rapier twice", /Did you mean “Rapier”/],
  ["tmcrps: Cat vs Joe rolls Luck", /two ways/],
  ["chess: e4", /starts with/],
])("%s is refused", (phrase, message) => {
  expect(refusalOf(() => vault().roll(phrase)).message).toMatch(message);
});

test.each([
  ["rorps: Bifo rolls Breath", "Biffo rolls Breath"],
  ["rorps: Biffo rolls Braeth", "Biffo rolls Breath"],
  ["rorps: Biffo rolls Breath + chram", "Biffo rolls Breath"],
  ["rorps: Biffo rolls Breath - Acen vs Hard", "Biffo rolls Breath vs 7"],
  ["rorps: 2d6+1 vs 5", "2 dice vs 5"],
  ["tmcrps: Joe rolls Strenght", "Joe rolls Strength"],
  ["tmcrps: +1 vs Avrage", "+1 vs 1"],
])("%s offers a fix that works", (phrase, title) => {
  const table = vault();
  const { about, offers } = refusalOf(() => table.prepare(phrase)).details;
  expect(table.prepare(phrase.replace(about, offers[0].text)).title).toBe(title);
});

test("a roll with nobody named takes anyone, but never ignores a near miss", () => {
  const table = vault();
  const rollFor = (game, phrase, name) => readPhrase(table.scope(), game, phrase).rollFor(table.who(game, name));
  expect(rollFor(rorps, "Breath + charm vs 8", "Biffo").chance).toBeCloseTo(91 / 216);
  expect(rollFor(rorps, "Breath + charm vs 8", "Spy").chance).toBe(0);
  expect(() => rollFor(rorps, "Breath + chram vs 8", "Biffo")).toThrow("Did you mean “charm”");
  expect(refusalOf(() => rollFor(tmcrps, "Strenght vs 1", "Joe")).details.unlisted).toBe(true);
});

test("table dice are marked, and must fit the roll", () => {
  const table = vault();
  const roll = (tableDice) =>
    table.act(
      (transaction) =>
        table
          .prepare("rorps: 3 dice")
          .perform(Object.assign(transaction, { dice: new DiceCup(transaction.dice.die, tableDice) })),
      [],
    );
  for (const typed of ["2 1 6", "216", "2, 1, 6"])
    expect(roll(typed)).toEqual(["Rolled 3 dice: table dice 2, 1, 6 → 6"]);
  expect(() => roll("2 1")).toThrow("takes 3 dice");
  expect(() => roll("2 1 7")).toThrow("from 1 to 6");
});

test("any phrase is either refused or rolled", () => {
  const table = vault();
  const words =
    `Biffo Spy Jon Joe Cat Breath Rapier charm Acne Oddity Hard constructor __proto__ dice 3 0 -1 +2 2d6 d0 / " “ [[ ]]
    [[Cast]] [[Cast#Joe]] [[Tables]] [[#]] [[]] "" ${"9".repeat(30)}`.split(/\s+/);
  const word = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...words) },
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const gap = fc.constantFrom(" rolls ", " rolls ", " vs ", " + ", " - ", " ", "");
  const phrases = fc
    .tuple(word, fc.array(fc.tuple(gap, word), { maxLength: 4 }))
    .map((parts) => parts.flat(2).join(""));
  let rolled = 0;
  const property = fc.property(fc.constantFrom(...GAMES), phrases, (game, phrase) => {
    const outcome = attempt(() => {
      const prepared = readPhrase(table.scope(), game, phrase);
      const roll = isOpen(prepared) ? prepared.rollFor(table.who(game, game === rorps ? "Biffo" : "Jon")) : prepared;
      expect(roll.chance === null || (roll.chance >= 0 && roll.chance <= 1)).toBe(true);
      table.run(roll.perform, undefined, "");
      rolled++;
    });
    if (outcome instanceof Refusal) expect(outcome.message).not.toMatch(/^$|undefined|NaN/);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
  expect(rolled).toBeGreaterThan(100);
});

test("table dice cover every term, and a table keeps its printed numbers", () => {
  const table = new Table("## Mood\n\n| Roll | Mood |\n| - | - |\n| 3-5 | Glum |\n| 9-12 | Giddy |\n");
  const byHand = (phrase, typed) =>
    table.act((transaction) =>
      table.prepare(phrase).perform(Object.assign(transaction, { dice: new DiceCup(transaction.dice.die, typed) })),
    );
  expect(byHand("rorps: 2d6+1d4", "6 5 4")).toEqual(["Rolled 2d6+1d4: table dice 6, 5, 4 → 11 + 4 = **15**"]);
  expect(() => byHand("rorps: 2d6+1d4", "6 5 5")).toThrow("from 1 to 4");
  expect(byHand("rorps: [[Game#Mood]]", "12")).toEqual(["Mood: table dice 12 of 12 → **Giddy**"]);
  expect(() => byHand("rorps: [[Game#Mood]]", "6")).toThrow("no row for 6");
  expect(table.roll("rorps: [[Game#Mood]]", [4])).toEqual(["Mood: dice 9 of 12 → **Giddy**"]);
});
