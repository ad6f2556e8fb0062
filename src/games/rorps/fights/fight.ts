import { Refusal } from "../../../index/refusal";
import { bold, line } from "../../../markdown/line";
import { type Fight, type Fighter, isStalled } from "../../../play/fights/contract";
import { changeState } from "../../../play/fights/fight";
import { aroundTurn } from "../../../play/fights/turn-order";
import { running, stillUp } from "../../../play/fights/turns";
import { setCondition } from "../../../play/sheets/conditions";
import type { Transaction } from "../../../play/transactions/transaction";
import { findName, quote } from "../../../text/names";
import { clamp } from "../../../text/values";
import type { Attack, Choices } from "../rolls/choices";
import { type Check, makeCheck, planCheck } from "../rolls/rolls";
import * as combat from "../rules/combat";
import { DAMAGE_RATINGS, WEAPON_CHECKS, type WeaponKind } from "../rules/tables";
import { bestSkill, realName } from "../sheets/sheet";
import { setOddity, setOuch } from "../sheets/vitals";
import type { Rorps, RorpsCharacter, RorpsMarks, RorpsSheet } from "../types";

type RorpsFight = Fight<Rorps>;
type RorpsFighter = Fighter<Rorps>;

export const BARE_HANDS = "Bare hands";
const NO_SKILL = "none";
const FIGHTING =
  /melee|combat|fight|brawl|attack|shoot|weapon|martial|sword|gun|archery|wrestl|boxing|punch|fencing|grappl|kick|karate|kung|judo|stab\b|throw|battl|duel|unarmed|slap|bit(?:e|ing)|hitting/i;

/** As it was when the round started. */
export const initiativeOf = ({ marks, sheet }: RorpsFighter): number =>
  marks.initiative ?? combat.initiative(sheet.traits);

/** Ties act together, so their order among themselves only has to stay the same. */
export const order = (fighters: RorpsFighter[]): RorpsFighter[] =>
  [...fighters].sort(
    (a, b) =>
      initiativeOf(b) - initiativeOf(a) ||
      Number(a.team === "foes") - Number(b.team === "foes") ||
      (a.team === "foes" ? a.name.length - b.name.length || (a.name < b.name ? -1 : 1) : 0),
  );

/** Initiative is a sum of Traits, so a new round only has to forget the old order. */
export function takePlaces(transaction: Transaction, { block }: RorpsFight, newRound: boolean): void {
  if (newRound) changeState(transaction, block, { order: undefined });
}

/** Whether this combatant acts at the same moment as the one whose turn it is. */
const inTie = (fighter: RorpsFighter, { state }: RorpsFight): boolean =>
  initiativeOf(fighter) === state?.combatants?.[state.turn ?? ""]?.initiative;

/** This turn's damage, less any that has been put back since, and the Ouch Points before it. */
function tally({ marks: { before = 0, hurt = 0 }, sheet }: RorpsFighter): { before: number; damage: number } {
  const damage = sheet.ouch === 0 ? hurt : clamp(before - sheet.ouch, 0, hurt);
  return { before: damage > 0 ? before : sheet.ouch, damage };
}

/** Someone felled by a combatant with the same initiative was swinging at that same moment. */
export const actsAnyway = (fighter: RorpsFighter, fight: RorpsFight): boolean =>
  fighter.health.down === "dead" &&
  (fighter.marks.before ?? 0) > 0 &&
  !findName(fighter.sheet.conditions, "knocked out") &&
  inTie(fighter, fight) &&
  fight.fighters.some((other) => other.name !== fighter.name && inTie(other, fight));

export const canAct = (fighter: RorpsFighter, fight: RorpsFight): boolean =>
  !fighter.health.down || actsAnyway(fighter, fight);

/** The dead who have a blow still to strike. */
export function lastBlows(fight: RorpsFight): RorpsFighter[] {
  const { current } = fight;
  const unfinished = current && (current.marks.hit || (current.marks.actions ?? 0) < current.sheet.traits.bowelControl);
  return [...(unfinished ? [current] : []), ...aroundTurn(fight)[1]].filter((each) => actsAnyway(each, fight));
}

