/** The numbers that pick a row, as people print them. */

/** Both ends count. An open end, as in `20+`, is infinite. */
export interface Span {
  low: number;
  high: number;
}

const MAX_LENGTH = 200;
const NUMBER = String.raw`([+-]?\d{1,9})%?`;
const BETWEEN = new RegExp(`^${NUMBER}(?: ?(?:-{1,2}?|to|through|~|\\.{2,3}) ?${NUMBER})?(\\+)?$`);
const OPEN: [RegExp, (end: number) => Span][] = [
  [new RegExp(`^${NUMBER} ?(?:\\+|≥)$|^(?:>=|=>|≥|at least) ?${NUMBER}$`), (low) => ({ low, high: Infinity })],
  [new RegExp(`^${NUMBER} ?(?:-|≤)$|^(?:<=|=<|≤|up to) ?${NUMBER}$`), (high) => ({ low: -Infinity, high })],
  [new RegExp(`^(?:>|over|above|more than) ?${NUMBER}$`), (end) => ({ low: end + 1, high: Infinity })],
  [new RegExp(`^(?:<|under|below|less than) ?${NUMBER}$`), (end) => ({ low: -Infinity, high: end - 1 })],
];

function spanOf(text: string): Span | undefined {
  for (const [pattern, span] of OPEN) {
    const match = pattern.exec(text);
    if (match) return span(Number(match[1] ?? match[2]));
  }
  const [, first, last, more] = BETWEEN.exec(text) ?? [];
  if (first === undefined) return undefined;
  const low = Number(first) + 0;
  // In `9-0` and `91-00`, the zeros are the die's highest face.
  const wraps = last !== undefined && low > 0 && /^0+$/.test(last);
  const high = wraps ? 10 ** Math.max(last.length, String(low).length) : Number(last ?? first);
  return { low: Math.min(low, high), high: more ? Infinity : Math.max(low, high) };
}

/** Undefined unless the whole text is numbers and ranges. */
export function readSpans(text: string): Span[] | undefined {
  // Nearly every row is one plain number.
  if (/^\d{1,9}$/.test(text)) return [{ low: Number(text), high: Number(text) }];
  if (text.length > MAX_LENGTH || !/\d/.test(text.normalize("NFKC"))) return undefined;
  const spans = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−〜]/g, "-")
    .replace(/[\u200b-\u200d\u2060\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .replace(/\bnat(?:ural|\.)? ?(?=\d)/g, "")
    .replace(/^[ ([#]+|[ .:)\]*†]+$/g, "")
    .replace(/ ?(?:(?:or|and|&) (?:more|higher|greater|better|above|over|up)|以上)$/, "+")
    .replace(/ ?(?:(?:or|and|&) (?:less|lower|fewer|worse|below|under)|以下)$/, "-")
    .replace(/(\d),(000)\b/g, "$1$2")
    .replace(/(\d) (?=\d)/g, "$1,")
    .split(/, ?(?:or|and)\b|[,;/&]|\b(?:or|and)\b/)
    .map((part) => spanOf(part.trim()));
  return spans.every((span) => span !== undefined) ? spans : undefined;
}

/** The same numbers, in order, with neighbours joined. */
export function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of [...spans].sort(byLow)) {
    const last = result.at(-1);
    if (last && span.low <= last.high + 1) last.high = Math.max(last.high, span.high);
    else result.push({ low: span.low, high: span.high });
  }
  return result;
}

export const byLow = (a: Span, b: Span): number => (a.low < b.low ? -1 : a.low > b.low ? 1 : 0);

export const holds = (spans: Span[], number: number): boolean =>
  spans.some(({ low, high }) => low <= number && number <= high);

/** The least and greatest numbers that are printed, which an open end is not. */
export function printedEnds(spans: Span[]): Span {
  let [low, high] = [Infinity, -Infinity];
  for (const span of spans) {
    low = Math.min(low, span.low > -Infinity ? span.low : span.high);
    high = Math.max(high, span.high < Infinity ? span.high : span.low);
  }
  return { low, high };
}

/** The first of the `wanted` numbers that `held` lacks. Both are joined. */
export function firstMissing(wanted: Span[], held: Span[]): number | undefined {
  let index = 0;
  for (const { low, high } of wanted) {
    while ((held[index]?.high ?? Infinity) < low) index++;
    const span = held[index];
    if (!span || span.low > low) return low;
    if (span.high < high) return span.high + 1;
  }
  return undefined;
}
