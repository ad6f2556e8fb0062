import { Notice } from "obsidian";
import type { Runtime } from "../../app/runtime";
import { DEFAULT_HEADING } from "../../app/settings";
import type { Block } from "../../index/block";
import { Refusal } from "../../index/refusal";
import type { Line } from "../../markdown/line";
import { type EditorChange, History, type Receipt, type Reversal } from "../../play/transactions/history";
import type { Action, Result } from "../../play/transactions/transaction";
import { tidy } from "../../text/names";
import type { Outcome } from "../../vault/writer";

/** What the last step did, as a view shows it. */
export interface Report {
  lines: Line[];
  results: Result[];
  loggedTo?: string;
  failure?: string;
  at: number;
}

export interface Origin {
  /** The view that shows the outcome. Without one, a notice does. */
  id?: string;
  lookedAt: string;
  block?: Block;
  /** Shows a notice as well, for a view that is not on screen. */
  announce?: boolean;
}

export const RECENT = "recent";
export const TABLE_DICE = "table dice";
const RECENT_STEPS = 12;

/** Takes actions from views and commands to the writer, and keeps what came of them for showing and undoing. */
export class Dispatcher {
  recent: Report[] = [];
  lastRoll: Action | undefined;
  private playedIn: Block | undefined;
  private history = new History();
  /** Those of steps still being written, whose views may get new ids meanwhile. */
  private origins = new Set<Origin>();

  constructor(private runtime: Runtime) {}

  /** The fight that was last played in. */
  get lastFight(): Block | undefined {
    return this.playedIn && this.runtime.scope("").vault.find(this.playedIn);
  }

  get logHeading(): string {
    return tidy(this.runtime.settings.logHeading.replace(/^#+ /, "")) || DEFAULT_HEADING;
  }

  undoable(id?: string): Receipt | undefined {
    return this.history.latest(id);
  }

  act(origin: Origin, action: Action): Promise<Outcome> {
    return this.submit(origin, action, (outcome, id) => this.history.record(id, outcome));
  }

  /** Takes back the last step from this view, or with `anywhere` the last of all. */
  undo(origin: Origin, anywhere = false): Promise<Outcome> {
    return this.reverse(origin, this.history.undo(anywhere ? undefined : origin.id));
  }

  followEditor(change: EditorChange): void {
    const reversal = this.history.follow(change, (path) => this.runtime.links.currentPath(path));
    if (reversal) void this.reverse({ lookedAt: change.path }, reversal);
  }

  /** Follows views whose ids have changed. */
  rename(renamed: (id: string) => string): void {
    this.history.rename(renamed);
    for (const origin of this.origins) origin.id &&= renamed(origin.id);
  }

  private reverse(origin: Origin, reversal: Reversal): Promise<Outcome> {
    const { audience, viewState } = this.runtime;
    return this.submit(origin, reversal.action, (outcome, id) => {
      const undone = reversal.settle(outcome);
      if (!undone) return;
      audience.retract(undone.results);
      if (undone.origin !== id) viewState.set(undone.origin, "shown", undefined);
    });
  }

  private submit(given: Origin, action: Action, record: (outcome: Outcome, id: string) => void): Promise<Outcome> {
    const { writer, viewState, settings } = this.runtime;
    const origin = { ...given };
    this.origins.add(origin);
    const tableDice = (): string =>
      (settings.tableDice && (viewState.get(origin.id ?? "", TABLE_DICE) as string | undefined)) || "";
    const under = settings.logPlacement === "under" ? origin.block : undefined;
    return writer.submit({ action, lookedAt: origin.lookedAt, under, tableDice }, this.logHeading, (outcome) => {
      this.origins.delete(origin);
      const id = origin.id ?? "";
      record(outcome, id);
      if (outcome.saved && !outcome.transaction?.dice.typed && tableDice()) viewState.set(id, TABLE_DICE, "");
      this.show(origin, outcome);
    });
  }

  private show(origin: Origin, outcome: Outcome): void {
    const { id } = origin;
    const { viewState, vaultIndex, audience, announcer } = this.runtime;
    const { transaction, saved, failure, changes, loggedTo } = outcome;
    if (failure && !(failure instanceof Refusal)) console.error(failure);
    const done = saved ? transaction : undefined;
    const lines = [...(done?.lines ?? []), ...(done?.remarks ?? [])];
    const shown: Report = { lines, results: done?.results ?? [], loggedTo, failure: failure?.message, at: Date.now() };
    this.playedIn = changes.findLast(({ after }) => after.kind === "encounter")?.after ?? this.playedIn;
    this.lastRoll = done?.repeatable ?? this.lastRoll;
    if (lines.length > 0) this.recent = [shown, ...this.recent.slice(0, RECENT_STEPS - 1)];
    audience.record(shown.results);
    vaultIndex.touch(RECENT);
    if (id === undefined || origin.announce) announcer.show(shown);
    // The view may be scrolled away, and a write that failed must not go unseen.
    else if (failure && transaction) new Notice(failure.message, 10_000);
    if (id === undefined) return;
    const previous = viewState.get(id, "shown") as Report | undefined;
    // A step that says nothing leaves the last result in place.
    const kept =
      lines.length > 0
        ? shown
        : (previous?.lines.length || failure) && { ...shown, ...previous, failure: shown.failure };
    viewState.set(id, "shown", kept || undefined);
  }
}
