import { expect, test } from "vitest";
import { BIFFO, fence, GAMES, refusalOf, rorpsChar, Table } from "../../../../test/support/table";
import { readPhrase } from "../../rolls/phrase";
import { rollForAll } from "../../rolls/roll-for-all";
import { applying, duesOfRolls, isApplied } from "./dues";
import { duesOfPicks } from "./gifts";
import { outcomeInWords } from "../outcome-words";
import { consequencesIn } from "../outcomes";

const [rorps] = GAMES;
const CAST = BIFFO + rorpsChar("Mabel") + fence("rorps-party", "members: [Biffo, Mabel]");
const [FAIL, PASS] = [
  [1, 1, 1],
  [6, 6, 6],
];

const ouches = (table) => ["Biffo", "Mabel"].map((name) => table.who(rorps, name).sheet.ouch);

function waiting(table, failure) {
  const consequences = consequencesIn(table.scope(), GAMES, failure).map(({ consequence }) => consequence);
  return duesOfRolls(table.receipts, (success) => (success ? [] : consequences)).filter((due) => !isApplied(due));
}

function rollAll(table, faces) {
  const party = ["Biffo", "Mabel"].map((name) => table.who(rorps, name));
  table.act(rollForAll(readPhrase(table.scope(), rorps, "Breath vs 5"), party).perform, faces);
}

test("an outcome is applied once, and again after Undo", () => {
  const table = new Table(CAST);
  rollAll(table, [...PASS, ...FAIL]);
  const dues = waiting(table, "`rorps: takes 2`");
  table.act(applying(dues));
  table.act(applying(dues));
  expect(ouches(table)).toEqual([12, 10]);
  expect(waiting(table, "`rorps: takes 2`")).toEqual([]);
  table.undo();
  table.act(applying(waiting(table, "`rorps: takes 2`")));
  expect(ouches(table)).toEqual([12, 10]);
});

test("a named consequence is due once, however many fail", () => {
  const table = new Table(CAST);
  rollAll(table, [...FAIL, ...FAIL]);
  table.act(applying(waiting(table, "`rorps: takes 1` and `rorps: Biffo takes 4`")));
  expect(ouches(table)).toEqual([7, 11]);
});

test("only each character's latest roll counts, and an undone one not at all", () => {
  const table = new Table(CAST);
  const names = () => waiting(table, "`rorps: takes 1`").map(({ subjects }) => subjects[0].name);
  rollAll(table, [...FAIL, ...FAIL]);
  const dues = waiting(table, "`rorps: takes 1`");
  table.roll("rorps: Biffo rolls Breath vs 5", PASS);
  expect(names()).toEqual(["Mabel"]);
  table.undo();
  expect(names()).toEqual(["Biffo", "Mabel"]);
  table.undo();
  expect(names()).toEqual([]);
  expect(refusalOf(() => table.act(applying(dues))).message).toContain("undone");
});

test("a failed stun roll brings on no outcome", () => {
  const table = new Table(CAST + fence("rorps-rules", "stun: true"));
  table.roll("rorps: Biffo rolls Breath vs 5", FAIL);
  table.act(applying(waiting(table, "`rorps: takes 6`")), FAIL);
  expect(waiting(table, "`rorps: takes 6`")).toEqual([]);
});

test("each pick is given as loot, money or its own consequence, and none before", () => {
  const loot = "- `rorps: 1d6x100` Yen\n- A *fine* [[Sword]] (large weapon)\n- A trap! `rorps: takes 2`\n";
  const table = new Table({ "Game.md": CAST, "Loot.md": loot });
  table.roll("rorps: 3 [[Loot]]", [1, 4, 2, 3]);
  expect(ouches(table)).toEqual([12, 12]);
  const { written, loot: things } = duesOfPicks(table.scope().vault, table.results[0]);
  table.act(applying([...written, ...things.filter(({ isDoubtful }) => !isDoubtful)], [table.who(rorps, "Mabel")]));
  expect(table.who(rorps, "Mabel").sheet).toMatchObject({ yen: 400, ouch: 10 });
  expect(table.who(rorps, "Mabel").sheet.stuff).toEqual({ "A fine [[Sword]]": "large weapon" });
});

test("in a shared table, the party is that of the note being played", () => {
  const table = new Table({
    "A/Scene.md": CAST,
    "B/Traps.md": `- \`rorps: party takes 1\`\n\n${fence("rorps-party", "members: [Mabel]")}`,
  });
  table.roll("rorps: [[Traps]]", undefined, "A/Scene.md");
  table.act(applying(duesOfPicks(table.scope().vault, table.results[0]).written));
  expect(ouches(table)).toEqual([11, 11]);
});

test("the log has an outcome's words alone", () => {
  expect(outcomeInWords("**Ow.** You `rorps: take 1`\nin [[Hall|the hall]].")).toBe("Ow. You take 1 in the hall.");
});

test("what was applied stays applied when the outcome is edited", () => {
  const table = new Table(CAST);
  const titles = (failure) => waiting(table, failure).map(({ title }) => title);
  rollAll(table, [...PASS, ...FAIL]);
  table.act(applying(waiting(table, "`rorps: take 1` `rorps: Biffo takes 1d4`")), [2]);
  expect(titles("`rorps: are wet` `rorps: [[Game#Biffo]] takes 1d4` `rorps: Takes 1 damage`")).toEqual(["is wet"]);
  expect(titles("`rorps: take 1` `rorps: take 1` `rorps: Mabel takes 1d4`")).toEqual(["takes 1", "Mabel takes 1d4"]);
});

