import { expect, test } from "vitest";
import { BIFFO, GAMES, JON, rorpsChar, Table } from "../../../test/support/table";
import { namesInPhrase } from "./phrase";

const [rorps, tmcrps] = GAMES;
const table = new Table(BIFFO + JON + rorpsChar("Spy vs Spy"));

test.each([
  ["Biffo rolls Breath + charm vs Hard", ["Biffo"], rorps],
  ["  Gone   Away rolls Breath ", ["Gone   Away"], rorps],
  ["Spy vs Spy rolls Breath vs 5", ["Spy vs Spy"], rorps],
  ["Cat vs Dog rolls Breath vs 5", ["Cat vs Dog"], rorps],
  ['"Rock + Roll" rolls Breath', ['"Rock + Roll"'], rorps],
  ["Cat vs Dog rolls Breath", ["Cat vs Dog"], rorps],
  ["Breath vs Biffo", [], rorps],
  ["[[Loot#Chests]] + 2", [], rorps],
  ["2d6 + 1", [], rorps],
  ["", [], rorps],
  ["Jon rolls Rapier vs [[Cast#Gone]] rolls Meat", ["Jon", "[[Cast#Gone]]"], tmcrps],
  ["Rapier vs Gone + 1", ["Gone"], tmcrps],
  ["Jon rolls Rapier vs Kinda hard", ["Jon"], tmcrps],
  ["Jon rolls Rapier vs -1", ["Jon"], tmcrps],
])("the names in %j", (phrase, typed, game) => {
  const names = namesInPhrase(table.scope(), game, phrase);
  expect(names.map(({ from, to }) => phrase.slice(from, to))).toEqual(typed);
  expect(names.map(({ text }) => text)).toEqual(typed.map((name) => name.replaceAll('"', "").replace(/ +/g, " ")));
});
