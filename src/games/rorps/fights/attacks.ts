/** Attacks, the rating of their damage, and the other things that take an action. */
import { Refusal } from "../../../index/refusal";
import { bold, line } from "../../../markdown/line";
import type { FighterRef, FightRef, Strike, TurnRef } from "../../../play/fights/contract";
import { passIfSettled } from "../../../play/fights/extra-attacks";
import { running, stillUp } from "../../../play/fights/turns";
import { saidToBe } from "../../../play/sheets/conditions";
import type { Transaction } from "../../../play/transactions/transaction";
import { quote, tidy } from "../../../text/names";
import type { Attack } from "../rolls/choices";
import { type Check, makeCheck, planCheck } from "../rolls/rolls";
import * as combat from "../rules/combat";
import { DAMAGE_RATINGS } from "../rules/tables";
import { bestSkill } from "../sheets/sheet";
import { setOddity } from "../sheets/vitals";
import type { Rorps } from "../types";
import { hurt, NO_HIT } from "./damage";
import type { RorpsFight, RorpsFighter } from "./fight-types";
import { canAct, inTie } from "./initiative";
import { hasSpentOddity } from "./stuns";
import { BARE_HANDS, NO_SKILL, usualAttack, weaponsOf } from "./weapons";

/** The check as the combatant's next action, which is harder for each one before it. */
export const asNextAction = ({ marks }: RorpsFighter, check: Check): Check => ({
  ...check,
  spend: check.spend && !marks.spentOddity,
  action: (marks.actions ?? 0) + 1,
});

export function attackCheck(fight: RorpsFight, { attacker, target, free, choices }: Strike<Rorps>): Check {
  const chosen = choices ?? usualAttack(attacker);
  const weapon = weaponsOf(attacker.sheet).get(chosen.weapon);
  const check: Check = {
    ...chosen,
    trait: "buffness",
    check: combat.attackCheckNumber(fight.rules.attackCheck, target.sheet.traits.buffness, weapon),
  };
  return free ? { ...check, spend: chosen.spend && !hasSpentOddity(attacker, fight) } : asNextAction(attacker, check);
}

/** The fight and whoever is up, provided that they are free to act. */
function actor(transaction: Transaction, turn: TurnRef<Rorps>): { fight: RorpsFight; current: RorpsFighter } {
  const fight = running(transaction, turn);
  const current = stillUp(fight, turn);
  if (!canAct(current, fight))
    throw new Refusal(`${current.name} ${saidToBe(current.health.down ?? "down")}, and cannot act.`);
  requireRated(fight);
  if (!fight.rules.extraActions && current.marks.actions)
    throw new Refusal(`${current.name} has had this turn's action, and the house rules allow no extra ones.`);
  return { fight, current };
}

export function strike(transaction: Transaction, fight: RorpsFight, made: Strike<Rorps>): void {
  const { attacker, target, free, choices = usualAttack(attacker) } = made;
  const { sheet, marks } = attacker;
  const { weapon } = choices;
  if (!weaponsOf(sheet).has(weapon)) throw new Refusal(`${attacker.name} no longer has ${quote(weapon)}.`);
  const check = attackCheck(fight, made);
  const using = weapon === BARE_HANDS ? "bare hands" : weapon;
  const wording = { using, target, success: "hit", failure: "miss" };
  const { success, spent } = makeCheck(transaction, attacker, check, wording);
  const skill = bestSkill(sheet, choices.skill ?? [])?.[0];
  attacker.mark(transaction, {
    weapon,
    skill: skill ?? (Object.keys(sheet.skills).length > 0 ? NO_SKILL : undefined),
    target: target.name,
    actions: free ? marks.actions : check.action,
    spentOddity: (spent && (!free || inTie(attacker, fight))) || marks.spentOddity,
    hit: success ? target.name : undefined,
    freeHit: (success && free) || undefined,
  });
}

export function attack(
  transaction: Transaction,
  turn: TurnRef<Rorps>,
  whom: FighterRef<Rorps>,
  choices?: Attack,
): void {
  const { fight, current } = actor(transaction, turn);
  strike(transaction, fight, { attacker: current, target: whom.again(transaction), choices });
}

/** A task other than an attack, which makes the turn's next action harder. Without a check it is only counted. */
export function otherAction(transaction: Transaction, turn: TurnRef<Rorps>, task?: Check): void {
  const { current } = actor(transaction, turn);
  const check = asNextAction(current, task ?? { trait: "buffness" });
  const { barred } = planCheck(current.sheet, check);
  if (barred) throw new Refusal(barred);
  const spent = task && makeCheck(transaction, current, check).spent;
  if (!task) transaction.log(line`${bold(current.name)} spends action ${check.action ?? 1} on something else`);
  current.mark(transaction, { actions: check.action, spentOddity: spent || current.marks.spentOddity });
}

export interface Hit {
  attacker: RorpsFighter;
  target: RorpsFighter;
}

/** The hits whose damage is still to be rated, in the order in which it will be. */
export const unratedHits = (fight: RorpsFight): Hit[] =>
  fight.fighters.flatMap((attacker) => {
    const target = attacker.marks.hit && fight.named(attacker.marks.hit);
    return target && target.sheet.ouch > 0 ? { attacker, target } : [];
  });

export function requireRated(fight: RorpsFight): void {
  const [hit] = unratedHits(fight);
  if (hit) throw new Refusal(`Rate the damage to ${hit.target.name} first.`);
}

/** Rates the first hit that is waiting. `described` is how its attacker told it. */
export function rateHit(transaction: Transaction, during: FightRef<Rorps>, damage: number, described = ""): void {
  const fight = running(transaction, during);
  const [hit] = unratedHits(fight);
  if (!hit) return;
  const { attacker, target } = hit;
  if (tidy(described)) transaction.log(line`${bold(attacker.name)} describes it: “${tidy(described)}”`);
  attacker.mark(transaction, NO_HIT);
  hurt(transaction, target, damage, fight, !attacker.marks.freeHit);
  setOddity(transaction, attacker, (oddity) => combat.oddityAfterHit(oddity, damage), DAMAGE_RATINGS[damage - 1]);
  passIfSettled(transaction, fight);
}
