import type { Die } from "../../../play/dice/dice";

const LOWEST_LIVE_DIE = 3;

/** An Oddity Point is paid before the dice are counted. */
export const dicePool = (trait: number, oddity: number, spend = false): number =>
  Math.max(0, spend ? Math.min(trait + 1, oddity - 1) : Math.min(trait, oddity));

export const spendAddsDie = (trait: number, oddity: number): boolean =>
  dicePool(trait, oddity, true) > dicePool(trait, oddity);

/** `action` counts the turn's actions from 1. */
export const adjustCheckNumber = (checkNumber: number, specialAbility = false, action = 1): number =>
  checkNumber - (specialAbility ? 1 : 0) + action - 1;

export const failsAutomatically = (highest: number): boolean => highest < LOWEST_LIVE_DIE;

/** The lowest highest die that succeeds. */
const dieNeeded = (bonus: number, checkNumber: number): number => Math.max(LOWEST_LIVE_DIE, checkNumber - bonus);

export interface CheckResult {
  highest: number;
  total: number;
  /** Null with no Check Number, unless the failure is automatic. */
  success: boolean | null;
}

export function resolveCheck(faces: number[], bonus: number, checkNumber?: number): CheckResult {
  const highest = Math.max(...faces);
  const open = failsAutomatically(highest) ? false : null;
  return {
    highest,
    total: highest + bonus,
    success: checkNumber === undefined ? open : highest >= dieNeeded(bonus, checkNumber),
  };
}

export function checkChance(dice: number, bonus: number, checkNumber: number): number {
  const missing = Math.min(6, dieNeeded(bonus, checkNumber) - 1);
  return (6 ** dice - missing ** dice) / 6 ** dice;
}

/** Whether a check succeeds, for simulations, which need no faces. */
export function passesCheck(die: Die, dice: number, bonus: number, checkNumber: number): boolean {
  const needed = dieNeeded(bonus, checkNumber);
  for (let i = 0; i < dice; i++) if (die() >= needed) return true;
  return false;
}
