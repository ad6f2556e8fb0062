import fc from "fast-check";
import { expect, test } from "vitest";
import { BIFFO, fence, GAMES, JON, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { otherAction } from "../../games/rorps/fights/attacks";
import { rateHit } from "../../games/rorps/fights/attacks";
import { clap } from "../../games/rorps/sheets/vitals";
import { setCondition } from "../sheets/conditions";
import { attempt, Refusal } from "../../index/refusal";
import { join, reveal, setLeft } from "./comings-and-goings";
import * as turns from "./turns";

const [rorps] = GAMES;
const CAST = BIFFO + rorpsChar("Mime", [1, 1, 1, 1], "ouch: 4") + rorpsChar("JoJo the Clown", [2, 2, 2, 2]);
const brawl = (...lines) =>
  new Table({ "Cast.md": CAST, "Fight.md": fence("rorps-encounter", "party: Biffo", ...lines) });
const take = (table, turn, ...rest) =>
  table.told((transaction) => turn(transaction, table.block("encounter"), ...rest));
const hit = (table, label, damage) =>
  table.act((transaction) => rorps.fight.hurt(transaction, table.fight().named(label), damage, table.fight()));
const ouches = (table) => Object.fromEntries(table.fight().fighters.map(({ name, sheet }) => [name, sheet.ouch]));
const hidden = (table) => table.fight().fighters.flatMap((fighter) => (fighter.hidden ? fighter.name : []));

test("copies start fresh and keep their wounds when reordered, while linked foes are hurt on their sheets", () => {
  const table = brawl("foes:", "  - Mime x2", "  - [[Cast#JoJo]]");
  take(table, turns.startFight);
  hit(table, "Mime 2", 5);
  expect(table.text("Cast.md")).toBe(CAST);
  hit(table, "JoJo the Clown", 2);
  table.edit("  - Mime x2\n  - [[Cast#JoJo]]", "  - [[Cast#JoJo]]\n  - Mime x2", "Fight.md");
  table.edit("ouch: 10", "ouch: 6", "Cast.md");
  hit(table, "JoJo the Clown", 2);
  expect(ouches(table)).toEqual({ Biffo: 12, "JoJo the Clown": 4, "Mime 1": 12, "Mime 2": 7 });
  table.edit("Mime x2", "Mime x1", "Fight.md");
  take(table, turns.nextTurn);
  expect(table.fight().notices[0].message).toContain("“Mime 2” is no longer");
  expect(table.fight().state.copies["Mime 2"]).toEqual({ ouch: 7 });
});

test.each([
  ["foes: [Mime, Mime, Biffo]", "Biffo,Biffo 2,Mime,Mime 2"],
  ["foes: [2x Mime, Mime ×1]", "Biffo,Mime 1,Mime 2,Mime 3"],
  ["foes: [{ name: Imp x2, based on: Mime }]", "Biffo,Imp 1,Imp 2"],
  ["foes: [{ character: Mime }]", "Biffo,Mime"],
  ["foes: [3 Mime]", "Biffo,Mime 1,Mime 2,Mime 3"],
  ["foes: [[Cast#Mime\\|Gerald]]", "Biffo,Gerald"],
  ["foes: [Mime, { name: Mime, based on: Biffo }]", "Biffo,Mime 2,Mime"],
])("%s is labelled %s", (foes, labels) => {
  expect(Object.keys(ouches(brawl(foes))).join()).toBe(labels);
});

test("a link to a character's note means the character, though a party is kept there too", () => {
  const table = brawl("foes: Mime");
  table.write("Zed.md", rorpsChar("Zed") + fence("rorps-party", "name: Crew", "members: Zed, Biffo"));
  table.edit("Biffo", "[[Zed]]", "Fight.md");
  expect(Object.keys(ouches(table))).toEqual(["Zed", "Mime"]);
  table.edit("[[Zed]]", "[[Zed#Crew]]", "Fight.md");
  expect(Object.keys(ouches(table))).toEqual(["Biffo", "Zed", "Mime"]);
});

test.each([
  ["foes: Mime x200", /limit of 200/],
  ["foes: [[Cast#Biffo]]", /twice/],
  ["foes: Mime x3d100", /limit of 200/],
])("%s is refused", (foes, message) => {
  expect(() => brawl(foes).fight()).toThrow(message);
});

test("foes are hidden by label, name or link, and shown one at a time", () => {
  const table = brawl("foes: [Mime x2, JoJo]", "hidden: [Mime, [[Cast#JoJo]]]");
  expect(hidden(table)).toEqual(["JoJo the Clown", "Mime 1", "Mime 2"]);
  take(table, turns.startFight);
  take(table, reveal, "Mime 1", true);
  expect(hidden(table)).toEqual(["JoJo the Clown", "Mime 2"]);
  const pair = brawl("foes: [Mime, Mime]");
  take(pair, turns.startFight);
  take(pair, reveal, "Mime", false);
  expect(hidden(pair)).toEqual(["Mime"]);
});

test("turns pass over the fallen and the departed, and the end clears the state", () => {
  const table = brawl("foes: Mime x2");
  expect(take(table, turns.startFight)).toEqual(["Fight starts: **Fight**", "Round 1", "**Biffo** is up"]);
  expect(() => take(table, turns.previousTurn)).toThrow("first turn");
  hit(table, "Mime 1", 12);
  expect(take(table, turns.nextTurn)).toEqual(["Round 1: **Mime 2** is up"]);
  expect(take(table, join, "foes", "JoJo")).toEqual(["**JoJo the Clown** joins the fight"]);
  expect(take(table, setLeft, "Mime 2", true)).toEqual(["**Mime 2** leaves the fight", "Round 2", "**Biffo** is up"]);
  // JoJo joined after his place in round 1 had passed.
  expect(take(table, turns.previousTurn)).toEqual(["Back to round 1", "**Biffo** is up"]);
  hit(table, "JoJo the Clown", 12);
  expect(take(table, turns.endFight)).toEqual([
    "Fight ends: **Fight**, the party wins after 1 round. Down: JoJo the Clown, Mime 1",
  ]);
  expect(table.block("encounter").value).toEqual({ name: "Fight", party: ["Biffo"], foes: ["Mime x2", "JoJo"] });
});

test("the turn does not come back to someone who leaves as the round ends", () => {
  const table = brawl("foes: Mime x2");
  take(table, turns.startFight);
  for (const label of ["Mime 1", "Mime 2"]) hit(table, label, 12);
  expect(take(table, setLeft, "Biffo", true).slice(1)).toEqual(["Round 2", "Round 2: nobody can act"]);
});

test("a copy cannot be hurt once the fight is over", () => {
  expect(() => hit(brawl("foes: Mime"), "Mime", 1)).toThrow("not running");
});

const VAULTS = {
  rorps: {
    "Cast.md": CAST + fence("rorps-rules", "stun: true"),
    "Fight.md": `> [!note]\r\n> ~~~rorps-encounter\r\n> party: Biffo # us\r\n> foes:\r\n> \t- Mime x2\r\n> \t- [[Cast#JoJo]]\r\n> ~~~\r\n`,
  },
  tmcrps: {
    "Cast.md":
      JON +
      tmcrpsChar("Mime", "skills: {Dodge: +1}", "conditions: wet") +
      fence("tmcrps-rules", "initiative: every round"),
    "Fight.md": fence(
      "tmcrps-encounter",
      "name: Docks",
      "party: [Jon]",
      "foes: [Mime x2, { name: Rat, conditions: [wet] }]",
    ),
  },
};

test.each(GAMES)("any steps of a $id fight can be written, and undone byte for byte", (game) => {
  const steps = [
    (transaction, { block }) => turns.nextTurn(transaction, block),
    (transaction, { block }) => turns.nextTurn(transaction, block),
    (transaction, { block }) => turns.previousTurn(transaction, block),
    (transaction, { block }) => turns.attackLikelyTarget(transaction, block),
    (transaction, { block }) => turns.attackLikelyTarget(transaction, block),
    (transaction, { block, state }) => (state ? turns.endFight : turns.startFight)(transaction, block),
    (transaction, { block }) => join(transaction, block, "foes", "Mime"),
    (transaction, { block }, who) => setLeft(transaction, block, who.name, !who.marks.left),
    (transaction, { block }, who) => reveal(transaction, block, who.name, who.hidden),
    (transaction, fight, who, amount) => game.fight.hurt(transaction, who, amount, fight),
    (transaction, _, who, amount) => game.fight.heal(transaction, who, amount),
    (transaction, _, who) => setCondition(transaction, who, "wet", who.sheet.conditions.length === 0),
    ...(game === rorps
      ? [
          otherAction,
          (transaction, fight, _, amount) => rateHit(transaction, fight, amount),
          (transaction, _, who) => clap(transaction, who),
        ]
      : []),
  ];
  const moves = fc.array(fc.tuple(fc.nat(steps.length - 1), fc.nat(9), fc.integer({ min: 1, max: 10 })), {
    minLength: 15,
    maxLength: 30,
  });
  const property = fc.property(moves, (chosen) => {
    const table = new Table(VAULTS[game.id]);
    take(table, turns.startFight);
    for (const [index, target, amount] of chosen) {
      const fight = table.fight();
      const everyone = [...fight.fighters, ...fight.departed];
      const outcome = attempt(() =>
        table.act((transaction) => steps[index](transaction, fight, everyone[target % everyone.length], amount)),
      );
      if (outcome instanceof Refusal) expect(outcome.message).not.toMatch(/read back|disturbed|mistake|no longer/);
    }
    while (table.receipts.length > 0) table.undo();
    for (const [path, text] of Object.entries(VAULTS[game.id])) expect(table.text(path)).toBe(text);
  });
  fc.assert(property, { seed: 4, numRuns: 15 });
});

test.each([
  [1, "Cy", "Cy"],
  [2, "Bo", undefined],
])("when the combatant of turn %i is deleted, the round goes on from there", (passed, kept, current) => {
  const names = ["Al", "Bo", "Cy"];
  const cast = names.map((name, i) => rorpsChar(name, [4 - i, 1, 1, 1])).join("");
  const table = new Table(cast + fence("rorps-encounter", "name: Brawl", "party: [Al]", "foes: [Bo, Cy]"));
  table.act((transaction) => turns.startFight(transaction, table.block("encounter")));
  for (let i = 0; i < passed; i++) table.act((transaction) => turns.nextTurn(transaction, table.block("encounter")));
  table.edit("[Bo, Cy]", `[${kept}]`);
  expect(table.fight().current?.name).toBe(current);
  expect(table.fight().notices[0].message).toContain("whose turn it was");
  expect(table.told((transaction) => turns.nextTurn(transaction, table.block("encounter")))).toEqual([
    "Round 2",
    "**Al** is up",
  ]);
});
