/** The order of a round, which nothing changes once the round has started, except to make room for a newcomer. */
import type { FightState } from "../../schema/blocks/fight-block";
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

/** Those whose turn in this round is still to be played. */
export const yetToAct = <T extends GameTypes>(fight: Fight<T>): Fighter<T>[] =>
  aroundTurn(fight)[1].filter(({ marks }) => !marks.acted);
