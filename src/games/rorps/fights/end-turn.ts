import { bold, line } from "../../../markdown/line";
import { changeState } from "../../../play/fights/fight";
import { running } from "../../../play/fights/turns";
import type { Transaction } from "../../../play/transactions/transaction";
import * as combat from "../rules/combat";
import type { RorpsMarks } from "../types";
import type { RorpsFight, RorpsFighter } from "./fight-types";
import { requireRated, unratedHits } from "./attacks";
import { inTie, tieGoesOn } from "./initiative";
import { resisting, rollStuns, stunDue } from "./stuns";

const TURN_OVER: RorpsMarks = { hurt: undefined, before: undefined, rolledFor: undefined, stunned: undefined };

/** A hit to rate, or a stun roll to which one of the party may want to add something. */
export const awaitsChoice = (fight: RorpsFight): boolean =>
  unratedHits(fight).length > 0 ||
  (!tieGoesOn(fight) && fight.fighters.some((fighter) => fighter.team === "party" && stunDue(fighter, fight)));

export function endTurn(transaction: Transaction, fight: RorpsFight, following?: RorpsFighter): void {
  requireRated(fight);
  const goesOn = following && inTie(following, fight);
  if (!goesOn) rollStuns(transaction, fight);
  const everyone = Object.entries<RorpsMarks>(running(transaction, fight).state.combatants ?? {});
  // An unrated hit or unrolled stun that is still here involves someone who is unreadable or off the list, so log it.
  for (const [label, { hit, before = 0, hurt = 0, rolledFor }] of everyone) {
    if (hit) transaction.log(line`The hit by ${bold(label)} on ${bold(hit)} goes unrated`);
    const threat = fight.rules.stun && !rolledFor && combat.stunThreat(before, hurt);
    if (!goesOn && threat && threat !== "splat" && !fight.named(label))
      transaction.log(line`No roll can be made for ${bold(label)} to stay ${resisting(threat)}`);
  }
  const cleared = everyone.map(([label]) => [label, { hit: undefined, ...(!goesOn && TURN_OVER) }] as const);
  changeState(transaction, fight.block, { combatants: Object.fromEntries(cleared) });
}
