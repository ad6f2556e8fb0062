import { noteName } from "../../index/block";
import { SESSION_PROPERTY, sessionIn } from "../../index/note-marks";
import { Refusal } from "../../index/refusal";
import { appendToLog, dayOf, timeOf } from "../../markdown/log";
import type { Note } from "../../markdown/note";
import type { TextEdit } from "../../text/edits";
import { setProperty } from "../../yaml/note-property";
import { whyNoLog } from "../place/log-note";
import type { Transaction } from "../transactions/transaction";
import { Overtaken } from "../transactions/undo";
import { sessionEntry } from "./log-entries";

function mark(transaction: Transaction, path: string, started: string | undefined): void {
  const before = transaction.vaultIndex.contentsByPath.get(path)?.marks?.started;
  const changing =
    (from?: string, to?: string) =>
    ({ text }: Note): TextEdit[] => {
      if (sessionIn(text) !== from) throw new Overtaken(`the session's mark in ${noteName(path)}`);
      const edits = setProperty(text, SESSION_PROPERTY, to);
      if (edits) return edits;
      throw new Refusal(
        `The session's mark cannot be ${to ? "added to" : "taken out of"} the properties of ${noteName(path)}. Check that they are valid YAML.`,
      );
    };
  transaction.noteEdits.push({
    path,
    edit: changing(before, started),
    undo: changing(started, before),
    undoable: true,
  });
}

/** Takes the mark for good from each note that the step leaves alone, so that none can pass for the session afterwards. */
function unmarkCopies({ vaultIndex, noteEdits }: Transaction, original?: string): void {
  const edit = ({ text }: Note): TextEdit[] => setProperty(text, SESSION_PROPERTY) ?? [];
  for (const path of vaultIndex.sessions.marked())
    if (path !== original && !noteEdits.some((other) => other.path === path))
      noteEdits.push({ path, edit, undo: () => [], undoable: true });
}

export function startSession(transaction: Transaction, path: string, now: Date, logHeading: string): void {
  const { sessions } = transaction.vaultIndex;
  const old = sessions.running()?.path;
  if (!path) throw new Refusal("Open the session's note first.");
  if (old === path) throw new Refusal("The session is already running in this note.");
  const unfit = whyNoLog(transaction, path);
  if (unfit) throw new Refusal(`${noteName(path)} ${unfit}, so it cannot take the log. Open another note.`);
  mark(transaction, path, `${dayOf(now)}T${timeOf(now)}`);
  unmarkCopies(transaction, old);
  if (old) {
    mark(transaction, old, undefined);
    const edit = (note: Note): TextEdit[] => [appendToLog(note, logHeading, [sessionEntry("ended")], now)];
    transaction.noteEdits.push({ path: old, edit, undoable: true });
  }
  // Two sessions that start in one minute have the same mark, so Undo has to give the first its note back.
  const { home } = sessions;
  transaction.memory.push({ unmake: () => void (sessions.home = home) });
  // A copy that was made meanwhile would be left as the session.
  transaction.alsoUndo = unmarkCopies;
  transaction.logPath = path;
  transaction.log(sessionEntry("started"));
}

export function endSession(transaction: Transaction): void {
  const { sessions } = transaction.vaultIndex;
  const running = sessions.running()?.path;
  if (sessions.claimants().length === 0) throw new Refusal("No session is running.");
  if (running) mark(transaction, running, undefined);
  unmarkCopies(transaction);
  transaction.takenFrom = undefined;
  transaction.log(sessionEntry("ended"));
}
