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
import { nameIn, type Team, TEAMS } from "./entrants";
import { catchUp, changeState, fightOf, NOT_RUNNING } from "./fight";
import { rollCount } from "./foe-counts";
import { hidingPatch } from "./identity/hiding";
import { keptRound, moveToRound, takePlaces } from "./rounds";
import { aroundTurn, yetToAct } from "./turn-order";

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
  fighters.filter((fighter) => fight.game.fight.canAct(fighter, fight));

const standing = <T extends GameTypes>(fight: Fight<T>, team: Team): Fighter<T>[] =>
  fight.fighters.filter((fighter) => fighter.team === team && !fighter.health.down);

function giveTurn(
  transaction: Transaction,
  block: FightBlock,
  fighter: Row | undefined,
  change: TurnChange = {},
): void {
  const { round } = now(transaction, block).state;
  changeState(transaction, block, { turn: fighter?.name, passing: undefined });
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
  if (next) return giveTurn(transaction, block, next);
  // If a downed combatant's last turn has settled the fight, do not start another round.
  const outcome =
    before.current?.health.down && able(before).includes(before.current) && verdict(now(transaction, block));
  if (outcome) return transaction.log(line`Round ${round} is over: ${outcome}`);
  moveToRound(transaction, block, now(transaction, block).state, round + 1);
  giveTurn(transaction, block, able(now(transaction, block))[0], { newRound: true });
}

export const nextTurn = (transaction: Transaction, block: FightBlock): void => passTurn(transaction, block, false);

/** Moves the turn marker only. Damage and spent points stay as they are: Undo takes those back. */
export function previousTurn(transaction: Transaction, block: FightBlock): void {
  const preceding = (fight: Fight): Fighter | undefined => able(fight, aroundTurn(fight)[0]).at(-1);
  const before = now(transaction, block);
  if (!preceding(before) && before.state.round === 1) throw new Refusal("This is the first turn of the fight.");
  gameOf(block).fight.endTurn(transaction, before, preceding(before));
  const fight = now(transaction, block);
  const { round, otherRounds } = fight.state;
  if (preceding(fight) || round === 1)
    return giveTurn(transaction, block, preceding(fight) ?? fight.up, { back: true });
  const kept = keptRound(fight.state, round - 1);
  if (!kept && otherRounds) throw new Refusal("Back reaches only into the last round. Use Undo to go further.");
  moveToRound(transaction, block, fight.state, round - 1);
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
  gameOf(block).fight.endTurn(transaction, before);
  const fight = now(transaction, block);
  const casualties = casualtiesOf(transaction, fight);
  const undecided = TEAMS.every((team) => standing(fight, team).length > 0) ? "both sides stand" : "undecided";
  const result = `${verdict(fight) ?? undecided} after ${count(fight.state.round, "round")}`;
  if (cutShort) transaction.log(line`${cutShort}`);
  catchUp(transaction, block);
  transaction.change(block, { state: undefined });
  transaction.log(line`Fight ends: ${bold(fight.block.name ?? "Fight")}, ${result}. ${casualties}`);
}

export function join(transaction: Transaction, block: FightBlock, team: Team, reference: string): void {
  catchUp(transaction, block);
  const before = fightOf(transaction, gameOf(block), block);
  transaction.change(block, { [team]: [...(transaction.read(before.block)[team] ?? []), reference] });
  const fight = fightOf(transaction, gameOf(block), block);
  const added = nameIn(splitCount(reference)[0]);
  const size = ({ rows, unrolled }: Fight): number => rows.length + unrolled.length;
  if (size(fight) === size(before))
    throw new Refusal(
      `${quote(added)} is ${before.waiting.some(({ kind }) => sameName(kind, added)) ? "waiting. Press Arrive instead" : "in this fight already"}.`,
    );
  const known = new Set(before.rows.map(({ name }) => name));
  const newcomers = fight.rows.filter(({ name, seat }) => !known.has((fight.state ? seat : name) ?? ""));
  for (const { name, seat } of fight.rows)
    if (seat && known.has(seat) && seat !== name) transaction.log(line`${bold(seat)} is now called ${bold(name)}`);
  for (const { name } of newcomers) transaction.log(line`${bold(name)} joins the fight`);
  if (!fight.state) return;
  catchUp(transaction, block);
  // A new copy starts unhurt, even if the state still holds the wounds of an earlier one with the same label.
  for (const { name, copy } of newcomers)
    if (copy) changeState(transaction, block, { copies: { [name]: undefined }, combatants: { [name]: undefined } });
  admit(transaction, block);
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

/** Brings in someone who was waiting, who takes a place in the order as any newcomer does. */
export function arrive(transaction: Transaction, block: FightBlock, label: string): void {
  if (!now(transaction, block).waiting.some(({ name }) => name === label)) return;
  changeState(transaction, block, { combatants: { [label]: { arrived: true } } });
  transaction.log(line`${bold(label)} arrives`);
  admit(transaction, block);
}

export function reveal(transaction: Transaction, block: FightBlock, labels: string | string[], visible: boolean): void {
  catchUp(transaction, block);
  const chosen = new Set([labels].flat());
  transaction.change(block, hidingPatch(fightOf(transaction, gameOf(block), block), chosen, !visible));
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
