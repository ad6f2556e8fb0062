import type { Line } from "../../markdown/line";
import type { Outcome } from "../../play/transactions/carry-out";
import type { Result } from "../../play/transactions/transaction";

/** What an action did, as a view shows it. */
export interface Report {
  lines: Line[];
  results: Result[];
  loggedTo?: string;
  failure?: string;
  /** When it was made, in milliseconds. */
  at: number;
}

/** An action whose changes were not saved reports only its failure. */
export function reportOf({ transaction, saved, failure, loggedTo }: Outcome): Report {
  const { lines = [], remarks = [], results = [] } = (saved && transaction) || {};
  return { lines: [...lines, ...remarks], results, loggedTo, failure: failure?.message, at: Date.now() };
}
