/** Moving from one round to another, in either direction, without losing what was rolled or used in them. */
import type { FightBlock } from "../../index/block";
import type { FightState, Marks, Round } from "../../schema/blocks/fight-block";
import { merge, type Patch } from "../../text/values";
import { gameOf } from "../game";
import type { Transaction } from "../transactions/transaction";
import { catchUp, changeState, fightOf } from "./fight";
import { latecomers } from "./turn-order";

const picked = (marks: Marks, keys: string[]): Marks =>
  Object.fromEntries(Object.entries(marks).filter(([key]) => keys.includes(key)));

const eachOf = (state: Round, change: (marks: Marks) => Patch<Marks>): Record<string, Marks> =>
  Object.fromEntries(Object.entries(state.combatants ?? {}).map(([label, marks]) => [label, change(marks)]));

/** Gives everyone who lacks one a place in the round. */
export function takePlaces(transaction: Transaction, block: FightBlock, newRound: boolean): void {
  const game = gameOf(block);
  const before = fightOf(transaction, game, block);
  game.fight.takePlaces(transaction, before, newRound);
  const late = before.state && latecomers(before.state, fightOf(transaction, game, block).state?.order ?? []);
  if (late?.size) changeState(transaction, block, { combatants: Object.fromEntries(late) });
  catchUp(transaction, block);
}

export const keptRound = (state: FightState, round: number): Round | undefined =>
  state.otherRounds?.find((each) => each.round === round);

/** Puts the present round by, and takes up another as it was left, or else afresh. */
export function moveToRound(transaction: Transaction, block: FightBlock, state: FightState, round: number): void {
  const roundMarks = ["acted", ...gameOf(block).fight.roundMarks];
  const { turn, order } = state;
  const combatants = eachOf(state, (marks) => picked(marks, ["initiative", ...roundMarks]));
  const left = merge<Round>({ round: state.round }, { turn, order, combatants });
  const kept = keptRound(state, round);
  const otherRounds = [...(state.otherRounds ?? []), left]
    .filter((each) => each !== kept && each.round >= round - 1 && (each === left || each.round !== left.round))
    .sort((a, b) => a.round - b.round);
  const cleared = Object.fromEntries(roundMarks.map((key) => [key, undefined]));
  changeState(transaction, block, { round, turn: undefined, otherRounds, combatants: eachOf(state, () => cleared) });
  if (kept) changeState(transaction, block, { order: kept.order, combatants: kept.combatants ?? {} });
  // Going back gives nobody a place, since that may take dice.
  if (round > state.round) takePlaces(transaction, block, !kept);
  else catchUp(transaction, block);
}
