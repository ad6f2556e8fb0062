/** Tables that print each row's chance in place of its numbers. */
import { Refusal } from "../../index/refusal";
import { sum } from "../../text/values";
import { type Lookup, numbered, rowName } from "./lookup";
import { NO_CAPTION } from "./named-dice";
import { type Cells, holdsNumbers, keyOf } from "./table-cells";

const CHANCE = /^(?:% ?)?(?:chances?|odds|probability|prob\.?|likelihood|percent(?:age)?|%)(?: ?\(?%\)?)?$/i;
const WEIGHT = /^(?:weight(?:s|ing)?|frequency)$/i;
/** After any other header, such as `Item`, a weight is how heavy the thing is. */
const OUTCOME = /^(?:result|outcome|encounter|event|weather|entry|option)s?$/i;
const AMOUNT = /^(\d{0,6}\.?\d{1,6}) ?(?:(%)|(?:\/|[- ]in[- ]) ?([1-9]\d{0,3}))?$/;
const FINEST = 1000;
/** Three chances of 33% are meant as the whole. */
const ROUNDING = 0.015;

interface Amount {
  size: number;
  /** What all must add up to. Plain weights may come to anything. */
  whole?: number;
}

function amountOf(cell: string | undefined, label: string): Amount | undefined {
  const [, size, percent, outOf] = AMOUNT.exec(keyOf(cell)) ?? [];
  if (size === undefined) return undefined;
  if (outOf) return { size: Number(size) / Number(outOf), whole: 1 };
  return { size: Number(size), whole: percent || /%|percent/i.test(label) ? 100 : undefined };
}

function holdsWeights(cells: Cells, column: number): boolean {
  const { header, rows } = cells;
  const label = header[column] ?? "";
  const isWeight = WEIGHT.test(label) && (column === 0 || OUTCOME.test(header[0] ?? ""));
  if (!isWeight && !CHANCE.test(label)) return false;
  if (header.some((_, other) => other !== column && holdsNumbers(cells, other))) return false;
  const sizes = rows.flatMap((row) => amountOf(row[column], label)?.size ?? []);
  // Under `Chance` or `%`, people also print the numbers of a die.
  const areFaces =
    sizes.every((size, i) => size === i + 1) || rows.some((row) => /\d%? ?[-–—] ?\d/.test(row[column] ?? ""));
  return sizes.length > rows.length / 2 && (isWeight || !areFaces);
}

/** Gives each row its share of one die. Undefined if the table has no column of chances. */
export function weighted(cells: Cells): Lookup | undefined {
  const column = cells.header.findIndex((_, i) => holdsWeights(cells, i));
  if (column < 0) return undefined;
  const others = (row: string[]): string[] => row.filter((_, i) => i !== column);
  const amounts = cells.rows.map((row) => {
    const amount = amountOf(row[column], cells.header[column] ?? "");
    if (amount) return { ...amount, cells: others(row) };
    throw new Refusal(`The row ${rowName({ key: "", cells: row })} has no chance that can be read.`);
  });
  const whole = amounts.find((amount) => amount.whole)?.whole;
  const total = sum(amounts.map(({ size }) => size));
  if (total === 0 || (whole && Math.abs(total / whole - 1) > ROUNDING))
    throw new Refusal(`Its chances add up to ${Math.round((100 * total) / (whole ?? 1))}%, not 100%.`);
  let scale = 1;
  const isWhole = ({ size }: Amount): boolean => Math.abs(size * scale - Math.round(size * scale)) < 1e-9;
  while (scale < FINEST && !amounts.every(isWhole)) scale++;
  let high = 0;
  const rows = amounts
    .filter(({ size }) => size > 0)
    .map(({ size, cells }) => ({ key: `${high + 1}-${(high += Math.max(1, Math.round(size * scale)))}`, cells }));
  return numbered(rows, others(cells.header), { named: [], caption: NO_CAPTION });
}
