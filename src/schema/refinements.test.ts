import { expect, test } from "vitest";
import { rorps } from "../games/rorps/game";
import { tmcrps } from "../games/tmcrps/game";
import { readBlock } from "./read-block";

const problems = (field, source) => readBlock(field, source).problems.map(({ line, message }) => `${line}: ${message}`);
const starting = (...starts) => starts.map((start) => expect.stringContaining(start));

test("missing keys are reported on the map's first line, ahead of a wrong value there", () => {
  expect(problems(rorps.block("char"), "# a comment\nouch: lots")).toEqual(
    starting("2: “name” is missing", "2: Missing from “traits”", "2: “ouch” must be"),
  );
});

test("a character written in place is held to the same rules", () => {
  expect(problems(tmcrps.block("roll"), "roll: Meat\ncharacter:\n  beans: 2\n  nifties: { 6: Boom }")).toEqual(
    starting("3: “name” is missing", "4: Nifties go on doubles"),
  );
});

test("a live view names a stray key as it was typed, and not the key that it implies", () => {
  expect(problems(rorps.block("char"), "character: Biffo\nOuch Points: 7/15")).toEqual(starting("Move “Ouch Points”"));
});

test("a live view written in place is its character's name, and takes no other keys", () => {
  const roll = tmcrps.block("roll");
  expect(readBlock(roll, "character: { character: Jon, view: full }").value).toEqual({ character: "Jon" });
  expect(problems(roll, "character: { character: Jon, beans: 2 }")).toEqual(starting("1: A live view takes only"));
});
