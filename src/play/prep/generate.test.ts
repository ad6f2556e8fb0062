import fc from "fast-check";
import { expect, test } from "vitest";
import { GAMES } from "../../../test/support/table";
import { readBlock } from "../../schema/read-block";
import { writeBlock } from "../../schema/write-block";
import { creationBudget } from "../../games/rorps/rules/points";
import { seededDie } from "../dice/dice";
import { freshName, reroll, rerollsOf, STRENGTHS } from "./generate";

const [rorps, tmcrps] = GAMES;
const RULES = {
  rorps: fc.constantFrom(
    {},
    { races: { "Stapler, Sentient": "Holds on." }, poopyStuffs: { Acne: 5, "Fear: Soup": 3 } },
    { omit: Object.keys(rorps.hints("catalogue", rorps.houseRules({}))) },
  ),
  tmcrps: fc.record(
    {
      budget: fc.nat(120),
      freeStats: fc.nat(5),
      costs: fc.record({ skill: fc.nat(3), stat: fc.nat(9), gift: fc.nat(12) }),
    },
    { requiredKeys: [] },
  ),
};

test.each(GAMES)("a generated $id character is legal and reads back, whichever field is rerolled", (game) => {
  const rerolls = fc.constantFrom([], ...Object.values(game.rerolls));
  const property = fc.property(fc.integer(), RULES[game.id], rerolls, (seed, house, keys) => {
    const [die, rules] = [seededDie(seed), game.houseRules(house)];
    const [written, other] = [0, 1].map(() => game.generate(die, rules, freshName(die, [])));
    for (const key of keys) written[key] = other[key];
    const sheet = game.complete(written, rules);
    expect(game.audit(sheet, rules)).toEqual([]);
    expect(game.markdown(sheet, rules)).not.toMatch(/undefined|NaN/);
    const { value, problems } = readBlock(game.block("char"), writeBlock(game.block("char"), written));
    expect({ value, problems }).toEqual({ value: written, problems: [] });
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test.each([
  ["RORPS Buffness", rorps, (sheet) => sheet.traits.buffness],
  ["RORPS Ouch", rorps, (sheet) => sheet.maxOuch],
  ["the RORPS fighting skill", rorps, (sheet) => Object.values(sheet.skills)[0]],
  ["TMCRPS Meat", tmcrps, (sheet) => sheet.stats.Meat],
  ["the TMCRPS weapon skill", tmcrps, (sheet) => Object.values(sheet.skills)[0]],
])("%s grows with an NPC's strength", (_, game, measure) => {
  const [die, rules] = [seededDie(6), game.houseRules({})];
  const totals = Object.values(STRENGTHS).map((strength) => {
    const sheets = Array.from({ length: 100 }, () => game.complete(game.generate(die, rules, "Al", strength), rules));
    expect(sheets.flatMap((sheet) => game.audit(sheet, rules))).toEqual([]);
    return sheets.reduce((total, sheet) => total + measure(sheet), 0);
  });
  for (let i = 1; i < totals.length; i++) expect(totals[i]).toBeGreaterThan(totals[i - 1] + 10);
});

test("the generator keeps to races and flaws that mock nobody real", () => {
  const [die, rules] = [seededDie(7), rorps.houseRules({})];
  const made = Array.from({ length: 500 }, () => rorps.generate(die, rules, "Al"));
  expect([...new Set(made.map(({ race }) => race))].sort().join(", ")).toBe(
    "Angel of SPAM, Bubble Wrap, Duck, Duke of Hazzard, Granola Bar, Mr. Potato Head, Muppet, Power Ranger, " +
      "Psychic Ice Cream Sundae, RoboSnert, Sock Puppet, Spicy Pepper, Yodeling Polka Demon",
  );
  const flaws = made.flatMap(({ poopyStuffs }) => Object.keys(poopyStuffs)).join();
  expect(flaws).not.toMatch(/Midget|Prosthetic|Barker|Hanson|Malformed|Cross Eyes|Uncontrollable|Addiction|Fetish/);
});

test("names do not repeat", () => {
  const [die, names] = [seededDie(8), []];
  while (names.length < 200) names.push(freshName(die, names));
  expect(new Set(names).size).toBe(200);
  expect(new Set(names.slice(0, 80).map((name) => name.split(" ")[0])).size).toBe(80);
});

test.each(GAMES)("every reroll on offer changes a $id character of any strength", (game) => {
  const [die, rules] = [seededDie(9), game.houseRules({})];
  for (const strength of [undefined, ...Object.values(STRENGTHS)])
    for (let round = 0; round < 20; round++) {
      const another = () => game.generate(die, rules, "Al", strength);
      const written = another();
      for (const [, keys] of rerollsOf(game, written)) {
        const rerolled = reroll(written, keys, another);
        expect(rerolled).not.toEqual(written);
        expect(game.markdown(game.complete(rerolled, rules), rules)).not.toMatch(/undefined|NaN/);
      }
    }
});

test("a generated RORPS player character is still in creation, with what its Poopy Stuffs earn left, through any rerolls", () => {
  const [die, rules] = [seededDie(10), rorps.houseRules({})];
  const another = () => rorps.generate(die, rules, "Al");
  let written = another();
  for (let round = 0; round < 30; round++)
    for (const keys of Object.values(rorps.rerolls)) {
      written = reroll(written, keys, another);
      const { left, poopyPoints, traitPoints } = creationBudget(rorps.complete(written, rules));
      expect([written.stuffPoints, left, traitPoints]).toEqual([undefined, poopyPoints, 10]);
    }
});
