/** The forecasts of an adventure's fights. One is worked out again only when something that decides it has changed. */
import type { VaultReader } from "../../index/vault-reader";
import { keepLatest } from "../../text/values";
import { meanOf } from "../dice/notation";
import type { Fight } from "../fights/contract";
import { TEAMS } from "../fights/entrants";
import { fightAssuming } from "../fights/fight";
import { assumedIn, type Forecast, Forecaster } from "../fights/forecast";

const MOST_KEPT = 1000;

export interface ForecastPlan {
  /** The same for fights that would play out the same. */
  key: string;
  start(): Forecaster;
}

/** Undefined if a side has nobody standing. */
export function planForecast(vault: VaultReader, listed: Fight): ForecastPlan | undefined {
  const counts = listed.unrolled.map(({ key, dice }) => [key, Math.max(1, Math.round(meanOf(dice)))] as const);
  const fight = counts.length > 0 ? fightAssuming(vault, listed, Object.fromEntries(counts)) : listed;
  if (TEAMS.some((side) => fight.fighters.every(({ team, health }) => team !== side || health.down))) return undefined;
  const key = JSON.stringify([
    assumedIn(fight),
    fight.rules,
    fight.fighters.map(({ team, sheet, marks }) => [team, sheet, marks]),
  ]);
  return { key, start: () => new Forecaster(fight) };
}

export class Forecasts {
  private finished = new Map<string, Forecast>();
  private running: { key: string; forecaster: Forecaster } | undefined;

  of({ key }: ForecastPlan): Forecast | undefined {
    return this.finished.get(key);
  }

  /** Returns whether the forecast is now complete. */
  workOn(plan: ForecastPlan, milliseconds: number): boolean {
    if (this.running?.key !== plan.key) this.running = { key: plan.key, forecaster: plan.start() };
    const { key, forecaster } = this.running;
    if (!forecaster.runFor(milliseconds)) return false;
    keepLatest(this.finished, key, forecaster.forecast, MOST_KEPT);
    this.running = undefined;
    return true;
  }
}
