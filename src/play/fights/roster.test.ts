import { expect, test } from "vitest";
import { BIFFO, fence, rorpsChar, Table } from "../../../test/support/table";
import { applyRemedy, renameCharacter } from "../references/rename";
import { isStalled } from "./contract";
import { join, reveal } from "./comings-and-goings";
import * as turns from "./turns";

const BAILIFF = rorpsChar("Bailiff", [2, 1, 1, 1], "max ouch: 8");
const IMP = "{ name: Imp, based on: Bailiff, skills: { Nip: 1 } }";
const take = (table, turn, ...rest) =>
  table.told((transaction) => turn(transaction, table.block("encounter"), ...rest));
const ouches = (table) => table.fight().rows.map((row) => `${row.name} ${row.sheet?.ouch ?? "?"}`);

function started(foes, wounded, ...lines) {
  const block = fence("rorps-encounter", "name: Brawl", "party: [Biffo]", `foes: [${foes}]`, ...lines);
  const table = new Table({ "Biffo.md": BIFFO, "Bailiff.md": BAILIFF, "Game.md": block });
  take(table, turns.startFight);
  const fight = table.fight();
  if (wounded) table.act((transaction) => fight.game.fight.hurt(transaction, fight.named(wounded), 5, fight));
  return table;
}

const hiddenIn = (table) => table.fight().rows.flatMap((row) => (row.hidden ? row.name : []));
const rename = (table, from, to) => {
  const sheet = table.blocks().find(({ name }) => name === from);
  table.act((transaction) => renameCharacter(transaction, sheet, to));
};

test("the start writes everyone on the roster, with an id, their entry and their hiding", () => {
  const table = started(`Bailiff x2, ${IMP}`, undefined, "waiting: [Bailiff x1]", "hidden: [Imp]");
  expect(table.block("encounter").value.state.combatants).toEqual({
    Biffo: { id: 1, sheet: "Biffo", ally: true, initiative: 6 },
    "Bailiff 1": { id: 2, copyOf: "Bailiff", initiative: 3 },
    "Bailiff 2": { id: 3, copyOf: "Bailiff", initiative: 3 },
    Imp: { id: 4, writtenAs: "Imp", hidden: true, initiative: 3 },
    "Bailiff 3": { id: 5, copyOf: "Bailiff", arrived: false },
  });
});

test.each([
  ["Bailiff", "Bailiff", "Bailiff x2", ["Bailiff 3", "Bailiff 2 8"]],
  ["Bailiff x2", "Bailiff 1", "Bailiff", ["Bailiff 1 3"]],
  ["Bailiff", "Bailiff", "Bailiff, '[[Bailiff]]'", ["Bailiff 3", "Bailiff 2 8"]],
  ["Bailiff", "Bailiff", "{ name: Bailiff, based on: Biffo }, Bailiff", ["Bailiff 2 12", "Bailiff 3"]],
  ["Bailiff", "Bailiff", "'[[Bailiff]] x1'", ["Bailiff 3"]],
  [IMP, "Imp", IMP.replace("Nip: 1", "Nip: 2"), ["Imp 3"]],
  [IMP, "Imp", IMP.replace("Imp", "Devil"), ["Devil 8"]],
  [IMP, "Imp", "Bailiff", ["Bailiff 8"]],
])(
  "of [%s], the wound stays with %s when the list becomes [%s], and when it is put back",
  (foes, wounded, edited, now) => {
    const table = started(foes, wounded);
    const before = ouches(table);
    table.edit(`foes: [${foes}]`, `foes: [${edited}]`);
    const foesNow = () => ouches(table).filter((row) => !row.startsWith("Biffo"));
    expect(foesNow()).toEqual(now);
    take(table, turns.nextTurn);
    expect(foesNow()).toEqual(now);
    table.edit(`foes: [${edited}]`, `foes: [${foes}]`);
    expect(ouches(table)).toEqual(before);
  },
);

test("a foe who is moved from one list to another keeps their wounds", () => {
  const table = started("Bailiff", "Bailiff");
  table.edit("party: [Biffo]\nfoes: [Bailiff]", `party: [Biffo, Bailiff x1]\nfoes: [${IMP}]`);
  expect(table.fight().named("Bailiff")).toMatchObject({ id: 2, team: "party", sheet: { ouch: 3 } });
});

