import { expect, test } from "vitest";
import { GAMES, rorpsChar, Table } from "../../../test/support/table";
import { DiceCup } from "./dice-cup";
import { readPhrase } from "../rolls/phrase";
import { rollForAll } from "../rolls/roll-for-all";

const [rorps] = GAMES;

function byHand(table, roll, typed) {
  return table.act((transaction) => {
    transaction.dice.typed = typed;
    roll.perform(transaction);
  }, []);
}

test.each([
  ["4 1", [4, 1]],
  ["41", [4, 1]],
  ["4-1", [4, 1]],
  ["+4 -1", [4, 1]],
  ["-1 +4", [4, 1]],
  ["−1, 4", [4, 1]],
  ["-1+4", [4, 1]],
  ["+2 -3 -1 +4", [2, 3, 4, 1]],
])("%j is read as positive and negative dice %j", (typed, faces) => {
  expect(new DiceCup(undefined, typed).throwPairs(faces.length / 2).faces).toEqual(faces);
});

test("a TMCRPS roll reads the signs of its table dice", () => {
  const table = new Table("");
  const roll = table.prepare("tmcrps: +0 vs 1");
  expect(byHand(table, roll, "-1 +4")[0]).toContain("table dice +4, −1");
  expect(() => byHand(table, roll, "-1 -4")).toThrow("one positive die and one negative");
});

test("Roll for all deals the table dice to every member in order", () => {
  const table = new Table(rorpsChar("Ann", [3, 2, 2, 2]) + rorpsChar("Bo", [2, 2, 2, 2]));
  const members = ["Ann", "Bo"].map((name) => table.who(rorps, name));
  const roll = rollForAll(readPhrase(table.scope(), rorps, "Buffness"), members);
  for (const typed of ["5 2 3 4 1", "523 41", "52341"])
    expect(byHand(table, roll, typed)).toEqual([
      "**Ann** rolls Buffness: table dice 5, 2, 3 → 5",
      "**Bo** rolls Buffness: table dice 4, 1 → 4",
    ]);
  expect(() => byHand(table, roll, "5 2 3")).toThrow("takes 5 dice, and Table dice has 3");
  expect(() => byHand(table, roll, "5 2 3 4 1 1")).toThrow("takes 5 dice, and Table dice has 6");
});
