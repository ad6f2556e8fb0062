/** How a table is laid out: in one run of rows, folded, side by side with others, or as a grid. */
import { Refusal } from "../../index/refusal";
import type { PrintedTable } from "../../markdown/tables/printed";
import { printedEnds, readSpans } from "../../markdown/tables/spans";
import { sameName } from "../../text/names";
import { endsOf, type Notation } from "../dice/notation";
import { listLookup } from "./list-layout";
import { type Lookup, numbered, type Row, unnumbered } from "./lookup";
import { type Caption, diceNamedIn, headerDice, NO_CAPTION } from "./named-dice";
import { withChosenRival } from "./rival-columns";
import {
  type Cells,
  cellsOf,
  filled,
  holdsNumbers,
  isRollLabel,
  keyOf,
  namesDice,
  NEVER,
  numbersFirst,
  spansOf,
} from "./table-cells";
import { numbersIn, withTotals } from "./table-dice";
import { namesChances, weighted } from "./weights";
import { spelledKeys } from "./worded-rows";

export interface RandomTable {
  /** One, or several that stand side by side. */
  lookups: Lookup[];
  /** Those of its labels that hold a link or HTML, as they were typed. */
  typedLabels?: string[];
  /** In a grid, the roll that chooses the column. Each of its rows holds a column's header. */
  across?: Lookup;
  /** The column that was asked for chose the numbers to roll on, so the whole row is taken. */
  wholeRow?: boolean;
}

/** Numbers and the columns after them. */
interface Fold {
  label: string;
  columns: string[];
  rows: Row[];
  folded?: boolean;
}

const MAX_COLUMNS = 100;

/** Whether a later column starts the table over, or carries it on. */
function startsFold(cells: Cells, column: number): boolean {
  const { header, rows } = cells;
  const label = header[column] ?? "";
  const keys = filled(rows, column)
    .map(keyOf)
    .filter((key) => !NEVER.test(key));
  if (keys.length === 0) return namesDice(label) && label === header[0];
  if (label && sameName(label, header[0] ?? "")) return keys.filter((key) => readSpans(key)).length >= keys.length / 2;
  if (label) return namesDice(label) && holdsNumbers(cells, column);
  // With no header to go by, the numbers must run on, and either start the table over or come after its own.
  const ends = keys.filter((key) => readSpans(key)).map((key) => printedEnds(spansOf([key])));
  const runs = ends.filter(({ low }, i) => i === 0 || low === 0 || low === (ends[i - 1]?.high ?? 0) + 1).length;
  const first = printedEnds(spansOf(filled(rows, 0).map(keyOf)));
  const start = ends[0]?.low ?? NaN;
  if (keys.length > 1) return runs > keys.length / 2 && runs > 1 && start >= first.low;
  return rows.some((row) =>
    row.slice(0, column).some((cell) => printedEnds(spansOf([keyOf(cell)])).high + 1 === start),
  );
}

function foldsOf(cells: Cells): Fold[] {
  const { header, rows } = cells;
  const starts = [0];
  for (let column = 2; column < header.length - 1; column++)
    if (column > (starts.at(-1) ?? 0) + 1 && startsFold(cells, column)) starts.push(column);
  return starts.map((start, i) => {
    const end = starts[i + 1] ?? header.length;
    const all = rows.map((row) => ({ key: keyOf(row[start]), cells: row.slice(start + 1, end) }));
    // A row that has only words in place of its numbers is a subheading.
    const counts = ({ key, cells: values }: Row): boolean =>
      !NEVER.test(key) && (/\d/.test(key) || values.some((value) => value && (key || !NEVER.test(value))));
    return { label: header[start] ?? "", columns: header.slice(start + 1, end), rows: all.filter(counts) };
  });
}

/** Joins each fold to the one that it carries on. One that starts over is a table of its own. */
function unfold(folds: Fold[]): Fold[] {
  const tables: Fold[] = [];
  const lowest = ({ rows }: Fold): number => printedEnds(spansOf(rows.slice(0, 1).map(({ key }) => key))).low;
  for (const fold of folds.filter(({ rows }) => rows.length > 0)) {
    const last = tables.at(-1);
    const dice = (each: Fold): string => diceNamedIn(each.label)[0]?.text.toLowerCase().replace(/^1d/, "d") ?? "";
    if (last && lowest(fold) !== lowest(last) && (!dice(fold) || dice(fold) === dice(last)))
      Object.assign(last, { rows: [...last.rows, ...fold.rows], folded: true });
    else tables.push({ ...fold });
  }
  return tables;
}

/** Where there are several rolls, "Roll 2d6" does not say which of them it means. */
const unsure = ({ mentioned }: Caption): Caption => ({ ...NO_CAPTION, mentioned });

