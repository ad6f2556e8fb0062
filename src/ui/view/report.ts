import type { Place } from "../../index/places";
import type { Line } from "../../markdown/line";
import type { Twist } from "../../play/rolls/headline";
import type { Result } from "../../play/transactions/transaction";
import type { Outcome } from "../../play/transactions/write-step";

/** What an action did, as a view shows it. */
export interface Report {
  lines: Line[];
  results: Result[];
  twists: Twist[];
  loggedTo?: Place;
  /** Its lines were not logged, or went somewhere that the user may not expect. */
  isLogNews: boolean;
  failure?: string;
  session?: string;
  /** When it was made, in milliseconds. */
  at: number;
}

/** An action whose changes were not saved reports only its failure. */
export function reportOf({ transaction, saved, failure, loggedTo, session }: Outcome): Report {
  const { lines = [], remarks = [], results = [], twists = [], unshown = [] } = (saved && transaction) || {};
  const isLogNews = lines.length > 0 && !loggedTo;
  return {
    lines: [...lines.filter((each) => !unshown.includes(each)), ...remarks],
    results,
    twists,
    loggedTo,
    isLogNews,
    failure: failure?.message,
    session,
    at: Date.now(),
  };
}
