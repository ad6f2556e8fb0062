/** The order of a round, which nothing changes once the round has started, except to make room for a newcomer. */
import type { FightState, Marks } from "../../schema/blocks/fight-block";
import { own } from "../../text/values";
import type { GameTypes } from "../sheets/contract";
import type { Fight, Fighter, Row } from "./contract";

/** Puts each newcomer behind everyone whose initiative is no lower. One with none yet is left out. */
export function withNewcomers(
  order: string[],
  newcomers: string[],
  initiativeOf: (label: string) => number | undefined,
): string[] {
  const placed = [...order];
  for (const label of newcomers) {
    const initiative = initiativeOf(label);
    if (initiative === undefined) continue;
    const slower = placed.findIndex((other) => (initiativeOf(other) ?? Infinity) < initiative);
    placed.splice(slower < 0 ? placed.length : slower, 0, label);
  }
  return placed;
}

/** The first round of each who has been slotted into `order` in mid-round: the next, if their place has passed. */
export function latecomers(
  { round, turn, order: before, combatants }: FightState,
  order: string[],
): Map<string, Marks> {
  const placed = new Set(before);
  const now = order.indexOf(turn ?? "");
  if (!before || now < 0) return new Map();
  return new Map(
    order.flatMap((label, place) => {
      if (placed.has(label)) return [];
      const firstRound = Math.max(place < now ? round + 1 : round, own(combatants, label)?.firstRound ?? 1);
      return firstRound > 1 ? [[label, { firstRound }] as const] : [];
    }),
  );
}

/** Whose turn it is. If they are no longer in the fight, the next who can stand takes over, if the round has one. */
export function turnIn(
  { turn, next, order = [] }: FightState,
  rows: Row[],
  able: (row: Row) => boolean,
): Row | undefined {
  const byLabel = new Map(rows.map((row) => [row.name, row]));
  if (turn === undefined) return rows[0];
  const from = order.includes(turn) ? order.indexOf(turn) : order.indexOf(next ?? "");
  const following = from < 0 ? [] : order.slice(from).flatMap((label) => byLabel.get(label) ?? []);
  return byLabel.get(turn) ?? following.find(able);
}

/** Those whose place in this round comes before the turn, and after it. */
export function aroundTurn<T extends GameTypes>({ rows, fighters, up }: Fight<T>): [Fighter<T>[], Fighter<T>[]] {
  const later = new Set(up ? rows.slice(rows.indexOf(up) + 1) : []);
  return [fighters.filter((each) => each !== up && !later.has(each)), fighters.filter((each) => later.has(each))];
}

/** Whether this round has a turn of their own for them. */
export const hasOwnTurn = ({ marks: { acted, firstRound = 1 } }: Fighter, { state }: Fight): boolean =>
  !acted && firstRound <= (state?.round ?? 1);

/** Those whose turn in this round is still to be played. */
export const yetToAct = <T extends GameTypes>(fight: Fight<T>): Fighter<T>[] =>
  aroundTurn(fight)[1].filter((fighter) => hasOwnTurn(fighter, fight));
