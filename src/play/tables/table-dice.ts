/** Which dice a table is rolled with. */
import { Refusal } from "../../index/refusal";
import { firstMissing, holds, joined, printedEnds, type Span } from "../../markdown/tables/spans";
import { quote } from "../../text/names";
import { sum } from "../../text/values";
import { combine, endsOf, type Formula, leadingDice, type Notation, pool } from "../dice/notation";

export interface TableDice {
  notation: Notation;
  /** Every number that can come up. */
  totals: Span[];
  /** One die stands for the printed numbers, its faces for each in turn. */
  even?: boolean;
  /** The table counts from 0, which the die's highest face is read as. */
  fromZero?: boolean;
}

/** Few dice start higher than the 11 of a d66, so numbers that do are taken for years or prices. */
export const HIGHEST_START = 11;
const MAX_NUMBERS = 1_000_000;
const MAX_PAIRS = 10_000;
const MAX_LABEL = 500;
const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** Every roll that a header or caption mentions. German writes W for d, and Russian к. */
export function diceNamedIn(label: string): Notation[] {
  const found: Notation[] = [];
  let text = label
    .slice(0, MAX_LABEL)
    .replace(/(^|[^\p{L}])[wк](?=\d)/giu, "$1d")
    .replace(/d%{2}|d00\b/gi, "d%");
  for (let start; (start = /(^|[^\p{L}\d])\d*d[\d%]/iu.exec(text));) {
    const dice = leadingDice(text.slice(start.index + (start[1]?.length ?? 0)), { low: 1, high: MAX_NUMBERS });
    if (!dice) break;
    found.push(dice.notation);
    text = dice.rest;
  }
  return found;
}

export const numbersIn = (spans: Span[]): number => sum(spans.map(({ low, high }) => high - low + 1));

/** The number at a place among the spans, counting from 1. */
export function numberAt(spans: Span[], place: number): number {
  for (const { low, high } of spans) {
    if (place <= high - low + 1) return low + place - 1;
    place -= high - low + 1;
  }
  return NaN;
}

function pairUp(lefts: Span[], rights: Span[], pair: (left: Span, right: Span) => Span): Span[] {
  if (lefts.length * rights.length > MAX_PAIRS) throw tooInvolved();
  return joined(lefts.flatMap((left) => rights.map((right) => pair(left, right))));
}

const tooInvolved = (): Refusal => new Refusal("Its dice have too many outcomes to check against its rows.");

const single = (number: number): Span => ({ low: number, high: number });

function singles(spans: Span[]): Span[] {
  if (numbersIn(spans) > MAX_PAIRS) throw tooInvolved();
  return spans.flatMap(({ low, high }) => Array.from({ length: high - low + 1 }, (_, i) => single(low + i)));
}

function totalsOf(formula: Formula): Span[] {
  if (formula.kind === "digits")
    return formula.sides.reduce<Span[]>(
      (tens, sides) => singles(tens).map(({ low }) => ({ low: low * 10 + 1, high: low * 10 + sides })),
      [single(0)],
    );
  if (!("left" in formula)) {
    const [low, high] = endsOf(formula);
    return [{ low, high }];
  }
  const [lefts, rights] = [totalsOf(formula.left), totalsOf(formula.right)];
  if (formula.kind === "+") return pairUp(lefts, rights, (a, b) => ({ low: a.low + b.low, high: a.high + b.high }));
  if (formula.kind === "−") return pairUp(lefts, rights, (a, b) => ({ low: a.low - b.high, high: a.high - b.low }));
  return pairUp(singles(lefts), singles(rights), (a, b) => single(combine("×", a.low, b.low)));
}

export const withTotals = (notation: Notation): TableDice => ({ notation, totals: totalsOf(notation.formula) });

const summed = (count: number, sides: number): TableDice =>
  withTotals({ text: `${count > 1 ? count : ""}d${sides}`, formula: pool(count, sides) });

/** d66 and its kin, if the rows are numbered with just such digits. */
function digitDice(spans: Span[]): TableDice | undefined {
  const { low, high } = printedEnds(spans);
  const sides = [...String(high)].map(Number);
  const fits = (end: number): boolean =>
    !Number.isFinite(end) || [...String(end)].every((digit, i) => digit > "0" && Number(digit) <= (sides[i] ?? 0));
  if (!/^11{1,3}$/.test(String(low)) || String(low).length !== sides.length) return undefined;
  if (!spans.every((span) => fits(span.low) && fits(span.high))) return undefined;
  return withTotals({ text: `d${high}`, formula: { kind: "digits", sides } });
}

export function evenly(spans: Span[]): TableDice {
  const ends = printedEnds(spans);
  const totals = joined(spans).map(({ low, high }) => ({
    low: Math.max(low, ends.low),
    high: Math.min(high, ends.high),
  }));
  const size = numbersIn(totals);
  if (size > MAX_NUMBERS) throw new Refusal("Its ranges are past the limit of 1,000,000.");
  const text = ends.low === 1 && ends.high === size ? `d${size}` : `${ends.low} to ${ends.high}`;
  return { notation: { text, formula: pool(1, size) }, totals, even: true };
}

function asNamed(notation: Notation, spans: Span[]): TableDice {
  const { formula } = notation;
  const rows = joined(spans);
  // A table with sixty-six rows means one die of that size.
  if (formula.kind === "digits" && holds(rows, 10) && holds(rows, 1) && printedEnds(spans).low <= 10)
    return summed(1, 66);
  if (formula.kind !== "pool" || formula.count > 1) return withTotals(notation);
  const digits = digitDice(spans);
  if (digits?.notation.text === `d${formula.sides}`) return digits;
  const fromZero = /^10+$/.test(String(formula.sides)) && printedEnds(spans).low === 0 && !holds(rows, formula.sides);
  return fromZero ? { notation, totals: [{ low: 0, high: formula.sides - 1 }], fromZero } : withTotals(notation);
}

/** Dice from a heading or caption, which count only if they span the rows exactly. */
function asCaptioned(caption: Notation[], spans: Span[]): TableDice | undefined {
  const rows = joined(spans);
  const printed = printedEnds(spans);
  return caption
    .map((notation) => asNamed(notation, spans))
    .find(({ totals }) => {
      const { low, high } = printedEnds(totals);
      return low <= printed.low && high >= printed.high && firstMissing(totals, rows) === undefined;
    });
}

function inferred(spans: Span[]): TableDice | undefined {
  const { low, high } = printedEnds(spans);
  const openAbove = spans.some((span) => span.high === Infinity);
  if (low === 2 && (high === 12 || (openAbove && high >= 10 && high < 12))) return summed(2, 6);
  if (low === 3 && high === 18) return summed(3, 6);
  if (high === 66 || high === 666) {
    const digits = digitDice(spans);
    if (digits) return digits;
  }
  return low === 1 && COMMON_SIDES.includes(high) ? summed(1, high) : undefined;
}

export interface DiceHints {
  /** What the header of the numbers names. */
  named: Notation[];
  /** What the heading and the paragraph before the table name. */
  caption: Notation[];
  /** The table is folded, so a missing number is a slip. */
  unbroken?: boolean;
}

export function diceFor({ named, caption, unbroken }: DiceHints, spans: Span[]): TableDice {
  const [one, other] = named;
  if (one && other)
    throw new Refusal(`Its header names both ${quote(one.text)} and ${quote(other.text)}. Keep the one to roll.`);
  return one
    ? asNamed(one, spans)
    : (asCaptioned(caption, spans) ?? inferred(spans) ?? evenly(unbroken ? [printedEnds(spans)] : spans));
}
