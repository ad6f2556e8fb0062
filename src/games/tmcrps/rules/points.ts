import { type Costs, MAX_RATING } from "./tables";

export const USUAL_BUDGET = 20;

/** `stat` is the unwounded value of the linked statistic, if there is one. */
export const skillCap = (stat?: number): number => (stat === undefined ? MAX_RATING : Math.min(MAX_RATING, stat + 1));

const levelsAbove = (ratings: number[]): number => ratings.reduce((total, rating) => total + Math.max(0, rating), 0);

/** Every two statistic levels below 0 pay for one above it. */
export const levelsTraded = (stats: number[]): number => Math.floor(levelsAbove(stats.map((stat) => -stat)) / 2);

export const pointsSpent = (stats: number[], skills: number[], gifts: number, costs: Costs): number =>
  (levelsAbove(stats) - levelsTraded(stats)) * costs.stat + levelsAbove(skills) * costs.skill + gifts * costs.gift;

export const freeLevelsAsPoints = (stats: number, skills: number, gifts: number, costs: Costs): number =>
  stats * costs.stat + skills * costs.skill + gifts * costs.gift;
