import { expect, test } from "vitest";
import { fence, JON, Table, tmcrpsChar } from "../../../../test/support/table";
import { join, setLeft } from "../../../play/fights/comings-and-goings";
import { nextTurn, previousTurn, startFight } from "../../../play/fights/turns";
import { attack } from "./attacks";
import { hurt } from "./damage";
import { NO_DODGE } from "./weapons";
import { tmcrps } from "../game";
import { heal } from "../sheets/vitals";

const THUG = tmcrpsChar("Thug", "skills: { Club: 1, Dance: 2 }", "weapons: { Club: medium }");

/** Jon, then Thug 1, then Thug 2, unless the faces say otherwise. */
function brawl(rules = [], faces = [6, 1, 2, 1, 1, 2]) {
  const table = new Table(
    JON + THUG + fence("tmcrps-rules", ...rules) + fence("tmcrps-encounter", "party: Jon", "foes: Thug x2"),
  );
  const act = (work, dice = []) => table.told((transaction) => work(transaction, table.fight()), dice);
  return {
    table,
    act,
    started: act((transaction, { block }) => startFight(transaction, block), faces),
    order: () => table.fight().fighters.map(({ name }) => name.replace(/ the.*/, "")),
    next: (dice) => act((transaction, { block }) => nextTurn(transaction, block), dice),
    swing: (target, dice, choices) =>
      act((transaction, fight) => attack(transaction, fight, fight.named(target), choices), dice),
  };
}
const HERO = "Jon the Swashbuckler";

test("initiative is rolled once, with no doubles, and a latecomer is slotted in", () => {
  const { started, order, next, act } = brawl([], [1, 1, 3, 1, 6, 1]);
  expect(started[1]).toBe(
    `Initiative on Dexterity, dice: Thug 2 +6, −1 → 5 + 0 = 5 (unlisted); ${HERO} +1, −1 → 0 + 2 = 2; Thug 1 +3, −1 → 2 + 0 = 2 (unlisted)`,
  );
  act((transaction, { block }) => join(transaction, block, "foes", "Thug"), [4, 1]);
  for (let turn = 0; turn < 4; turn++) next();
  expect(order()).toEqual(["Thug 2", "Thug", "Jon", "Thug 1"]);
});

test("initiative can be rolled every round, on another statistic", () => {
  const { order, next } = brawl(["initiative: every round", "initiative stat: Willpower"]);
  next();
  next();
  expect(next([2, 1, 3, 3, 2, 1]).slice(1)).toEqual(["Round 2", "**Thug 2** is up"]);
  expect(order()).toEqual(["Thug 2", "Thug 1", "Jon"]);
});

test("melee adds the margin to the weapon, once a round", () => {
  const { swing } = brawl();
  expect(swing("Thug 1", [2, 1, 2, 1], { weapon: "Rapier" })).toEqual([
    `**${HERO}** attacks **Thug 1** with Rapier vs Club: dice +2, −1 → 1 + 3 = 4 against dice +2, −1 → 1 + 1 = 2, **hit** by 2`,
    "**Thug 1** takes 4 damage (2 weapon + 2 margin): Damage Capacity 0 → −4",
  ]);
  expect(() => swing("Thug 2", [])).toThrow("already attacked");
});

test.each([
  [{ weapon: "Rapier", defence: "Dance" }, [1, 2, 3, 3], /vs Dance.*\*\*miss\*\* on a tie$/, 1],
  [{ weapon: "Rapier" }, [1, 6, 6, 1], /\*\*miss\*\* by 8$/, 1],
  [{ weapon: "Rapier", defence: NO_DODGE }, [1, 5], /vs −1.*\*\*hit\*\* by 0.*takes 2 damage/, undefined],
  [
    { weapon: "Pistol", range: 2, movement: 1, cover: 2 },
    [4, 1],
    /using Shooting, vs 5.*by 1.*takes 4 damage/,
    undefined,
  ],
])("%j", (choices, faces, logged, dodges) => {
  const { table, swing } = brawl();
  expect(swing("Thug 1", faces, choices).join()).toMatch(logged);
  expect(table.fight().named("Thug 1").marks.dodges).toBe(dodges);
});

test("dodges add up against later defences and attacks of any kind, until the round ends", () => {
  const { table, swing, next } = brawl([], [1, 6, 3, 1, 2, 1]);
  expect(swing(HERO, [1, 6, 2, 1])[0]).toContain("1 + 3 = 4");
  next();
  expect(swing(HERO, [1, 6, 2, 1])[0]).toContain("1 + 3 − 1 for dodging = 3");
  next();
  expect(swing("Thug 1", [1, 6, 2, 1], { weapon: "Rapier" })[0]).toContain("−5 + 3 − 2 for dodging = −4");
  table.undo();
  expect(swing("Thug 1", [1, 6], { weapon: "Pistol", range: 1 })[0]).toContain("−5 + 3 − 2 for dodging = −4");
  next();
  expect(table.fight().named(HERO).marks.dodges).toBeUndefined();
});

