import type { FightBlock } from "../../index/block";
import type { Changes } from "../../index/changes";
import type { VaultReader } from "../../index/vault-reader";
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
  if (!previous?.lines.length && report.failure === undefined) return undefined;
  return { ...report, ...previous, failure: report.failure };
}

/** What came of the actions so far. */
export class Results {
  /** The latest first. */
  recent: Report[] = [];
  lastRoll: Action | undefined;
  /** The id of the view that the last roll was made from, if it was made from one. */
  lastRolledIn: string | undefined;
  /** The last note, other than the one in view, that the user was told has the log. */
  private knownLog: string | undefined;
  private playedIn: FightBlock | undefined;

  constructor(
    private viewState: ViewState,
    private changes: Changes,
  ) {}

  /** The fight that was last played in, as it is now. */
  lastFight(vault: VaultReader): FightBlock | undefined {
    return this.playedIn && vault.find(this.playedIn);
  }

  record({ origin: { id, lookedAt, announce }, outcome, report, undone }: Finished): void {
    const { viewState } = this;
    for (const { after } of outcome.changes) if (after.kind === "encounter") this.playedIn = after;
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
    if (undone) viewState.set(undone.origin, HAS_UNDONE, true);
    if (undone && undone.origin !== id) viewState.set(undone.origin, LAST_REPORT, undefined);
    if (id !== undefined) viewState.set(id, LAST_REPORT, nextReport(viewState.get(id, LAST_REPORT), report));
    this.changes.mark(RESULTS_KEY);
  }
}
