/** What there is to roll in a note, for Quick roll and the editor to offer. */
import { optional, Refusal } from "../../index/refusal";
import type { Note } from "../../markdown/note";
import { headingParts, headingTrails } from "../../markdown/tables/heading-links";
import { readable } from "../../markdown/tables/inline";
import { locatedAt, printedUnder } from "../../markdown/tables/locate";
import type { Printed } from "../../markdown/tables/printed";
import { fold } from "../../text/names";
import { columnsOf, diceOf, firstMeant, tableFrom, withoutGaps } from "./random-table";

export interface ListedTable {
  /** Its heading or block id, or nothing for the whole note. */
  title: string;
  /** The headings that it is under, outermost first. */
  parents: string[];
  /** What follows the `#` in a link to it, or nothing for the whole note. */
  part: string;
  kind: Printed["kind"];
  dice: string;
  columns: string[];
}

const listed = new WeakMap<Note, ListedTable[]>();

/** Tables that share a title get before it the headings that they do not all share. */
function toldApart(tables: ListedTable[]): ListedTable[] {
  const shared = new Map<string, string[]>();
  for (const { title, parents } of tables) {
    const common = shared.get(fold(title)) ?? parents;
    shared.set(
      fold(title),
      common.filter((parent, i) => parent === parents[i]),
    );
  }
  return tables.map((table) => {
    const common = shared.get(fold(table.title)) ?? [];
    return {
      ...table,
      title: [...table.parents.filter((parent) => !common.includes(parent)), table.title].join(" › "),
    };
  });
}

function listTables(note: Note, path: string): ListedTable[] {
  const parts = headingParts(note.headings);
  const trails = headingTrails(note.headings);
  const tables = [undefined, ...note.headings].flatMap((heading, i) =>
    printedUnder(note, i - 1).flatMap((printed, order) => {
      const trail = (trails[i - 1] ?? []).map(({ title }) => readable(title));
      const located = locatedAt(note, i - 1, printed);
      const links = printed.ids.map((id) => ({ title: id, parents: trail, part: `^${id}`, to: located }));
      const part = heading ? parts[i - 1] : "";
      const first = order === 0 && firstMeant(located, path);
      if (first && !(first instanceof Refusal) && part !== undefined)
        links.unshift({ title: trail.at(-1) ?? "", parents: trail.slice(0, -1), part, to: first });
      return links.flatMap(({ to, ...name }) => {
        const table = tableFrom(to, path);
        if (!table || table instanceof Refusal || !optional(() => withoutGaps(table))) return [];
        return { ...name, kind: to.printed.kind, dice: diceOf(table), columns: columnsOf(table) };
      });
    }),
  );
  return toldApart(tables);
}

/** Leaves out those that cannot be rolled, and those that no link leads to. */
export function tablesIn(note: Note, path = ""): ListedTable[] {
  const tables = listed.get(note) ?? listTables(note, path);
  listed.set(note, tables);
  return tables;
}
