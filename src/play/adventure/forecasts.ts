/** The forecasts of an adventure's fights. One is worked out again only when something that decides it has changed. */
import { keepLatest } from "../../text/values";
import type { Forecast, Forecaster } from "../fights/forecast";
import type { ForecastPlan } from "../fights/forecast-plan";

const MOST_KEPT = 1000;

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
