/** Puts a printed table in its plainest shape: labels on top, and one column of numbers at the left. */
import { isBlockId } from "../../markdown/markup";
import { readable } from "../../markdown/tables/inline";
import type { PrintedTable } from "../../markdown/tables/printed";
import { holds, printedEnds, readSpans, type Span } from "../../markdown/tables/spans";
import { diceNamedIn } from "./named-dice";
import { HIGHEST_START } from "./table-dice";

export interface Cells {
  /** As they read. */
  header: string[];
  /** As they were typed. */
  rows: string[][];
}

const ROLL_LABEL = /^(?:(?:die |dice )?roll|die|dice)$/i;
const RANGE_LABEL = /^(?:ranges?|results?|rolls?|rolled|score|total|on an?|#|)$/i;
/** In a column of numbers, a dash marks a row that these dice never give. */
export const NEVER = /^[-–—]+$/;
const DITTO = /^(?:\^\^|〃|["”″])$/;
const PLAIN_KEY = /^[\d-]*$/;
const BOLD = /^(\*\*|__).*\1$/;

export const keyOf = (cell = ""): string => (PLAIN_KEY.test(cell) ? cell : readable(cell.slice(0, 500)));
export const isRange = (cell = ""): boolean => readSpans(keyOf(cell)) !== undefined;
export const namesDice = (label = ""): boolean => diceNamedIn(label).length > 0;
export const withoutDice = (label: string): string => label.replace(/[([]?\b\d*d[\d%]+[)\]]?/i, "").trim();
/** It says only what to roll, as `Roll (2d6)` does and `d6 Names` does not. */
export const isRollLabel = (label: string): boolean =>
  ROLL_LABEL.test(withoutDice(label)) || (label !== "" && withoutDice(label) === "");
export const spansOf = (keys: string[]): Span[] => keys.flatMap((key) => readSpans(key) ?? []);
export const filled = (rows: string[][], column: number): string[] =>
  rows.map((row) => row[column] ?? "").filter(Boolean);

/** Whether a row holds a die's numbers, after any label. */
function runsAcross(row: string[]): boolean {
  const keys = isRange(row[0]) ? row : row.slice(1);
  const lows = keys.map((key) => printedEnds(spansOf([key])).low);
  const rises = lows.every((low, i) => low < Infinity && (low === 0 || low > (lows[i - 1] ?? -Infinity)));
  return keys.length > 1 && rises && (lows[0] ?? 0) <= HIGHEST_START;
}

/** Whether the first row of the body is the real header. */
function hasLabelRow({ header, rows: [first = [], second] }: Cells): boolean {
  if (!second) return false;
  if (!header.some(Boolean) && runsAcross(first.map(keyOf)) && !isRange(second[1])) return true;
  if (isRange(first[0])) return false;
  const isTitle = header.filter(Boolean).length === 1 && first.length > 1 && first.every(Boolean);
  if (isTitle && isRange(second[0]) && (ROLL_LABEL.test(keyOf(first[0])) || namesDice(keyOf(first[0])))) return true;
  if (header.some(Boolean))
    return !namesDice(header[0]) && !isRange(header[0]) && isRange(second[0]) && /^\d*d[\d%]+$/i.test(keyOf(first[0]));
  const allBold = (row: string[]): boolean => row.every((cell) => !cell || BOLD.test(cell));
  return isRange(second[0]) || (allBold(first) && !allBold(second)) || /^\d*d[\d%]+$/i.test(keyOf(first[0]));
}

function labelled(printed: PrintedTable): Cells {
  const used = printed.header.flatMap((cell, i) => (cell || printed.rows.some((row) => row[i]) ? i : []));
  const [typed = [], ...rows] = [printed.header, ...printed.rows]
    .map((row) => used.map((i) => row[i] ?? ""))
    .filter((row, i) => i === 0 || row.some((cell) => cell && !/^:?-{3,}:?$/.test(cell) && !isBlockId(cell)));
  const cells = { header: typed.map(keyOf), rows };
  rows.forEach((row, i) => {
    rows[i] = row.map((cell, column) => (DITTO.test(cell) ? (rows[i - 1]?.[column] ?? cell) : cell));
  });
  if (hasLabelRow(cells)) {
    const [first = "", ...rest] = (rows.shift() ?? []).map(keyOf);
    // A title such as `Weather (2d6)` may be all that names the dice.
    cells.header = [[first, ...cells.header].find(namesDice) ?? first, ...rest];
  }
  // Markdown needs a header, so a table that has none gives it its first row.
  else if (typed.length > 1 && isRange(typed[0]) && isRange(rows[0]?.[0]))
    return { header: typed.map(() => ""), rows: [typed, ...rows] };
  const repeatsHeader = (row: string[]): boolean => row.every((cell, i) => keyOf(cell) === cells.header[i]);
  return { ...cells, rows: rows.filter((row) => !repeatsHeader(row)) };
}

/** Each starts where the last one ended, and some are more than one number. */
const runsOn = (ends: Span[]): boolean =>
  ends.some(({ low, high }) => low < high) &&
  ends.every(({ low }, i) => (i === 0 ? low <= HIGHEST_START : low === (ends[i - 1]?.high ?? NaN) + 1));

/** Whether a column holds the numbers that are rolled, though some of them may be mistyped. */
export function holdsNumbers({ header, rows }: Cells, column: number): boolean {
  const label = header[column] ?? "";
  const isRoll = namesDice(label) || ROLL_LABEL.test(label);
  if (column > 0 && !isRoll && !(RANGE_LABEL.test(label) && isRange(rows[0]?.[column]))) return false;
  const keys = filled(rows, column).map(keyOf);
  const ranges = keys.filter((key) => readSpans(key)).length;
  if (isRoll) return ranges > 0 || keys.filter((key) => /^\d/.test(key)).length > keys.length / 2;
  if (column === 0) return ranges > 0 && ranges >= keys.length / 2;
  return runsOn(keys.map((key) => printedEnds(spansOf([key]))));
}

/** Turns a table whose numbers run along the top. */
function upright(cells: Cells): Cells {
  const { header, rows } = cells;
  if (!runsAcross(header) || (holdsNumbers(cells, 0) && !isRange(header[0]))) return cells;
  const turned = header.map((label, i) => [label, ...rows.map((row) => row[i] ?? "")]);
  const labels = isRange(header[0]) ? ["", ...rows.map(() => "")] : (turned.shift() ?? []);
  return { header: labels.map(keyOf), rows: turned };
}

/** Reads the digits of a d66 as one number, where they are printed as `1, 2` or in a column each. */
function digitsJoined(cells: Cells): Cells {
  const { header, rows } = cells;
  const pair = /^([1-6]) ?[-–,./ ] ?([1-6])$/;
  if (/d66/i.test(header[0] ?? "") && rows.every(([key]) => pair.test(keyOf(key))))
    return { header, rows: rows.map(([key, ...rest]) => [keyOf(key).replace(pair, "$1$2"), ...rest]) };
  const [first, second] = header.map((label) => /\b1?d([2-9])\b/i.exec(label)?.[1]);
  const faces = (key: string): number[] => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((face) => holds(spansOf([key]), face));
  const startsOver = (): boolean => rows.filter((row) => faces(keyOf(row[1]))[0] === 1).length > 1;
  if (!first || !second || header.length < 3 || !startsOver()) return cells;
  let tens = "";
  const joined = rows.map(([own, units, ...rest]) => {
    tens = keyOf(own) || tens;
    return [
      faces(tens)
        .flatMap((ten) => faces(keyOf(units)).map((unit) => `${ten}${unit}`))
        .join(","),
      ...rest,
    ];
  });
  return { header: [`d${first}${second}`, ...header.slice(2)], rows: joined };
}

export const cellsOf = (printed: PrintedTable): Cells => digitsJoined(upright(labelled(printed)));

/** Moves numbers that are printed after the results to the front. Undefined if no column has them. */
export function numbersFirst(cells: Cells): Cells | undefined {
  const column = cells.header.findIndex(
    (_, i) => holdsNumbers(cells, i) && (i === 0 || filled(cells.rows, i).some(isRange)),
  );
  if (column < 0) return undefined;
  const moved = (row: string[]): string[] => [row[column] ?? "", ...row.filter((_, i) => i !== column)];
  return column === 0 ? cells : { header: moved(cells.header), rows: cells.rows.map(moved) };
}
