/** Rows with the numbers that pick them, and the dice that give those numbers. */
import { Refusal } from "../../index/refusal";
import { numeral } from "../../markdown/line";
import { readable } from "../../markdown/tables/inline";
import { byLow, firstMissing, holds, joined, printedEnds, readSpans, type Span } from "../../markdown/tables/spans";
import { quote } from "../../text/names";
import { clamp } from "../../text/values";
import { requireObeyed } from "./orders";
import {
  diceFor,
  type DiceHints,
  evenly,
  NAME_THE_DICE,
  numberAt,
  numbersIn,
  type TableDice,
  totalsWith,
  withTotals,
} from "./table-dice";

export interface Row {
  /** Its numbers as they read, or nothing if it has none. */
  key: string;
  /** Markdown, one for each column. */
  cells: string[];
}

interface Entry extends Span {
  row: Row;
}

export interface Lookup {
  dice: TableDice;
  /** In order. */
  entries: Entry[];
  /** The headers of the rows' cells. */
  columns: string[];
  /** The one column that is taken, if not all are. */
  only?: number;
}

/** A row as a message names it. */
export const rowName = ({ key, cells }: Row): string =>
  quote([key, ...cells.map((cell) => readable(cell.slice(0, 200)))].filter(Boolean).join(" | "));

export const rowFor = ({ entries }: Lookup, number: number): Row | undefined =>
  entries.find(({ low, high }) => low <= number && number <= high)?.row;

/** A lone `0` or `00` after the other rows is the die's highest face. */
function raiseZero(entries: Entry[]): void {
  const last = entries.at(-1);
  const before = entries.at(-2)?.high ?? 0;
  if (last?.low !== 0 || last.high !== 0 || before <= (entries[0]?.low ?? 0) - 1 || before < 1) return;
  const digits = /0*(?=\D*$)/.exec(last.row.key)?.[0].length ?? 1;
  if (digits > 1 || /^9+$/.test(String(before))) last.low = last.high = 10 ** Math.max(digits, String(before).length);
}

function entriesOf(rows: Row[]): Entry[] {
  const entries = rows.flatMap((row) => {
    const spans = readSpans(row.key);
    if (spans) return spans.map((span) => ({ ...span, row }));
    throw new Refusal(
      `The row ${rowName(row)} ${row.key ? "does not start with a number or range" : "has no number"}.`,
    );
  });
  raiseZero(entries);
  entries.sort(byLow);
  entries.forEach((entry, i) => {
    const before = entries[i - 1];
    if (!before || before.high < entry.low) return;
    const shared = Number.isFinite(entry.low) ? entry.low : Math.min(before.high, entry.high);
    throw new Refusal(`The rows ${rowName(before.row)} and ${rowName(entry.row)} both cover ${numeral(shared)}.`);
  });
  return entries;
}

/** Refuses a table in which one of these numbers has no row. */
function requireRows({ entries, dice }: Lookup, numbers: Span[]): void {
  const missing = firstMissing(numbers, joined(entries));
  if (missing === undefined) return;
  const next = entries.findIndex(({ low }) => low > missing);
  const [before, after] = [next < 0 ? entries.at(-1) : entries[next - 1], entries[next]].map(
    (entry) => entry && rowName(entry.row),
  );
  const where = before && after ? `between ${before} and ${after}` : before ? `after ${before}` : `before ${after}`;
  const fault = `has no row for ${numeral(missing)}, ${where}.`;
  throw new Refusal(
    dice.doubted
      ? `${quote(dice.doubted.sentence)} names ${dice.notation.text}, but the table ${fault} Add the row, or ${NAME_THE_DICE}`
      : `It is rolled with ${dice.notation.text}, and ${fault}`,
  );
}

/** Prose may be about some other roll, so its dice may leave rows out only if a bonus is meant to reach them. */
function requireReach({ entries, dice }: Lookup, moved: Span[]): void {
  const { doubted, totals, notation } = dice;
  if (!doubted || (doubted.hasBonus && !doubted.hasPurpose)) return;
  const reach = printedEnds([...totals, ...moved]);
  // An open end just past the dice, as `7+` is for a d6, is itself the sign of a bonus.
  const missed = entries.find(({ low, high }) =>
    high === Infinity ? low > reach.high + 1 : high > reach.high || high < reach.low - (low === -Infinity ? 1 : 0),
  );
  if (missed)
    throw new Refusal(
      `${quote(doubted.sentence)} names ${notation.text}, which does not cover the row ${rowName(missed.row)}. If that is another roll, or a bonus is meant, ${NAME_THE_DICE}`,
    );
}

/** Refuses a gap that the dice can land in. A table for "d6 + size" may need the bonus to reach its first row. */
export function requireNoGap(lookup: Lookup, bonus: number): void {
  const { totals } = lookup.dice;
  const moved = totalsWith(lookup.dice, bonus);
  requireReach(lookup, moved);
  if (firstMissing(moved, joined(lookup.entries)) === undefined) return;
  requireRows(lookup, totals);
  const ends = printedEnds(lookup.entries);
  const stopped = (end: number): number => clamp(end, ends.low, ends.high);
  requireRows(lookup, joined(moved.map(({ low, high }) => ({ low: stopped(low), high: stopped(high) }))));
}

export function numbered(rows: Row[], columns: string[], hints: DiceHints): Lookup {
  const entries = entriesOf(rows);
  const lookup = { entries, columns, dice: diceFor(hints, entries) };
  const [first] = entries;
  if (lookup.dice.even && first?.low === -Infinity && first.high > 1)
    throw new Refusal(`The row ${rowName(first.row)} has no lowest number, so name the dice in the first header cell.`);
  requireObeyed(hints, lookup.dice, entries);
  return lookup;
}

/** Rows with no numbers are equally likely, unless the dice that are named for them have one total for each. */
export function unnumbered(rows: Row[], columns: string[], { named, caption }: DiceHints): Lookup {
  const fitting = [...named, ...caption.own, ...caption.likely, ...caption.distant]
    .map(withTotals)
    .find(({ totals }) => numbersIn(totals) === rows.length);
  const dice = fitting ?? evenly([{ low: 1, high: rows.length }]);
  const entries = rows.map((row, i) => {
    const number = numberAt(dice.totals, i + 1);
    return { low: number, high: number, row };
  });
  requireObeyed({ named, caption }, dice, entries);
  return { dice, entries, columns };
}

/** A modified roll stops at the table's first and last rows. */
export function stopAtEnds({ entries }: Lookup, number: number): number {
  const { low, high } = printedEnds(entries);
  return holds(entries, number) ? number : clamp(number, low, high);
}
