import type { Die } from "../../../play/dice/dice";
import { drawTotal } from "./roll";

export const NOT_DODGING = -1;
export const LAST_CONSCIOUS_LEVEL = -5;
const DEADLY_LEVEL = -10;

export const DEATH_RULES = ["story", "-10"] as const;
export type DeathRule = (typeof DEATH_RULES)[number];

export const missileDifficulty = (range = 0, movement = 0, cover = 0): number => range + movement + cover;

/** Any attack or defence, after this round's dodges so far. */
export const afterDodges = (score: number, dodges: number): number => score - dodges;

/** A tie misses a dodging defender, but meeting a difficulty hits. */
export const hits = (margin: number, opposed: boolean): boolean => (opposed ? margin > 0 : margin >= 0);

export const divideDamage = (damage: number, divisor: number): number => Math.ceil(damage / divisor);

export const hitDamage = (weapon: number, margin: number, divisor = 1): number =>
  divideDamage(Math.max(0, weapon + margin), divisor);

/** Each level soaks up its own value, or 1, and the rest bleeds over into the next. */
export function levelAfter(level: number, damage: number): number {
  while (damage > 0 && level > 1) damage -= level--;
  return level - Math.max(0, damage);
}

export const isOut = (level: number): boolean => level < LAST_CONSCIOUS_LEVEL;

export const isDead = (level: number, rule: DeathRule): boolean => rule === "-10" && level <= DEADLY_LEVEL;

/** Indexes into `stats`, first to act first. Ties go to the higher statistic, and then to a new roll. */
export function initiativeOrder(totals: number[], stats: number[], die: Die): number[] {
  const rerolls: number[][] = [];
  const reroll = (index: number, attempt: number): number => ((rerolls[index] ??= [])[attempt] ??= drawTotal(die, 0));
  const ahead = (a: number, b: number): number => {
    let lead = (totals[b] ?? 0) - (totals[a] ?? 0) || (stats[b] ?? 0) - (stats[a] ?? 0);
    // The bound only matters with dice that never differ.
    for (let attempt = 0; lead === 0 && attempt < 20; attempt++) lead = 0 - reroll(a, attempt) + reroll(b, attempt);
    return lead;
  };
  return totals.map((_, index) => index).sort(ahead);
}
