import type { Note } from "../markdown/note";
import { type Block, noteName } from "../play/block";
import { type NotePlan, planStep, proveEdits, Stale } from "../play/commit";
import { type Die, realDie, replayable } from "../play/dice";
import { DiceCup } from "../play/dice-cup";
import type { Library } from "../play/library";
import { Refusal } from "../play/refusal";
import { type Action, Step } from "../play/step";
import type { Change } from "../play/undo";
import { Unread } from "../play/world";
import type { Indexer } from "./indexer";
import type { Links } from "./links";
import type { Notes } from "./notes";

export interface Request {
  action: Action;
  /** The note that the user is looking at, which takes the log unless a session is running. */
  lookedAt?: string;
  logHeading: string;
  /** The block that the log should go under. */
  under?: Block;
  tableDice?: () => string;
}

export interface Outcome {
  /** Absent if the action refused. */
  step?: Step;
  /** What was written, even if something later failed. */
  changes: Change[];
  /** Every change was written, though the log may not have been. */
  paid: boolean;
  loggedTo?: string;
  failure?: Error;
}

const MAX_RUNS = 20;

const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));

/** The one way that notes are changed: one action at a time, on freshly read text. */
export class Writer {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private library: Library,
    private notes: Notes,
    private links: Links,
    private indexer: Indexer,
  ) {}

  /** Keeps later requests waiting, such as while a button is held down that a write would rebuild. */
  holdFor(pause: Promise<unknown>): void {
    this.queue = this.queue.then(() => pause);
  }

  /** `report` is called before the next request starts, and before any view is redrawn. */
  submit(request: Request, report: (outcome: Outcome) => void): Promise<Outcome> {
    const done = this.queue.then(async () => {
      const outcome = await this.carryOut(request);
      report(outcome);
      this.library.announce();
      return outcome;
    });
    this.queue = done.catch((error: unknown) => console.error(error));
    return done;
  }

  /** Runs an action, again if need be, until every note that it used has been read afresh. Writes nothing. */
  async rehearse(
    request: Pick<Request, "action" | "lookedAt" | "tableDice">,
    dice: () => Die = replayable(realDie),
  ): Promise<{ step: Step; texts: Map<string, string | undefined> }> {
    await this.indexer.ready();
    this.indexer.flushTyping();
    const texts = new Map<string, string | undefined>();
    const noteAt = (path: string): Note | undefined =>
      texts.has(path) ? this.notes.scan(path, texts.get(path) ?? "") : undefined;
    for (let runs = 0; runs < MAX_RUNS; runs++) {
      const step = new Step(this.library, this.links, noteAt);
      step.dice = new DiceCup(dice(), request.tableDice?.());
      if (request.lookedAt !== undefined)
        step.logPath = this.library.sessionNotes()[0] ?? this.links.currentPath(request.lookedAt);
      let error: Error | undefined;
      try {
        request.action(step);
      } catch (thrown) {
        error = asError(thrown);
      }
      const wanted = [
        ...step.pathsRead,
        ...step.noteEdits.map(({ path }) => path),
        step.logPath,
        error instanceof Unread ? error.path : "",
      ];
      const unread = [...new Set(wanted)].filter((path) => path && !texts.has(path));
      const fresh = await Promise.all(unread.map((path) => this.notes.read(path)));
      let changed = error instanceof Unread;
      for (const [i, path] of unread.entries()) {
        texts.set(path, fresh[i]);
        changed = this.indexer.update(path, fresh[i]) || changed;
      }
      if (changed) continue;
      if (error) throw error;
      return { step, texts };
    }
    throw new Refusal("The notes kept changing, so nothing was written. Try again.");
  }

  private async carryOut(request: Request): Promise<Outcome> {
    const dice = replayable(realDie);
    for (let tries = 1; ; tries++) {
      const outcome: Outcome = { changes: [], paid: false };
      const landed: string[] = [];
      try {
        const { step, texts } = await this.rehearse(request, dice);
        outcome.step = step;
        const under = request.under && step.current(request.under);
        const plans = planStep(step, {
          heading: request.logHeading,
          now: new Date(),
          under: under?.path === step.logPath ? under : undefined,
        });
        const changesState = (plan: NotePlan): boolean => plan.changes.length + plan.others.length > 0;
        // A lone note is proved as it is written. Several are all proved before the first is touched.
        if (plans.length > 1)
          for (const plan of plans.filter(changesState))
            proveEdits(this.notes.scan(plan.path, texts.get(plan.path) ?? ""), plan);
        for (const [i, plan] of plans.entries()) {
          outcome.paid = !plans.slice(i).some(changesState);
          await this.write(plan, landed, step.undoable);
          outcome.changes.push(...plan.changes);
          if (plan.log) outcome.loggedTo = plan.path;
        }
        for (const done of step.whenWritten) done();
        return { ...outcome, paid: true };
      } catch (thrown) {
        if (thrown instanceof Stale && landed.length === 0 && tries < 5) continue;
        return { ...outcome, failure: asError(thrown) };
      }
    }
  }

  private async write(plan: NotePlan, landed: string[], undoable: boolean): Promise<void> {
    try {
      const { text } = await this.notes.write(plan.path, (note) => proveEdits(note, plan));
      landed.push(plan.path);
      this.indexer.update(plan.path, text);
      for (const { before, after } of plan.changes) this.library.succeed(before, after);
    } catch (thrown) {
      if (thrown instanceof Refusal && landed.length === 0) throw thrown;
      const saved =
        landed.length > 0
          ? `The change to ${landed.map(noteName).join(" and ")} was saved${undoable ? ", and Undo takes it back" : ""}.`
          : "Nothing was changed.";
      throw new Refusal(
        `${noteName(plan.path)} could not be written: ${asError(thrown).message.replace(/\.$/, "")}. ${saved}`,
      );
    }
  }
}
