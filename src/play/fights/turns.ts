/** The actions of a fight that are the same in every game. */
import type { FightBlock } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import { bold, count, line } from "../../markdown/line";
import { gameOf } from "../game";
import { casualtiesOf } from "../log/casualties";
import { fightStartEntry } from "../log/log-entries";
import { tellTurn, type TurnChange } from "../log/turn-lines";
import type { GameTypes } from "../sheets/contract";
import type { Transaction } from "../transactions/transaction";
import { type Fight, type Fighter, type FightRef, isStalled, type Row, type TurnRef } from "./contract";
import { type Team, TEAMS } from "./entrants";
import { catchUp, changeState, fightOf, NOT_RUNNING } from "./fight";
import { rollCount } from "./foe-counts";
import { listAfterFight } from "./hiding";
import { keptRound, moveToRound, takePlaces } from "./rounds";
import { aroundTurn, hasOwnTurn, yetToAct } from "./turn-order";

type Running<T extends GameTypes> = Fight<T> & Required<Pick<Fight<T>, "state">>;

const isRunning = <T extends GameTypes>(fight: Fight<T>): fight is Running<T> => fight.state !== undefined;

/** The fight with the transaction's changes so far. Refuses if it is not running. */
export function running<T extends GameTypes>(transaction: Transaction, { game, block }: FightRef<T>): Running<T> {
  const fight = fightOf(transaction, game, block);
  if (!isRunning(fight)) throw new Refusal(NOT_RUNNING);
  return fight;
}

/** The combatant whose turn it is. Refuses if the turn has passed since the user chose to act. */
export function stillUp<T extends GameTypes>(fight: Fight<T>, turn: TurnRef<T>): Fighter<T> {
  const { current } = fight;
  if (!current) throw new Refusal("Nobody is up. Pass the turn first.");
  if (current !== fight.named(turn.current?.name)) throw new Refusal(`It is now ${current.name}'s turn.`);
  return current;
}

export const fightNow = (transaction: Transaction, block: FightBlock): Running<GameTypes> =>
  running(transaction, { game: gameOf(block), block });

const able = (fight: Fight, fighters = fight.fighters): Fighter[] =>
  fighters.filter((fighter) => hasOwnTurn(fighter, fight) && fight.game.fight.canAct(fighter, fight));

const standing = <T extends GameTypes>(fight: Fight<T>, team: Team): Fighter<T>[] =>
  fight.fighters.filter((fighter) => fighter.team === team && !fighter.health.down);

function giveTurn(
  transaction: Transaction,
  block: FightBlock,
  fighter: Row | undefined,
  change: TurnChange = {},
): void {
  const { round } = fightNow(transaction, block).state;
  changeState(transaction, block, { turn: fighter?.name, passing: undefined, roundOver: undefined });
  gameOf(block).fight.enterTurn?.(transaction, { game: gameOf(block), block });
  tellTurn(transaction, round, fighter, change);
}

function rollCounts(transaction: Transaction, block: FightBlock): void {
  catchUp(transaction, block);
  const { unrolled } = fightNow(transaction, block);
  for (const entry of unrolled)
    changeState(transaction, block, { counts: { [entry.key]: rollCount(transaction, entry) } });
}

/** Takes in whoever has been added to the lists. */
export function admit(transaction: Transaction, block: FightBlock): void {
  rollCounts(transaction, block);
  takePlaces(transaction, block, false);
}

export function startFight(transaction: Transaction, block: FightBlock): void {
  const fight = fightOf(transaction, gameOf(block), block);
  if (fight.state) return;
  if (fight.fighters.length + fight.waiting.length < 2 && fight.unrolled.length === 0)
    throw new Refusal("A fight needs at least two combatants.");
  const name = fight.block.name ?? unusedName(transaction, block, "Fight");
  transaction.change(block, { name, state: { round: 1 } });
  transaction.log(fightStartEntry(name));
  rollCounts(transaction, block);
  takePlaces(transaction, block, true);
  giveTurn(transaction, block, able(fightNow(transaction, block))[0], { newRound: true });
}

export function passTurn(transaction: Transaction, block: FightBlock, leaving: boolean): void {
  admit(transaction, block);
  const following = (fight: Fight): Fighter | undefined => able(fight, yetToAct(fight))[0];
  const before = fightNow(transaction, block);
  gameOf(block).fight.endTurn(transaction, before, following(before));
  const fight = fightNow(transaction, block);
  const { round } = fight.state;
  const next = following(fight);
  // Mark them as gone before a new round opens, or the turn could come straight back to them.
  if (leaving) fight.current?.mark(transaction, { left: true });
  fight.game.fight.leaveTurn?.(transaction, fight);
  if (next) return giveTurn(transaction, block, next);
  // If a downed combatant's last turn has settled the fight, do not start another round.
  if (before.current?.health.down && able(before).includes(before.current)) {
    changeState(transaction, block, { roundOver: true });
    const outcome = verdict(fightNow(transaction, block));
    if (outcome) return transaction.log(line`Round ${round} is over: ${outcome}`);
  }
  moveToRound(transaction, block, fightNow(transaction, block).state, round + 1);
  giveTurn(transaction, block, able(fightNow(transaction, block))[0], { newRound: true });
}

