import { expect, test } from "vitest";
import { fence, rorpsChar, Table } from "../../../test/support/table";
import { saveEdits } from "../prep/block-form";
import { countedFoes, stepCount } from "./tuning";

const cast = ["Al", "Rat", "Spy"].map((name) => rorpsChar(name, [2, 2, 2, 2])).join("");
const tableWith = (lists) =>
  new Table(cast + fence("rorps-encounter", "name: Repo", "party: Al", ...lists.split("; ")));
const AMBUSH = "foes: [Rat x2]; waiting: [Rat x1]; hidden: [Rat 3]";

test.each([
  ["foes: [Spy, Rat]; hidden: [Spy]", { foes: ["Rat", "Spy"] }, ["Spy"]],
  ["foes: [Rat, Spy]; hidden: [Spy]", { foes: ["Rat"], waiting: ["Spy x1"] }, ["Spy"]],
  ["foes: [Rat, Spy]; hidden: [Spy]", { foes: ["Rat x2"] }, undefined],
  ["foes: [Rat, Spy]; hidden: [Spy]", { waiting: ["Spy x1"] }, ["Spy"]],
  [AMBUSH, { foes: ["Rat x3"] }, ["Rat 4"]],
  [AMBUSH, { foes: ["Rat x1"] }, ["Rat 2"]],
  [AMBUSH, { foes: ["Spy"] }, ["Rat 1"]],
  [AMBUSH, { waiting: ["Rat x2"] }, ["Rat 3", "Rat 4"]],
  [AMBUSH, { foes: ["Rat x3"], waiting: undefined }, ["Rat 3"]],
  ["foes: [Rat x2, Rat x1]; hidden: [Rat 3]", { foes: ["Rat x3", "Rat x1"] }, ["Rat 4"]],
  ["foes: [Rat x2, Rat x1]; hidden: [Rat 3]", { foes: ["Rat x1"] }, ["Rat 1"]],
  ["foes: [Rat x2]; hidden: [Rat 2]", { foes: ["Rat x1"] }, ["Rat 2"]],
  ["foes: [Rat x1]; hidden: [Rat 2]", { foes: ["Rat x3"] }, ["Rat 2"]],
  ["foes: [Rat x1d4, Spy]; hidden: [Rat x1d4]", { foes: ["Rat x1d4+1", "Spy"] }, ["Rat x1d4+1"]],
  ["foes: [Rat x2]; waiting: [Rat x1d4]; hidden: [Rat 3]", { foes: ["Rat x3"] }, ["Rat 4"]],
  ["foes: [Rat, Spy]; hidden: [Spie]", { foes: ["Rat x2", "Spy"] }, ["Spie"]],
])("hiding stays with the combatant when %j is saved with %j", (lists, edits, hidden) => {
  const table = tableWith(lists);
  table.told((transaction) => saveEdits(transaction, table.fight().block, edits));
  expect(table.fight().block.value.hidden).toEqual(hidden);
});

test("hiding stays with the combatant when the forecast changes a count", () => {
  const table = tableWith(AMBUSH);
  table.told((transaction) => {
    const fight = table.fight();
    const [foe] = countedFoes({ vault: transaction, path: fight.block.path }, fight.game, fight.block.value.foes);
    stepCount(transaction, fight, foe, 1);
  });
  expect(table.fight().block.value.hidden).toEqual(["Rat 4"]);
});

test.each([
  ["Rat 2", "That hides nobody for now", false],
  ["Bat", "Every foe is hidden until you mend it", true],
])("the notice says what the stray entry %j does", (entry, effect, hidden) => {
  const { notices, rows } = tableWith(`foes: [Rat x1]; hidden: [${entry}]`).fight();
  expect(notices.map(({ message }) => message)).toEqual([`Nobody here is named “${entry}”. ${effect}.`]);
  expect(rows.find(({ team }) => team === "foes").hidden).toBe(hidden);
});
