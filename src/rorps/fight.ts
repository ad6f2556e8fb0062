import { bold, line } from "../markdown/line";
import { findName, sameName } from "../markdown/names";
import { setCondition } from "../play/character";
import type { Fight, Fighter } from "../play/fight";
import { Refusal } from "../play/refusal";
import type { Step } from "../play/step";
import { running } from "../play/turns";
import { type Check, type Choices, makeCheck, planCheck } from "./rolls";
import * as combat from "./rules/combat";
import { DAMAGE_RATINGS, WEAPON_CHECKS, type WeaponKind } from "./rules/tables";
import { bestSkill, realName } from "./sheet";
import type { Hero, Rorps, RorpsSheet } from "./types";
import { setOddity, setOuch } from "./vitals";

type Brawl = Fight<Rorps>;
type Brawler = Fighter<Rorps>;

export const BARE_HANDS = "Bare hands";
const NO_SKILL = "none";
const FIGHTING = /melee|combat|fight|brawl|attack|shoot|weapon|martial|sword|gun|archery|wrestl|boxing|punch|fencing/i;

export const initiativeOf = (fighter: Hero): number => combat.initiative(fighter.sheet.traits);

/** Ties act together, so their order among themselves only has to stay the same. */
export const order = (fighters: Brawler[]): Brawler[] =>
  [...fighters].sort(
    (a, b) =>
      initiativeOf(b) - initiativeOf(a) ||
      Number(a.team === "foes") - Number(b.team === "foes") ||
      (a.team === "foes" ? a.name.length - b.name.length || (a.name < b.name ? -1 : 1) : 0),
  );

/** Someone felled by a combatant with the same initiative was swinging at that same moment. */
export const actsAnyway = (fighter: Brawler, { current }: Brawl): boolean =>
  fighter.health.down === "dead" &&
  (fighter.marks.before ?? 0) > 0 &&
  !findName(fighter.sheet.conditions, "knocked out") &&
  current !== undefined &&
  initiativeOf(current) === initiativeOf(fighter);

export const canAct = (fighter: Brawler, fight: Brawl): boolean => !fighter.health.down || actsAnyway(fighter, fight);

export function weaponsOf(sheet: RorpsSheet): Map<string, WeaponKind> {
  const carried = Object.entries(sheet.stuff).filter(
    (entry): entry is [string, WeaponKind] => (entry[1] ?? "") in WEAPON_CHECKS,
  );
  return new Map([...carried, [BARE_HANDS, "weapon"]]);
}

export interface Attack extends Choices {
  weapon: string;
}

/** What was used last, or else the first weapon and the best fighting skill. */
export function usualAttack({ sheet, marks }: Brawler): Attack {
  const weapons = [...weaponsOf(sheet).keys()];
  const fighting = Object.keys(sheet.skills).filter((skill) => FIGHTING.test(realName(skill)));
  const skill = bestSkill(sheet, marks.skill ? [marks.skill] : fighting);
  return { weapon: findName(weapons, marks.weapon ?? "") ?? weapons[0] ?? BARE_HANDS, skill: skill ? [skill[0]] : [] };
}

