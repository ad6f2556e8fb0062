import { expect, test } from "vitest";
import * as combat from "./combat";
import { freeLevelsAsPoints, pointsSpent, skillCap } from "./points";
import { doubles, rollChance, winChance } from "./roll";
import * as book from "./tables";

const FACES = [1, 2, 3, 4, 5, 6];
const DIFFERENCES = FACES.flatMap((positive) => FACES.map((negative) => positive - negative));

test.each([
  [0, 0, 7 / 12],
  [0, 1, 5 / 12],
  [2, 1, 13 / 18],
  [-3, 2, 1 / 36],
  [4, -1, 1],
  [0, 6, 0],
])("the odds of %i against difficulty %i", (score, difficulty, chance) => {
  expect(rollChance(score, difficulty)).toBeCloseTo(chance, 12);
});

test.each([
  [0, 0, 575 / 1296],
  [1, -1, 287 / 432],
  [-2, 3, 35 / 648],
])("the odds of %i beating %i", (score, against, chance) => {
  expect(winChance(score, against)).toBeCloseTo(chance, 12);
});

test("odds agree with a count of every roll", () => {
  for (let lead = -12; lead <= 12; lead++) {
    expect(rollChance(lead, 0)).toBe(DIFFERENCES.filter((mine) => mine + lead >= 0).length / 36);
    const wins = DIFFERENCES.flatMap((mine) => DIFFERENCES.filter((theirs) => mine + lead > theirs));
    expect(winChance(lead, 0)).toBe(wins.length / 1296);
  }
});

test.each([
  [-1, 3, -4],
  [4, 1, 3],
  [3, 3, 2],
  [2, 4, -1],
  [4, 5, 2],
  [5, 15, 0],
  [3, 0, 3],
])("level %i after %i damage is %i", (level, damage, after) => {
  expect(combat.levelAfter(level, damage)).toBe(after);
});

test("damage adds the margin, and a divisor rounds up", () => {
  expect([combat.hitDamage(2, 3), combat.hitDamage(2, 3, 2), combat.hitDamage(0, 0, 2)]).toEqual([5, 3, 0]);
});

test("passing out and dying", () => {
  expect([-5, -6].map(combat.isOut)).toEqual([false, true]);
  expect([combat.isDead(-9, "-10"), combat.isDead(-10, "-10"), combat.isDead(-30, "story")]).toEqual([
    false,
    true,
    false,
  ]);
});

test("middling doubles count only on the known-for skill", () => {
  expect(FACES.map((face) => doubles(face, face, true)).join()).toBe("bad,nifty,nifty,nifty,nifty,good");
  expect(FACES.map((face) => doubles(face, face, false)).join()).toBe("bad,,,,,good");
  expect(doubles(1, 6, true)).toBeUndefined();
});

test("initiative ties go to the statistic, and then to the dice", () => {
  expect(combat.initiativeOrder([1, 3, 3], [5, 0, 1], () => 1)).toEqual([2, 1, 0]);
  const faces = [6, 1, 1, 6];
  expect(combat.initiativeOrder([0, 0], [0, 0], () => faces.shift())).toEqual([1, 0]);
  expect(faces).toEqual([]);
});

test("points and trades", () => {
  expect(pointsSpent([1], [4, 3, 3], 1, book.COSTS)).toBe(20);
  expect(pointsSpent([-1, -1, 1], [], 0, book.COSTS)).toBe(0);
  expect(pointsSpent([-3, 2], [-4], 0, book.COSTS)).toBe(3);
  expect(freeLevelsAsPoints(1, 10, 1, book.COSTS)).toBe(20);
  expect([-2, 2, 5, undefined].map(skillCap)).toEqual([-1, 3, 5, 5]);
});

test("the tables", () => {
  expect(Object.values(book.DIFFICULTIES)).toEqual([-1, 0, 1, 2, 3, 4, 5]);
  expect(Object.values(book.RANGES)).toEqual([-1, 1, 2, 3, 4, 5]);
  expect(Object.values(book.MOVEMENTS)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(Object.values(book.COVERS)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(Object.values(book.WEAPON_DAMAGE)).toEqual([0, 1, 2, 1, 2, 3]);
});
