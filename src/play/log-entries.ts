/** The kinds of entry in the log. */
import { count, type Line, line } from "../markdown/line";

/** Names a step by its log lines. */
export const summaryOf = ([first = [], ...more]: Line[]): Line =>
  more.length > 0 ? line`${first} (and ${count(more.length, "more line")})` : first;

/** The entry that takes back the step which logged these lines. */
export const undoneEntry = (lines: Line[]): Line => line`Undone: ${summaryOf(lines)}`;
