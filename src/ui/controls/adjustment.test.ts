import { expect, test } from "vitest";
import { adjustmentIn } from "./adjustment";

const yen = { label: "Yen", shown: 9, most: 99 };

test.each([
  ["2", 2],
  ["+2", 9],
  [" - 3 ", 4],
  ["−3", 4],
  ["9+2", 9],
  ["20-5", 15],
  ["", undefined],
])("%j, typed over a 9 that has since become 7, gives %s", (text, expected) => {
  expect(adjustmentIn(text, yen)?.(7)).toBe(expected);
});

test.each(["+", "2.5", "ten", "100", "-8", "+93"])("%j is refused by name", (text) => {
  expect(() => adjustmentIn(text, yen)?.(7)).toThrow(/^Yen /);
});
