import { noteName } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { SESSION_PROPERTY } from "../../index/session-property";
import { appendToLog, dayOf, timeOf } from "../../markdown/log";
import { setProperty } from "../../yaml/note-property";
import type { Transaction } from "../transactions/transaction";
import { sessionEntry } from "./log-entries";

function mark(transaction: Transaction, path: string, started: string | undefined): void {
  transaction.noteEdits.push({
    path,
    edit({ text }) {
      const edits = setProperty(text, SESSION_PROPERTY, started);
      if (edits) return edits;
      throw new Refusal(
        `The session's mark cannot be ${started ? "added to" : "taken out of"} the properties of ${noteName(path)}. Check that they are valid YAML.`,
      );
    },
  });
}

export function startSession(transaction: Transaction, path: string, now: Date, logHeading: string): void {
  const { sessions } = transaction.vaultIndex;
  const old = sessions.running()?.path;
  if (old === path) throw new Refusal("The session is already running in this note.");
  const started = `${dayOf(now)}T${timeOf(now)}`;
  mark(transaction, path, started);
  for (const other of sessions.marked()) if (other !== path) mark(transaction, other, undefined);
  if (old)
    transaction.noteEdits.push({
      path: old,
      edit: (note) => [appendToLog(note, logHeading, [sessionEntry("ended")], now)],
    });
  transaction.logPath = path;
  transaction.startsSession = true;
  transaction.log(sessionEntry("started"));
  transaction.whenWritten.push(() => (sessions.home = { path, started }));
}

/** Copies lose their marks too, so that none can pass for the session on another device. */
export function endSession(transaction: Transaction): void {
  const { sessions } = transaction.vaultIndex;
  const running = sessions.running();
  if (!running) throw new Refusal("No session is running.");
  for (const path of sessions.marked()) mark(transaction, path, undefined);
  transaction.takenFrom = undefined;
  transaction.log(sessionEntry("ended"));
  transaction.whenWritten.push(() => (sessions.home = running));
}
