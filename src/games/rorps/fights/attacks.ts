/** What the combatant whose turn it is can do. */
import { Refusal } from "../../../index/refusal";
import { bold, line } from "../../../markdown/line";
import type { FighterRef, TurnRef } from "../../../play/fights/contract";
import { running, stillUp } from "../../../play/fights/turns";
import type { Transaction } from "../../../play/transactions/transaction";
import { quote } from "../../../text/names";
import type { Attack } from "../rolls/choices";
import { type Check, makeCheck, planCheck } from "../rolls/rolls";
import * as combat from "../rules/combat";
import { DAMAGE_RATINGS } from "../rules/tables";
import { bestSkill } from "../sheets/sheet";
import { setOddity } from "../sheets/vitals";
import type { Rorps } from "../types";
import { hurt } from "./damage";
import type { RorpsFight, RorpsFighter } from "./fight-types";
import { canAct } from "./initiative";
import { BARE_HANDS, NO_SKILL, usualAttack, weaponsOf } from "./weapons";

export const attackCheck = (
  fight: RorpsFight,
  attacker: RorpsFighter,
  target: RorpsFighter,
  attack: Attack,
): Check => ({
  ...attack,
  trait: "buffness",
  spend: attack.spend && !attacker.marks.spentOddity,
  action: (attacker.marks.actions ?? 0) + 1,
  check: combat.attackCheckNumber(
    fight.rules.attackCheck,
    target.sheet.traits.buffness,
    weaponsOf(attacker.sheet).get(attack.weapon),
  ),
});

/** Who the current combatant has hit, if the damage is still to be rated. */
export const struck = (fight: RorpsFight): RorpsFighter | undefined => fight.named(fight.current?.marks.hit);

export function requireRated(fight: RorpsFight): void {
  const target = struck(fight);
  if (target) throw new Refusal(`Rate the damage to ${target.name} first.`);
}

/** The fight and whoever is up, provided that they are free to act. */
function actor(transaction: Transaction, turn: TurnRef<Rorps>): { fight: RorpsFight; current: RorpsFighter } {
  const fight = running(transaction, turn);
  const current = stillUp(fight, turn);
  if (!canAct(current, fight)) throw new Refusal(`${current.name} is ${current.health.down}, and cannot act.`);
  requireRated(fight);
  return { fight, current };
}

export function attack(
  transaction: Transaction,
  turn: TurnRef<Rorps>,
  whom: FighterRef<Rorps>,
  choices?: Attack,
): void {
  const { fight, current } = actor(transaction, turn);
  const target = whom.again(transaction);
  const chosen = choices ?? usualAttack(current);
  if (!weaponsOf(current.sheet).has(chosen.weapon))
    throw new Refusal(`${current.name} no longer has ${quote(chosen.weapon)}.`);
  const check = attackCheck(fight, current, target, chosen);
  const doing = line`attacks ${bold(target.name)} with ${chosen.weapon === BARE_HANDS ? "bare hands" : chosen.weapon}`;
  const { success, spent } = makeCheck(transaction, current, check, { doing, target, success: "hit", failure: "miss" });
  const skill = bestSkill(current.sheet, chosen.skill ?? [])?.[0];
  current.mark(transaction, {
    weapon: chosen.weapon,
    skill: skill ?? (Object.keys(current.sheet.skills).length > 0 ? NO_SKILL : undefined),
    target: target.name,
    actions: check.action,
    spentOddity: spent || current.marks.spentOddity,
    hit: success ? target.name : undefined,
  });
}

/** Counts a task other than an attack against this turn, which makes the next one harder. */
export function otherAction(transaction: Transaction, turn: TurnRef<Rorps>): void {
  const { current } = actor(transaction, turn);
  const action = (current.marks.actions ?? 0) + 1;
  const { barred } = planCheck(current.sheet, { trait: "buffness", action });
  if (barred) throw new Refusal(barred);
  current.mark(transaction, { actions: action });
  transaction.log(line`${bold(current.name)} spends action ${action} on something else`);
}

export function rateHit(transaction: Transaction, turn: TurnRef<Rorps>, damage: number): void {
  const fight = running(transaction, turn);
  const target = struck(fight);
  const { current } = fight;
  if (!target || !current) return;
  current.mark(transaction, { hit: undefined });
  hurt(transaction, target, damage, fight);
  setOddity(transaction, current, (oddity) => combat.oddityAfterHit(oddity, damage), DAMAGE_RATINGS[damage - 1]);
}
