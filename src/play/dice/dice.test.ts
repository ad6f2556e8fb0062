import { afterEach, expect, test, vi } from "vitest";
import { percent, realDie, replayable, seededDie } from "./dice";

afterEach(() => vi.restoreAllMocks());

test.each([2, 6, 20, 100])("a real d%i gives each face equally often over every byte", (sides) => {
  let byte = 0;
  vi.spyOn(crypto, "getRandomValues").mockImplementation((draw) => draw.fill(byte++));
  const each = 2 * Math.floor(256 / sides);
  const counts = new Array(sides).fill(0);
  for (let i = 0; i < each * sides; i++) counts[realDie(sides) - 1]++;
  expect(counts).toEqual(new Array(sides).fill(each));
});

test("a large real die draws again past the last whole multiple", () => {
  const draws = [2 ** 32 - 1, 1999];
  vi.spyOn(crypto, "getRandomValues").mockImplementation((draw) => draw.fill(draws.shift()));
  expect(realDie(1000)).toBe(1000);
});

test("runs of four seeded faces are evenly spread", () => {
  const die = seededDie(20000101);
  const counts = new Array(1296).fill(0);
  for (let i = 0; i < 129_600; i++) counts[[0, 0, 0, 0].reduce((cell) => cell * 6 + die() - 1, 0)]++;
  // Chi-square with 1,295 degrees of freedom, to within four standard deviations.
  expect(Math.abs(counts.reduce((total, seen) => total + (seen - 100) ** 2 / 100, 0) - 1295)).toBeLessThan(204);
});

test("a second run repeats the first one's dice", () => {
  const runs = replayable(seededDie(3));
  const [first, second] = [runs(), runs()].map((die) => Array.from({ length: 20 }, () => die()));
  expect(second).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(1);
});

test("a percentage is certain only when the roll is", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
