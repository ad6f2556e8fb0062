import { Notice } from "obsidian";
import { type Line } from "../markdown/line";
import { type Block, blockId } from "../play/block";
import { Refusal } from "../play/refusal";
import type { Result, Roll } from "../play/roll";
import type { Action } from "../play/step";
import { Overtaken, type Receipt, undo } from "../play/undo";
import type { Outcome } from "../vault/writer";
import type { Runtime } from "./runtime";
import { DEFAULT_HEADING } from "./settings";
import { tidy } from "../markdown/names";

/** What the last step did, as a view shows it. */
export interface Shown {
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
const UNDO_STEPS = 200;
const RECENT_STEPS = 12;

/** Takes actions from views and commands to the writer, and keeps what came of them for showing and undoing. */
export class Referee {
  recent: Shown[] = [];
  lastRoll: Roll | undefined;
  /** The fight that was last played in. */
  lastFight: Block | undefined;
  private receipts: Receipt[] = [];

  constructor(private runtime: Runtime) {}

  get logHeading(): string {
    return tidy(this.runtime.settings.logHeading.replace(/^#+ /, "")) || DEFAULT_HEADING;
  }

  undoable(id?: string): Receipt | undefined {
    return this.receipts.findLast((receipt) => id === undefined || receipt.origin === id);
  }

  act(origin: Origin, action: Action): Promise<Outcome> {
    return this.submit(origin, action, (outcome, id) => {
      const { step, changes, paid } = outcome;
      if (!step?.undoable || !(paid || changes.length > 0)) return;
      const receipt = { origin: id, changes, lines: step.lines, results: step.results };
      this.receipts = [...this.receipts.slice(1 - UNDO_STEPS), receipt];
    });
  }

  /** Takes back the last step from this view, or with `anywhere` the last of all. */
  undo(origin: Origin, anywhere = false): Promise<Outcome> {
    let receipt: Receipt | undefined;
    const action: Action = (step) => {
      receipt = this.undoable(anywhere ? undefined : origin.id);
      if (!receipt) throw new Refusal("There is nothing to undo.");
      undo(step, receipt);
    };
    return this.submit(origin, action, ({ paid, failure, changes }) => {
      if (!receipt) return;
      // What was put back before a failure must not be put back again.
      receipt.changes = receipt.changes.filter(
        ({ after }) => !changes.some(({ before }) => blockId(before) === blockId(after)),
      );
      if (paid || failure instanceof Overtaken) this.receipts = this.receipts.filter((other) => other !== receipt);
      if (paid) this.runtime.audience.retract(receipt.results);
      if (anywhere) this.runtime.memory.set(receipt.origin, "shown", undefined);
    });
  }

  private submit(origin: Origin, action: Action, record: (outcome: Outcome, id: string) => void): Promise<Outcome> {
    const { writer, memory, settings, library } = this.runtime;
    const tableDice = (): string =>
      (settings.tableDice && (memory.get(origin.id ?? "", TABLE_DICE) as string | undefined)) || "";
    const under = settings.logPlacement === "under" ? origin.block : undefined;
    return writer.submit(
      { action, lookedAt: origin.lookedAt, logHeading: this.logHeading, under, tableDice },
      (outcome) => {
        const { step, paid, failure, changes, loggedTo } = outcome;
        let id = origin.id ?? "";
        for (const { before, after } of changes) {
          if (after.kind === "encounter") this.lastFight = after;
          const [from, to] = [blockId(before), blockId(after)];
          if (from !== to) this.runtime.renameViews((other) => (other === from ? to : other));
          if (id === from) id = to;
        }
        record(outcome, id);
        if (failure && !(failure instanceof Refusal)) console.error(failure);
        const done = paid ? step : undefined;
        const shown: Shown = {
          lines: done?.lines ?? [],
          results: done?.results ?? [],
          loggedTo,
          failure: failure?.message,
          at: Date.now(),
        };
        if (done && !done.dice.typed && tableDice()) memory.set(id, TABLE_DICE, "");
        this.lastRoll = done?.repeatable ?? this.lastRoll;
        if (shown.lines.length > 0) this.recent = [shown, ...this.recent.slice(0, RECENT_STEPS - 1)];
        this.runtime.audience.record(shown.results);
        library.touch(RECENT);
        const previous = memory.get(id, "shown") as Shown | undefined;
        const announced = origin.id === undefined || origin.announce;
        if (announced) this.runtime.announcer.show(shown);
        // A step that logged nothing leaves the last result in place.
        const kept =
          shown.lines.length > 0
            ? shown
            : (previous?.lines.length || failure) && { ...shown, ...previous, failure: shown.failure };
        if (origin.id !== undefined) memory.set(id, "shown", kept || undefined);
        // The view may be scrolled away, and a write that failed must not go unseen.
        if (!announced && failure && step) new Notice(failure.message, 10_000);
      },
    );
  }

  rename(renamed: (id: string) => string, moved: (block: Block) => Block = (block) => block): void {
    this.lastFight &&= moved(this.lastFight);
    for (const receipt of this.receipts) {
      receipt.origin = renamed(receipt.origin);
      receipt.changes = receipt.changes.map((change) => ({ ...change, after: moved(change.after) }));
    }
  }
}
