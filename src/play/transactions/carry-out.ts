/** Carries out one action: runs it on freshly read notes, proves its edits and writes them. */
import type { Block } from "../../index/block";
import type { Place } from "../../index/places";
import { Refusal } from "../../index/refusal";
import { sameContents } from "../../index/vault-index";
import { Unread } from "../../index/vault-reader";
import type { Note } from "../../markdown/note";
import { markLogs } from "../consequences/dues/lapsing";
import { type Die, replayable } from "../dice/dice";
import { DiceCup } from "../dice/dice-cup";
import { logNoteAt, requireOneSession } from "../place/log-note";
import { type LogSettings, planEdits, proveEdits, Stale } from "./edit-plan";
import { asError, type Store, waitFor, type Work } from "./store";
import { type Action, Transaction } from "./transaction";
import { nothingWritten, type Outcome, writeStep } from "./write-step";

export interface Request {
  action: Action;
  die: Die;
  /** The note that the user is looking at, from which the log is found. */
  lookedAt?: Place;
  shownIn?: Place;
  /** The block that the log should go under. */
  under?: Block;
  tableDice?: () => string;
  /** Stores what the step has used up. It is called before the first write, which the plugin may not outlive. */
  storeMemory?: () => void;
}

export interface Rehearsal {
  transaction: Transaction;
  texts: Map<string, string | undefined>;
}

const MAX_RUNS = 20;
const MAX_TRIES = 5;

/** Runs an action, again if need be, until every note that it used has been read afresh. Writes nothing. */
export function* rehearse(store: Store, request: Request, dice = replayable(request.die)): Work<Rehearsal> {
  const { vaultIndex, files } = store;
  const texts = new Map<string, string | undefined>();
  const noteAt = (path: string): Note | undefined =>
    texts.has(path) ? store.scan(path, texts.get(path) ?? "") : undefined;
  for (let runs = 0; runs < MAX_RUNS; runs++) {
    const transaction = new Transaction(vaultIndex, files, noteAt);
    transaction.dice = new DiceCup(dice(), request.tableDice?.());
    transaction.shownIn = request.shownIn?.path;
    transaction.logUnder = request.under;
    if (request.lookedAt) {
      transaction.takenFrom = request.lookedAt.path;
      transaction.logPath = logNoteAt({ vault: transaction, path: transaction.takenFrom });
    }
    let error: Error | undefined;
    try {
      request.action(transaction);
      if (transaction.lines.length > 0 && !transaction.noteEdits.some(({ undo }) => undo))
        requireOneSession(transaction);
    } catch (thrown) {
      error = asError(thrown);
    }
    const wanted = [
      ...transaction.pathsRead,
      ...transaction.noteEdits.map(({ path }) => path),
      transaction.logPath,
      error instanceof Unread ? error.path : "",
    ];
    // The index may also hear of a change by itself, while the notes are being read.
    const used = new Map(wanted.map((path) => [path, vaultIndex.contentsByPath.get(path)]));
    const unread = [...used.keys()].filter((path) => path && !texts.has(path));
    const places = unread.map((path) => vaultIndex.places.at(path));
    const fresh = yield* waitFor(store.read(unread));
    for (const [i, path] of unread.entries()) {
      texts.set(path, fresh[i]);
      store.index(path, fresh[i]);
    }
    const hasMoved = places.some(({ path }, i) => path !== unread[i]);
    const hasChanged = [...used].some(
      ([path, contents]) => !sameContents(contents, vaultIndex.contentsByPath.get(path)),
    );
    if (error instanceof Unread || hasMoved || hasChanged) continue;
    if (error) throw error;
    return { transaction, texts };
  }
  throw new Refusal("The notes kept changing, so nothing was written. Try again.");
}

function* write(store: Store, request: Request, { transaction, texts }: Rehearsal, log: LogSettings): Work<Outcome> {
  const plans = planEdits(transaction, log);
  // A lone note is proved as it is written. Several are all proved before the first is touched.
  if (plans.length > 1)
    for (const plan of plans.filter(({ changes, others }) => changes.length + others.length > 0)) {
      const { path } = plan.place;
      const text = texts.get(path) ?? transaction.newNotes.find((note) => note.path === path)?.text;
      proveEdits(store.scan(path, text ?? ""), plan);
    }
  for (const { make } of transaction.memory) make?.();
  try {
    if (transaction.memory.length > 0) request.storeMemory?.();
    return yield* writeStep(store, transaction, plans);
  } catch (thrown) {
    for (const { unmake } of [...transaction.memory].reverse()) unmake();
    throw thrown;
  }
}

export function* carryOut(store: Store, request: Request, log: LogSettings): Work<Outcome> {
  const { sessions } = store.vaultIndex;
  const dice = replayable(request.die);
  for (let tries = 1; ; tries++) {
    let rehearsal: Rehearsal | undefined;
    try {
      rehearsal = yield* rehearse(store, request, dice);
      const outcome = yield* write(store, request, rehearsal, log);
      markLogs(outcome);
      return { ...outcome, session: sessions.key() };
    } catch (thrown) {
      if (thrown instanceof Stale && tries < MAX_TRIES) continue;
      return {
        ...nothingWritten(),
        transaction: rehearsal?.transaction,
        failure: asError(thrown),
        session: sessions.key(),
      };
    }
  }
}
