import type { Block } from "../../index/block";
import type { Place } from "../../index/places";
import { Refusal } from "../../index/refusal";
import type { History, Receipt, Reversal } from "../../play/transactions/history";
import type { Action } from "../../play/transactions/transaction";
import type { Outcome, Writer } from "../../vault/writer";
import { type Report, reportOf } from "./report";
import { slot, type Slot } from "./slots";
import type { ViewState } from "./view-state";

/** Where an action comes from. */
export interface Origin {
  /** The view that shows the outcome. Without one, a notice does. */
  id?: string;
  /** The note in view. `play/place/log-note.ts` says whether it takes the log. */
  lookedAt: Place;
  /** The block that the log may go under. */
  block?: Block;
  /** Shows a notice as well, for a view that is not on screen. */
  announce?: boolean;
}

/** An action that has been carried out, or refused. */
export interface Finished {
  origin: Origin;
  outcome: Outcome;
  report: Report;
  /** The earlier action that this one took back. */
  undone?: Receipt;
}

export interface PlaySettings {
  readonly tableDice: boolean;
  readonly logHeading: string;
  readonly logsUnderBlock: boolean;
}

/** The faces that were rolled by hand, for the view's next roll. */
export const TABLE_DICE = slot("");

/** Takes every action, from a button or a command, to the writer, and tells its listeners what came of it. */
export class Dispatcher {
  private listeners: ((finished: Finished) => void)[] = [];

  constructor(
    private writer: Writer,
    private history: History,
    private viewState: ViewState,
    private settings: PlaySettings,
  ) {}

  /** The listener is called after each action, before any view is redrawn. */
  listen(listener: (finished: Finished) => void): void {
    this.listeners.push(listener);
  }

  /** `spends` are the slots that the action uses up. They are emptied at once, and come back if it is refused. */
  act(origin: Origin, action: Action, spends: readonly Slot<unknown>[] = []): Promise<Outcome> {
    const spent = this.viewState.take(origin.id ?? "", spends);
    const done = this.submit(origin, action, (outcome, id) => {
      this.history.record(id, outcome);
      if (!outcome.saved) for (const [slot, value] of spent) this.viewState.set(id, slot, value);
      return undefined;
    });
    if (spent.size > 0) this.viewState.redrawNow();
    return done;
  }

  /** Takes back the last action from the view that has the id `from`, or else the last of all. */
  undo(origin: Origin, from?: string): Promise<Outcome> {
    return this.reverse(origin, this.history.undo(from));
  }

  reverse(origin: Origin, reversal: Reversal): Promise<Outcome> {
    return this.submit(origin, reversal.action, (outcome) => reversal.settle(outcome));
  }

  /** `record` enters the outcome in the history, and returns what it has undone, if anything. */
  private submit(
    origin: Origin,
    action: Action,
    record: (outcome: Outcome, id: string) => Receipt | undefined,
  ): Promise<Outcome> {
    const { writer, viewState, settings } = this;
    const tableDice = (): string => (settings.tableDice ? viewState.get(origin.id ?? "", TABLE_DICE) : "");
    const under = settings.logsUnderBlock ? origin.block : undefined;
    const { lookedAt, block } = origin;
    const shownIn = block?.kind === "char" || block?.kind === "party" ? lookedAt : undefined;
    const storeMemory = (): void => viewState.save();
    return writer.submit(
      { action, lookedAt, shownIn, under, tableDice, storeMemory },
      settings.logHeading,
      (outcome) => {
        const { id = "" } = origin;
        const { saved, transaction, failure } = outcome;
        if (failure && !(failure instanceof Refusal)) console.error(failure);
        if (saved && !transaction?.dice.typed && tableDice()) viewState.set(id, TABLE_DICE, "");
        const finished = { origin, outcome, report: reportOf(outcome), undone: record(outcome, id) };
        for (const listener of this.listeners) listener(finished);
        viewState.save();
      },
    );
  }
}