export function weaponsOf(sheet: RorpsSheet): Map<string, WeaponKind> {
  const carried = Object.entries(sheet.stuff).filter(
    (entry): entry is [string, WeaponKind] => (entry[1] ?? "") in WEAPON_CHECKS,
  );
  return new Map([...carried, [BARE_HANDS, "weapon"]]);
}

/** What was used last, or else the first weapon and the best fighting skill. */
export function usualAttack({ sheet, marks }: RorpsFighter): Attack {
  const weapons = [...weaponsOf(sheet).keys()];
  const fighting = Object.keys(sheet.skills).filter((skill) => FIGHTING.test(realName(skill)));
  const remembered = bestSkill(sheet, marks.skill ? [marks.skill] : []);
  const skill = remembered ?? (marks.skill === NO_SKILL ? undefined : bestSkill(sheet, fighting));
  return { weapon: findName(weapons, marks.weapon ?? "") ?? weapons[0] ?? BARE_HANDS, skill: skill ? [skill[0]] : [] };
}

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

function requireRated(fight: RorpsFight): void {
  const target = struck(fight);
  if (target) throw new Refusal(`Rate the damage to ${target.name} first.`);
}

function actor(transaction: Transaction, stale: RorpsFight): { fight: RorpsFight; current: RorpsFighter } {
  const fight = running(transaction, stale);
  const current = stillUp(fight, stale);
  if (!canAct(current, fight)) throw new Refusal(`${current.name} is ${current.health.down}, and cannot act.`);
  requireRated(fight);
  return { fight, current };
}

