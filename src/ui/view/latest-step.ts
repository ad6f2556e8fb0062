import type { Finished, Origin } from "./dispatcher";
import { LAST_REPORT } from "./results";
import type { ViewState } from "./view-state";

/** What `History` files the steps of commands under, since they have no view. */
const NO_VIEW = "";

/** Where the last action that had anything to say came from, so that its result can be shown elsewhere too. */
export class LatestStep {
  origin: (Origin & { id: string }) | undefined;

  constructor(private viewState: ViewState) {}

  record({ origin, report }: Finished): void {
    const { id = NO_VIEW } = origin;
    if (report.lines.length === 0 && report.failure === undefined) return;
    if (origin.id === undefined) {
      // A notice says why a command was refused.
      if (report.lines.length === 0) return;
      this.viewState.set(id, LAST_REPORT, report);
    }
    this.origin = { ...origin, id };
  }

  /** Follows views whose ids have changed. */
  rename(renamed: (id: string) => string): void {
    if (this.origin) this.origin.id = renamed(this.origin.id);
  }
}
