import { expect, test } from "vitest";
import { BIFFO, fence, JON, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { renameCharacter } from "../references/rename";
import { arrive, join } from "./comings-and-goings";
import { endFight, nextTurn, previousTurn, startFight, verdict } from "./turns";

const CAST = BIFFO + rorpsChar("Mime", [1, 1, 1, 1]) + rorpsChar("Goose", [2, 1, 2, 1]);
const names = (rows) => rows.map(({ name }) => name);

function ambush(...lines) {
  const table = new Table(CAST + fence("rorps-encounter", "name: Ambush", "party: Biffo", ...lines));
  const act = (work, ...rest) => table.act((transaction) => work(transaction, table.fight().block, ...rest));
  act(startFight);
  return { table, act, lists: () => [names(table.fight().rows), names(table.fight().waiting)] };
}

test.each([
  ["[Mime]", "[Goose]", ["Biffo", "Mime"], ["Goose"]],
  ["[Mime, Goose x2]", "[goose]", ["Biffo", "Mime"], ["Goose 1", "Goose 2"]],
  ["[Mime x2]", "[Mime x1]", ["Biffo", "Mime 1", "Mime 2"], ["Mime 3"]],
  ["[Mime]", "[Biffo]", ["Mime"], ["Biffo"]],
  ["[]", "[Goose]", ["Biffo"], ["Goose"]],
])("foes %s with %s waiting", (foes, waiting, ...expected) => {
  const { table, lists } = ambush(`foes: ${foes}`, `waiting: ${waiting}`);
  expect(lists()).toEqual(expected);
  expect([table.fight().named(expected[1][0]), verdict(table.fight())]).toEqual([undefined, undefined]);
});

test("an arrival takes a place by initiative, and waits again once the fight has ended", () => {
  const { table, act, lists } = ambush("foes: [Mime]", "waiting: [Goose x2]");
  expect(act(arrive, "Goose 2")).toEqual(["**Goose 2** arrives"]);
  act(nextTurn);
  expect([table.fight().current.name, ...lists()]).toEqual(["Goose 2", ["Biffo", "Goose 2", "Mime"], ["Goose 1"]]);
  act(endFight);
  expect(lists()[1]).toEqual(["Goose 1", "Goose 2"]);
});

test("an added namesake neither sends back one who has arrived nor brings in one who waits", () => {
  const { act, lists } = ambush("foes: [Mime x1]", "waiting: [Mime x2]");
  act(arrive, "Mime 2");
  expect(act(join, "foes", "Mime x1")).toEqual(["**Mime 4** joins the fight"]);
  expect(lists().map((list) => list.sort())).toEqual([["Biffo", "Mime 1", "Mime 2", "Mime 4"], ["Mime 3"]]);
});

test.each([
  ["[Mime]", "[Goose]"],
  ["[Mime, Goose]", "[Goose]"],
  ["[Mime]", "[Goose x1]"],
])("with foes %s and %s waiting, a second copy can join one who has arrived", (foes, waiting) => {
  const { table, act, lists } = ambush(`foes: ${foes}`, `waiting: ${waiting}`);
  const [[first]] = lists().slice(1);
  act(arrive, first);
  table.act((transaction) => table.fight().game.fight.hurt(transaction, table.fight().named(first), 2));
  const [line] = act(join, "foes", "Goose");
  const geese = table.fight().fighters.filter(({ kind }) => kind === "Goose");
  expect(geese.map(({ sheet }) => sheet.ouch)).toEqual([10, 12]);
  expect([line, geese[0].name, lists()[1]]).toEqual([`**${geese[1].name}** joins the fight`, first, []]);
});

test("Back gives a late arrival no turn in a round that they missed", () => {
  const { table, act } = ambush("foes: [Mime]", "waiting: [Goose]");
  const upAfter = (turn) => (act(turn), `${table.fight().state.round} ${table.fight().current.name}`);
  act(nextTurn);
  act(nextTurn);
  act(arrive, "Goose");
  const turns = [previousTurn, previousTurn, nextTurn, nextTurn, nextTurn];
  expect(turns.map(upAfter)).toEqual(["1 Mime", "1 Biffo", "1 Mime", "2 Biffo", "2 Goose"]);
});

test("the waiting and their tactics follow a rename", () => {
  const { table, act, lists } = ambush(
    "foes: [Mime]",
    "waiting: [Goose x2]",
    "forecast: { tactics: { Goose: { skill: none } } }",
  );
  act(arrive, "Goose 1");
  const { block } = table.who(table.fight().game, "Goose");
  table.act((transaction) => renameCharacter(transaction, block, "Swan"));
  expect(lists()).toEqual([["Biffo", "Swan 1", "Mime"], ["Swan 2"]]);
  expect(table.fight().block.value.forecast).toEqual({ tactics: { Swan: { skill: "none" } } });
});

test("in TMCRPS, initiative is rolled on arrival and no sooner", () => {
  const table = new Table(JON + tmcrpsChar("Thug") + fence("tmcrps-encounter", "party: Jon", "waiting: [Thug]"));
  table.act((transaction) => startFight(transaction, table.fight().block), [2, 2]);
  table.act((transaction) => arrive(transaction, table.fight().block, "Thug"), [6, 1]);
  expect(names(table.fight().rows)).toEqual(["Thug", "Jon the Swashbuckler"]);
});
