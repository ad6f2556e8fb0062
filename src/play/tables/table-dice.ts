/** Which dice a table is rolled with. */
import { Refusal } from "../../index/refusal";
import { firstMissing, holds, joined, printedEnds, type Span } from "../../markdown/tables/spans";
import { quote } from "../../text/names";
import { equal, sum } from "../../text/values";
import { combine, endsOf, type Formula, type Notation, pool, readDigits, sizesOf } from "../dice/notation";
import { type Caption, type Captioned, MAX_NUMBERS, type Prose } from "./named-dice";

export interface TableDice {
  notation: Notation;
  /** Every number that can come up. */
  totals: Span[];
  /** One die stands for the printed numbers, its faces for each in turn. */
  even?: boolean;
  /** The table counts from 0, which the die's highest face is read as. */
  fromZero?: boolean;
  /** The words that gave these dice, where they do not fit the rows. */
  doubted?: Prose;
}

/** Few dice start higher than the 11 of a d66, so numbers that do are taken for years or prices. */
export const HIGHEST_START = 11;
const MAX_PAIRS = 10_000;
const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100];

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
    return summed(1, readDigits(formula.sides));
  if (formula.kind !== "pool" || formula.count > 1) return withTotals(notation);
  const digits = digitDice(spans);
  if (digits?.notation.text === `d${formula.sides}`) return digits;
  const fromZero = /^10+$/.test(String(formula.sides)) && printedEnds(spans).low === 0 && !holds(rows, formula.sides);
  return fromZero ? { notation, totals: [{ low: 0, high: formula.sides - 1 }], fromZero } : withTotals(notation);
}

/** The first of these dice that reach every printed number, and give no other. */
function spanning(dice: Notation[], spans: Span[]): TableDice | undefined {
  const rows = joined(spans);
  const printed = printedEnds(spans);
  return dice
    .map((notation) => asNamed(notation, spans))
    .find(({ totals }) => {
      const { low, high } = printedEnds(totals);
      return low <= printed.low && high >= printed.high && firstMissing(totals, rows) === undefined;
    });
}

/** "Roll 2d6" over rows of 1 to 6 is one die for each column, and over rows of 11 to 66 one for each digit. */
function areAdded({ formula }: Notation, spans: Span[]): boolean {
  if (formula.kind !== "pool" || formula.kept === 1) return true;
  const closed = spans.every(({ high }) => high < Infinity);
  return !digitDice(spans) && !(closed && equal(printedEnds(spans), { low: 1, high: formula.sides }));
}

/** Dice that are only likely count if they can land on every row, and nowhere else. */
const fitting = (likely: Notation[], spans: Span[]): TableDice | undefined =>
  likely
    .map((notation) => asNamed(notation, spans))
    .find(({ totals }) => {
      const { low, high } = printedEnds(totals);
      const reachesAll = spans.every((span) => span.low <= high && span.high >= low);
      return reachesAll && high >= printedEnds(spans).high && firstMissing(totals, joined(spans)) === undefined;
    });

export const NAME_THE_DICE = "name the dice in its first header cell or its heading, like “Loot (2d6)”.";

function onlyOne([one, ...others]: Captioned[], namer: string): Captioned | undefined {
  const other = others.find(({ formula }) => !equal(formula, one?.formula));
  if (!one || !other) return one;
  const both = new Set([one, other].map(({ prose, text }) => quote(prose?.sentence ?? text)));
  throw new Refusal(
    one.prose || other.prose
      ? `${namer} names two rolls, in ${[...both].join(" and ")}. To settle it, ${NAME_THE_DICE}`
      : `${namer} names both ${quote(one.text)} and ${quote(other.text)}. Keep the one to roll.`,
  );
}

const doubtfully = (dice: Captioned, spans: Span[]): TableDice => ({ ...asNamed(dice, spans), doubted: dice.prose });

/** Dice are another roll's if they are for something, and land off rows that make up a whole die of their own. */
function isAnothers(dice: Captioned, spans: Span[]): boolean {
  const isCovered = ({ totals }: TableDice): boolean => firstMissing(totals, joined(spans)) === undefined;
  const implied = dice.prose?.hasPurpose && !dice.prose.hasBonus ? inferred(spans) : undefined;
  return implied !== undefined && isCovered(implied) && !isCovered(asNamed(dice, spans));
}

function asCaptioned({ own, likely, distant, mentioned, unknown }: Caption, spans: Span[]): TableDice | undefined {
  if (unknown) throw unknown;
  const added = own.filter((dice) => areAdded(dice, spans) && !isAnothers(dice, spans));
  const headed = added.filter(({ prose }) => !prose);
  const exact = spanning(headed, spans) ?? fitting(headed, spans) ?? spanning(added, spans);
  if (exact) return exact;
  const only = onlyOne(headed.length > 0 ? headed : added, "The text above it");
  const fits = (): TableDice | undefined => fitting([...likely, ...distant], spans);
  if (!only) return fits() ?? spanning(mentioned, spans);
  // Dice that are for something else give way to any that fit.
  return (only.prose?.hasPurpose ? fits() : undefined) ?? doubtfully(only, spans);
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

/** Rows that are not simply numbered from 1 must have some dice, so even distant ones are taken. */
function asDistant({ distant }: Caption, spans: Span[]): TableDice | undefined {
  const isCounted = printedEnds(spans).low === 1 && spans.every(({ high }) => high < Infinity);
  const only = isCounted ? undefined : onlyOne(distant, "The text round it");
  return only && doubtfully(only, spans);
}

export interface DiceHints {
  /** What the header of the numbers names. */
  named: Notation[];
  caption: Caption;
  /** The table is folded, so a missing number is a slip. */
  unbroken?: boolean;
}

export function diceFor({ named, caption, unbroken }: DiceHints, spans: Span[]): TableDice {
  const one = onlyOne(named, "Its header");
  if (one) return asNamed(one, spans);
  const told = asCaptioned(caption, spans);
  if (told) return told;
  const dice = inferred(spans) ?? asDistant(caption, spans) ?? evenly(unbroken ? [printedEnds(spans)] : spans);
  // One die may well be meant for rows that simply count its faces, whatever else is rolled nearby.
  const isCounted = printedEnds(spans).low === 1 && spans.every(({ low, high }) => Number.isFinite(high - low));
  if (caption.sizeless && sizesOf(dice.notation.formula).length === 1 && !isCounted)
    throw new Refusal(`${quote(caption.sizeless)} does not say which dice. Name them above it, like 3d6.`);
  return dice;
}

/** A roll with a bonus. The digits of a d66 carry past their dice, so 16 + 1 is 21, and so is 11 + 10. */
export function shifted({ notation: { formula } }: TableDice, number: number, bonus: number): number {
  if (formula.kind !== "digits") return number + bonus;
  let [result, place, carry] = [0, 1, 0];
  for (const sides of formula.sides.slice(1).reverse()) {
    const steps = (Math.trunc(number / place) % 10) - 1 + (Math.trunc(bonus / place) % 10) + carry;
    carry = Math.floor(steps / sides);
    result += (steps - carry * sides + 1) * place;
    place *= 10;
  }
  return result + (Math.trunc(number / place) + Math.trunc(bonus / place) + carry) * place;
}

/** Every number that can come up with a bonus. */
export const totalsWith = (dice: TableDice, bonus: number): Span[] =>
  dice.notation.formula.kind === "digits"
    ? joined(singles(dice.totals).map(({ low }) => single(shifted(dice, low, bonus))))
    : dice.totals.map(({ low, high }) => ({ low: low + bonus, high: high + bonus }));
