import type { Changes } from "../../index/changes";
import type { Place } from "../../index/places";
import type { Action } from "../../play/transactions/transaction";
import type { Finished } from "./dispatcher";
import type { Report } from "./report";
import { slot } from "./slots";
import type { ViewState } from "./view-state";

const MOST_RECENT = 12;

/** Changes with every action. */
export const RESULTS_KEY = "results";

/** What a view shows of the last action taken from it. */
export const LAST_REPORT = slot<Report | undefined>(undefined);

/** A step from the view has been undone, and the editor may yet redo it. */
export const HAS_UNDONE = slot(false);

/** An action that says nothing leaves the last result in place, and only brings or clears a failure. */
function nextReport(previous: Report | undefined, report: Report): Report | undefined {
  if (report.lines.length > 0) return report;
  if (report.session && previous?.session !== report.session) previous = undefined;
  if (!previous?.lines.length && report.failure === undefined) return undefined;
  return { ...report, ...previous, failure: report.failure };
}

/** What came of the actions so far. */
export class Results {
  /** The latest first. */
  recent: Report[] = [];
  /** From any view or command. */
  latest: Report | undefined;
  lastRoll: Action | undefined;
  /** The id of the view that the last roll was made from, if it was made from one. */
  lastRolledIn: string | undefined;
  /** The last note, other than the one in view, that the user was told has the log. */
  private knownLog: Place | undefined;

  constructor(
    private viewState: ViewState,
    private changes: Changes,
  ) {}

  record({ origin: { id, lookedAt, announce }, outcome, report, undone }: Finished): void {
    const { viewState } = this;
    const repeatable = outcome.saved && outcome.transaction?.repeatable;
    // A repeat is announced as well, but still belongs to the view that first made the roll.
    const isOnScreen = !announce || id === this.lastRolledIn;
    if (repeatable) [this.lastRoll, this.lastRolledIn] = [repeatable, isOnScreen ? id : undefined];
    const { loggedTo } = report;
    if (loggedTo && loggedTo !== lookedAt && loggedTo !== this.knownLog) {
      report.isLogNews = true;
      this.knownLog = loggedTo;
    }
    if (report.lines.length > 0) this.recent = [report, ...this.recent].slice(0, MOST_RECENT);
    // A notice says why a command was refused.
    if (id !== undefined || report.lines.length > 0) this.latest = nextReport(this.latest, report);
    if (undone) viewState.set(undone.origin, HAS_UNDONE, true);
    if (undone && undone.origin !== id) viewState.set(undone.origin, LAST_REPORT, undefined);
    if (id !== undefined) viewState.set(id, LAST_REPORT, nextReport(viewState.get(id, LAST_REPORT), report));
    this.changes.mark(RESULTS_KEY);
  }
}
