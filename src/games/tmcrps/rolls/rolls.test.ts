import { expect, test } from "vitest";
import { fence, Table, tmcrpsChar } from "../../../../test/support/table";
import { DiceCup } from "../../../play/dice/dice-cup";
import { logRecap } from "../../../play/log/recap";
import { startFight } from "../../../play/fights/turns";
import { attack } from "../fights/attacks";
import { hurt } from "../fights/damage";
import { tmcrps } from "../game";

const duel = (...more) =>
  new Table(
    tmcrpsChar("Ed", "stats: { Dex: 0 }", "beans: 2") +
      tmcrpsChar("Jo", "stats: { Dex: 0 }", "skills: { Dodge: 0 }", "beans: 2") +
      fence("tmcrps-rules", "bean spends:", "  Again: { cost: 1, effect: reroll }") +
      more.join(""),
  );
const recap = (table) =>
  table.act((transaction) => logRecap(transaction, tmcrps, new Map(["Ed", "Jo"].map((who) => [who, "tea"]))));

test("a hit that is rerolled into a miss counts once, and does no damage", () => {
  const table = duel(fence("tmcrps-encounter", "name: Duel", "party: [Jo]", "foes: [Ed]"));
  table.act((transaction) => startFight(transaction, table.block("encounter")), [1, 6, 6, 1]);
  table.act((transaction) => attack(transaction, table.fight(), table.fight().named("Jo")), [4, 1, 1, 3]);
  expect(table.act(table.results[0].followUps[0].action, [6, 1]).slice(0, 2)).toEqual([
    "**Jo** Coffee Beans 2 → 1 (Again), to change a roll of 3 against −2",
    "**Jo** heals 5 levels (5 damage taken back): Damage Capacity −5 → 0",
  ]);
  table.act((transaction) => hurt(transaction, table.who(tmcrps, "Jo"), 3));
  expect(recap(table)).toEqual([
    "Recap for **Ed**: 1 roll, 0 successes, 0 damage taken, tea",
    "Recap for **Jo**: 1 roll, 1 success, 3 damage taken, tea",
  ]);
});

test("a reroll leaves the opponent's table dice as they were", () => {
  const table = duel();
  const { perform } = table.prepare("tmcrps: Ed rolls Dex vs Jo");
  table.act((transaction) => perform(Object.assign(transaction, { dice: new DiceCup(undefined, "1 2 3 4") })));
  expect(table.act(table.results[0].followUps[0].action, [6, 1])[1]).toMatch(
    /: dice \+6, −1 .* against table dice \+3, −4/,
  );
});

test("winning short of the difficulty is no success", () => {
  const table = duel();
  const written = { character: "Ed", against: "Jo", roll: ["Dex"], difficulty: 4 };
  table.act(tmcrps.readRollBlock(written, table.scope(), []).prepared.perform, [3, 1, 1, 2]);
  expect(table.results[0].success).toBe(false);
  expect(recap(table)[0]).toContain("1 roll, 0 successes");
});