test.each([
  [[], 5, undefined],
  [[], 30, "passed out"],
  [["death: -10"], 9, "passed out"],
  [["death: -10"], 10, "dead"],
  [["damage divisor: 2"], 10, undefined],
  [["damage divisor: 2"], 11, "passed out"],
])("under %j, %i damage leaves a thug %s", (rules, damage, down) => {
  const { table, act, next } = brawl(rules);
  act((transaction, fight) => hurt(transaction, fight.named("Thug 1"), damage, fight));
  expect(table.fight().named("Thug 1").health.down).toBe(down);
  expect(next()).toEqual([`Round 1: **Thug ${down ? 2 : 1}** is up`]);
});

test("the book's beating of Pete lowers his rolls, but not his skill caps", () => {
  const table = new Table(tmcrpsChar("Pete", "stats: { Meat: +4 }", "skills: { Lifting / Meat: +5 }"));
  const pete = () => table.who(tmcrps, "Pete");
  const lines = [1, 3, 4].flatMap((damage) => table.act((transaction) => hurt(transaction, pete(), damage)));
  expect(lines.map((text) => text.split("Meat ")[1])).toEqual(["+4 → +3", "+3 → +2", "+2 → −1"]);
  expect(table.roll("tmcrps: Pete rolls Meat", [2, 1])[0]).toContain("1 − 1 = 0");
  expect(pete().notices).toEqual([]);
  expect(table.act((transaction) => heal(transaction, pete(), 9))).toEqual(["**Pete** heals 5 levels: Meat −1 → +4"]);
});

test("a Bean can turn a miss into a hit, which then stands", () => {
  const { table, swing } = brawl(["bean spends: { Push: { cost: 1, effect: +2 } }"]);
  swing("Thug 1", [1, 2, 2, 1], { weapon: "Rapier" });
  expect(table.act(table.results[0].followUps[0].action, []).join()).toMatch(/Beans 2 → 1.*\*\*hit\*\* by 2.*takes 4/);
  expect(table.results[0].followUps).toEqual([]);
});

test("Back across a round finds the old order and attacks, and going on rolls nothing again", () => {
  const { table, act, order, next, swing } = brawl(["initiative: every round"]);
  next();
  next();
  swing(HERO, [1, 6, 6, 1]);
  next([1, 6, 2, 1, 6, 1]);
  expect(act((transaction, { block }) => previousTurn(transaction, block))).toEqual([
    "Back to round 1",
    "**Thug 2** is up",
  ]);
  expect(order()).toEqual(["Jon", "Thug 1", "Thug 2"]);
  expect(() => swing(HERO, [])).toThrow("already attacked");
  expect(next()).toEqual(["Round 2", "**Thug 2** is up"]);
  expect(order()).toEqual(["Thug 2", "Thug 1", "Jon"]);
  expect(table.fight().named(HERO).marks).toMatchObject({ initiative: -3 });
});

test("standing still is a choice for one attack", () => {
  const { swing, next } = brawl();
  swing("Thug 1", [1, 6], { weapon: "Rapier", defence: NO_DODGE });
  for (let turn = 0; turn < 3; turn++) next();
  expect(swing("Thug 1", [1, 6, 1, 6], { weapon: "Rapier" })[0]).toContain("vs Club");
});

test("a latecomer goes ahead of someone slower who is out of the fight for now", () => {
  const { act, order } = brawl([], [6, 1, 2, 1, 1, 6]);
  act((transaction, { block }) => setLeft(transaction, block, "Thug 2", true));
  act((transaction, { block }) => join(transaction, block, "foes", "Thug"), [1, 2]);
  act((transaction, { block }) => setLeft(transaction, block, "Thug 2", false));
  expect(order()).toEqual(["Jon", "Thug 1", "Thug", "Thug 2"]);
});

test("nobody comes round in the headline of a changed roll that still fells them", () => {
  const { table, swing, next } = brawl(["bean spends: { Push: { cost: 1, effect: +2 } }"]);
  next();
  swing(HERO, [6, 1, 1, 6]);
  const [{ action }] = table.results[0].followUps;
  let twists;
  table.act((transaction) => {
    action(transaction);
    ({ twists } = transaction);
  }, []);
  expect(twists.map(({ text }) => text)).toEqual([`${HERO} has passed out`]);
});
