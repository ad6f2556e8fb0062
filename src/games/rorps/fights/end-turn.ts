/** The end of a turn, and what is kept of it for Back. Those in a tie share one turn. */
import { bold, line } from "../../../markdown/line";
import type { FightRef } from "../../../play/fights/contract";
import { changeState } from "../../../play/fights/fight";
import { running } from "../../../play/fights/turns";
import type { Transaction } from "../../../play/transactions/transaction";
import { merge } from "../../../text/values";
import * as combat from "../rules/combat";
import type { Rorps, RorpsMarks } from "../types";
import { requireRated, unratedHits } from "./attacks";
import { NO_HIT } from "./damage";
import type { OtherTurn } from "./fight-block";
import type { RorpsFight, RorpsFighter } from "./fight-types";
import { initiativeNow, inTie, othersInTie } from "./initiative";
import { resisting, rollStuns, stunDue, stunToRoll } from "./stuns";

const tallyIn = ({ hurt, before, struck, rolledFor, stunned }: RorpsMarks | OtherTurn): RorpsMarks => ({
  hurt,
  before,
  struck,
  rolledFor,
  stunned,
});

const rosterOf = (transaction: Transaction, { block }: FightRef<Rorps>): [string, RorpsMarks][] =>
  Object.entries<RorpsMarks>(transaction.read(transaction.current(block)).state?.combatants ?? {});

const mark = (transaction: Transaction, { block }: FightRef<Rorps>, marks: [string, RorpsMarks][]): void =>
  marks.length > 0 ? changeState(transaction, block, { combatants: Object.fromEntries(marks) }) : undefined;

/** A hit to rate, or a stun roll to which one of the party may want to add something. */
export const awaitsChoice = (fight: RorpsFight): boolean =>
  unratedHits(fight).length > 0 ||
  fight.fighters.some((fighter) => fighter.team === "party" && stunToRoll(fighter, fight));

/** Puts each tally by, for as long as Back can reach its turn. Only the stun rules have a use for it. */
export function leaveTurn(transaction: Transaction, fight: RorpsFight): void {
  const turn = { round: fight.state?.round ?? 1, initiative: initiativeNow(fight) };
  const marks = rosterOf(transaction, fight).flatMap(([label, old]): [string, RorpsMarks][] => {
    if (!old.hurt && !old.otherTurns) return [];
    const fighter = fight.named(label);
    const due = fighter && stunDue(fighter, fight) ? true : undefined;
    const kept = [
      ...(old.otherTurns ?? []).filter(({ round = 0, due }) => due ?? round >= turn.round - 1),
      ...(old.hurt && fight.rules.stun ? [merge<OtherTurn>(turn, { ...tallyIn(old), due })] : []),
    ];
    return [[label, { ...tallyIn({}), otherTurns: kept.length > 0 ? kept : undefined }]];
  });
  mark(transaction, fight, marks);
}

/** Makes the last tally of each combatant that `isWanted` their present one. Returns whether there was any. */
function takeUp(transaction: Transaction, during: FightRef<Rorps>, isWanted: (turn: OtherTurn) => boolean): boolean {
  const marks = rosterOf(transaction, during).flatMap(([label, { otherTurns = [] }]): [string, RorpsMarks][] => {
    const wanted = otherTurns.findLast(isWanted);
    const rest = otherTurns.filter((turn) => turn !== wanted);
    return wanted ? [[label, { ...tallyIn(wanted), otherTurns: rest.length > 0 ? rest : undefined }]] : [];
  });
  mark(transaction, during, marks);
  return marks.length > 0;
}

export function enterTurn(transaction: Transaction, during: FightRef<Rorps>): void {
  const written = transaction.read(transaction.current(during.block));
  const [round, initiative] = [written.state?.round, initiativeNow(written)];
  takeUp(transaction, during, (turn) => turn.round === round && turn.initiative === initiative);
}

export function endTurn(transaction: Transaction, fight: RorpsFight, following?: RorpsFighter): void {
  requireRated(fight);
  const mayGoOn = following && inTie(following, fight);
  if (mayGoOn) rollStuns(transaction, fight, ({ marks }) => !marks.struck);
  // Those rolls may have knocked out the rest of the tie.
  const goesOn = mayGoOn && othersInTie(running(transaction, fight));
  if (!goesOn) rollStuns(transaction, fight);
  // An unrated hit or unrolled stun that is still here involves someone who is unreadable or off the list, so log it.
  for (const [label, { hit, before = 0, hurt = 0, rolledFor }] of rosterOf(transaction, fight)) {
    if (hit) transaction.log(line`The hit by ${bold(label)} on ${bold(hit)} goes unrated`);
    if (hit) mark(transaction, fight, [[label, NO_HIT]]);
    const threat = fight.rules.stun && !rolledFor && combat.stunThreat(before, hurt);
    if (!goesOn && threat && threat !== "splat" && !fight.named(label))
      transaction.log(line`No roll can be made for ${bold(label)} to stay ${resisting(threat)}`);
  }
  if (following) return;
  // Back may have left a roll unmade in a turn that has not come again.
  const { round, roundOver } = running(transaction, fight).state;
  const isOverdue = (turn: OtherTurn): boolean =>
    turn.due === true && (roundOver === true || (turn.round ?? 0) <= round);
  while (takeUp(transaction, fight, isOverdue)) rollStuns(transaction, fight);
}
