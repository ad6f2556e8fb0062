import { expect, test, vi } from "vitest";
import { fence, GAMES, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { readPhrase } from "../rolls/phrase";
import { attackTogether } from "./extra-attacks";
import { reveal, setLeft } from "./comings-and-goings";
import * as turns from "./turns";

function started(game, size) {
  const heroes = Array.from({ length: size }, (_, i) => `Hero ${i}`);
  const sheet = (name) => (game === "rorps" ? rorpsChar(name) : tmcrpsChar(name, "concept: brawler"));
  const party = fence(`${game}-party`, "name: Crew", `members: [${heroes}]`);
  const fight = fence(`${game}-encounter`, "name: Brawl", "party: [Crew]", `foes: [Imp x${size}]`);
  const table = new Table([...heroes, "Imp"].map(sheet).join("") + party + fight);
  table.act((transaction) => turns.startFight(transaction, table.block("encounter")));
  return table;
}

const foesOf = (fight) => fight.fighters.filter(({ team }) => team === "foes");
const labelsOf = (fighters) => fighters.map(({ name }) => name);

const STEPS = {
  "party takes 1": (table, { game }) => readPhrase(table.scope(), game, "party takes 1", GAMES).perform,
  "damage to a selection": (_, fight) => (transaction) =>
    foesOf(fight).forEach((foe) => fight.game.fight.hurt(transaction, foe, 1, fight)),
  "hiding a selection": (_, fight) => (transaction) => reveal(transaction, fight.block, labelsOf(foesOf(fight)), false),
  "removing a selection": (_, fight) => (transaction) =>
    setLeft(transaction, fight.block, labelsOf(foesOf(fight)), true),
  "copies attacking together"(table, { block }) {
    while (!table.fight().current.copy) table.act((transaction) => turns.nextTurn(transaction, block));
    const fight = table.fight();
    // Bad attacks and good dodges keep the target up, so that most of them get to strike.
    let thrown = 0;
    table.die = () => (fight.game.id === "rorps" ? 1 : [1, 6, 6, 1][thrown++ % 4]);
    return (transaction) => attackTogether(transaction, fight, fight.named("Hero 0"));
  },
};

test.each(["rorps", "tmcrps"].flatMap((game) => Object.keys(STEPS).map((step) => [game, step])))(
  "%s: the work of %s grows in line with the group",
  (game, step) => {
    const [few, many] = [5, 20].map((size) => {
      const table = started(game, size);
      const fight = table.fight();
      const action = STEPS[step](table, fight);
      // It is asked once for each combatant who is read.
      const health = vi.spyOn(fight.game, "health");
      expect(table.act(action).length).toBeGreaterThan(size / 2);
      const { length } = health.mock.calls;
      health.mockRestore();
      return length;
    });
    expect(many).toBeLessThan(few * 6);
  },
);

test("when whoever is up is removed with others, the turn passes over all of them", () => {
  const table = started("rorps", 3);
  const { rows, block } = table.fight();
  table.act((transaction) => setLeft(transaction, block, labelsOf(rows.slice(0, 3)), true));
  expect(labelsOf(table.fight().rows)).toEqual(labelsOf(rows.slice(3)));
  expect(table.fight().current.name).toBe(rows[3].name);
});
