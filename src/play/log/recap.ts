/** Sums up a session for each character. The log is the only record, so that is what is read. */
import type { Game } from "../game";
import type { Transaction } from "../transactions/transaction";
import { type Deed, Ledger, tallyOf } from "./ledger";
import { recapEntry } from "./log-entries";
import { standingEntries } from "./standing-entries";

/** Play that comes this long after a session's end belongs to another evening. */
const SAME_EVENING_MS = 6 * 60 * 60 * 1000;

const ledgerOf = (transaction: Transaction, game: Game, path: string): Ledger =>
  new Ledger(path ? standingEntries(transaction.note(path), game) : []);

/** The session that has just ended, if it is still to be wrapped up: its note, and what each character did in it. */
function endedSession(
  transaction: Transaction,
  game: Game,
  names: string[],
  here: Ledger,
): { path: string; deeds: Deed[][] } | undefined {
  const { sessions } = transaction.vaultIndex;
  const path = sessions.running() ? undefined : sessions.home?.path;
  const ledger = path && path !== transaction.logPath ? ledgerOf(transaction, game, path) : here;
  const { end } = ledger;
  if (!end || sessions.running()) return undefined;
  const deeds = names.map((name) => ledger.uncounted(name).filter(({ place }) => place < end.place));
  const playedOn = names.some((name) => here.uncounted(name).some(({ time }) => time > end.time + SAME_EVENING_MS));
  return deeds.flat().length > 0 && !playedOn ? { path: path ?? transaction.logPath, deeds } : undefined;
}

/** `awards` holds each character's award in words, by name. */
export function logRecap(transaction: Transaction, game: Game, awards: Map<string, string>): void {
  const here = ledgerOf(transaction, game, transaction.logPath);
  const ended = endedSession(transaction, game, [...awards.keys()], here);
  if (ended) transaction.logPath = ended.path;
  transaction.takenFrom = undefined;
  for (const [i, [name, award]] of [...awards].entries())
    transaction.log(recapEntry(name, tallyOf(ended?.deeds[i] ?? here.uncounted(name)), award));
}