test("a sheet that is renamed by hand brings new copies, who are hidden as the old ones were", () => {
  const table = started("Bailiff x2", "Bailiff 2", "hidden: [Bailiff]");
  table.edit("name: Bailiff", "name: Sheriff", "Bailiff.md");
  expect(ouches(table)).toEqual(["Biffo 12", "Bailiff 1 ?", "Bailiff 2 ?"]);
  take(table, turns.nextTurn);
  table.edit("Bailiff x2", "Sheriff x2");
  take(table, turns.nextTurn);
  expect(ouches(table)).toEqual(["Biffo 12", "Sheriff 1 8", "Sheriff 2 8"]);
  expect(hiddenIn(table)).toEqual(["Sheriff 1", "Sheriff 2"]);
  expect(table.fight().notices[0].message).toBe("“Bailiff 2” is no longer in this fight. Its state is kept.");
});

test("the remedy for a name that was typed over on a sheet keeps its copies, with their wounds and hiding", () => {
  const table = started("Bailiff x2", "Bailiff 2", "hidden: [Bailiff 2]");
  table.edit("name: Bailiff", "name: Sheriff", "Bailiff.md");
  const [remedy] = table.fight().mistakes[0].details.remedies;
  table.act((transaction) => applyRemedy(transaction, remedy));
  expect([ouches(table), hiddenIn(table)]).toEqual([["Biffo 12", "Sheriff 1 8", "Sheriff 2 3"], ["Sheriff 2"]]);
});

test("a copy that is added by button is fresh, though a wounded one was struck off", () => {
  const table = started("Bailiff x2", "Bailiff 2");
  table.edit("Bailiff x2", "Bailiff x1");
  expect(take(table, join, "foes", "Bailiff")).toEqual(["**Bailiff** joins the fight"]);
  expect(ouches(table)).toEqual(["Biffo 12", "Bailiff 1 8", "Bailiff 8"]);
});

test.each([
  ["max ouch: 8", "max ouch: 2", /Ouch Points run from 0 to 2, not 3/],
  ["buffness: 2", "buffness: lots", /has a mistake to fix first/],
  ["name: Bailiff", "name: Zed", /Bailiff/],
])("when %s becomes %s, one row says why, and the fight goes on and ends", (old, typed, why) => {
  const table = started("Bailiff", "Bailiff");
  table.edit(old, typed, "Bailiff.md");
  const [row] = table.fight().rows.filter(isStalled);
  expect([row.name, row.refusal.message]).toEqual(["Bailiff", expect.stringMatching(why)]);
  expect(take(table, turns.nextTurn)).toEqual(["Round 2", "**Biffo** is up"]);
  expect(take(table, turns.endFight)[0]).toContain("undecided after 2 rounds");
});

test("a party survives one member's typo, and a member who is listed twice fights once", () => {
  const party = fence("rorps-party", "name: Crew", "members: [Biffo, Ann]", "absent: [Ann]");
  const fight = fence("rorps-encounter", "name: Brawl", "party: [Crew]", "foes: [Bailiff]");
  const table = new Table(BIFFO + BAILIFF + rorpsChar("Ann", [1, 1, 1, 1]) + party + fight);
  take(table, turns.startFight);
  take(table, join, "party", "Ann");
  table.edit("\nabsent: [Ann]", "");
  expect(ouches(table)).toEqual(["Biffo 12", "Bailiff 8", "Ann 12"]);
  expect(table.fight().notices[0].message).toContain("“Ann” is in this fight twice");
  table.edit("stuff points: 3", "stuff points: some");
  expect(ouches(table)).toEqual(["Biffo ?", "Bailiff 8", "Ann 12"]);
});

test("a count that is dice is rolled once, at the start or when it is added", () => {
  const table = new Table(BIFFO + BAILIFF + fence("rorps-encounter", "party: [Biffo]", "foes: [Bailiff x1d4]"));
  const rolling = (turn, faces) => table.act((transaction) => turn(transaction, table.block("encounter")), faces);
  expect(rolling(turns.startFight, [3])[1]).toBe("Number of **Bailiff**, on 1d4: dice 3 → 3");
  expect(table.fight().state.counts).toEqual({ "Bailiff x1d4": 3 });
  table.edit("x1d4]", "x1d4, d6-1 Bailiff]");
  rolling(turns.nextTurn, [2]);
  rolling(turns.nextTurn, []);
  expect(table.fight().rows).toHaveLength(5);
});

test("Rename character changes labels in every part of the state, and nothing else", () => {
  const table = new Table({
    "Biffo.md": BIFFO,
    "Bailiff.md": BAILIFF,
    "Game.md": fence("rorps-encounter", "name: Brawl", "party: [Biffo]", "foes: [Bailiff x1d4]", "hidden: [Bailiff 2]"),
  });
  table.act((transaction) => turns.startFight(transaction, table.block("encounter")), [2]);
  for (let i = 0; i < 4; i++) take(table, turns.nextTurn);
  const fight = table.fight();
  table.act((transaction) => fight.game.fight.hurt(transaction, fight.named("Bailiff 2"), 5, fight));
  const before = JSON.stringify(table.block("encounter").value);
  rename(table, "Bailiff", "Sheriff");
  expect(table.block("encounter").value).toEqual(JSON.parse(before.replaceAll("Bailiff", "Sheriff")));
});

