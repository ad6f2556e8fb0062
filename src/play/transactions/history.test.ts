import { expect, test } from "vitest";
import { BIFFO, fence, GAMES, rorpsChar, Table } from "../../../test/support/table";
import { setOddity, setOuch } from "../../games/rorps/sheets/vitals";
import { readPhrase } from "../rolls/phrase";
import { setHouseRule } from "../sheets/set-house-rule";

const [rorps] = GAMES;
const lose = (table, set, { at, origin } = {}) =>
  table.act((transaction) => set(transaction, table.who(rorps, "Biffo"), (now) => now - 1), undefined, at, origin);
const biffo = (table) => table.who(rorps, "Biffo").sheet;

test("Undone is written beside the lines that it takes back, wherever the user is looking", () => {
  const table = new Table({ "Biffo.md": BIFFO, "S.md": "", "Q.md": "" });
  lose(table, setOuch, { at: "S.md" });
  table.rename("S.md", "T.md");
  table.undo({ at: "Q.md" });
  expect([table.log("T.md").at(-1), table.text("Q.md")]).toEqual(["Undone: **Biffo** Ouch Points 12 → 11", ""]);
});

test("a step that was refused can be undone once the way is clear", () => {
  const table = new Table({ "Biffo.md": BIFFO });
  lose(table, setOddity, { origin: "sheet" });
  lose(table, setOddity, { origin: "inline" });
  expect(() => table.undo({ origin: "sheet" })).toThrow("“oddity” of “Biffo” has changed");
  table.undo();
  table.undo();
  expect(table.text("Biffo.md")).toBe(BIFFO);
});

test("a step that a hand edit has overtaken is refused once, and then passed over", () => {
  const table = new Table({ "Biffo.md": BIFFO });
  lose(table, setOddity);
  lose(table, setOuch);
  table.edit("ouch: 11", "ouch: 4", "Biffo.md");
  expect(() => table.undo()).toThrow("cannot be undone");
  table.undo();
  expect(biffo(table)).toMatchObject({ ouch: 4, oddity: 10 });
});

test("a step is undone after its character's name was retyped", () => {
  const table = new Table({ "Biffo.md": BIFFO });
  lose(table, setOuch);
  table.edit("Biffo", "Boffo", "Biffo.md");
  table.undo();
  expect(table.text("Biffo.md")).toBe(BIFFO.replace("Biffo", "Boffo"));
});

test("a house rule is changed where it is stated, logged, and undone", () => {
  const notes = { "One.md": fence("rorps-rules", "stun: false"), "Two.md": fence("rorps-rules"), "Biffo.md": BIFFO };
  const table = new Table(notes);
  const rule = { key: "stun", value: true, label: "Stun", choice: "On" };
  expect(table.act((transaction) => setHouseRule(transaction, table.block("rules", "Two.md"), rule))).toEqual([
    "House rule: **Stun** is now On",
  ]);
  expect([table.who(rorps, "Biffo").rules.stun, table.text("Two.md")]).toEqual([true, notes["Two.md"]]);
  table.undo();
  expect(table.text("One.md")).toBe(notes["One.md"]);
});

test("where Ctrl+Z can take back only its own note's part, the log says which, and the rest stays a step", () => {
  const table = new Table({
    "Biffo.md": BIFFO,
    "Mabel.md": rorpsChar("Mabel"),
    "P.md": fence("rorps-party", "members: Biffo, Mabel"),
  });
  const say = (phrase) => table.act(readPhrase(table.scope(), rorps, phrase).perform);
  say("party takes 4");
  const [{ added, removed }] = table.history.latest().writes;
  say("Mabel takes 1");
  table.write("Biffo.md", BIFFO);
  const { action, settle } = table.history.follow({ path: "Biffo.md", isRedo: false, added: removed, removed: added });
  expect(table.run(action, [], "Biffo.md", settle).logged.join()).toMatch(/^Undone: \*\*Biffo[^·]*$/);
  table.undo();
  expect(table.undo().join()).toMatch(/^Undone: \*\*Mabel\*\* Ouch Points 12 → 8[^·]*$/);
  expect(table.text("Mabel.md")).toBe(rorpsChar("Mabel"));
});

test("an inserted block is undone, unless it has been edited", () => {
  const table = new Table("Before\n");
  const insert = (transaction) =>
    transaction.noteEdits.push({ path: "Game.md", undoable: true, edit: () => [{ from: 7, to: 7, insert: BIFFO }] });
  table.act(insert);
  table.edit("Acne", "Lice");
  expect(() => table.undo()).toThrow("what it wrote in Game has changed");
  table.edit("Lice", "Acne");
  table.edit("Before", "Well before");
  table.undo();
  expect(table.text()).toBe("Well before\n");
});
