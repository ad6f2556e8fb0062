import { expect, test } from "vitest";
import { ChoiceMemory } from "./choice-memory";

const MARGE = { character: "Marge", trait: "breath", skill: ["haggling", "melee"] };
const DICE = { pool: 3, character: undefined, trait: undefined, skill: undefined };

test.each([
  [["dice", "Marge"], MARGE],
  [["Otto", "dice", "Marge"], MARGE],
  [["dice", "Otto", "Marge"], MARGE],
  [["dice", { pool: 5 }, "Marge", "dice"], { pool: 5 }],
  [["dice", "Otto", { trait: "buffness" }, "Marge"], { ...MARGE, trait: "buffness" }],
])("going back to an option restores what it had: %j", (steps, expected) => {
  const memory = new ChoiceMemory();
  let written = MARGE;
  for (const step of steps) {
    const edits = step === "dice" ? DICE : { character: step, pool: undefined };
    const from = written.character ?? "dice";
    written = { ...written, ...(typeof step === "string" ? memory.choose(written, from, step, edits) : step) };
  }
  expect(written).toEqual(expected);
});
