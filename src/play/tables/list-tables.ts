/** What there is to roll in a note, for Quick roll and the editor to offer. */
import { optional, Refusal } from "../../index/refusal";
import type { Note } from "../../markdown/note";
import { headingParts } from "../../markdown/tables/heading-links";
import { readable } from "../../markdown/tables/inline";
import { locatedAt, printedUnder } from "../../markdown/tables/locate";
import type { Printed } from "../../markdown/tables/printed";
import { columnsOf, diceOf, tableFrom, withoutGaps } from "./random-table";

export interface ListedTable {
  /** Its heading or block id, or nothing for the whole note. */
  title: string;
  /** What follows the `#` in a link to it, or nothing for the whole note. */
  part: string;
  kind: Printed["kind"];
  dice: string;
  columns: string[];
}

const listed = new WeakMap<Note, ListedTable[]>();

function listTables(note: Note): ListedTable[] {
  const parts = headingParts(note.headings);
  return [undefined, ...note.headings].flatMap((heading, i) =>
    printedUnder(note, i - 1).flatMap((printed, order) => {
      const names = printed.ids.map((id) => ({ title: id, part: `^${id}` }));
      const part = heading ? parts[i - 1] : "";
      if (order === 0 && part !== undefined) names.unshift({ title: readable(heading?.title ?? ""), part });
      const table = names.length > 0 ? tableFrom(locatedAt(note, i - 1, printed)) : undefined;
      if (!table || table instanceof Refusal || !optional(() => withoutGaps(table))) return [];
      return names.map((name) => ({ ...name, kind: printed.kind, dice: diceOf(table), columns: columnsOf(table) }));
    }),
  );
}

/** Leaves out those that cannot be rolled, and those that no link leads to. */
export function tablesIn(note: Note): ListedTable[] {
  const tables = listed.get(note) ?? listTables(note);
  listed.set(note, tables);
  return tables;
}
