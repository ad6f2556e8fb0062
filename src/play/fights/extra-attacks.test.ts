import { expect, test } from "vitest";
import { BIFFO, fence, JON, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { attack, otherAction } from "../../games/rorps/fights/attacks";
import { rateHit } from "../../games/rorps/fights/attacks";
import { clap } from "../../games/rorps/sheets/vitals";
import { attackTogether, freeAttack, groupOf } from "./extra-attacks";
import { nextTurn, startFight } from "./turns";

function started(text, faces = []) {
  const table = new Table(text);
  const act = (work, dice = []) => table.act((transaction) => work(transaction, table.fight()), dice);
  act((transaction, { block }) => startFight(transaction, block), faces);
  return {
    table,
    act,
    up: () => `${table.fight().state.round} ${table.fight().current.name}`,
    next: () => act((transaction, { block }) => nextTurn(transaction, block)),
    rate: (...rating) => act((transaction, fight) => rateHit(transaction, fight, ...rating)),
    together: (name, dice) => act((transaction, fight) => attackTogether(transaction, fight, fight.named(name)), dice),
    free: (who, whom, dice) =>
      act((transaction, fight) => freeAttack(transaction, fight, fight.named(who), fight.named(whom)), dice),
  };
}

const goblins = (more = "", rules = "") =>
  started(
    BIFFO +
      rorpsChar("Goblin", [1, 1, 1, 1]) +
      fence("rorps-rules", rules) +
      fence("rorps-encounter", "party: Biffo", "foes: Goblin x4", more),
  );

/** Thug 1, Jon, Thug 2, Thug 3. */
const thugs = () =>
  started(
    JON + tmcrpsChar("Thug", "weapons: { Club: large }") + fence("tmcrps-encounter", "party: Jon", "foes: Thug x3"),
    [2, 2, 6, 1, 2, 1, 1, 2],
  );
const HERO = "Jon the Swashbuckler";

test("RORPS copies roll together, each hit is rated for its own attacker, and then the turn passes", () => {
  const { table, next, together, rate, up } = goblins();
  next();
  expect(together("Biffo", [2, 5, 3, 6]).map((line) => line.includes("**hit**"))).toEqual([false, true, false, true]);
  expect(next).toThrow("Rate the damage to Biffo first.");
  expect(rate(1, " I *poke* him ")).toEqual([
    "**Goblin 2** describes it: “I \\*poke\\* him”",
    "**Biffo** Ouch Points 12 → 11 (Groan)",
    "**Goblin 2** Oddity Points 10 → 9 (Groan)",
  ]);
  expect(up()).toBe("1 Goblin 1");
  rate(3);
  expect(up()).toBe("2 Biffo");
  next();
  expect(groupOf(table.fight())).toHaveLength(4);
});

test("a group's further hits on someone who has died are dropped, and do not wait for a clap", () => {
  const { table, act, next, together, rate, up } = goblins();
  table.edit("stuff points", "ouch: 2\nstuff points");
  next();
  together("Biffo", [6, 6, 2, 6]);
  expect(rate(2).slice(1)).toEqual([2, 4].map((i) => `The hit by **Goblin ${i}** on **Biffo** goes unrated`));
  act((transaction, fight) => clap(transaction, fight.named("Biffo")));
  expect(rate(5)).toEqual([]);
  next();
  expect([up(), table.fight().named("Biffo").sheet.ouch]).toEqual(["2 Biffo", 12]);
});

test("the hidden stay out of a group, and keep their turn", () => {
  const { next, together, up } = goblins("hidden: [Goblin 3]");
  next();
  together("Biffo", [2, 2, 2]);
  expect(up()).toBe("1 Goblin 3");
});

test("a group's turn waits for a player's stun roll", () => {
  const { next, together, rate, up } = goblins("", "stun: true");
  next();
  together("Biffo", [2, 2, 2, 6]);
  rate(6);
  expect(up()).toBe("1 Goblin 1");
});

test("TMCRPS copies wear down a dodge, and their later turns are skipped", () => {
  const { together, next, up } = thugs();
  const lines = together(HERO, [2, 3, 3, 2, 2, 3, 3, 2, 2, 3, 3, 2]);
  expect(lines.map((line) => /− (\d) for dodging/.exec(line)?.[1])).toEqual([undefined, "1", "2"]);
  expect(up()).toBe(`1 ${HERO}`);
  next();
  expect(up()).toBe("2 Thug 1");
});

test("TMCRPS copies stop when their target goes down", () => {
  const { table, together } = thugs();
  together(HERO, [6, 1, 1, 6]);
  expect(table.fight().fighters.flatMap(({ name, marks }) => (marks.attacked ? name : []))).toEqual(["Thug 1"]);
});

test("a free attack is rated like any other, and costs no action", () => {
  const { table, free, rate, up } = goblins();
  free("Goblin 3", "Biffo", [6]);
  expect(() => free("Goblin 1", "Biffo", [])).toThrow("Rate the damage");
  expect(rate(2)).toEqual(["**Biffo** Ouch Points 12 → 10 (Ouch)"]);
  expect([up(), table.fight().named("Goblin 3").marks.actions]).toEqual(["1 Biffo", undefined]);
});

test("a free attack in TMCRPS is dodged, and leaves the round's attack", () => {
  const { table, free } = thugs();
  free("Thug 2", HERO, [1, 5, 5, 2]);
  expect([table.fight().named("Thug 2").marks.attacked, table.fight().named(HERO).marks.dodges]).toEqual([
    undefined,
    1,
  ]);
});

test("another action is rolled one harder for each before it, unless extra actions are off", () => {
  const swing = (transaction, fight) => attack(transaction, fight, fight.named("Goblin 1"));
  const sniff = (transaction, fight) => otherAction(transaction, fight, { trait: "breath", check: 4 });
  const usual = goblins();
  usual.act(swing, [1, 1, 1]);
  expect(usual.act(sniff, [4, 2, 2])[0]).toMatch(/rolls Breath vs 5: .*failure.*action 2/);
  const strict = goblins("", "extra actions: false");
  strict.act(sniff, [4, 2, 2]);
  expect(() => strict.act(swing)).toThrow("allow no extra ones");
});