export const attackCheck = (fight: Brawl, attacker: Brawler, target: Brawler, attack: Attack): Check => ({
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
export const struck = (fight: Brawl): Brawler | undefined =>
  fight.fighters.find((each) => each === fight.named(fight.current?.marks.hit));

function requireRated(fight: Brawl): void {
  const target = struck(fight);
  if (target) throw new Refusal(`Rate the damage to ${target.name} first.`);
}

function actor(step: Step, stale: Brawl): { fight: Brawl; current: Brawler } {
  const fight = running(step, stale);
  const { current } = fight;
  if (!sameName(current.name, stale.current?.name ?? "")) throw new Refusal(`It is now ${current.name}'s turn.`);
  if (!canAct(current, fight)) throw new Refusal(`${current.name} is ${current.health.down}, and cannot act.`);
  requireRated(fight);
  return { fight, current };
}

export function attack(step: Step, stale: Brawl, staleTarget: Brawler, choices?: Attack): void {
  const { fight, current } = actor(step, stale);
  const target = staleTarget.again(step);
  const chosen = choices ?? usualAttack(current);
  const check = attackCheck(fight, current, target, chosen);
  const doing = line`attacks ${bold(target.name)} with ${chosen.weapon === BARE_HANDS ? "bare hands" : chosen.weapon}`;
  const { success, spent } = makeCheck(step, current, check, { doing, target, success: "hit", failure: "miss" });
  const skill = bestSkill(current.sheet, chosen.skill ?? [])?.[0];
  current.mark(step, {
    weapon: chosen.weapon,
    skill: skill ?? (Object.keys(current.sheet.skills).length > 0 ? NO_SKILL : undefined),
    target: target.name,
    actions: check.action,
    spentOddity: spent || current.marks.spentOddity,
    hit: success ? target.name : undefined,
  });
}

/** Counts a task other than an attack against this turn, which makes the next one harder. */
export function otherAction(step: Step, stale: Brawl): void {
  const { current } = actor(step, stale);
  const action = (current.marks.actions ?? 0) + 1;
  const { barred } = planCheck(current.sheet, { trait: "buffness", action });
  if (barred) throw new Refusal(barred);
  current.mark(step, { actions: action });
  step.log(line`${bold(current.name)} spends action ${action} on something else`);
}

export function rateHit(step: Step, stale: Brawl, damage: number): void {
  const fight = running(step, stale);
  const target = struck(fight);
  if (!target) return;
  fight.current.mark(step, { hit: undefined });
  hurt(step, target, damage, fight);
  setOddity(step, fight.current, (oddity) => combat.oddityAfterHit(oddity, damage), DAMAGE_RATINGS[damage - 1]);
}

export const stunCheck = ({ threat, damage }: Omit<StunDue, "fighter">, choices?: Choices): Check => ({
  ...choices,
  trait: "buffness",
  check: combat.stunCheckNumber(threat, damage),
});

export const resisting = (threat: combat.Stun): string => (threat === "fallen" ? "upright" : "conscious");

/** Returns whether Oddity was spent on it. */
function resist(step: Step, hero: Hero, stun: Omit<StunDue, "fighter">, choices?: Choices): boolean {
  const doing = line`rolls Buffness to stay ${resisting(stun.threat)}`;
  const { success, spent } = makeCheck(step, hero, stunCheck(stun, choices), {
    doing,
    success: "success",
    failure: "failure",
  });
  if (!success) setCondition(step, hero, stun.threat, true);
  return spent;
}

/** In a running fight, a stun waits for the rest of the turn's damage. */
export function hurt(step: Step, stale: Hero, damage: number, fight?: Brawl): void {
  const target = stale.again(step);
  const { ouch } = target.sheet;
  if (damage === 0) return;
  if (ouch === 0) return step.log(line`${bold(target.name)} is already dead`);
  const fighter = fight?.state && running(step, fight).named(target.name);
  // Healing or clapping in mid-turn starts the count again.
  const { before: first, hurt: earlier = 0 } = fighter?.marks ?? {};
  const taken = damage + (first === ouch + earlier ? earlier : 0);
  const before = ouch + taken - damage;
  const threat = (fight?.rules ?? target.rules).stun ? combat.stunThreat(before, taken) : undefined;
  const rating = DAMAGE_RATINGS[damage - 1] ?? `${damage} damage`;
  setOuch(
    step,
    target,
    (current) => combat.ouchAfter(current, damage),
    threat === "splat" ? `${rating}, splat` : rating,
  );
  if (fighter) fighter.mark(step, { before, hurt: taken });
  else if (threat && threat !== "splat" && !target.game.health(target.sheet, target.rules).down)
    resist(step, target.again(step), { threat, damage });
}

export interface StunDue {
  fighter: Brawler;
  threat: combat.Stun;
  damage: number;
}

export function stunsDue({ rules, fighters }: Brawl): StunDue[] {
  return fighters.flatMap((fighter) => {
    const { before = 0, hurt: damage = 0, rolledFor } = fighter.marks;
    const threat = rules.stun && !fighter.health.down ? combat.stunThreat(before, damage) : undefined;
    return threat && threat !== "splat" && threat !== rolledFor ? [{ fighter, threat, damage }] : [];
  });
}

export function rollStuns(step: Step, stale: Brawl, only?: string, choices?: Choices): void {
  for (const stun of stunsDue(running(step, stale))) {
    const { fighter, threat } = stun;
    if (only && only !== fighter.name) continue;
    const { spentOddity } = fighter.marks;
    const spent = resist(step, fighter, stun, { ...choices, spend: choices?.spend && !spentOddity });
    fighter.mark(step, { rolledFor: threat, spentOddity: spent || spentOddity });
  }
}

/** Whether anyone still has to act at this same moment. */
export function tieGoesOn(fight: Brawl): boolean {
  const { fighters, current } = fight;
  return (
    current !== undefined &&
    fighters
      .slice(fighters.indexOf(current) + 1)
      .some((later) => initiativeOf(later) === initiativeOf(current) && canAct(later, fight))
  );
}

export function endTurn(step: Step, fight: Brawl): void {
  requireRated(fight);
  fight.current?.mark(step, { actions: undefined, spentOddity: undefined, hit: undefined });
  if (tieGoesOn(fight)) return;
  rollStuns(step, fight);
  for (const fighter of fight.fighters)
    if (fighter.marks.hurt !== undefined)
      fighter.mark(step, { hurt: undefined, before: undefined, rolledFor: undefined });
}
