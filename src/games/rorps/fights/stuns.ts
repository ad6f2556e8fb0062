/** The rolls to stay conscious or upright after a turn's damage. */
import { type FightRef, isStalled } from "../../../play/fights/contract";
import { running } from "../../../play/fights/turns";
import type { CharacterRef } from "../../../play/sheets/character";
import { setCondition } from "../../../play/sheets/conditions";
import type { Transaction } from "../../../play/transactions/transaction";
import { findName } from "../../../text/names";
import { clamp } from "../../../text/values";
import type { Choices } from "../rolls/choices";
import { type Check, makeCheck } from "../rolls/rolls";
import * as combat from "../rules/combat";
import type { Rorps } from "../types";
import type { RorpsFight, RorpsFighter } from "./fight-types";
import { inTie, tieGoesOn } from "./initiative";

/** This turn's damage, less any that has been put back since, and the Ouch Points before it. */
export function tally({ marks: { before = 0, hurt = 0 }, sheet }: RorpsFighter): { before: number; damage: number } {
  const damage = sheet.ouch === 0 ? hurt : clamp(before - sheet.ouch, 0, hurt);
  return { before: damage > 0 ? before : sheet.ouch, damage };
}

export const stunCheck = ({ threat, damage }: Omit<StunDue, "fighter">, choices?: Choices): Check => ({
  ...choices,
  trait: "buffness",
  check: combat.stunCheckNumber(threat, damage),
});

export const resisting = (threat: combat.Stun): string => (threat === "fallen" ? "upright" : "conscious");

/** Rolls against a stun. `stunned` says that the roll failed and gave a condition that was not there before. */
export function resist(
  transaction: Transaction,
  who: CharacterRef<Rorps>,
  stun: Omit<StunDue, "fighter">,
  choices?: Choices,
): { spent: boolean; stunned: boolean } {
  const hero = who.again(transaction);
  const { success, spent } = makeCheck(transaction, hero, stunCheck(stun, choices), {
    using: `Buffness to stay ${resisting(stun.threat)}`,
    success: "success",
    failure: "failure",
  });
  if (!success) setCondition(transaction, hero, stun.threat, true);
  return { spent, stunned: !success && !findName(hero.sheet.conditions, stun.threat) };
}

export interface StunDue {
  fighter: RorpsFighter;
  threat: combat.Stun;
  damage: number;
}

export function stunDue(fighter: RorpsFighter, { rules }: RorpsFight): StunDue | undefined {
  const { before, damage } = tally(fighter);
  const threat = rules.stun && !fighter.health.down ? combat.stunThreat(before, damage) : undefined;
  return threat && threat !== "splat" && !fighter.marks.rolledFor ? { fighter, threat, damage } : undefined;
}

/** The roll that can be made now. One for a blow struck within a tie waits until everyone in it has struck. */
export function stunToRoll(fighter: RorpsFighter, fight: RorpsFight): StunDue | undefined {
  const stun = fighter.marks.hurt ? stunDue(fighter, fight) : undefined;
  return stun && fighter.marks.struck && tieGoesOn(fight) ? undefined : stun;
}

/** Oddity can be spent once a turn, and a stun roll on someone else's turn is not part of one's own. */
export const hasSpentOddity = (fighter: RorpsFighter, fight: RorpsFight): boolean =>
  fighter.marks.spentOddity === true && inTie(fighter, fight);

/** Makes every stun roll that is due, of those whom `only` picks. */
export function rollStuns(
  transaction: Transaction,
  during: FightRef<Rorps>,
  only: (fighter: RorpsFighter) => boolean = () => true,
  choices?: Choices,
): void {
  const fight = running(transaction, during);
  for (const row of [...fight.rows, ...fight.departed]) {
    const stun = !isStalled(row) && row.marks.hurt && only(row) && stunDue(row, fight);
    if (!stun) continue;
    const { fighter, threat } = stun;
    const spend = choices?.spend && !hasSpentOddity(fighter, fight);
    const { spent, stunned } = resist(transaction, fighter, stun, { ...choices, spend });
    const spentOddity = (spent && inTie(fighter, fight)) || fighter.marks.spentOddity;
    const lastBlow =
      (stunned && threat === "knocked out" && fighter.marks.struck && inTie(fighter, fight)) || undefined;
    fighter.mark(transaction, { rolledFor: threat, stunned: stunned || undefined, spentOddity, lastBlow });
  }
}
