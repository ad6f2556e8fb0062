import { DAMAGE_RATINGS, FULL_ODDITY, MOVEMENT, THROWING, type Traits, WEAPON_CHECKS, type WeaponKind } from "./tables";

export const ATTACK_CHECKS = ["5", "buffness", "weapon"] as const;
export type AttackCheck = (typeof ATTACK_CHECKS)[number];

export const initiative = (traits: Traits): number => traits.buffness + traits.hairColor;

/** More than one action in a turn is an optional rule. */
export const actionsAllowed = ({ bowelControl }: Traits, extraActions: boolean): number =>
  extraActions ? bowelControl : Math.min(1, bowelControl);

/** Bare hands count as a normal weapon. */
export const attackCheckNumber = (way: AttackCheck, targetBuffness: number, weapon: WeaponKind = "weapon"): number =>
  way === "buffness" ? targetBuffness + 2 : way === "weapon" ? WEAPON_CHECKS[weapon] : 5;

export const ouchAfter = (ouch: number, damage: number): number => Math.max(0, ouch - damage);

/** The attacker's Oddity after a hit: the dullest rating costs a point and the worst earns one. */
export const oddityAfterHit = (oddity: number, damage: number): number =>
  damage === 1
    ? Math.max(0, oddity - 1)
    : damage === DAMAGE_RATINGS.length
      ? Math.min(FULL_ODDITY, oddity + 1)
      : oddity;

export type Stun = "splat" | "knocked out" | "fallen";

/** The worst that a turn's damage threatens under the optional stun rules. */
export function stunThreat(ouchBefore: number, damage: number): Stun | undefined {
  if (damage <= 0) return undefined;
  return damage >= ouchBefore
    ? "splat"
    : damage * 2 >= ouchBefore
      ? "knocked out"
      : damage * 4 >= ouchBefore
        ? "fallen"
        : undefined;
}

export const stunCheckNumber = (threat: Stun, damage: number): number => (threat === "fallen" ? damage + 1 : damage);

export const movement = (mode: keyof typeof MOVEMENT, buffness: number, ouch: number): number =>
  Math.min(buffness * MOVEMENT[mode], ouch);

export const throwingRange = (size: keyof typeof THROWING, buffness: number, madeToThrow = false): number =>
  buffness * THROWING[size] + (madeToThrow ? 5 : 0);
