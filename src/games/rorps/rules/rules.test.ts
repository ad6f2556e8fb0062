import { expect, test } from "vitest";
import { adjustCheckNumber, checkChance, dicePool, resolveCheck, spendAddsDie } from "./check";
import * as combat from "./combat";
import * as points from "./points";
import * as book from "./tables";

test.each([
  [1, 0, 2, 2 / 3],
  [1, 4, 5, 2 / 3],
  [2, 0, 5, 5 / 9],
  [3, 0, 8, 0],
  [3, 2, 5, 26 / 27],
  [3, 2, 8, 91 / 216],
  [4, -2, 4, 671 / 1296],
  [5, 5, 10, 211 / 243],
  [6, 0, 6, 31031 / 46656],
])("the odds of %i dice with %i against %i", (dice, bonus, checkNumber, chance) => {
  expect(checkChance(dice, bonus, checkNumber)).toBeCloseTo(chance, 12);
});

test("odds and verdicts agree with a count of every roll", () => {
  let rolls = [[]];
  for (let dice = 1; dice <= 4; dice++) {
    rolls = rolls.flatMap((roll) => [1, 2, 3, 4, 5, 6].map((face) => [...roll, face]));
    for (let bonus = -5; bonus <= 5; bonus++)
      for (let target = 0; target <= 12; target++) {
        const wins = rolls.filter((roll) => Math.max(...roll) > 2 && Math.max(...roll) + bonus >= target).length;
        expect(rolls.filter((roll) => resolveCheck(roll, bonus, target).success).length).toBe(wins);
        expect(checkChance(dice, bonus, target)).toBeCloseTo(wins / rolls.length, 12);
      }
  }
});

test.each([
  [[2, 1, 6], 0, 8, 6, false],
  [[2, 3, 4], 2, 5, 6, true],
  [[2, 2, 1], 4, 3, 6, false],
  [[6], 0, 7, 6, false],
  [[3], 0, undefined, 3, null],
  [[2], 5, undefined, 7, false],
])("%j with %i against %s", (faces, bonus, checkNumber, total, success) => {
  expect(resolveCheck(faces, bonus, checkNumber)).toMatchObject({ total, success });
});

test.each([
  [4, 2, false, 2, false],
  [3, 10, true, 4, true],
  [3, 5, true, 4, true],
  [3, 4, true, 3, false],
  [3, 0, false, 0, false],
])("Trait %i at Oddity %i, spending %s, rolls %i dice", (trait, oddity, spend, dice, worthSpending) => {
  expect([dicePool(trait, oddity, spend), spendAddsDie(trait, oddity)]).toEqual([dice, worthSpending]);
});

test("Check Numbers move with the special ability and later actions, past either end of the table", () => {
  expect([1, 2, 3].map((action) => adjustCheckNumber(5, false, action))).toEqual([5, 6, 7]);
  expect([adjustCheckNumber(2, true), adjustCheckNumber(10, false, 3)]).toEqual([1, 12]);
});

test("the catalogue", () => {
  const costs = Object.values(book.POOPY_STUFFS);
  expect(Object.keys(book.RACES)).toHaveLength(25);
  expect([1, 2, 3, 4, 5].map((cost) => costs.filter((each) => each === cost).length)).toEqual([14, 12, 12, 7, 3]);
  expect(book.POOPY_STUFFS).toMatchObject({ Braces: 1, Acne: 2, "Milkdud-Shaped Head": 3, "You are Bob Barker": 5 });
  expect(new Set(Object.values(book.FEATURES).flat()).size).toBe(16);
  expect(Object.values(book.CHECK_NUMBERS)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(book.DAMAGE_RATINGS).toHaveLength(10);
  expect(book.DAMAGE_RATINGS.indexOf("Oh My God!") + 1).toBe(6);
  expect(
    Object.values(book.AWARDS)
      .flatMap(Object.values)
      .sort((a, b) => a - b),
  ).toEqual([-20, -3, -2, -1, 1, 1, 2, 2, 3, 3, 20]);
  expect(Object.values(book.STUFF_PRICES).flatMap(Object.values)).toEqual([100, 1, 300, 3, 100, 1, 400, 4]);
});

test("the three ways to set an attack's Check Number", () => {
  expect(combat.ATTACK_CHECKS.map((way) => combat.attackCheckNumber(way, 2, "huge weapon"))).toEqual([5, 4, 7]);
  const byWeapon = [...Object.keys(book.WEAPON_CHECKS), undefined];
  expect(byWeapon.map((weapon) => combat.attackCheckNumber("weapon", 1, weapon))).toEqual([4, 5, 6, 7, 5]);
});

test.each([
  [12, 2, undefined],
  [12, 3, "fallen"],
  [12, 6, "knocked out"],
  [12, 12, "splat"],
  [9, 2, undefined],
  [9, 4, "fallen"],
  [2, 6, "splat"],
])("at %i Ouch, %i damage threatens %s", (ouch, damage, threat) => {
  expect(combat.stunThreat(ouch, damage)).toBe(threat);
});

test("only the two extreme ratings move Oddity, within its range", () => {
  expect([1, 2, 9, 10].map((damage) => combat.oddityAfterHit(5, damage))).toEqual([4, 5, 5, 6]);
  expect(combat.oddityAfterHit(10, 10)).toBe(10);
});

test("movement is capped by Ouch, and throws keep half feet", () => {
  expect(Object.keys(book.MOVEMENT).map((mode) => combat.movement(mode, 2, 12))).toEqual([12, 8, 6, 4, 8]);
  expect(combat.movement("Sprint", 2, 6)).toBe(6);
  expect(Object.keys(book.THROWING).map((size) => combat.throwingRange(size, 3))).toEqual([24, 21, 12, 1.5]);
  expect(combat.throwingRange("Huge", 3, true)).toBe(6.5);
});

test("creation prices, with no more than 5 points from Poopy Stuffs", () => {
  const build = {
    traits: { buffness: 3, breath: 3, hairColor: 3, bowelControl: 2 },
    features: {},
    skills: { a: 4, b: 4, c: 4 },
    poopyStuffs: { a: 4, b: 3 },
    stuff: { bat: "huge weapon", cart: "vehicle", lint: null },
    yen: 100,
  };
  expect(points.creationBudget(build)).toMatchObject({ budget: 15, spent: 4 + 4 + 5, left: 2 });
  expect(points.unexplainedRaises(build)).toBe(1);
  expect(points.unexplainedRaises({ ...build, features: { bowelControl: "Geezer" } })).toBe(0);
  expect(points.featureAt("buffness", 5)).toBe("Pro-wrestler");
});
