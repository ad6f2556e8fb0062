/** What a fight's forecast is made from, for every place that shows one. */
import type { VaultReader } from "../../index/vault-reader";
import { meanOf } from "../dice/notation";
import type { Fight, Unrolled } from "./contract";
import { type Team, TEAMS } from "./entrants";
import { fightAssuming } from "./fight";
import { assumedIn, Forecaster } from "./forecast";

export interface ForecastPlan {
  /** With each count that is dice at its average. */
  fight: Fight;
  averages: (Unrolled & { number: number })[];
  /** A side with nobody standing, which leaves nothing to forecast. */
  beaten?: Team;
  /** Plans with the same key give the same figures. */
  key: string;
  start(): Forecaster;
}

export function planForecast(vault: VaultReader, listed: Fight): ForecastPlan {
  const averages = listed.unrolled.map((entry) => ({ ...entry, number: Math.max(1, Math.round(meanOf(entry.dice))) }));
  const counts = Object.fromEntries(averages.map(({ key, number }) => [key, number]));
  const fight = averages.length > 0 ? fightAssuming(vault, listed, { ...listed.state?.counts, ...counts }) : listed;
  const { game, rules, fighters } = fight;
  const cast = fighters.map(({ team, sheet, marks }) => [team, sheet, marks]);
  return {
    fight,
    averages: averages.filter(({ waits }) => !waits),
    beaten: TEAMS.find((side) => fighters.every(({ team, health }) => team !== side || health.down)),
    key: JSON.stringify([game.id, assumedIn(fight), rules, cast]),
    start: () => new Forecaster(fight),
  };
}

/** A share of simulated fights is an estimate, and never a certainty. */
export const estimateOf = (number: number, fights: number): number => Math.min(0.999, Math.max(0.001, number / fights));
