import type { Die } from "../../../play/dice/dice";

export const rollTotal = (positive: number, negative: number, score: number): number => positive - negative + score;

export const drawTotal = (die: Die, score: number): number => rollTotal(die(), die(), score);

export const meets = (total: number, difficulty: number): boolean => total >= difficulty;

/** In how many of the 36 rolls the dice differ by each amount. */
const SPREAD = Array.from({ length: 11 }, (_, i) => ({ difference: i - 5, ways: 6 - Math.abs(i - 5) }));

const waysToMeet = (score: number, difficulty: number): number =>
  SPREAD.reduce((total, { difference, ways }) => total + (meets(difference + score, difficulty) ? ways : 0), 0);

export const rollChance = (score: number, difficulty: number): number => waysToMeet(score, difficulty) / 36;

/** The chance of the strictly higher total, since a tie has no winner, and of meeting any `difficulty` with it. */
export const winChance = (score: number, against: number, difficulty = -Infinity): number =>
  SPREAD.reduce(
    (total, { difference, ways }) => total + ways * waysToMeet(score, Math.max(difficulty, against + difference + 1)),
    0,
  ) / 1296;

export type Doubles = "bad" | "good" | "nifty";

export function doubles(positive: number, negative: number, knownFor: boolean): Doubles | undefined {
  if (positive !== negative) return undefined;
  return positive === 1 ? "bad" : positive === 6 ? "good" : knownFor ? "nifty" : undefined;
}
