/** The table that a link leads to, checked and ready to roll. */
import { noteName } from "../../index/block";
import { attempt, didYouMean, Refusal } from "../../index/refusal";
import type { Note } from "../../markdown/note";
import { locate, type Located } from "../../markdown/tables/locate";
import type { Printed } from "../../markdown/tables/printed";
import { CONFLICT } from "../../text/edits";
import { either, nearMiss, quote, sameName } from "../../text/names";
import { listLookup } from "./list-layout";
import { listOrTable } from "./list-or-table";
import { requireNoGap } from "./lookup";
import { captionOf } from "./named-dice";
import { layOut, type RandomTable } from "./table-layout";

/** By the titles above it and the column that is taken. */
const laidOut = new WeakMap<Printed, Map<string, RandomTable | Refusal | undefined>>();

function build(located: Located, path: string, column?: string): RandomTable | undefined {
  const { printed } = located;
  const caption = captionOf(located, noteName(path));
  if (printed.kind === "table") {
    const table = layOut(printed, caption, column);
    const edges = [...printed.header, ...(printed.rows[0] ?? []), ...printed.rows.map(([first = ""]) => first)];
    return table && { ...table, typedLabels: edges.filter((cell) => /[<[]/.test(cell)) };
  }
  const lookup = listLookup(printed.items, { named: [], caption });
  return lookup && { lookups: [lookup] };
}

/** Undefined if it has no rows. */
export function tableFrom(located: Located, path: string, column?: string): RandomTable | Refusal | undefined {
  const known = laidOut.get(located.printed) ?? new Map<string, RandomTable | Refusal | undefined>();
  laidOut.set(located.printed, known);
  const key = JSON.stringify([path, located.parents, located.isFirst, column]);
  if (!known.has(key))
    known.set(
      key,
      attempt(() => build(located, path, column)),
    );
  return known.get(key);
}

/** What a link to a heading or a note means. */
export function firstMeant(first: Located, path: string): Located | Refusal {
  const meant = first.tableBelow ? listOrTable(first, tableFrom(first, path)) : first;
  if (meant instanceof Refusal || !meant.hasRival) return meant;
  return new Refusal(
    "It has a list or table in a callout or fold and another outside, and either may be the one to roll. Link to a ^block id under that one.",
  );
}

export const columnsOf = ({ lookups }: RandomTable): string[] =>
  lookups.flatMap(({ columns }) => columns).filter(Boolean);

/** Tables side by side share one roll, unless their dice differ. */
export function diceOf({ lookups, across }: RandomTable): string {
  const down = new Set(lookups.map(({ dice }) => dice.notation.text));
  return [...down, ...(across ? [across.dice.notation.text] : [])].join(", ");
}

function oneColumn(table: RandomTable, column: string): RandomTable {
  for (const lookup of table.lookups) {
    const index = lookup.columns.findIndex((label) => sameName(label, column));
    if (index >= 0) return { lookups: [{ ...lookup, only: index }] };
  }
  const columns = columnsOf(table);
  const choices = columns.length > 0 ? ` Choose ${either(columns.slice(0, 12).map(quote))}.` : "";
  throw new Refusal(`It has no column ${quote(column)}.${choices}`, didYouMean(column, nearMiss(columns, column)));
}

export interface Wanted {
  path: string;
  part: string;
  column?: string;
}

/** What a table is called: its heading, its block id or its note. */
export const tableName = ({ path, part }: Wanted): string => part.replace(/^\^/, "") || noteName(path);

/** Says which table a refusal is about. */
function about<T>(wanted: Wanted, work: () => T): T {
  const result = attempt(work);
  if (!(result instanceof Refusal)) return result;
  const message = `${quote(tableName(wanted))} cannot be rolled. ${result.message}`;
  throw new Refusal(message, { ...result.details, elsewhere: wanted.path });
}

export function withoutGaps(table: RandomTable, bonus = 0): RandomTable {
  for (const lookup of table.lookups) requireNoGap(lookup, bonus);
  if (table.across) requireNoGap(table.across, 0);
  return table;
}

export function tableAt(note: Note, wanted: Wanted, bonus: number): RandomTable {
  const { path, part, column } = wanted;
  const located = locate(note, part);
  if (located === "dead")
    throw new Refusal(`${noteName(path)} has no heading or block ${quote(part)}.`, { elsewhere: path });
  const meant = typeof located === "string" || part.includes("^") ? located : firstMeant(located, path);
  const found = meant === "conflict" ? new Refusal(CONFLICT) : meant === "empty" ? undefined : meant;
  const table = found instanceof Refusal ? found : found && tableFrom(found, path, column);
  if (!table) throw new Refusal(`${quote(tableName(wanted))} has no list or table to pick from.`, { elsewhere: path });
  return about(wanted, () => {
    if (table instanceof Refusal) throw table;
    // Dice Roller asks for one cell with `|xy`, which a grid gives anyway.
    const isWhole = column === undefined || table.wholeRow || (table.across && column === "xy");
    return withoutGaps(isWhole ? table : oneColumn(table, column), bonus);
  });
}
