import { expect, test } from "vitest";
import { BIFFO, fence, rorpsChar, Table } from "../../../../test/support/table";
import { endFight, nextTurn, previousTurn, startFight, verdict } from "../../../play/fights/turns";
import { attackTogether } from "../../../play/fights/extra-attacks";
import { attack } from "./attacks";
import { hurt } from "./damage";
import { otherAction } from "./attacks";
import { rateHit } from "./attacks";
import { rollStuns } from "./stuns";
import { usualAttack } from "./weapons";
import { rorps } from "../game";
import { clap } from "../sheets/vitals";

function duel(foe, ...rules) {
  const table = new Table({
    "Biffo.md": BIFFO,
    "JoJo.md": foe,
    "Fight/Fight.md": fence("rorps-rules", ...rules) + fence("rorps-encounter", "party: Biffo", "foes: [[JoJo]]"),
  });
  const act = (work, faces = []) => table.told((transaction) => work(transaction, table.fight()), faces);
  act((transaction, { block }) => startFight(transaction, block));
  return {
    table,
    act,
    next: (faces) => act((transaction, { block }) => nextTurn(transaction, block), faces),
    swing: (target, faces, choices) =>
      act((transaction, fight) => attack(transaction, fight, fight.named(target), choices), faces),
    rate: (damage) => act((transaction, fight) => rateHit(transaction, fight, damage)),
    harm: (target, damage) => act((transaction, fight) => hurt(transaction, fight.named(target), damage, fight)),
  };
}
const jojo = (...lines) => rorpsChar("JoJo", [2, 2, 2, 2], ...lines);

test("the book's fight with the clown", () => {
  const { swing, rate, next, act } = duel(jojo("ouch: 2"));
  expect(swing("JoJo", [2, 3, 4])).toEqual([
    "**Biffo** attacks **JoJo** with Bat vs 5: dice 2, 3, 4 → 4 + 2 melee = 6, **hit**",
  ]);
  expect(next).toThrow("Rate the damage");
  expect(rate(6)).toEqual(["**JoJo** Ouch Points 2 → 0 (Oh My God!), **dead**"]);
  expect(next()).toEqual(["Round 2", "**Biffo** is up"]);
  expect(act((transaction, fight) => clap(transaction, fight.named("JoJo")))[0]).toContain("0 → 12");
});

test("a tie lets both die", () => {
  const { table, swing, rate, next } = duel(rorpsChar("JoJo", [3, 1, 3, 1], "ouch: 2"));
  table.edit("stuff points", "ouch: 3\nstuff points", "Biffo.md");
  swing("JoJo", [6, 6, 6]);
  rate(5);
  expect(verdict(table.fight())).toBeUndefined();
  expect(next()).toEqual(["Round 1: **JoJo** still acts, on a tie"]);
  swing("Biffo", [6, 6, 6]);
  rate(5);
  expect(next()).toEqual(["Round 1 is over: nobody is left standing"]);
});

test("nobody wins while a hit of the tie is unrated", () => {
  const cast = rorpsChar("Al", [2, 2, 2, 2], "ouch: 4") + rorpsChar("Rat", [2, 2, 2, 2], "max ouch: 2");
  const table = new Table(cast + fence("rorps-encounter", "party: Al", "foes: Rat x2"));
  const act = (work, faces = []) => table.told((transaction) => work(transaction, table.fight()), faces);
  const rate = () => act((transaction, fight) => rateHit(transaction, fight, 2));
  act((transaction, { block }) => startFight(transaction, block));
  for (const rat of ["Rat 1", "Rat 2"]) {
    act((transaction, fight) => attack(transaction, fight, fight.named(rat)), [6, 6]);
    rate();
  }
  act((transaction, { block }) => nextTurn(transaction, block));
  act((transaction, fight) => attackTogether(transaction, fight, fight.named("Al")), [6, 6, 6, 6]);
  rate();
  expect(verdict(table.fight())).toBeUndefined();
  rate();
  expect(verdict(table.fight())).toBe("nobody is left standing");
});

