/** An offer holds only while this device knows all that has been played since. Another may have rolled again. */
import type { Place } from "../../../index/places";
import { keys } from "../../../index/vault-index";
import type { VaultReader } from "../../../index/vault-reader";
import type { Note } from "../../../markdown/note";
import { perStretch } from "../../../markdown/stretches";
import { sum } from "../../../text/values";
import type { LogMark, Result } from "../../transactions/transaction";
import type { Outcome } from "../../transactions/write-step";

export const LAPSED = "This offer has lapsed, since play has gone on elsewhere.";

/** Every line of play has a name or a verdict in bold. */
const linesInStretch = perStretch(({ text }) => text.match(/^[ \t>]*- \d\d:\d\d .*\*\*/gm)?.length ?? 0);
const linesIn = ({ stretches }: Note): number => sum(stretches.map(({ stretch }) => linesInStretch(stretch)));

/** The marks that have kept up with their log. One that falls behind stays so. */
const upToDate = new WeakMap<Place, LogMark[]>();

export function keptUpToDate(mark: LogMark): LogMark {
  upToDate.set(mark.note, [...(upToDate.get(mark.note) ?? []), mark]);
  return mark;
}

/** Moves the marks past the lines of our own step, and gives one to each of its results. */
export function markLogs({ writes, proofs, loggedTo, transaction }: Outcome): void {
  const { results = [] } = transaction ?? {};
  for (const [i, { before, after }] of proofs.entries()) {
    const note = writes[i]?.place;
    const hasResults = note === loggedTo && results.length > 0;
    if (!note || !(hasResults || upToDate.has(note))) continue;
    const marks = (upToDate.get(note) ?? []).filter(({ lines }) => lines >= linesIn(before));
    if (hasResults) for (const result of results) result.logMark = marks[0] ??= { note, lines: 0 };
    for (const mark of marks) mark.lines = linesIn(after);
    upToDate.set(note, marks);
  }
}

/** It also lapses once a session has taken the log elsewhere. Throws `Unread` until the log's text is here. */
export function hasLapsed(vault: VaultReader, { logMark, isLost = false }: Result): boolean {
  if (isLost || !logMark) return isLost;
  const { path } = logMark.note;
  vault.asked.add(keys.session);
  return (vault.vaultIndex.sessions.running()?.path ?? path) !== path || linesIn(vault.note(path)) > logMark.lines;
}