export const nextTurn = (transaction: Transaction, block: FightBlock): void => passTurn(transaction, block, false);

/** Moves the turn marker only, and throws no dice. Damage and spent points stay as they are: Undo takes those back. */
export function previousTurn(transaction: Transaction, block: FightBlock): void {
  const fight = fightNow(transaction, block);
  const { round, otherRounds, roundOver } = fight.state;
  const preceding = roundOver ? fight.up : able(fight, aroundTurn(fight)[0]).at(-1);
  const kept = keptRound(fight.state, round - 1);
  if (!preceding && round === 1) throw new Refusal("This is the first turn of the fight.");
  if (!preceding && !kept && otherRounds)
    throw new Refusal("Back reaches only into the last round. Use Undo to go further.");
  fight.game.fight.requireReady?.(fight);
  fight.game.fight.leaveTurn?.(transaction, fight);
  if (preceding) return giveTurn(transaction, block, preceding, { back: true });
  moveToRound(transaction, block, fightNow(transaction, block).state, round - 1);
  const earlier = fightNow(transaction, block);
  const last = able(earlier).find(({ name }) => name === kept?.turn);
  giveTurn(transaction, block, last ?? able(earlier).at(-1), { back: true, newRound: true });
}

/** Whether a side may have anyone standing. Rows that cannot be read or are not yet counted are taken to stand. */
const holdsOut = (fight: Fight, team: Team): boolean =>
  fight.rows.some((row) => row.team === team && (isStalled(row) || !row.health.down)) ||
  fight.unrolled.some((entry) => entry.team === team && !entry.waits) ||
  // A side has not lost before any of it has arrived.
  (fight.waiting.some((row) => row.team === team) && !fight.rows.some((row) => row.team === team));

/** Who has won, in words, or undefined while the fight is undecided. */
export function verdict(fight: Fight): string | undefined {
  const [party, foes] = TEAMS.map((team) => holdsOut(fight, team));
  if ((party && foes) || fight.game.fight.lastBlowsDue(fight)) return undefined;
  return party ? "the party wins" : foes ? "the foes win" : "nobody is left standing";
}

export function endFight(transaction: Transaction, block: FightBlock): void {
  const before = fightOf(transaction, gameOf(block), block);
  if (!before.state) return;
  const cutShort = before.game.fight.lastBlowsDue(before) && before.game.fight.lastBlowWords?.cutShort;
  changeState(transaction, block, { roundOver: true });
  gameOf(block).fight.endTurn(transaction, fightNow(transaction, block));
  const fight = fightNow(transaction, block);
  const casualties = casualtiesOf(transaction, fight);
  const undecided = TEAMS.every((team) => standing(fight, team).length > 0) ? "both sides stand" : "undecided";
  const result = `${verdict(fight) ?? undecided} after ${count(fight.state.round, "round")}`;
  if (cutShort) transaction.log(line`${cutShort}`);
  const hidden = listAfterFight(fight.hiding, transaction.read(fight.block).hidden);
  transaction.change(block, { hidden, state: undefined });
  transaction.log(line`Fight ends: ${bold(fight.block.name ?? "Fight")}, ${result}. ${casualties}`);
}

export const opponentsOf = <T extends GameTypes>(fight: Fight<T>, { team }: Fighter<T>): Fighter<T>[] =>
  standing(fight, team === "party" ? "foes" : "party");

/** The remembered target if it still stands, else the first opponent who does. Never one who is hidden. */
export function likelyTarget<T extends GameTypes>(fight: Fight<T>, attacker: Fighter<T>): Fighter<T> | undefined {
  const seen = opponentsOf(fight, attacker).filter(({ hidden }) => !hidden);
  const last = fight.named(attacker.marks.target);
  return last && seen.includes(last) ? last : seen[0];
}

export function attackLikelyTarget(transaction: Transaction, block: FightBlock, choices?: GameTypes["attack"]): void {
  const fight = fightNow(transaction, block);
  const attacker = stillUp(fight, fight);
  const target = likelyTarget(fight, attacker);
  if (target) return gameOf(block).fight.attack(transaction, fight, target, choices);
  const unseen = opponentsOf(fight, attacker).length > 0;
  throw new Refusal(
    unseen ? "Everyone left to attack is hidden. Choose one in the tracker." : "Nobody is left to attack.",
  );
}
