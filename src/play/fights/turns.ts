/** The actions of a fight that are the same in every game. */
import type { FightBlock } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { unusedName } from "../../index/resolve";
import { bold, count, line } from "../../markdown/line";
import { splitCount } from "../../schema/blocks/counts";
import { quote, sameName } from "../../text/names";
import { gameOf } from "../game";
import { casualtiesOf } from "../log/casualties";
import { fightStartEntry } from "../log/log-entries";
import { tellTurn, type TurnChange } from "../log/turn-lines";
import type { GameTypes } from "../sheets/contract";
import type { Transaction } from "../transactions/transaction";
import { type Fight, type Fighter, type FightRef, isStalled, type Row, type TurnRef } from "./contract";
import { entrantsFor, entrantsOf, nameIn, type Team, TEAMS } from "./entrants";
import { catchUp, changeState, fightOf, NOT_RUNNING } from "./fight";
import { rollCount } from "./foe-counts";
import { listAfterFight, listHiding } from "./hiding";
import { isLabelFor } from "./labels";
import { labelsIn } from "./roster";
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

const now = (transaction: Transaction, block: FightBlock): Running<GameTypes> =>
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
  const { round } = now(transaction, block).state;
  changeState(transaction, block, { turn: fighter?.name, passing: undefined, roundOver: undefined });
  gameOf(block).fight.enterTurn?.(transaction, { game: gameOf(block), block });
  tellTurn(transaction, round, fighter, change);
}

function rollCounts(transaction: Transaction, block: FightBlock): void {
  catchUp(transaction, block);
  const { unrolled } = now(transaction, block);
  for (const entry of unrolled)
    changeState(transaction, block, { counts: { [entry.key]: rollCount(transaction, entry) } });
}

/** Takes in whoever has been added to the lists. */
function admit(transaction: Transaction, block: FightBlock): void {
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
  giveTurn(transaction, block, able(now(transaction, block))[0], { newRound: true });
}

function passTurn(transaction: Transaction, block: FightBlock, leaving: boolean): void {
  admit(transaction, block);
  const following = (fight: Fight): Fighter | undefined => able(fight, yetToAct(fight))[0];
  const before = now(transaction, block);
  gameOf(block).fight.endTurn(transaction, before, following(before));
  const fight = now(transaction, block);
  const { round } = fight.state;
  const next = following(fight);
  // Mark them as gone before a new round opens, or the turn could come straight back to them.
  if (leaving) fight.current?.mark(transaction, { left: true });
  fight.game.fight.leaveTurn?.(transaction, fight);
  if (next) return giveTurn(transaction, block, next);
  // If a downed combatant's last turn has settled the fight, do not start another round.
  if (before.current?.health.down && able(before).includes(before.current)) {
    changeState(transaction, block, { roundOver: true });
    const outcome = verdict(now(transaction, block));
    if (outcome) return transaction.log(line`Round ${round} is over: ${outcome}`);
  }
  moveToRound(transaction, block, now(transaction, block).state, round + 1);
  giveTurn(transaction, block, able(now(transaction, block))[0], { newRound: true });
}

export const nextTurn = (transaction: Transaction, block: FightBlock): void => passTurn(transaction, block, false);

/** Moves the turn marker only, and throws no dice. Damage and spent points stay as they are: Undo takes those back. */
export function previousTurn(transaction: Transaction, block: FightBlock): void {
  const fight = now(transaction, block);
  const { round, otherRounds, roundOver } = fight.state;
  const preceding = roundOver ? fight.up : able(fight, aroundTurn(fight)[0]).at(-1);
  const kept = keptRound(fight.state, round - 1);
  if (!preceding && round === 1) throw new Refusal("This is the first turn of the fight.");
  if (!preceding && !kept && otherRounds)
    throw new Refusal("Back reaches only into the last round. Use Undo to go further.");
  fight.game.fight.requireReady?.(fight);
  fight.game.fight.leaveTurn?.(transaction, fight);
  if (preceding) return giveTurn(transaction, block, preceding, { back: true });
  moveToRound(transaction, block, now(transaction, block).state, round - 1);
  const earlier = now(transaction, block);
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
  gameOf(block).fight.endTurn(transaction, now(transaction, block));
  const fight = now(transaction, block);
  const casualties = casualtiesOf(transaction, fight);
  const undecided = TEAMS.every((team) => standing(fight, team).length > 0) ? "both sides stand" : "undecided";
  const result = `${verdict(fight) ?? undecided} after ${count(fight.state.round, "round")}`;
  if (cutShort) transaction.log(line`${cutShort}`);
  const hidden = listAfterFight(fight.hiding, transaction.read(fight.block).hidden);
  transaction.change(block, { hidden, state: undefined });
  transaction.log(line`Fight ends: ${bold(fight.block.name ?? "Fight")}, ${result}. ${casualties}`);
}

const everyoneIn = ({ rows, waiting, departed }: Fight): Row[] => [...rows, ...waiting, ...departed];

