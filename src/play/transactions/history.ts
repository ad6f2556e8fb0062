/** The steps taken so far, for Undo, and for following the editor's own undo into other notes. */
import { type Block, noteName } from "../../index/block";
import type { Place } from "../../index/places";
import { attempt, Refusal } from "../../index/refusal";
import { line, type Line } from "../../markdown/line";
import { summaryOf, undoneEntry } from "../log/log-entries";
import type { Action, MemoryChange, Result, Transaction } from "./transaction";
import { Overtaken, takeBack } from "./undo";
import { linesNotAbout, type Outcome } from "./write-step";

const MOST_STEPS = 200;

type Written = Pick<Outcome, "writes" | "moves">;

/** What one step wrote. */
export interface Receipt extends Written {
  /** The id of the view that the step was taken from. */
  origin: string;
  /** What the step said of itself, in the log or on screen. */
  lines: Line[];
  results: Result[];
  loggedTo?: Place;
  loggedUnder?: Block;
  memory: MemoryChange[];
  alsoUndo?: Action;
  session?: string;
  /** It has not been undone. */
  stands: boolean;
  /** The user has been told that it cannot be undone for now, so Undo goes on past it. */
  refused?: boolean;
  /** If it is itself an undo, the step that it took back. */
  undid?: Receipt;
  /** Once the editor has undone it: what we then changed in other notes to match. */
  matched?: Written;
  undoneInEditor?: boolean;
}

/** An action, with what to note once it has been carried out. `settle` returns the step that no longer stands. */
export interface Reversal {
  action: Action;
  settle(outcome: Outcome): Receipt | undefined;
}

/** One undo or redo by an editor. */
export interface EditorChange {
  path: string;
  isRedo: boolean;
  added: string;
  removed: string;
}

const sameText = (a: string, b: string): boolean => a.replace(/\s/g, "") === b.replace(/\s/g, "");

/** Says that a step no longer stands, or stands again, in the log that has its lines. */
function tell(transaction: Transaction, receipt: Receipt, stands: boolean, exceptIn?: string): void {
  const path = receipt.loggedTo?.path;
  const lines = stands ? receipt.lines : [undoneEntry(receipt.lines)];
  const withdrawal = (withdrawn: boolean) => () => receipt.results.forEach((result) => (result.withdrawn = withdrawn));
  const done = [...receipt.memory, { make: withdrawal(false), unmake: withdrawal(true) }];
  const undone = done.map(({ make, unmake }) => ({ make: unmake, unmake: () => make?.() })).reverse();
  transaction.memory.push(...(stands ? done : undone));
  if (!stands) receipt.alsoUndo?.(transaction);
  if (!path || path === exceptIn || transaction.linkTarget(path, path) !== path)
    return transaction.remark(stands ? line`Redone: ${summaryOf(lines)}` : undoneEntry(receipt.lines));
  transaction.logPath = path;
  transaction.takenFrom = undefined;
  transaction.logUnder = receipt.loggedUnder;
  transaction.lines.push(...lines);
}

export class History {
  private receipts: Receipt[] = [];

  /** The last step that stands, of those from one view or of all. */
  latest(origin?: string): Receipt | undefined {
    return this.standing(origin)[0];
  }

  record(origin: string, outcome: Outcome, undid?: Receipt): void {
    const { transaction, writes, moves, loggedTo, saved, session } = outcome;
    if (!saved || !transaction?.noteEdits.every(({ undoable }) => undoable)) return;
    if (writes.length + transaction.lines.length === 0) return;
    const [said = [line`Edit of ${noteName(writes[0]?.place.path ?? "")}`]] = [
      transaction.lines,
      transaction.remarks,
    ].filter((lines) => lines.length > 0);
    const { results, logUnder: loggedUnder, memory, alsoUndo } = transaction;
    const receipt = { origin, writes, moves, lines: said, results, loggedTo, loggedUnder, memory, alsoUndo, session };
    this.receipts = [...this.receipts.slice(1 - MOST_STEPS), { ...receipt, stands: !undid, undid }];
  }