test("the rating moves the attacker's Oddity, damage from the world does not, and exploding is final", () => {
  const { table, swing, rate, next, harm, act } = duel(jojo("oddity: 1"));
  table.edit("stuff points", "oddity: 9\nstuff points", "Biffo.md");
  expect(harm("JoJo", 1)).toHaveLength(1);
  swing("JoJo", [6, 6, 6]);
  expect(rate(10)[1]).toBe("**Biffo** Oddity Points 9 → 10 (Salted Paper Cut)");
  next();
  swing("Biffo", [6]);
  expect(rate(1)[1]).toBe("**JoJo** Oddity Points 1 → 0 (Groan), **explodes**");
  expect(() => act((transaction, fight) => clap(transaction, fight.named("JoJo")))).toThrow("no clapping");
});

test("each task is harder, up to Bowel Control, with one Oddity spend a turn", () => {
  const { swing, next, act } = duel(jojo());
  const spending = { weapon: "Bat", spend: true };
  expect(swing("JoJo", [1, 1, 1, 1], spending)[1]).toContain("vs 5");
  expect(swing("JoJo", [1, 1, 1], spending)[0]).toContain("vs 6");
  expect(() => act(otherAction)).toThrow("only 2 actions");
  next();
  next();
  act(otherAction);
  expect(swing("JoJo", [1, 1, 1, 1], spending)[1]).toContain("vs 6");
});

test.each([
  ["buffness", "Bat", 4],
  ["weapon", "Bat", 7],
  ["weapon", "Bare hands", 5],
])("by the %s way in the fight's folder, %s needs %i", (way, weapon, checkNumber) => {
  const { table, swing } = duel(jojo(), `attack check: ${way}`);
  table.edit("Bat: weapon", "Bat: huge weapon", "Biffo.md");
  expect(swing("JoJo", [1, 1, 1], { weapon })[0]).toContain(`vs ${checkNumber}:`);
});

test.each([
  [[2], [], "", []],
  [[3], [3, 3], "stay upright vs 4", ["fallen"]],
  [[3, 3], [5, 5], "stay conscious vs 6", ["knocked out"]],
  [[6], [6, 1], "stay conscious vs 6", []],
  [[6, 6], [], "splat", []],
])("stun weighs a turn's damage of %j once", (damages, faces, logged, conditions) => {
  const { table, harm, next } = duel(jojo(), "stun: true");
  for (const damage of damages) harm("JoJo", damage);
  next(faces);
  expect(table.log().join()).toContain(logged);
  expect(table.fight().named("JoJo").sheet.conditions).toEqual(conditions);
});

test("someone clapped back in mid-turn is not splatted by a scratch", () => {
  const { harm, act } = duel(jojo("ouch: 2"), "stun: true");
  harm("JoJo", 6);
  act((transaction, fight) => clap(transaction, fight.named("JoJo")));
  expect(harm("JoJo", 2)).toEqual(["**JoJo** Ouch Points 12 → 10 (Ouch)"]);
});

test("outside a fight, the stun roll is made at once", () => {
  const table = new Table(BIFFO + fence("rorps-rules", "stun: true"));
  expect(table.act((transaction) => hurt(transaction, table.who(rorps, "Biffo"), 8), [6, 6, 6]).at(-1)).toBe(
    "**Biffo** is now knocked out",
  );
});

const stunned = () => duel(jojo(), "stun: true");
const conditions = (table) => table.fight().named("JoJo").sheet.conditions;

test("more damage after a stun roll was passed calls for a roll against the whole", () => {
  const { harm, act, next } = stunned();
  harm("JoJo", 6);
  act(rollStuns, [6, 6]);
  harm("JoJo", 4);
  expect(next([6, 6])[0]).toContain("stay conscious vs 10");
});

test.each([
  [[1, 1], ["knocked out"]],
  [[6, 6], []],
])("a fall gives way to the knockout roll of the same turn, here %j", (faces, left) => {
  const { table, harm, act, next } = stunned();
  harm("JoJo", 3);
  act(rollStuns, [1, 1]);
  harm("JoJo", 3);
  next(faces);
  expect(conditions(table)).toEqual(left);
});

test("Ouch Points that are put back by hand call for no stun roll", () => {
  const { table, harm, next } = stunned();
  harm("JoJo", 8);
  table.edit("ouch: 4", "ouch: 12", "JoJo.md");
  expect(next()).toEqual(["Round 1: **JoJo** is up"]);
});

