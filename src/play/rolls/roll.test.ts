import { expect, test } from "vitest";
import { BIFFO, fence, JON, refusalOf, Table, tmcrpsChar } from "../../../test/support/table";
import { UNLISTED } from "./roll";
import { tmcrps } from "../../games/tmcrps/game";

const CAST =
  BIFFO + JON + tmcrpsChar("Ed", "stats: { Dexterity: +1 }") + tmcrpsChar("Jared", "stats: { Dexterity: -1 }");

function offer(id, source, switches = []) {
  const table = new Table({ "Cast.md": CAST, "Game.md": fence(`${id}-roll`, ...source.split("; ")) });
  const { game, value, problems } = table.block("roll");
  expect(problems).toEqual([]);
  return { table, ...game.readRollBlock(value, table.scope(), switches) };
}

test.each([
  [
    "rorps",
    "name: Flirt; character: Biffo; trait: breath; skill: Kneecap noises; poopy stuffs: [Acne, Lice]; check: Really Hard; success: Yes.; failure: No.",
    [2, 1, 6],
    "**Biffo** rolls Breath vs 8: dice 2, 1, 6 → 6 + 2 charm − 2 Acne = 6, **failure** (Flirt). No.",
  ],
  [
    "rorps",
    "character: [[Cast#Biffo]]; trait: buffness; special ability: true; action: 2; bonus: -1; check: 5; success: Yes.",
    [6, 1, 1],
    "**Biffo** rolls Buffness vs 5: dice 6, 1, 1 → 6 − 1 = 5, **success** (special ability; action 2). Yes.",
  ],
  ["rorps", "pool: 2; failure: No.", [3, 1], "Rolled 2 dice: dice 3, 1 → 3"],
  [
    "rorps",
    "character: { name: Big, based on: Biffo, breath: 1 }; trait: breath",
    [4],
    "**Big** rolls Breath: dice 4 → 4",
  ],
  [
    "tmcrps",
    "character: Ed; roll: Dexterity; against: Jared; difficulty: Average; failure: No.",
    [1, 3, 2, 1],
    "**Ed** rolls Dexterity vs **Jared**'s Dexterity: dice +1, −3 → −2 + 1 = −1 against dice +2, −1 → 1 − 1 = 0, **Jared wins** by 1. Difficulty 1: Ed fails, Jared fails. No.",
  ],
  [
    "tmcrps",
    "score: +2; against: { name: Door, stats: { Oak: 1 } }; against roll: Oak",
    [2, 1, 6, 6],
    "Rolled +2 vs **Door**'s Oak: dice +2, −1 → 1 + 2 = 3 against dice +6, −6 → 0 + 1 = 1, **Roller wins** by 2. Double 6 for Door: something good happens",
  ],
  [
    "tmcrps",
    "name: Shot; character: Jon; roll: Shooting; bonus: 1; range: long; movement: running; cover: 2; success: Yes.",
    [4, 1],
    "**Jon the Swashbuckler** rolls Shooting vs 7: dice +4, −1 → 3 + 3 + 1 = 7, **success** by 0 (Shot). Yes.",
  ],
  [
    "tmcrps",
    "name: Gull; skills: { Swoop*: 2 }; roll: Swoop",
    [3, 3],
    "**Gull** rolls Swoop: dice +3, −3 → 0 + 2 = 2. Nifty: none is written for double 3, so make one up",
  ],
])("%s: %s", (id, source, faces, logged) => {
  const { table, prepared } = offer(id, source);
  expect(table.act(prepared.perform, faces)).toEqual([logged]);
});

test("what a block leaves out is left to the player", () => {
  expect(offer("rorps", "").prepared).toBeUndefined();
  expect(offer("rorps", "trait: breath; check: 5").prepared.title).toBe("Breath vs 5");
  expect(offer("tmcrps", "roll: Wits; against: Ed").prepared.title).toBe("Wits vs Ed");
  expect(offer("rorps", "character: Biffo").choices).toHaveLength(4);
  expect(offer("tmcrps", "stats: { Wits: 1 }; skills: { Quiz: 2 }").choices.map(([name]) => name)).toEqual([
    "Wits",
    "Quiz",
  ]);
});

test("Oddity is paid before the extra die, and only while it adds one", () => {
  const { table, prepared: written } = offer("rorps", "character: Biffo; trait: breath");
  const prepared = written.adjustable.adjusted({ switched: { "Spend Oddity": true } });
  table.edit("stuff points", "oddity: 5\nstuff points", "Cast.md");
  expect(table.act(prepared.perform, [3, 3, 3, 3])[0]).toBe("**Biffo** Oddity Points 5 → 4 (for an extra die)");
  expect(table.act(prepared.perform, [3, 3, 3])).toHaveLength(1);
});

test("Bowel Control bounds the actions in a turn", () => {
  const { table, prepared } = offer("rorps", "character: Biffo; trait: breath; action: 3; check: 2");
  expect(prepared.chance).toBe(0);
  expect(() => table.act(prepared.perform)).toThrow("only 2 actions");
});

test("near misses stop a roll", () => {
  const { findings } = refusalOf(() => offer("rorps", "character: Biffo; trait: breath; poopy stuffs: Acen")).details;
  expect(findings).toMatchObject([{ severity: "error", mend: "Acne" }]);
  expect(() => offer("tmcrps", "character: Jon; roll: Rapeir")).toThrow("Did you mean “Rapier”");
  expect(offer("tmcrps", "character: Jon; roll: Rapeir", [UNLISTED]).prepared.title).toContain("Rapeir (unlisted)");
});

test("an opposed roll with a difficulty has one figure: the chance of both winning and meeting it", () => {
  const table = new Table(tmcrpsChar("Ed", "stats: { Meat: +2 }") + tmcrpsChar("Jo", "stats: { Meat: +1 }"));
  const written = { character: "Ed", against: "Jo", roll: ["Meat"], difficulty: 5 };
  const { chance, detail } = tmcrps.readRollBlock(written, table.scope(), []).prepared;
  // The dice must differ by 3, 4 or 5, and Jo's by no more than that: 3 × 33 + 2 × 35 + 36 ways.
  expect([chance, detail]).toEqual([205 / 1296, "+2 against +1, difficulty 5"]);
});

test.each([
  ["character: Ed; roll: [Balancing, Dexterity]", "Ed rolls Dexterity"],
  ["character: Ed; roll: Balancing, Dexterity", "Ed rolls Dexterity"],
  ["character: Jared; roll: [Balancing, Dexterity]", "Jared rolls Dexterity"],
  ["character: Ed; roll: [Balancing, Yodeling]", "Ed rolls Balancing (unlisted)"],
  ["character: Jon; roll: [Dexterity, Rapier]; against: Ed", "Jon the Swashbuckler rolls Rapier vs Ed rolls Dexterity"],
])("of several ratings, the best that is listed is rolled: %s", (source, title) => {
  expect(offer("tmcrps", source).prepared.title).toBe(title);
});

test("a near miss among several ratings is no silent 0", () => {
  expect(() => offer("tmcrps", "character: Jon; roll: [Dexterity, Raiper]")).toThrow("Did you mean “Rapier”");
});

test("a rating that neither side rolls gets a notice", () => {
  const table = new Table(fence("tmcrps-roll", "score: 1", "roll: Meat", "against: Ed", "against roll: Wits"));
  expect(table.block("roll").problems).toMatchObject([{ severity: "notice", line: 2 }]);
});
