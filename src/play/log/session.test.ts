import { expect, test } from "vitest";
import { BIFFO, GAMES, JON, NOW, rorpsChar, Table } from "../../../test/support/table";
import { setOuch, setPurse } from "../../games/rorps/sheets/vitals";
import { hurt } from "../../games/tmcrps/fights/damage";
import { logRecap } from "./recap";
import { endSession, startSession } from "./session";

const [rorps, tmcrps] = GAMES;
const start = (table, path) => table.act((transaction) => startSession(transaction, path, NOW, "Roll log"));
const lose = (table, points, name = "Biffo") =>
  table.act((transaction) => setOuch(transaction, table.who(rorps, name), (ouch) => ouch - points));
const recap = (table, game, name) =>
  table.act((transaction) => logRecap(transaction, game, new Map([[name, "a prize"]])));

test.each(["", "Text\n", "---\ntags: [a] # mine\n---\nText\n", "\ufeffText\r\n"])(
  "a session in %j takes the log, and leaves the properties as they were",
  (text) => {
    const table = new Table({ "Game.md": BIFFO, "Night.md": text });
    start(table, "Night.md");
    lose(table, 1);
    table.act(endSession);
    lose(table, 1);
    expect(table.log("Night.md")).toEqual([
      "Session started",
      "**[[Game|Biffo]]** Ouch Points 12 → 11",
      "Session ended",
    ]);
    expect(table.log()).toEqual(["**Biffo** Ouch Points 11 → 10"]);
    expect(table.text("Night.md").split("## Roll log")[0].trimEnd()).toBe(text.trimEnd());
  },
);

test("one session runs at a time", () => {
  const table = new Table({ "One.md": "", "Two.md": "" });
  expect(() => table.act(endSession)).toThrow("No session");
  start(table, "One.md");
  start(table, "Two.md");
  expect(table.vaultIndex.sessionNotes()).toEqual(["Two.md"]);
  expect(() => start(table, "Two.md")).toThrow("already");
});

test("a recap counts what still stands since the start, or since that character's last", () => {
  const table = new Table(BIFFO + JON);
  lose(table, 1);
  start(table, "Game.md");
  table.roll("rorps: Biffo rolls Breath vs 5", [1, 1, 6]);
  table.roll("rorps: Biffo rolls Breath vs 5", [1, 1, 1]);
  table.roll("tmcrps: Jon rolls Rapier vs 1", [6, 1]);
  table.act((transaction) => hurt(transaction, table.who(tmcrps, "Jon"), 2));
  lose(table, 3);
  table.roll("rorps: Biffo rolls Breath + Oddity vs 5", [1, 1, 6, 6]);
  table.undo();
  expect(recap(table, rorps, "Biffo")).toEqual(["Recap for **Biffo**: 2 rolls, 1 success, 3 damage taken, a prize"]);
  expect(recap(table, tmcrps, "Jon the Swashbuckler")[0]).toContain("1 roll, 1 success, 2 damage");
  expect(recap(table, rorps, "Biffo")[0]).toContain("0 rolls, 0 successes, 0 damage");
});

test("a recap finds a name that the log escapes", () => {
  const table = new Table(rorpsChar('"*x_ a::b"'));
  lose(table, 4, "*x_ a::b");
  expect(recap(table, rorps, "*x_ a::b")[0]).toContain("4 damage");
});

test("undo removes a key that was absent, and keeps what was typed since", () => {
  const table = new Table({ "Biffo.md": BIFFO });
  lose(table, 6);
  table.edit("Acne", "Lice", "Biffo.md");
  expect(table.undo()).toEqual(["Undone: **Biffo** Ouch Points 12 → 6"]);
  expect(table.text("Biffo.md")).toBe(BIFFO.replace("Acne", "Lice"));
});

test("undo goes several steps deep", () => {
  const table = new Table({ "Biffo.md": BIFFO });
  lose(table, 6);
  table.act((transaction) => setPurse(transaction, table.who(rorps, "Biffo"), "yen", () => 9));
  lose(table, 2);
  while (table.receipts.length > 0) table.undo();
  expect(table.text("Biffo.md")).toBe(BIFFO);
});

test.each([BIFFO, BIFFO.replace("name:", "ouch: 3\nname:")])("undo refuses a field that has changed since", (text) => {
  const table = new Table({ "Biffo.md": BIFFO });
  lose(table, 6);
  table.write("Biffo.md", text);
  expect(() => table.undo()).toThrow("“ouch” of “Biffo” has changed");
});
