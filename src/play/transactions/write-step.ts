/** Writes a step whole. If a write fails, those before it are rolled back. */
import { type Block, noteName } from "../../index/block";
import type { Place } from "../../index/places";
import { Refusal } from "../../index/refusal";
import { line, type Line } from "../../markdown/line";
import { type Note, scanNote } from "../../markdown/note";
import { type Passage, passagesOf, restorePassages } from "../../markdown/passages";
import { applyEdits, inOrder, invertEdits } from "../../text/edits";
import { type Change, type NotePlan, type Proof, proveEdits } from "./edit-plan";
import { asError, type Store, waitFor, type Work } from "./store";
import type { Move, NoteEdit, Transaction } from "./transaction";

/** What was written to one note. */
export interface NoteWrite {
  place: Place;
  changes: Change[];
  /** Edits outside blocks, which Undo finds again by their text unless they say how they are taken back. */
  passages: Passage[];
  reversible: NoteEdit[];
  /** All the text that came and went, by which the editor's own undo of it is recognised. */
  added: string;
  removed: string;
}

export interface Outcome {
  /** Absent if the action refused. */
  transaction?: Transaction;
  /** The step counts as done. It has a `failure` as well only if it could be neither finished nor rolled back. */
  saved: boolean;
  writes: NoteWrite[];
  /** One for each write. They hold whole notes, so they are not for keeping. */
  proofs: Proof[];
  moves: Move[];
  loggedTo?: Place;
  /** The key of the session that was running afterwards. */
  session?: string;
  failure?: Error;
}

export const nothingWritten = (): Outcome => ({ saved: false, writes: [], proofs: [], moves: [] });

function noteWrite(store: Store, place: Place, plan: NotePlan, { before, edits, prose, after }: Proof): NoteWrite {
  store.index(place.path, after.text, new Map(plan.changes.map((change) => [change.before, change.after.source])));
  const unclaimed = [...(store.vaultIndex.contentsByPath.get(place.path)?.blocks ?? [])];
  // Identical blocks that were changed together each take one of their own.
  const indexed = (block: Block): Block => {
    const index = unclaimed.findLastIndex(({ source, kind }) => source === block.source && kind === block.kind);
    return index < 0 ? block : (unclaimed.splice(index, 1)[0] ?? block);
  };
  const ordered = inOrder(edits);
  return {
    place,
    changes: plan.changes.map((change) => ({ ...change, after: indexed(change.after) })),
    passages: prose.length > 0 ? passagesOf(before.text, after.text, edits, new Set(prose)) : [],
    reversible: plan.others.filter(({ undo }) => undo),
    added: ordered.map(({ insert }) => insert).join(""),
    removed: ordered.map(({ from, to }) => before.text.slice(from, to)).join(""),
  };
}

/** The opposite of a write, for the note as it stands now. */
function opposite(note: Note, { before, edits, after }: Proof): Proof {
  const back =
    note.text === after.text
      ? invertEdits(before.text, edits)
      : restorePassages(note.text, passagesOf(before.text, after.text, edits, new Set(edits)));
  if (!back) throw new Refusal("It has been edited meanwhile.");
  return { before: note, edits: back, prose: [], after: scanNote(applyEdits(note.text, back), note) };
}

/** Those of a step's lines that name nobody whom these changes are to. A fight's changes may be to anyone. */
export function linesNotAbout(lines: Line[], changes: Change[]): Line[] {
  const isChanged = (part: Line[number]): boolean =>
    typeof part !== "string" && changes.some(({ before }) => before.kind === "encounter" || before.name === part.bold);
  return lines.filter((parts) => !parts.some(isChanged));
}

class StepWriter {
  readonly outcome: Outcome;
  /** How to take back each thing that has been done, the latest last. */
  private rollBacks: (() => Work<void>)[] = [];
  /** What is being tried, as a failure words it. */
  private trying = "";

  constructor(
    private store: Store,
    private transaction: Transaction,
    private plans: NotePlan[],
  ) {
    this.outcome = { ...nothingWritten(), transaction };
  }