  /** Takes back the last step from a view, or of all. A step that is refused stays, since a later undo may clear its way. */
  undo(origin?: string): Reversal {
    let chosen: Receipt | undefined;
    const action: Action = (transaction) => {
      let refusal = new Refusal("There is nothing to undo.");
      for (const receipt of this.standing(origin)) {
        chosen = receipt;
        const overtaken = attempt(() => takeBack(transaction, receipt));
        if (!overtaken) return tell(transaction, receipt, false);
        if (!(overtaken instanceof Overtaken) || !receipt.refused) throw overtaken;
        refusal = overtaken;
      }
      throw refusal;
    };
    const settle = (outcome: Outcome): Receipt | undefined => {
      if (!chosen) return undefined;
      chosen.refused = outcome.failure instanceof Overtaken;
      if (!outcome.saved) return undefined;
      chosen.stands = false;
      this.record(chosen.origin, outcome, chosen);
      return chosen;
    };
    return { action, settle };
  }

  /** An editor undoes or redoes a step in its own note only. This does the rest, if the change was a step of ours. */
  follow({ path, isRedo, added, removed }: EditorChange): Reversal | undefined {
    const [ours, theirs] = isRedo ? [added, removed] : [removed, added];
    const fits = ({ writes, undoneInEditor = false }: Receipt): boolean =>
      undoneInEditor === isRedo &&
      writes.some(
        (write) => write.place.path === path && sameText(write.added, ours) && sameText(write.removed, theirs),
      );
    const receipt = isRedo ? this.receipts.find(fits) : this.receipts.findLast(fits);
    if (!receipt) return undefined;
    const subject = receipt.undid ?? receipt;
    const stands = isRedo !== (receipt.undid !== undefined);
    receipt.undoneInEditor = !isRedo;
    subject.stands = stands;
    let rest: Receipt | undefined;
    const action: Action = (transaction) => {
      const { writes, moves } = receipt.matched ?? receipt;
      const elsewhere = { writes: writes.filter((write) => write.place.path !== path), moves };
      const overtaken = attempt(() => takeBack(transaction, elsewhere));
      rest = undefined;
      if (!overtaken) return tell(transaction, subject, stands, path);
      if (!(overtaken instanceof Overtaken)) throw overtaken;
      const half = `Only ${noteName(path)} was changed back, since ${overtaken.what} has changed as well.`;
      const others = elsewhere.writes.flatMap(({ changes }) => changes);
      const lines = linesNotAbout(receipt.lines, others);
      if (isRedo || receipt.undid || lines.length === 0) throw new Refusal(half);
      rest = { ...receipt, ...elsewhere, lines: receipt.lines.filter((each) => !lines.includes(each)) };
      tell(transaction, { ...receipt, lines, results: [], memory: [] }, false, path);
      transaction.remark(line`${half}`);
    };
    const settle = (outcome: Outcome): Receipt | undefined => {
      // What the editor could not take along is a step of its own from now on.
      if (rest && outcome.saved) {
        const { lines, writes } = rest;
        this.receipts.splice(this.receipts.indexOf(receipt), 0, { ...rest, stands: true, undoneInEditor: false });
        Object.assign(receipt, { results: [], memory: [], moves: [] });
        receipt.lines = receipt.lines.filter((each) => !lines.includes(each));
        receipt.writes = receipt.writes.filter((write) => !writes.includes(write));
      }
      receipt.matched = { writes: outcome.writes, moves: outcome.moves };
      return stands ? undefined : subject;
    };
    return { action, settle };
  }

  /** Follows views whose ids have changed. */
  rename(renamed: (id: string) => string): void {
    for (const receipt of this.receipts) receipt.origin = renamed(receipt.origin);
  }

  /** The steps that can still be undone, the latest first. */
  standing(origin?: string): Receipt[] {
    return this.receipts.filter((receipt) => receipt.stands && (origin ?? receipt.origin) === receipt.origin).reverse();
  }
}
