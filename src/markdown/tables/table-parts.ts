/** A long table may be printed in parts. */
import { equal } from "../../text/values";
import { readable } from "./inline";
import { printedEnds, readSpans, type Span } from "./spans";

interface Part {
  caption: string;
  header: string[];
  rows: string[][];
}

export const CONTINUED = /\bcont(?:inued|['’]d|\.|\))/i;

const endsOf = (row: string[] = []): Span => printedEnds(readSpans(readable(row[0] ?? "")) ?? []);

/** Whether a row's numbers come after all of a table's. */
export function comesAfter({ rows }: Part, row?: string[]): boolean {
  const [last, next] = [endsOf(rows.at(-1)).high, endsOf(row).low];
  return Number.isFinite(last + next) && next > last;
}

/** The rows that `second` adds to `first`. Undefined if it is a table of its own. */
export function rowsCarriedOn(first: Part, second: Part): string[][] | undefined {
  if (first.header.length !== second.header.length) return undefined;
  // Markdown needs a header, so a part that has none gives it its first row.
  if (comesAfter(first, second.header)) return [second.header, ...second.rows];
  const saysSo = [second.caption, ...second.header].some((text) => text.length < 80 && CONTINUED.test(text));
  const sameHeader = equal(first.header.map(readable), second.header.map(readable));
  const carriesOn = comesAfter(first, second.rows[0])
    ? sameHeader || saysSo || !second.header.some(Boolean)
    : sameHeader && saysSo;
  return carriesOn ? second.rows : undefined;
}