  *run(): Work<void> {
    try {
      yield* this.writeAll();
    } catch (thrown) {
      const cause = `${this.trying}: ${asError(thrown).message.replace(/\.$/, "")}.`;
      if (yield* this.rollBack())
        throw thrown instanceof Refusal ? thrown : new Refusal(`${cause} Nothing was changed.`);
      yield* this.logWhatStands(cause);
    }
    this.outcome.saved = true;
  }

  private *writeAll(): Work<void> {
    const { store, transaction, outcome } = this;
    const made = (remove: () => unknown): number =>
      this.rollBacks.push(function* () {
        yield remove();
      });
    for (const note of transaction.newNotes) {
      this.trying = `${noteName(note.path)} could not be made`;
      yield store.create(note, made);
      store.index(note.path, note.text);
    }
    for (const plan of this.plans) yield* this.write(plan);
    for (const move of transaction.moves) {
      const place = store.vaultIndex.places.at(move.from);
      this.trying = `${noteName(move.from)} could not be renamed`;
      try {
        yield store.rename(move);
      } catch (thrown) {
        // Obsidian goes on to update its own links, and a failure there leaves the note renamed.
        if (place.path !== move.to) throw thrown;
      }
      outcome.moves.push(move);
    }
  }

  private *write(plan: NotePlan): Work<void> {
    const { store, outcome } = this;
    const { place } = plan;
    const proofs: Proof[] = [];
    this.trying = `${noteName(place.path)} could not be written`;
    try {
      yield store.write(place.path, (note) => (proofs[0] = proveEdits(note, plan)));
    } catch (thrown) {
      // A write can fail after it has taken effect.
      if (!proofs[0] || (yield* waitFor(store.read([place.path])))[0] !== proofs[0].after.text) throw thrown;
    }
    const [proof] = proofs as [Proof];
    const write = noteWrite(store, place, plan, proof);
    outcome.writes.push(write);
    outcome.proofs.push(proof);
    if (plan.log) outcome.loggedTo = place;
    this.rollBacks.push(function* () {
      let restored = proof.before;
      yield store.write(place.path, (note) => {
        const back = opposite(note, proof);
        restored = back.after;
        return back;
      });
      store.index(place.path, restored.text, new Map(write.changes.map(({ before, after }) => [after, before.source])));
      outcome.writes.pop();
      outcome.proofs.pop();
      if (plan.log) outcome.loggedTo = undefined;
    });
  }

  /** Returns whether the notes are as they were. */
  private *rollBack(): Work<boolean> {
    try {
      for (const takeBack of this.rollBacks.reverse()) yield* takeBack();
      return true;
    } catch {
      return false;
    }
  }

  /** Keeps the lines about those whose notes were changed, and adds one that says where the step stopped. */
  private *logWhatStands(cause: string): Work<void> {
    const { transaction, outcome, plans } = this;
    const isWritten = ({ place }: NotePlan): boolean => outcome.writes.some((write) => write.place === place);
    const unchanged = plans.filter((plan) => !isWritten(plan)).flatMap(({ changes }) => changes);
    const kept = [...transaction.newNotes, ...outcome.writes.map(({ place }) => place)].map(({ path }) =>
      noteName(path),
    );
    const stands = `Only the change to ${[...new Set(kept)].join(" and ")} was saved.`;
    outcome.failure = new Refusal(`${cause} ${stands} It could not be put back, so do the rest by hand.`);
    const plan = plans.find(({ log }) => log);
    if (!plan?.log || outcome.loggedTo) return;
    const lines = linesNotAbout(transaction.lines, unchanged);
    transaction.lines.splice(0, Infinity, ...lines, line`Interrupted. ${stands}`);
    try {
      yield* this.write({ ...plan, changes: [], others: [] });
    } catch {
      // The failure on screen says what stands, and that it was not logged.
    }
  }
}

/** Throws if nothing was written, or all of it was rolled back. */
export function* writeStep(store: Store, transaction: Transaction, plans: NotePlan[]): Work<Outcome> {
  const writer = new StepWriter(store, transaction, plans);
  yield* writer.run();
  return writer.outcome;
}
