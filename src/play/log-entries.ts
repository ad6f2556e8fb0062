/** The kinds of entry in the log. */
import { bold, count, type Line, line } from "../markdown/line";

/** Names a step by its log lines. */
export const summaryOf = ([first = [], ...more]: Line[]): Line =>
  more.length > 0 ? line`${first} (and ${count(more.length, "more line")})` : first;

/** The entry that takes back the step which logged these lines. */
export const undoneEntry = (lines: Line[]): Line => line`Undone: ${summaryOf(lines)}`;

/** A recap follows a character across this entry. */
export const renamedEntry = (from: string, to: string): Line => line`${bold(from)} is renamed ${bold(to)}`;