function gridOf({ header: [corner = "", ...columns], rows }: Cells, caption: Caption): RandomTable | undefined {
  if (columns.length < 2 || !columns.every((label) => readSpans(label))) return undefined;
  const down = rows.map(([key, ...cells]) => ({ key: keyOf(key), cells }));
  const tops = [down.map(({ key }) => key), columns].map((keys) => printedEnds(spansOf(keys)).high);
  const most = (dice?: Notation): number | undefined => dice && endsOf(dice.formula)[1];
  let named = diceNamedIn(corner.replace(/(\d) ?[x×*] ?(?=\d*d)/gi, "$1 / "));
  // `d66` or `2d6` in the corner of six rows is one die each way.
  if (
    named.length === 1 &&
    tops[0] === tops[1] &&
    /^(?:2d|d(\d)\1$)/i.test(named[0]?.text ?? "") &&
    most(named[0]) !== tops[0]
  )
    named = [];
  else if (named.length === 1 && (/[/\\]/.test(corner) || !/^(?:3|4|6|8|10|12|20|100)$/.test(String(tops[1]))))
    return undefined;
  if (named.length === 2 && most(named[0]) !== tops[0] && most(named[1]) === tops[0]) named.reverse();
  const heads = columns.map((key) => ({ key, cells: [] }));
  return {
    lookups: [numbered(down, columns, { named: named.slice(0, 1), caption: unsure(caption) })],
    across: numbered(heads, [], { named: named.slice(1), caption: NO_CAPTION }),
  };
}

/** Turns words in the first column into the numbers that they spell, or refuses those that leave the odds unclear. */
function withSpelledKeys(cells: Cells, caption: Caption, column = ""): Cells {
  const {
    header: [label = "", ...labels],
    rows,
  } = cells;
  if (labels.length === 0 || holdsNumbers(cells, 0) || (label && sameName(label, column))) return cells;
  if (labels.some((_, i) => holdsNumbers(cells, i + 1)) || weighted(cells)) return cells;
  const [dice] = [...diceNamedIn(label), ...caption.own];
  const keys = filled(rows, 0).map(keyOf);
  // Letters or pictures may stand for the faces of a die.
  const areFaces = dice !== undefined && numbersIn(withTotals(dice).totals) === keys.length;
  const spelled = spelledKeys(keys, dice, isRollLabel(label) && !areFaces && keys.some((key) => /\p{L}/u.test(key)));
  return spelled ? { ...cells, rows: rows.map(([key, ...rest]) => [(key && spelled.shift()) ?? "", ...rest]) } : cells;
}

/** Whether its header or its ranges say so. A column of plain numbers may be levels or years. */
export function saysItIsRolled({ header, rows }: PrintedTable): boolean {
  const labels = (header.some(Boolean) ? header : (rows[0] ?? [])).map(keyOf);
  const hasRange = rows.some(([key]) => spansOf([keyOf(key)]).some(({ low, high }) => low < high));
  return hasRange || namesDice(labels[0]) || labels.some((label) => isRollLabel(label) || namesChances(label));
}

/** `column` is the one that will be taken, if only one will. */
export function layOut(printed: PrintedTable, caption: Caption, column?: string): RandomTable | undefined {
  if (printed.malformed)
    throw new Refusal("Its header and the row of dashes under it must have the same number of cells.");
  if (printed.header.length > MAX_COLUMNS) throw new Refusal(`It is past the limit of ${MAX_COLUMNS} columns.`);
  const all = withSpelledKeys(cellsOf(printed), caption, column);
  if (all.header.length === 1) {
    const lookup = listLookup(
      all.rows.map(([text = ""]) => ({ text })),
      { named: headerDice(all.header[0] ?? ""), caption },
    );
    return lookup && { lookups: [{ ...lookup, columns: all.header }] };
  }
  const byChance = weighted(all);
  if (byChance) return { lookups: [byChance] };
  const chosen = withChosenRival(all, column);
  const cells = chosen ?? numbersFirst(all);
  if (!cells) {
    const named = diceNamedIn(all.header[0] ?? "");
    // Columns of names run to different lengths.
    const only = column === undefined ? -1 : all.header.findIndex((label) => sameName(label, column));
    const rows = all.rows.filter((row) => only < 0 || row[only]).map((row) => ({ key: "", cells: row }));
    return rows.length > 0 ? { lookups: [unnumbered(rows, all.header, { named, caption })] } : undefined;
  }
  const grid = gridOf(cells, caption);
  if (grid) return grid;
  const tables = unfold(foldsOf(cells));
  const lookups = tables.map(({ label, columns, rows, folded }) =>
    numbered(rows, columns, {
      named: headerDice(label),
      caption: tables.length > 1 ? unsure(caption) : caption,
      unbroken: folded,
    }),
  );
  return lookups.length > 0 ? { lookups, wholeRow: chosen !== undefined } : undefined;
}
