import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { Table } from "../../../test/support/table";
import { DiceCup } from "./dice-cup";
import { attempt, Refusal } from "../../index/refusal";
import { leastOf, meanOf, mostOf, parseDice, sizesOf } from "./notation";
import { rollDice } from "./roll-dice";

test.each([
  ["d% + 0", [100], "dice 100 → 100 + 0 = **100**"],
  ["d66", [3, 5], "dice 3, 5 → **35**"],
  ["d666", [3, 5, 1], "dice 3, 5, 1 → **351**"],
  ["1d6 k gold", [3], "dice 3 → **3 k gold**"],
  ["2d20kh", [4, 17], "dice 4, 17 → **17**"],
  ["2d20kl + 1", [4, 17], "dice 4, 17 → 4 + 1 = **5**"],
  ["4d6dl1", [3, 1, 6, 4], "dice 3, 1, 6, 4 → **13**"],
  ["3d6dh", [3, 1, 6], "dice 3, 1, 6 → **4**"],
  ["3d6 x 10", [1, 2, 3], "dice 1, 2, 3 → 6 × 10 = **60**"],
  ["1+d4×1,000", [2], "dice 2 → 1 + 2 × 1000 = **2001**"],
  ["(d4+1)x10 gp", [2], "dice 2 → (2 + 1) × 10 = **30 gp**"],
  ["2d6 geese", [3, 4], "dice 3, 4 → **7 geese**"],
  ["d4 kobolds", [3], "dice 3 → **3 kobolds**"],
])("%s", (phrase, faces, logged) => {
  expect(new Table("").roll(`tmcrps: ${phrase}`, faces)).toEqual([`Rolled ${phrase}: ${logged}`]);
});

test.each([
  ...[
    "2d6!",
    "4d6r1",
    "4dF",
    "2d",
    "2d6 +",
    "2d6/2",
    "2d6 + Meat",
    "(2d6",
    "2d20 keep highest",
    "d6 cats, d4 dogs",
  ].map((phrase) => [phrase, "cannot be read as dice"]),
  ["2d6kh3", "keep from 1 to 2"],
  ["d1001", "2 to 1000 sides"],
  ["d6 x 999999999 x 999999999", "limit"],
])("%s is refused as dice", (phrase, message) => {
  expect(() => new Table("").prepare(`tmcrps: ${phrase}`)).toThrow(message);
});

test("any dice are refused, or have the least, most and mean that trying every face finds", () => {
  const term = fc.constantFrom("d4", "2d3", "3d4kh2", "3d3kl", "3d2dl", "d66", "2", "0", "d0", "(d2-3)", "k", "(", "");
  const sign = fc.constantFrom("+", " - ", "x", "*", "");
  const texts = fc.tuple(term, fc.array(fc.tuple(sign, term), { maxLength: 2 })).map((parts) => parts.flat(2).join(""));
  let read = 0;
  const property = fc.property(texts, (text) => {
    const notation = attempt(() => parseDice(text));
    if (!notation || notation instanceof Refusal) return;
    const sizes = sizesOf(notation.formula);
    const ways = sizes.reduce((product, sides) => product * sides);
    if (ways > 2000) return;
    const totals = Array.from({ length: ways }, (_, way) => {
      const die = (sides) => {
        const face = way % sides;
        way = (way - face) / sides;
        return face + 1;
      };
      return rollDice(new DiceCup(die), notation).total;
    });
    expect([leastOf(notation), mostOf(notation)]).toEqual([Math.min(...totals), Math.max(...totals)]);
    expect(meanOf(notation)).toBeCloseTo(totals.reduce((a, b) => a + b) / ways);
    read++;
  });
  fc.assert(property, fuzz(500));
  expect(read).toBeGreaterThan(50);
});