test("a fight cannot end on an unrated hit, and rolls the stun that is due", () => {
  const { table, swing, rate, act } = stunned();
  const end = (faces) => act((transaction, { block }) => endFight(transaction, block), faces);
  swing("JoJo", [6, 6, 6]);
  expect(end).toThrow("Rate the damage to JoJo first.");
  rate(7);
  expect(end([1, 1]).at(-1)).toContain("the party wins after 1 round");
  expect(table.text("JoJo.md")).toContain("knocked out");
});

test("a hit and a stun that can no longer be settled are logged", () => {
  const { table, swing, rate, act } = stunned();
  swing("JoJo", [6, 6, 6]);
  rate(7);
  swing("JoJo", [6, 6, 6]);
  table.edit("buffness: 2", "buffness: lots", "JoJo.md");
  expect(act((transaction, { block }) => endFight(transaction, block)).slice(0, 2)).toEqual([
    "The hit by **Biffo** on **JoJo** goes unrated",
    "No roll can be made for **JoJo** to stay conscious",
  ]);
});

test("a tied foe's last turn decides the fight within the round", () => {
  const { table, swing, rate, next, act } = duel(rorpsChar("JoJo", [3, 1, 3, 1], "ouch: 5"));
  swing("JoJo", [6, 6, 6]);
  rate(5);
  next();
  expect(verdict(table.fight())).toBeUndefined();
  expect(next()).toEqual(["Round 1 is over: the party wins"]);
  expect(act((transaction, { block }) => endFight(transaction, block))[0]).toContain("the party wins after 1 round");
});

const back = (act) => act((transaction, { block }) => previousTurn(transaction, block));

test("Back gives no actions back, in this round or the last", () => {
  const { swing, next, act } = duel(jojo());
  swing("JoJo", [1, 1, 1]);
  next();
  next();
  back(act);
  back(act);
  expect(swing("JoJo", [1, 1, 1])[0]).toContain("vs 6");
  expect(() => act(otherAction)).toThrow("only 2 actions");
});

test("a turn's damage is weighed as a whole, though the turn was passed and taken back", () => {
  const { swing, rate, next, act } = stunned();
  swing("JoJo", [6, 6, 6]);
  rate(2);
  next();
  back(act);
  swing("JoJo", [6, 6, 6]);
  rate(4);
  expect(next([6, 6])[0]).toContain("stay conscious vs 6");
});

test("a stun roll that Back left unmade is made when the fight ends", () => {
  const { swing, rate, next, act } = stunned();
  next();
  swing("Biffo", [6, 6]);
  rate(7);
  expect(back(act)).toEqual(["Back a turn. Round 1: **Biffo** is up"]);
  expect(act((transaction, { block }) => endFight(transaction, block), [1, 1, 1]).at(-1)).toContain("the foes win");
});

test("Back returns a last blow that was passed over", () => {
  const { table, swing, rate, next, act } = duel(rorpsChar("JoJo", [3, 1, 3, 1], "ouch: 5"));
  swing("JoJo", [6, 6, 6]);
  rate(5);
  next();
  next();
  expect(back(act)).toEqual(["Back a turn. Round 1: **JoJo** still acts, on a tie"]);
  expect(verdict(table.fight())).toBeUndefined();
  expect(swing("Biffo", [1, 1, 1])[0]).toContain("**JoJo** attacks **Biffo**");
});

test("someone who fails a tie's stun roll between their actions still has the rest", () => {
  const { swing, rate, next, act } = duel(rorpsChar("JoJo", [3, 1, 3, 2]), "stun: true");
  swing("JoJo", [6, 6, 6]);
  rate(7);
  next();
  swing("Biffo", [1, 1, 1]);
  expect(act(rollStuns, [1, 1, 1]).at(-1)).toBe("**JoJo** is now knocked out");
  expect(swing("Biffo", [1, 1, 1])[0]).toContain("vs 6");
});

test("a weapon that has left the sheet cannot be used, and grappling is a fighting skill", () => {
  const { table, swing } = duel(jojo("skills: { Hug / grappling: 3, Juggle / arts: 4 }"));
  expect(() => swing("JoJo", [], { weapon: "Cannon" })).toThrow("no longer has “Cannon”");
  expect(usualAttack(table.fight().named("JoJo")).skill).toEqual(["Hug / grappling"]);
});
