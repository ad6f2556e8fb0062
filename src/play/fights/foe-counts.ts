/** Counts that are dice, as in `Goose x1d4`, and the limit on a fight's size. */
import { Refusal } from "../../index/refusal";
import { bold, line } from "../../markdown/line";
import { MAX_COMBATANTS, TOO_MANY } from "../../schema/blocks/counts";
import { findName, quote } from "../../text/names";
import { own } from "../../text/values";
import { DiceCup } from "../dice/dice-cup";
import { mostOf, type Notation, parseDice } from "../dice/notation";
import { rollDice } from "../dice/roll-dice";
import type { GameTypes } from "../sheets/contract";
import type { Transaction } from "../transactions/transaction";
import type { Unrolled } from "./contract";
import { contained, type Entrant } from "./entrants";
import { Labeller } from "./labels";

/** The dice of a count, if they are sure to fit in the room that is left. */
function readDice(typed: string, room: number): Notation {
  const dice = parseDice(typed);
  if (!dice) throw new Refusal(`${quote(typed)} is neither a number nor dice.`);
  if (mostOf(dice) > room)
    throw new Refusal(`${quote(typed)} could take this fight past the limit of ${MAX_COMBATANTS} combatants.`);
  return dice;
}

interface Counted<T extends GameTypes> {
  counted: Entrant<T>[];
  unrolled: Unrolled[];
  /** The same entries, each standing for all its copies. */
  uncounted: Entrant<T>[];
}

export function withCounts<T extends GameTypes>(
  entrants: Entrant<T>[],
  rolled: Record<string, number> = {},
): Counted<T> {
  const result: Counted<T> = { counted: [], unrolled: [], uncounted: [] };
  const labeller = new Labeller();
  let room = MAX_COMBATANTS;
  const admit = (entrant: Entrant<T>): void => {
    const size = entrant.count ?? 1;
    const fits = size <= room;
    if (fits) room -= size;
    result.counted.push(fits ? entrant : { ...entrant, count: undefined, character: new Refusal(TOO_MANY) });
  };
  const toRoll = entrants.flatMap((listed) => {
    const { name, dice } = listed;
    const key = dice && labeller.plain(`${name} x${dice}`);
    const count = key ? own(rolled, findName(Object.keys(rolled), key) ?? key) : listed.count;
    const entrant = { ...listed, count, countKey: key };
    if (key && dice && count === undefined) return { key, typed: dice, entrant };
    admit(entrant);
    return [];
  });
  for (const { key, typed, entrant } of toRoll) {
    const dice = entrant.character instanceof Refusal ? entrant.character : contained(() => readDice(typed, room));
    if (dice instanceof Refusal) {
      result.counted.push({ ...entrant, character: dice });
      continue;
    }
    room -= mostOf(dice);
    result.unrolled.push({ key, name: entrant.name, team: entrant.team, dice, waits: entrant.waits });
    result.uncounted.push(entrant);
  }
  return result;
}

export function rollCount(transaction: Transaction, { name, dice }: Unrolled): number {
  const { total, called, faces } = rollDice(new DiceCup(transaction.dice.die), dice);
  const count = Math.max(0, total);
  transaction.log(line`Number of ${bold(name)}, on ${dice.text}: ${called} ${faces.join(", ")} → ${count}`);
  return count;
}