test("a consequence with its own subject waits once, however many rolls brought it on", () => {
  const table = new Table(CAST);
  const dues = () => waiting(table, "`rorps: party takes 1`");
  rollAll(table, [...FAIL, ...FAIL]);
  table.roll("rorps: Biffo rolls Breath vs 5", FAIL);
  table.act(applying(dues()));
  expect(ouches(table)).toEqual([11, 11]);
  expect(dues()).toEqual([]);
  table.undo();
  expect(dues()).toHaveLength(1);
  table.act(applying(dues()));
  table.roll("rorps: Biffo rolls Breath vs 5", PASS);
  expect(dues()).toEqual([]);
  table.roll("rorps: Biffo rolls Breath vs 5", FAIL);
  expect(dues()).toHaveLength(1);
});

test("a pick whose consequence has its own subject is not loot, unless the referee says so", () => {
  const table = new Table({ "Game.md": CAST, "Loot.md": "- Curse `rorps: party loses 1 Oddity`\n" });
  table.roll("rorps: [[Loot]]");
  expect(duesOfPicks(table.scope().vault, table.results[0])).toMatchObject({
    written: [{ title: "party loses 1 Oddity" }],
    loot: [{ title: "Curse", isDoubtful: true }],
  });
});

test("an outcome's comments stay out of the log", () => {
  expect(outcomeInWords("Soup %% poisoned %%")).toBe("Soup");
});

test("table dice are dealt to every stun roll of Apply to all", () => {
  const table = new Table(CAST + fence("rorps-rules", "stun: true"));
  rollAll(table, [...FAIL, ...FAIL]);
  const withDice = (typed) => (transaction) => {
    transaction.dice.typed = typed;
    applying(waiting(table, "`rorps: takes 6`"))(transaction);
  };
  expect(() => table.act(withDice("6 1 1"), [])).toThrow("takes 6 dice, and Table dice has 3");
  expect(table.act(withDice("6 1 1 2 3 4"), []).join("\n")).toMatch(/table dice 6, 1, 1[^]*table dice 2, 3, 4/);
});

const KIT = "\n\n## Kit\n\n- 200 Yen\n- Rubber sword (weapon)\n- Nothing\n";

test.each([
  ["- `rorps: 2 [[#Kit]]`", [1, 2], ["200 Yen", "Rubber sword (weapon)"]],
  ["- A chest holding `rorps: [[#Kit]]`, under `rorps: [[#Kit]]`", [2, 3], ["Rubber sword (weapon)"]],
  ["| Yen | Item |\n|-|-|\n| `rorps: 1d6x100` | Mop (weapon) |", [3], ["300 Yen", "Mop (weapon)"]],
  ["| Coins | Item |\n|-|-|\n| 200 Yen | — |", [], ["200 Yen"]],
  ["- Nothing.", [], []],
  ["- Cursed [[Axe|axe]] (large weapon). You `rorps: lose 1 Oddity`", [], ["Cursed [[Axe|axe]] (large weapon)"]],
  ["- An axe `rorps: takes 1`", [], ["An axe?"]],
  ["- Axe (weapon) `rorps: gets Axe (weapon)`", [], []],
  ["- `rorps: [[#Kit]]` <span hidden>and `rorps: [[#Kit]]`</span>", [1, 2], ["200 Yen"]],
])("the things in %j are kept apart from its words", (rows, faces, things) => {
  const table = new Table({ "Game.md": CAST, "Loot.md": `## Chest\n\n${rows}${KIT}` });
  const dice = [1, ...faces];
  table.die = () => dice.shift();
  table.roll("rorps: [[Loot#Chest]]");
  const { loot } = duesOfPicks(table.scope().vault, table.results[0]);
  expect(loot.map(({ title, isDoubtful }) => title + (isDoubtful ? "?" : ""))).toEqual(things);
});

test.each([
  ["- Old ring ![[no.png|100]]", ["Old ring"]],
  ["- Old cup ![](no%20no.png) ![no](https://example.com/no.png)", ["Old cup"]],
  ["- **Old ![[no#no]] hat**", ["Old hat"]],
  ["- ![[no/no|no]]", []],
  ["- Old map $$no$$", ["Old map"]],
  ["- Old [coin][no] ![no][no]\n\n[no]: no.md", ["Old coin"]],
  ["- [Old ![no](no.png)map](Map.md)", ["[[Map|Old map]]"]],
  ["- Old key [[#no]] [](https://example.com/no)", ["Old key"]],
  ["- Old `lamp` `= this.no` `dice: #no` $$no$$", ["Old lamp"]],
  ["- ![[no]] `rorps: d6` [[Cup|cups]] `rorps: d6`", ["1 [[Cup|cups]] 1"]],
  ["- `rorps: [[#B]]`\n# B\n- Old cup ![[no]]", ["Old cup"]],
  ["| d1 | [Yen][no] ![[no]] $$no$$ |\n|-|-|\n| 1 | 200 ![[no]] |", ["200 Yen"]],
])("%j gives no more than the player view shows of it", (rows, things) => {
  const table = new Table({ "Game.md": CAST, "Loot.md": `# Chest\n\n${rows}` });
  table.die = () => 1;
  table.roll("rorps: [[Loot#Chest]]");
  expect(duesOfPicks(table.scope().vault, table.results[0]).loot.map(({ title }) => title)).toEqual(things);
});
