import type { Fight } from "../fights/contract";
import type { Transaction } from "../transactions/transaction";
import { gameOf } from "../game";
import { Ledger } from "./ledger";
import { fightStartEntry } from "./log-entries";
import { entriesAfter } from "./session-entries";

const MOST_LISTED = 10;

const listed = (names: string[]): string =>
  names.slice(0, MOST_LISTED).join(", ") +
  (names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : "");

/** Who went down in a fight, in words. Only the log knows of those who have got up since. */
export function casualtiesOf(transaction: Transaction, fight: Fight): string {
  const { logPath } = transaction;
  const start = fightStartEntry(fight.block.name ?? "");
  const entries = logPath ? entriesAfter(transaction.note(logPath), start, [gameOf(fight)]) : undefined;
  const fell = new Set(new Ledger(entries ?? []).deeds.flatMap(({ actor, fall }) => (fall ? actor.name : [])));
  const names = [...fight.fighters, ...fight.departed].flatMap((row) => {
    if ("health" in row && row.health.down) return row.name;
    return fell.has(row.name) ? `${row.name} (back up)` : [];
  });
  if (names.length > 0) return `Down: ${listed(names)}`;
  return entries ? "Nobody went down" : "Nobody is down";
}
