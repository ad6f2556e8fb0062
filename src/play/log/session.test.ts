import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BIFFO, fence, GAMES, JON, NOW, refusalOf, rorpsChar, Table } from "../../../test/support/table";
import { setOuch, setPurse } from "../../games/rorps/sheets/vitals";
import { bareEffort, contestRoll, effortOf } from "../../games/tmcrps/rolls/rolls";
import { hurt } from "../../games/tmcrps/fights/damage";
import { earlierAwards, logRecap } from "./recap";
import { applyRemedy, renameCharacter } from "../references/rename";
import { playersRecap } from "./players-recap";
import { endSession, startSession } from "./session";

const [rorps, tmcrps] = GAMES;
// The index notes the time of a rename by the real clock.
beforeEach(() => vi.setSystemTime(NOW));
afterEach(() => vi.useRealTimers());

const start = (table, path) => table.act((transaction) => startSession(transaction, path, table.now, "Roll log"));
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
  expect(table.vaultIndex.sessions.claimants()).toEqual(["Two.md"]);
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

const HERO = BIFFO.replace("stuff points", "player: Bo\n$&");
const wait = (table, hours) => (table.now = new Date(table.now.getTime() + hours * 3_600_000));
const end = (table) => table.act(endSession);

test.each([
  ["at once", end, 3],
  ["after a break", (table) => [end(table), wait(table, 5)], 3],
  ["after a start elsewhere", (table) => start(table, "Other.md"), 3],
  ["on another day", (table) => [end(table), wait(table, 7)], 2],
  ["after it was left running for a week", (table) => [wait(table, 168), end(table)], 2],
  ["after wrapping up", (table) => [recap(table, rorps, "Biffo"), end(table)], 2],
])("a session that is started again %s", (_, pause, damage) => {
  const table = new Table({ "Game.md": HERO, "Other.md": "" });
  lose(table, 4);
  start(table, "Game.md");
  lose(table, 1);
  pause(table);
  start(table, "Game.md");
  lose(table, 2);
  expect(playersRecap(table.scope().vault, GAMES, "Game.md").text).toContain(`took ${damage} damage`);
  expect(recap(table, rorps, "Biffo")[0]).toContain(`${damage} damage`);
});

const type = (from, to) => (table) => table.edit(`name: ${from}`, `name: ${to}`);
const command = (from, to) => (table) =>
  table.act((transaction) => renameCharacter(transaction, table.who(rorps, from).block, to));
const mend = (table, name = "Biffo") => {
  const [remedy] = refusalOf(() => table.who(rorps, name, "Party.md")).details.remedies;
  table.act((transaction) => applyRemedy(transaction, remedy));
};

test.each([
  ["typed", [type("Biffo", "Cid")]],
  ["typed twice", [type("Biffo", "Al"), type("Al", "Cid")]],
  ["typed, then commanded", [type("Biffo", "Al"), command("Al", "Cid")]],
  ["commanded, then typed", [command("Biffo", "Al"), type("Al", "Cid")]],
  ["typed, then carried to the references", [type("Biffo", "Cid"), mend]],
  ["typed, with the references put back", [type("Biffo", "Cid"), (table) => [mend(table), table.undo()]]],
])("both recaps follow a rename that is %s", (_, steps) => {
  const table = new Table({ "Game.md": HERO, "Party.md": fence("rorps-party", "members: Biffo") });
  start(table, "Game.md");
  for (const step of [...steps, () => {}]) {
    lose(table, 1, table.block("char").name);
    step(table);
  }
  expect(playersRecap(table.scope().vault, GAMES, "Game.md").text).toContain(`**Cid** took ${steps.length + 1} damage`);
  expect(recap(table, rorps, "Cid")[0]).toContain(`${steps.length + 1} damage`);
});

