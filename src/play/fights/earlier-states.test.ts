/** States without ids: the first is as b47706b wrote it, and what is expected of it is what that release showed. */
import { expect, test } from "vitest";
import { fence, rorpsChar, Table } from "../../../test/support/table";
import { arrive } from "./comings-and-goings";
import { nextTurn } from "./turns";

const CAST = Object.entries({ Al: 4, Goose: 2, Mime: 1, Rat: 1, Eel: 3 })
  .map(([name, buffness]) => rorpsChar(name, [buffness, 1, 2, 1]))
  .join("");

const RELEASED = `name: Brawl
party: [Al]
foes: [Goose, Goose, Mime x1, Rat x1d4, { name: Devil, based on: Mime }]
waiting: [Eel x2]
hidden: [Rat 2, Goose]
state:
  round: 1
  combatants:
    Al: { initiative: 6, stamp: fbtcg }
    Goose: { initiative: 4, copy: true, stamp: hscbh }
    Goose 2: { initiative: 4, copy: true, stamp: hscbh, shown: true }
    Mime 1: { initiative: 3, copy: true, stamp: jdgkt }
    Mime 2: { initiative: 3, copy: true, stamp: jdgkt, gone: true }
    Eel 1: { arrived: false, copy: true, stamp: gjwms }
    Eel 2: { arrived: true, copy: true, stamp: gjwms, initiative: 5 }
    Rat 1: { initiative: 3, copy: true, stamp: jdgkt }
    Rat 2: { initiative: 3, copy: true, stamp: jdgkt }
    Devil: { initiative: 3, copy: true, stamp: jdgkt, was: Imp }
  counts:
    Rat x1d4: 2
  order: [Al, Eel 2, Goose, Goose 2, Devil, Rat 1, Rat 2, Mime 1, Mime 2]
  turn: Eel 2
  copies:
    Eel 2: { ouch: 7 }
    Goose: { ouch: 7 }
    Devil: { ouch: 7 }
    Rat 2: { ouch: 7 }
    Mime 2: { ouch: 7 }`;

const SHOWN = [
  "Al 12",
  "Eel 2 7",
  "Goose 7 hidden",
  "Goose 2 12",
  "Devil 7",
  "Rat 1 12",
  "Rat 2 7 hidden",
  "Mime 1 12",
];

const open = (source) => new Table(CAST + fence("rorps-encounter", source));
const take = (table, turn, ...rest) =>
  table.act((transaction) => turn(transaction, table.block("encounter"), ...rest), []);
const rowsOf = (table) =>
  table.fight().rows.map(({ name, sheet, hidden }) => `${name} ${sheet.ouch}${hidden ? " hidden" : ""}`);

test("it opens as it was left, and is the same once it has been given ids", () => {
  const table = open(RELEASED);
  expect([rowsOf(table), table.block("encounter").problems]).toEqual([SHOWN, []]);
  take(table, nextTurn);
  expect([rowsOf(table), table.fight().current.name]).toEqual([SHOWN, "Goose"]);
  expect(table.text()).not.toMatch(/stamp|gone|was:|shown/);
  expect(table.fight().waiting.map(({ name }) => name)).toEqual(["Eel 1"]);
  take(table, arrive, "Eel 1");
  table.edit("Mime x1", "Mime x2");
  expect(rowsOf(table)).toEqual(expect.arrayContaining([...SHOWN, "Eel 1 12", "Mime 2 7"]));
});

test("a list that was edited after it was last written costs nobody a wound or their hiding", () => {
  const table = open(RELEASED.replace("[Goose, Goose,", "['[[Game#Goose]]', Goose x2,"));
  const wounded = () => rowsOf(table).filter((row) => / 7/.test(row));
  expect(wounded()).toEqual(["Eel 2 7", "Goose 7 hidden", "Devil 7", "Rat 2 7 hidden"]);
  take(table, nextTurn);
  expect(wounded()).toEqual(["Eel 2 7", "Goose 7 hidden", "Devil 7", "Rat 2 7 hidden"]);
});

test("someone who was killed in a tie that was left unfinished still has their blow", () => {
  const killed = RELEASED.replace("turn: Eel 2", "turn: Goose")
    .replace("shown: true", "shown: true, before: 12, hurt: 12")
    .replace("  copies:", "  copies:\n    Goose 2: { ouch: 0 }");
  const table = open(killed);
  take(table, nextTurn);
  expect(table.remarks).toEqual(["Round 1: **Goose 2** still acts, on a tie"]);
});

test("a state that is typed needs no ids, and its labels can be in any case", () => {
  const table = open("party: Al\nfoes: Mime x2\nstate:\n  round: 3\n  turn: mime 2\n  copies: { MIME 2: { ouch: 1 } }");
  expect([rowsOf(table), table.fight().current.name]).toEqual([["Al 12", "Mime 1 12", "Mime 2 1"], "Mime 2"]);
});
