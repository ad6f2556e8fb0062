/** The table that a link leads to, checked and ready to roll. */
import { noteName } from "../../index/block";
import { attempt, didYouMean, Refusal } from "../../index/refusal";
import type { Note } from "../../markdown/note";
import { locate, type Located } from "../../markdown/tables/locate";
import type { Printed } from "../../markdown/tables/printed";
import { either, nearMiss, quote, sameName } from "../../text/names";
import { listLookup } from "./list-layout";
import { requireNoGap } from "./lookup";
import { captionOf } from "./named-dice";
import { layOut, type RandomTable, saysItIsRolled } from "./table-layout";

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

/** Its own dice or ranges show that it is there to be rolled, and is not just notes or figures. */
const isRolled = ({ lookups }: RandomTable): boolean =>
  lookups.some(({ dice, entries }) => !dice.even || entries.some(({ low, high }) => low < high));

/** What a link to a heading or a note means. A plain list above a table with dice is notes on that table. */
export function firstMeant(first: Located, path: string): Located {
  const { tableBelow } = first;
  // A table with a block id has a link of its own, which the list may well call on.
  if (tableBelow?.printed.kind !== "table" || tableBelow.printed.ids.length > 0) return first;
  const list = tableFrom(first, path);
  if (list && !(list instanceof Refusal) && isRolled(list)) return first;
  return captionOf(tableBelow, "").own.length > 0 || saysItIsRolled(tableBelow.printed) ? tableBelow : first;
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
  const table =
    located === "empty" ? undefined : tableFrom(part.includes("^") ? located : firstMeant(located, path), path, column);
  if (!table) throw new Refusal(`${quote(tableName(wanted))} has no list or table to pick from.`, { elsewhere: path });
  return about(wanted, () => {
    if (table instanceof Refusal) throw table;
    return withoutGaps(column === undefined || table.wholeRow ? table : oneColumn(table, column), bonus);
  });
}