/** The entries under `waiting` that would hold back a foe of this name, where until now they have been one. */
function waitingAlone(transaction: Transaction, { game, block }: Fight, name: string): string[] {
  const scope = { vault: transaction, path: block.path };
  const { party, foes, waiting = [] } = transaction.read(block);
  const isNamed = (entrant: { name: string }): boolean => sameName(entrant.name, name);
  if (entrantsOf(scope, game, { party, foes }).entrants.some(isNamed)) return [];
  return waiting
    .filter((entry) => typeof entry === "string")
    .filter((entry) => entrantsFor(scope, game, "foes", entry).some((one) => isNamed(one) && !one.count && !one.dice));
}

export function join(transaction: Transaction, block: FightBlock, team: Team, reference: string): void {
  const game = gameOf(block);
  catchUp(transaction, block);
  const before = fightOf(transaction, game, block);
  const [entrant] = entrantsFor({ vault: transaction, path: before.block.path }, game, team, reference);
  const added = entrant?.name ?? nameIn(splitCount(reference)[0]);
  const known = new Set(everyoneIn(before).map(({ name }) => name));
  const isWaiting = before.waiting.some(({ kind }) => sameName(kind, added));
  // A copy that is added is a fresh one, and not one who was struck off the list.
  for (const label of entrant?.copy ? labelsIn(before.state) : [])
    if (!known.has(label) && isLabelFor(label, added)) forget(transaction, block, label);
  const { foes = [] } = transaction.read(before.block);
  const arrived = isWaiting ? [] : waitingAlone(transaction, before, added);
  if (arrived.length > 0) transaction.change(block, { foes: [...foes, ...arrived] });
  transaction.change(block, { [team]: [...(transaction.read(before.block)[team] ?? []), reference] });

  const fight = fightOf(transaction, game, block);
  const size = ({ rows, waiting, unrolled }: Fight): number =>
    rows.length + unrolled.length + (isWaiting ? 0 : waiting.length);
  if (size(fight) === size(before))
    throw new Refusal(`${quote(added)} is ${isWaiting ? "waiting. Press Arrive instead" : "in this fight already"}.`);
  const newcomers = everyoneIn(fight).filter(({ name }) => !known.has(name));
  for (const { name } of newcomers) transaction.log(line`${bold(name)} joins the fight`);
  if (!fight.state) return;
  catchUp(transaction, block);
  for (const { name } of newcomers.filter((row) => fight.waiting.includes(row)))
    changeState(transaction, block, { combatants: { [name]: { arrived: true } } });
  admit(transaction, block);
}

/** Takes someone off the roster for good. */
function forget(transaction: Transaction, block: FightBlock, label: string): void {
  const { order, turn } = now(transaction, block).state;
  changeState(transaction, block, {
    order: order?.filter((other) => other !== label || other === turn),
    copies: { [label]: undefined },
    combatants: { [label]: undefined },
  });
}

export function setLeft(transaction: Transaction, block: FightBlock, labels: string | string[], left: boolean): void {
  const fight = now(transaction, block);
  const chosen = new Set([labels].flat());
  const rows = (left ? fight.rows : fight.departed).filter(({ name }) => chosen.has(name));
  if (rows.length === 0) return;
  if (left && fight.rows.length - rows.length < 2)
    throw new Refusal("A fight needs at least two combatants. End it instead.");
  for (const { name } of rows) transaction.log(line`${bold(name)} ${left ? "leaves" : "rejoins"} the fight`);
  const others = rows.filter((row) => row !== fight.current);
  const marks = others.map(({ name }) => [name, { left: left || undefined }] as const);
  changeState(transaction, block, { combatants: Object.fromEntries(marks) });
  if (others.length < rows.length) passTurn(transaction, block, true);
  if (!left) admit(transaction, block);
}

/** Brings in those who were waiting, who take places in the order as any newcomer does. */
export function arrive(transaction: Transaction, block: FightBlock, labels: string | string[]): void {
  const chosen = new Set([labels].flat());
  const arriving = now(transaction, block).waiting.flatMap(({ name }) => (chosen.has(name) ? name : []));
  if (arriving.length === 0) return;
  changeState(transaction, block, {
    combatants: Object.fromEntries(arriving.map((name) => [name, { arrived: true }])),
  });
  for (const name of arriving) transaction.log(line`${bold(name)} arrives`);
  admit(transaction, block);
}

export function reveal(transaction: Transaction, block: FightBlock, labels: string | string[], visible: boolean): void {
  const fight = now(transaction, block);
  catchUp(transaction, block);
  const chosen = new Set([labels].flat());
  const everyone = fight.hiding.map((who) => (chosen.has(who.label) ? { ...who, hidden: !visible } : who));
  const list = transaction.read(fight.block).hidden;
  const hidden = visible ? listHiding(everyone, list) : [...new Set([...(list ?? []), ...chosen])];
  const flags = [...chosen].map((label) => [label, { hidden: !visible || undefined }] as const);
  transaction.change(block, { hidden, state: { hiddenList: hidden, combatants: Object.fromEntries(flags) } });
  for (const label of chosen)
    transaction.log(line`${bold(label)} is ${visible ? "shown to" : "hidden from"} the players`);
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
  const fight = now(transaction, block);
  const attacker = stillUp(fight, fight);
  const target = likelyTarget(fight, attacker);
  if (target) return gameOf(block).fight.attack(transaction, fight, target, choices);
  const unseen = opponentsOf(fight, attacker).length > 0;
  throw new Refusal(
    unseen ? "Everyone left to attack is hidden. Choose one in the tracker." : "Nobody is left to attack.",
  );
}
