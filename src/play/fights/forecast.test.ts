import { expect, test } from "vitest";
import { fence, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { rateHit } from "../../games/rorps/fights/attacks";
import { actionsLeft } from "../../games/rorps/fights/initiative";
import { fightOf } from "./fight";
import { Forecaster, MAX_ROUNDS, roundsBy } from "./forecast";
import { attackLikelyTarget, nextTurn, startFight, verdict } from "./turns";

const FIGHTS = 40_000;
const FACES = [1, 2, 3, 4, 5, 6];
const DIFFERENCES = FACES.flatMap((positive) => FACES.map((negative) => positive - negative));

const duel = (id, cast, ...rules) =>
  new Table(cast + fence(`${id}-rules`, ...rules) + fence(`${id}-encounter`, "name: Duel", "party: Al", "foes: Bo"));

function forecastOf(table, assumed, fights = FIGHTS) {
  const forecaster = new Forecaster(table.fight(), assumed, fights);
  expect(forecaster.runFor(Infinity)).toBe(true);
  return forecaster.forecast;
}

/** To within four standard errors. */
const expectShare = (seen, of, chance) =>
  expect(Math.abs(seen / of - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / of));

/** The chance to win from a state, given each round's outcomes as a chance and either a new state or a result. */
function solve(start, outcomes) {
  const known = new Map();
  const value = (state) => {
    if (typeof state === "number") return state;
    if (!known.has(`${state}`)) {
      const changes = outcomes(...state).filter(([, next]) => `${next}` !== `${state}`);
      const weight = changes.reduce((total, [chance]) => total + chance, 0);
      known.set(`${state}`, changes.reduce((total, [chance, next]) => total + chance * value(next), 0) / weight);
    }
    return known.get(`${state}`);
  };
  return value(start);
}

test.each([
  ["first", 4],
  ["tied", 3],
])("a RORPS duel in which Al is %s", (place, hair) => {
  const table = duel("rorps", rorpsChar("Al", [2, 1, hair, 1]) + rorpsChar("Bo", [3, 1, 2, 1]));
  const [al, bo] = [5 / 9, 19 / 27];
  const swings = (chance) => [
    [chance, 4],
    [1 - chance, 0],
  ];
  const exact = solve([12, 12], (mine, theirs) =>
    swings(al).flatMap(([p, dealt]) =>
      swings(bo).map(([q, taken]) => {
        if (theirs <= dealt) return [p * q, place === "first" || mine > taken ? 1 : 0];
        return [p * q, mine <= taken ? 0 : [mine - taken, theirs - dealt]];
      }),
    ),
  );
  const fight = table.fight();
  expect(fight.game.fight.hitChance(fight, fight.named("Al"), fight.named("Bo"), 4)).toBeCloseTo(al);
  const forecast = forecastOf(table, 4);
  expectShare(forecast.wins, FIGHTS, exact);
  expect(forecast.downs[0]).toBe(FIGHTS - forecast.wins);
  expect(roundsBy(forecast, 1e-9)).toBe(3);
});

test.each([true, false])("a RORPS duel with extra actions: %s", (extra) => {
  const cast = rorpsChar("Al", [2, 1, 4, 3]) + rorpsChar("Bo", [3, 1, 2, 1]);
  // Two dice against 5, then 6. Nothing reaches 7.
  const [first, second, bo] = [5 / 9, extra ? 11 / 36 : 0, 19 / 27];
  const dealt = [(1 - first) * (1 - second), first * (1 - second) + second * (1 - first), first * second];
  const exact = solve([3, 3], (mine, theirs) =>
    dealt.flatMap((p, hits) =>
      [1 - bo, bo].map((q, taken) => [p * q, theirs <= hits ? 1 : mine <= taken ? 0 : [mine - taken, theirs - hits]]),
    ),
  );
  expectShare(forecastOf(duel("rorps", cast, `extra actions: ${extra}`), 4).wins, FIGHTS, exact);
});

test("a TMCRPS duel", () => {
  const armed = (name, skill, size, stats) =>
    tmcrpsChar(name, `stats: { ${stats} }`, `skills: { Mop: ${skill} }`, `weapons: { Mop: ${size} }`);
  const table = duel(
    "tmcrps",
    armed("Al", 1, "medium", "Meat: 2, Dexterity: 5") + armed("Bo", 2, "large", "Meat: 0, Dexterity: -5"),
  );
  const blows = (lead, weapon) => {
    const chances = new Map();
    for (const margin of DIFFERENCES.flatMap((mine) => DIFFERENCES.map((theirs) => mine - theirs + lead))) {
      const damage = margin > 0 ? margin + weapon : 0;
      chances.set(damage, (chances.get(damage) ?? 0) + 1 / 1296);
    }
    return [...chances];
  };
  const after = (level, damage) => (damage > 0 ? after(level - 1, damage - Math.max(level, 1)) : level);
  // Al always goes first, so Bo attacks after one dodge.
  const [als, bos] = [blows(1 - 2, 1), blows(2 - 1 - 1, 2)];
  const exact = solve([2, 0], (mine, theirs) =>
    als.flatMap(([dealt, p]) =>
      bos.map(([taken, q]) => {
        const next = [after(mine, taken), after(theirs, dealt)];
        return [p * q, next[1] < -5 ? 1 : next[0] < -5 ? 0 : next];
      }),
    ),
  );
  expectShare(forecastOf(table, 1).wins, FIGHTS, exact);
});

test.each([
  [
    "rorps",
    5,
    rorpsChar("Al", [2, 1, 3, 1], "skills: { melee: 1 }") + rorpsChar("Bo", [3, 1, 2, 1]),
    ["stun: true", "attack check: buffness"],
  ],
  ["rorps", 3, rorpsChar("Al", [3, 1, 2, 3], "skills: { melee: 2 }") + rorpsChar("Bo", [4, 1, 1, 2]), ["stun: true"]],
  ["rorps", 1, rorpsChar("Al", [3, 1, 3, 1], "oddity: 4") + rorpsChar("Bo", [2, 1, 1, 1], "max ouch: 4"), []],
  [
    "tmcrps",
    1,
    tmcrpsChar("Al", "weapons: { Gun: { damage: 3, missile: true } }") + tmcrpsChar("Bo", "skills: { Brawling: 2 }"),
    ["initiative: every round", "damage divisor: 2"],
  ],
])("the %s tracker wins as often as its forecast, assuming %i", (id, assumed, cast, rules) => {
  const table = duel(id, cast, ...rules);
  const block = table.block("encounter");
  const played = 150;
  let wins = 0;
  const play = (transaction) => {
    const fight = () => fightOf(transaction, block.game, block);
    startFight(transaction, block);
    for (let over = false; !over; nextTurn(transaction, block)) {
      const canAttack = ({ fighters, current }) =>
        fighters.some((each) => each !== current && !each.health.down) && block.game.fight.canAct(current, fight());
      do {
        if (!canAttack(fight())) break;
        attackLikelyTarget(transaction, block);
        if (id === "rorps") rateHit(transaction, fight(), assumed);
      } while (id === "rorps" && actionsLeft(fight().current, fight()) > 0);
      const { current, fighters } = fight();
      over =
        verdict(fight()) &&
        !fighters
          .slice(fighters.indexOf(current) + 1)
          .some((each) => each.health.down && block.game.fight.canAct(each, fight()));
    }
    wins += Number(verdict(fight()) === "the party wins");
    transaction.values.clear();
  };
  for (let i = 0; i < played; i++) table.run(play, undefined, "");
  expectShare(wins, played, forecastOf(table, assumed).wins / FIGHTS);
});

test.each([
  ["rorps", "Al: { weapon: Quince }", ["Al has no weapon named “Quince”, so the usual one is used."]],
  ["rorps", "Al: { skill: quince }", ["Al has no skill named “quince”, so the usual one is used."]],
  ["rorps", "al: { weapon: bare hands, skill: none }, Cy: { skill: none }", []],
  ["tmcrps", "Bo: { defence: Quince }", ["Bo has no defence named “Quince”, so the usual one is used."]],
  ["tmcrps", "Bo: { defence: Brawling }", []],
  ["tmcrps", "Zed: { weapon: Mop }", ["Nobody here is named “Zed”, so these choices are not used."]],
])("in %s, the tactics { %s } bring the notices %j", (id, tactics, notices) => {
  const table = duel(id, ["Al", "Bo", "Cy"].map((name) => (id === "rorps" ? rorpsChar : tmcrpsChar)(name)).join(""));
  table.edit("foes: Bo", `foes: Bo\nforecast: { tactics: { ${tactics} } }`);
  expect(table.fight().notices.map(({ message }) => message)).toEqual(notices);
});

test("a fight in which nobody can hit is given up", () => {
  const pacifist = (name) => rorpsChar(name, [5, 1, 1, 1]);
  const forecast = forecastOf(duel("rorps", pacifist("Al") + pacifist("Bo"), "attack check: buffness"), 4, 10);
  expect([forecast.wins, roundsBy(forecast, 0.1)]).toEqual([0, MAX_ROUNDS]);
});