export function attack(transaction: Transaction, stale: RorpsFight, staleTarget: RorpsFighter, choices?: Attack): void {
  const { fight, current } = actor(transaction, stale);
  const target = staleTarget.again(transaction);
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
export function otherAction(transaction: Transaction, stale: RorpsFight): void {
  const { current } = actor(transaction, stale);
  const action = (current.marks.actions ?? 0) + 1;
  const { barred } = planCheck(current.sheet, { trait: "buffness", action });
  if (barred) throw new Refusal(barred);
  current.mark(transaction, { actions: action });
  transaction.log(line`${bold(current.name)} spends action ${action} on something else`);
}

export function rateHit(transaction: Transaction, stale: RorpsFight, damage: number): void {
  const fight = running(transaction, stale);
  const target = struck(fight);
  const { current } = fight;
  if (!target || !current) return;
  current.mark(transaction, { hit: undefined });
  hurt(transaction, target, damage, fight);
  setOddity(transaction, current, (oddity) => combat.oddityAfterHit(oddity, damage), DAMAGE_RATINGS[damage - 1]);
}

export const stunCheck = ({ threat, damage }: Omit<StunDue, "fighter">, choices?: Choices): Check => ({
  ...choices,
  trait: "buffness",
  check: combat.stunCheckNumber(threat, damage),
});

export const resisting = (threat: combat.Stun): string => (threat === "fallen" ? "upright" : "conscious");

function resist(
  transaction: Transaction,
  hero: RorpsCharacter,
  stun: Omit<StunDue, "fighter">,
  choices?: Choices,
): { spent: boolean; stunned: boolean } {
  const doing = line`rolls Buffness to stay ${resisting(stun.threat)}`;
  const { success, spent } = makeCheck(transaction, hero, stunCheck(stun, choices), {
    doing,
    success: "success",
    failure: "failure",
  });
  if (!success) setCondition(transaction, hero, stun.threat, true);
  return { spent, stunned: !success && !findName(hero.sheet.conditions, stun.threat) };
}

/** In a running fight, a stun waits for the rest of the turn's damage. */
export function hurt(transaction: Transaction, stale: RorpsCharacter, damage: number, fight?: RorpsFight): void {
  const target = stale.again(transaction);
  const { ouch } = target.sheet;
  if (damage === 0) return;
  if (ouch === 0) return transaction.log(line`${bold(target.name)} is already dead`);
  const fighter = fight?.state && running(transaction, fight).named(target.name);
  const earlier = fighter ? tally(fighter) : { before: ouch, damage: 0 };
  const { before } = earlier;
  const taken = earlier.damage + damage;
  const threat = (fight?.rules ?? target.rules).stun ? combat.stunThreat(before, taken) : undefined;
  const rating = DAMAGE_RATINGS[damage - 1] ?? `${damage} damage`;
  setOuch(
    transaction,
    target,
    (current) => combat.ouchAfter(current, damage),
    threat === "splat" ? `${rating}, splat` : rating,
  );
  if (fighter) {
    // The roll is for the turn's whole damage, so more damage voids one that was made. A failure stands in its own row.
    const { rolledFor, stunned } = fighter.marks;
    const stands = stunned && rolledFor === threat;
    if (stunned && rolledFor === "fallen" && !stands && earlier.damage > 0)
      setCondition(transaction, fighter, rolledFor, false);
    fighter.mark(transaction, { before, hurt: taken, ...(!stands && { rolledFor: undefined, stunned: undefined }) });
  } else if (threat && threat !== "splat" && !target.game.health(target.sheet, target.rules).down)
    resist(transaction, target.again(transaction), { threat, damage });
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

/** Oddity can be spent once a turn, and a stun roll on someone else's turn is not part of one's own. */
export const hasSpentOddity = (fighter: RorpsFighter, fight: RorpsFight): boolean =>
  fighter.marks.spentOddity === true && inTie(fighter, fight);

export function rollStuns(transaction: Transaction, stale: RorpsFight, only?: string, choices?: Choices): void {
  const fight = running(transaction, stale);
  for (const row of [...fight.rows, ...fight.departed]) {
    const stun = !isStalled(row) && (!only || only === row.name) && stunDue(row, fight);
    if (!stun) continue;
    const { fighter, threat } = stun;
    const spend = choices?.spend && !hasSpentOddity(fighter, fight);
    const { spent, stunned } = resist(transaction, fighter, stun, { ...choices, spend });
    const spentOddity = (spent && inTie(fighter, fight)) || fighter.marks.spentOddity;
    fighter.mark(transaction, { rolledFor: threat, stunned: stunned || undefined, spentOddity });
  }
}

/** Whether anyone still has to act at this same moment. */
export const tieGoesOn = (fight: RorpsFight): boolean =>
  aroundTurn(fight)[1].some((later) => inTie(later, fight) && canAct(later, fight));

const TURN_OVER: RorpsMarks = { hurt: undefined, before: undefined, rolledFor: undefined, stunned: undefined };

export function endTurn(transaction: Transaction, fight: RorpsFight, following?: RorpsFighter): void {
  requireRated(fight);
  const goesOn = following && inTie(following, fight);
  if (!goesOn) rollStuns(transaction, fight);
  const everyone = Object.entries<RorpsMarks>(running(transaction, fight).state.combatants ?? {});
  // What is still owed can only be owed by or to someone who is unreadable or off the list.
  for (const [label, { hit, before = 0, hurt = 0, rolledFor }] of everyone) {
    if (hit) transaction.log(line`The hit by ${bold(label)} on ${bold(hit)} goes unrated`);
    const threat = fight.rules.stun && !rolledFor && combat.stunThreat(before, hurt);
    if (!goesOn && threat && threat !== "splat" && !fight.named(label))
      transaction.log(line`No roll can be made for ${bold(label)} to stay ${resisting(threat)}`);
  }
  const cleared = everyone.map(([label]) => [label, { hit: undefined, ...(!goesOn && TURN_OVER) }] as const);
  changeState(transaction, fight.block, { combatants: Object.fromEntries(cleared) });
}
