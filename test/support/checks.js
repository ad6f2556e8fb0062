/** A small cast for each game, and ways to try the checks that it can make without changing its notes. */
import { attempt, Refusal } from "../../src/index/refusal.ts";
import { partyAt } from "../../src/play/party/party.ts";
import { isOpen } from "../../src/play/rolls/roll.ts";
import { fence, GAMES, rorpsChar, tmcrpsChar } from "./table.js";

const [rorps, tmcrps] = GAMES;
const FLAWS = "poopy stuffs: [Acne, Braces]";

/** `words` and `full` are what `rollBlocks` takes. */
export const CASTS = [
  {
    game: rorps,
    cast:
      rorpsChar(
        "Nan",
        [3, 2, 1, 3],
        "skills: { Wink / charm: 2, Fib / bluff: 1 }",
        FLAWS,
        "stuff: { Mop: weapon, Bat: large weapon }",
      ) +
      rorpsChar("Poppy", [1, 3, 2, 2], "skills: { Boast / bluff: 3 }", FLAWS, "oddity: 2") +
      fence("rorps-party", "members: [Nan, Poppy]"),
    words: { characters: ["Nan", "Poppy"], skills: ["charm", "bluff"], "poopy stuffs": ["Acne", "Braces"] },
    full: {},
  },
  {
    game: tmcrps,
    cast:
      tmcrpsChar(
        "Nan",
        "stats: { Meat: +2, Wits: -1 }",
        "skills: { Rapier: +3 }",
        "levels lost: 1",
        "gifts: [Floats]",
        "weapons: { Mop: small, Bat: large }",
      ) +
      tmcrpsChar("Poppy", "stats: { Meat: +1, Wits: +1 }") +
      fence("tmcrps-party", "members: [Nan, Poppy]"),
    words: { characters: ["Nan", "Poppy"], ratings: ["Meat", "Wits", "Rapier"], skills: ["Rapier", "Mop"] },
    full: { stats: { Wits: 2 }, skills: { Rapier: 1, Mop: 2 }, nifties: { 3: "A belt gives way" } },
  },
];

/** Each roll that the block or phrase has a button for, from the top, or why it cannot be made. */
export function rollsOn(scope, game, { prepared, choices = [] }) {
  const rollsOf = (ratings) => ratings.map(([, roll]) => roll);
  if (!prepared) return rollsOf(choices);
  if (!isOpen(prepared)) return [prepared];
  return partyAt(scope, game).flatMap((member) =>
    attempt(() => (prepared.choicesFor ? rollsOf(prepared.choicesFor(member)) : prepared.rollFor(member))),
  );
}

/** The same roll after each one press in Adjust. */
export const adjustmentsOf = ({ adjustable }) =>
  (adjustable?.settings().toggles ?? []).map(({ id, isOn }) =>
    adjustable.adjusted({ ...adjustable.settings(), switched: { [id]: !isOn } }),
  );

/** Makes the roll with this die, and writes nothing. Gives its transaction, unless it was refused. */
export function rehearse(table, roll, die) {
  let made;
  table.die = die;
  attempt(() =>
    table.run((transaction) => {
      roll.perform(transaction);
      made = transaction;
      throw new Refusal("Only a rehearsal.");
    }),
  );
  return made;
}

/** The share of all the ways that its dice can fall for which `counts` holds of the result, by throwing every one. */
export function shareOf(table, roll, counts) {
  let dice = 0;
  rehearse(table, roll, () => (dice++, 1));
  let wins = 0;
  for (let way = 0; way < 6 ** dice; way++) {
    let thrown = 0;
    const result = rehearse(table, roll, () => (Math.floor(way / 6 ** thrown++) % 6) + 1)?.results[0];
    if (result && counts(result)) wins++;
  }
  return wins / 6 ** dice;
}