test.each([
  ["commanded", [command("Ann", "Biffo")]],
  ["typed", [type("Ann", "Biffo")]],
  ["typed, then commanded", [type("Ann", "Al"), command("Al", "Biffo")]],
  ["typed, then carried to the references", [type("Ann", "Biffo"), (table) => mend(table, "Ann")]],
])("a name that one character gave up passes to another by a rename that is %s", (_, steps) => {
  const party = fence("rorps-party", "members: [Biffo, Ann]");
  const table = new Table({ "Game.md": HERO + rorpsChar("Ann", undefined, "player: Al"), "Party.md": party });
  start(table, "Game.md");
  lose(table, 1, "Biffo");
  lose(table, 2, "Ann");
  for (const step of [command("Biffo", "Cid"), ...steps]) step(table);
  lose(table, 4, "Biffo");
  const { text } = playersRecap(table.scope().vault, GAMES, "Game.md");
  expect(text).toContain("- **Cid** took 1 damage.\n- **Biffo** took 6 damage.");
  expect(recap(table, rorps, "Cid")[0]).toContain(" 1 damage");
  expect(recap(table, rorps, "Biffo")[0]).toContain(" 6 damage");
});

test("a rename that is logged in another note keeps the recaps, and the award", () => {
  const table = new Table({ "Game.md": HERO, "Night.md": "" });
  start(table, "Night.md");
  lose(table, 3);
  recap(table, rorps, "Biffo");
  end(table);
  command("Biffo", "Cid")(table);
  expect(table.log("Night.md").join()).not.toContain("Cid");
  expect(playersRecap(table.scope().vault, GAMES, "Night.md").text).toContain("**Cid** took 3 damage");
  expect(earlierAwards(table.scope(), rorps, ["Cid"], table.now)).toEqual([{ award: "a prize", playedSince: false }]);
});

test("a name that was given up before the session counts for whoever has it now", () => {
  const table = new Table({ "Game.md": HERO, "Night.md": "" });
  command("Biffo", "Cid")(table);
  wait(table, 24);
  table.write("Far/Away.md", HERO);
  start(table, "Night.md");
  lose(table, 3, "[[Away]]");
  expect(recap(table, rorps, "Cid")[0]).toContain(" 0 damage");
  expect(recap(table, rorps, "Biffo")[0]).toContain(" 3 damage");
});

test("a copy that is given a new name takes nothing from the original", () => {
  const table = new Table(BIFFO);
  lose(table, 3);
  table.write("Copy.md", BIFFO);
  table.edit("name: Biffo", "name: Cid", "Copy.md");
  expect(recap(table, rorps, "Cid")[0]).toContain("0 damage");
  expect(recap(table, rorps, "Biffo")[0]).toContain("3 damage");
});

test("an award is remembered for as long as its session is the one to wrap up", () => {
  const table = new Table({ "Game.md": BIFFO, "Night.md": "" });
  const earlier = () => earlierAwards(table.scope(), rorps, ["Biffo"], table.now)[0];
  start(table, "Night.md");
  lose(table, 1);
  expect(earlier()).toBeUndefined();
  recap(table, rorps, "Biffo");
  end(table);
  wait(table, 48);
  expect(earlier()).toEqual({ award: "a prize", playedSince: false });
  lose(table, 1);
  expect(earlier()).toBeUndefined();
  recap(table, rorps, "Biffo");
  lose(table, 1);
  expect(earlier()).toEqual({ award: "a prize", playedSince: true });
  table.undo();
  table.undo();
  expect(earlier()).toBeUndefined();
  recap(table, rorps, "Biffo");
  start(table, "Night.md");
  expect(earlier()).toBeUndefined();
});

test("an opponent with no sheet is called one, and counts as it did when it was called by its score", () => {
  const table = new Table(JON);
  const contest = { actor: effortOf(table.who(tmcrps, "Jon"), "Rapier"), against: bareEffort(2), difficulty: 1 };
  const roll = (faces) => table.act(contestRoll(contest).perform, faces)[0];
  expect(roll([6, 1, 6, 6])).toContain("Double 6 for Opponent");
  expect(roll([1, 6, 6, 1])).toMatch(/\*\*Opponent wins\*\*.*Opponent succeeds/);
  expect(table.results[0].headline.verdict).toBe("Opponent wins");
  table.write("Game.md", table.text().replaceAll("Opponent", "+2"));
  expect(recap(table, tmcrps, "Jon the Swashbuckler")[0]).toContain("2 rolls, 1 success");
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