test("Rename character leaves alone a namesake who is written in place", () => {
  const table = started("Bailiff, { name: Bailiff, based on: Biffo }", "Bailiff", "hidden: [Bailiff]");
  rename(table, "Bailiff", "Sheriff");
  expect([ouches(table), hiddenIn(table)]).toEqual([
    ["Biffo 12", "Bailiff 2 12", "Sheriff 3"],
    ["Bailiff 2", "Sheriff"],
  ]);
});

test("namesakes that only their order tells apart get a notice", () => {
  const guards = [8, 9].map((ouch) => `{ name: Guard, based on: Bailiff, max ouch: ${ouch} }`);
  expect(started(guards.join(", ")).fight().notices[0].message).toContain("Two entries are named “Guard”");
  expect(started("Bailiff, Bailiff x2").fight().notices).toEqual([]);
});

test("a foe who was aimed at is the one hit after a rename, and nobody is once they have left", () => {
  const table = started(`Bailiff x2, ${IMP}`);
  const aimedAt = table.fight().named("Bailiff 2");
  const hit = () => table.act((transaction) => aimedAt.game.fight.hurt(transaction, aimedAt, 1));
  rename(table, "Bailiff", "Sheriff");
  hit();
  expect(ouches(table)).toContain("Sheriff 2 7");
  table.edit("Sheriff x2", "Sheriff x1");
  expect(hit).toThrow("is no longer in this fight");
});

test("a name that is typed into hidden or struck out of it in mid-fight hides or shows", () => {
  const table = started(`Bailiff x2, ${IMP}`, undefined, "hidden: [Imp]");
  table.edit("\nhidden: [Imp]", "\nhidden: [Imp, Bailiff 2]");
  expect(hiddenIn(table)).toEqual(["Imp", "Bailiff 2"]);
  take(table, turns.nextTurn);
  table.edit("\nhidden: [Imp, Bailiff 2]", "\nhidden: [Bailiff]");
  expect(hiddenIn(table)).toEqual(["Bailiff 1", "Bailiff 2"]);
});

test("one of two namesakes stays hidden under a new label in the next fight", () => {
  const table = started("Bailiff");
  table.edit("foes: [Bailiff]", "foes: [Bailiff x2]");
  take(table, reveal, "Bailiff", false);
  expect(hiddenIn(table)).toEqual(["Bailiff"]);
  take(table, turns.endFight);
  expect(hiddenIn(table)).toEqual(["Bailiff 1"]);
});

test("a hidden foe who is renamed before the fight stays hidden, though the old name resembles another's", () => {
  const foes = `foes: [Bailiff, ${IMP.replace("Imp", "Bailiff in Disguise")}]`;
  const table = new Table(
    BIFFO + BAILIFF + fence("rorps-encounter", "party: Biffo", foes, "hidden: Bailiff in Disguise"),
  );
  table.edit("name: Bailiff in Disguise", "name: Devil");
  take(table, turns.startFight);
  expect(hiddenIn(table)).toContain("Devil");
});

test("a waiting foe who is renamed by hand is not shown, and waits again once the list is mended", () => {
  const table = started(`Bailiff, ${IMP}`, undefined, "waiting: [Imp]");
  table.edit("name: Imp", "name: Devil");
  expect(hiddenIn(table)).toEqual(["Devil"]);
  table.edit("waiting: [Imp]", "waiting: [Devil]");
  expect(table.fight().waiting.map(({ name, hidden }) => [name, hidden])).toEqual([["Devil", false]]);
});

test.each(["BaiImp", "'Imp #secret'", "Balliff", "Goose"])(
  "%s in hidden names nobody, so every foe is hidden until it is mended",
  (typed) => {
    const hidden = ["Bailiff", "Imp"];
    const table = started(`Bailiff, ${IMP}`, undefined, `hidden: [${typed}]`);
    take(table, turns.nextTurn);
    expect(hiddenIn(table).sort()).toEqual(hidden);
    take(table, reveal, hidden[0], true);
    expect(hiddenIn(table)).toEqual(hidden.slice(1));
    table.edit(`\nhidden: [${typed}]`, "\nhidden: []");
    expect(hiddenIn(table)).toEqual([]);
  },
);
