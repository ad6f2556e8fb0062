/** Goes through every row that a pick can lead to, without rolling. */
import { attempt, optional, Refusal } from "../../index/refusal";
import { linkedNote } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { scanNote } from "../../markdown/note";
import { quote, tidy } from "../../text/names";
import { type Row, rowName } from "../tables/lookup";
import { diceRollerPhrase } from "../tables/nested";
import { type PickPhrase, readPickPhrase } from "../tables/pick-phrase";
import { tableAt, tableName, type Wanted } from "../tables/random-table";
import type { RandomTable } from "../tables/table-layout";
import type { Brief } from "./findings";
import { whyDead } from "./links";
import { type Mention, mentionsOf } from "./mentions";
import { readCode } from "./phrases";
import { type Steps, withNotes } from "./steps";

interface Reached {
  wanted: Wanted;
  table: RandomTable;
}

const idOf = ({ path, part, column = "" }: Wanted): string => `${path}#${part}|${column}`.toLowerCase();

function reach(scope: Scope, { typed, link, column, bonus }: PickPhrase): Reached {
  const wanted = { path: linkedNote(scope, typed, link), part: link.part, column };
  return { wanted, table: tableAt(scope.vault.note(wanted.path), wanted, bonus) };
}

/** Each row, with the cells that a pick can take from it. */
function* rowsOf({ lookups }: RandomTable): Generator<[Row, string[]]> {
  for (const { entries, only } of lookups)
    for (const row of new Set(entries.map((entry) => entry.row)))
      yield [row, only === undefined ? row.cells : row.cells.slice(only, only + 1)];
}

/** Whether some choice of rows ends a pick from `start`. `calls` has, for each table, the tables that each row picks from. */
function canEnd(start: string, calls: Map<string, string[][]>): boolean {
  const ending = new Set<string>();
  for (let known = -1; known < ending.size;) {
    known = ending.size;
    for (const [id, rows] of [...calls].reverse())
      if (rows.some((called) => called.every((other) => ending.has(other)))) ending.add(id);
  }
  return ending.has(start);
}

/** The tables that the picks of one note lead to. */
export class NestedTables {
  private walked = new Set<string>();

  constructor(
    private scope: Scope,
    private brief: Brief,
  ) {}

  /** What is wrong in the rows of a sound pick, and of the picks in those. A repeated pick has nothing to add. */
  *troublesIn(pick: PickPhrase): Steps<string[]> {
    const first = yield* withNotes(() => reach(this.scope, pick));
    const start = idOf(first.wanted);
    if (this.walked.has(start)) return [];
    this.walked.add(start);
    const troubles: string[] = [];
    const tables = new Map([[start, first]]);
    const calls = new Map<string, string[][]>();
    for (const [id, { wanted, table }] of tables) {
      const byRow: string[][] = [];
      for (const [row, cells] of rowsOf(table)) {
        const called: string[] = [];
        for (const mention of cells.flatMap((cell) => (/[`[]/.test(cell) ? mentionsOf(scanNote(cell)) : []))) {
          const found = yield* withNotes(() =>
            this.scope.vault.remember(`${wanted.path}\n${mention.typed}`, () => this.follow(wanted.path, mention)),
          );
          if (typeof found === "string")
            troubles.push(`In ${quote(tableName(wanted))}, the row ${rowName(row)}: ${found}`);
          else if (found) {
            called.push(idOf(found.wanted));
            tables.set(idOf(found.wanted), found);
          }
        }
        byRow.push(called);
        yield;
      }
      calls.set(id, byRow);
    }
    if (!canEnd(start, calls))
      troubles.push(`A pick from ${quote(tableName(first.wanted))} never ends: every row leads to another pick.`);
    return troubles;
  }

  /** The table that something in a row picks from, or what is wrong with it. */
  private follow(path: string, mention: Mention): Reached | string | undefined {
    const scope = { ...this.scope, path };
    // The phrases and links of the adventure's own notes are listed anyway, each at its line.
    const isListed = this.brief.covers(path);
    if ("target" in mention) return isListed ? undefined : whyDead(scope, mention.target);
    const ours = readCode(scope, this.brief, mention.code, this.scope.path);
    if (ours?.roll instanceof Refusal) return isListed ? undefined : ours.roll.message;
    const pick = optional(() => readPickPhrase(ours?.phrase ?? tidy(diceRollerPhrase(mention.code) ?? "")));
    const reached = pick && attempt(() => reach(scope, pick));
    return reached instanceof Refusal ? reached.message : reached;
  }
}
