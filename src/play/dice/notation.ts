/** Reads dice as people write them: `2d6+1`, `d%`, `d66`, `4d6dl1`, `(1d4+1) x 10`. */
import { Refusal } from "../../index/refusal";
import type { Span } from "../../markdown/tables/spans";
import { quote } from "../../text/names";
import { sum } from "../../text/values";
import { MAX_DICE } from "./dice";

export interface Pool {
  kind: "pool";
  count: number;
  sides: number;
  /** How many of the dice count, and from which end. */
  kept: number;
  keeps: "highest" | "lowest";
}

export type Formula =
  | Pool
  | { kind: "number"; value: number }
  /** One die for each digit, as in d66. */
  | { kind: "digits"; sides: number[] }
  | { kind: "+" | "−" | "×"; left: Formula; right: Formula };

export interface Notation {
  /** As it was typed. */
  text: string;
  formula: Formula;
}

/** The fewest and most sides that a die may have. */
const SIDES: Span = { low: 2, high: 1000 };
const MAX_LENGTH = 500;
const MAX_TOTAL = 1e12;

/** A bare `k` before a word means thousands, as in `1d6 k gold`. */
const DICE = /^(\d*) ?d(\d+|%)(?: ?(kh|kl|dh|dl|k(?! [a-z]{2}))(\d*)(?![a-wyz]))?/i;
const NUMBER = /^(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?!\d)/;
const DICE_LIKE = /^[\d\s()+\-−–×*x/.]*d(?:\d+(?:[a-z]{1,3})?(?![a-z])|%|f\b)|^\d+d(?:$|\s*[+\-−–])/i;

export const tooManyDice = (): Refusal => new Refusal(`That is past the limit of ${MAX_DICE} dice.`);

/** Whether the text starts as dice do, even if it cannot be read as dice. */
export const looksLikeDice = (text: string): boolean => DICE_LIKE.test(text.slice(0, MAX_LENGTH));

export const pool = (count: number, sides: number): Pool => ({
  kind: "pool",
  count,
  sides,
  kept: count,
  keeps: "highest",
});

/** The size of every die, in the order thrown. */
export function sizesOf(formula: Formula): number[] {
  if (formula.kind === "number") return [];
  if (formula.kind === "digits") return formula.sides;
  if (formula.kind === "pool") return new Array<number>(formula.count).fill(formula.sides);
  return [...sizesOf(formula.left), ...sizesOf(formula.right)];
}

export const readDigits = (faces: number[]): number => sum(faces.map((face, i) => face * 10 ** (faces.length - 1 - i)));

export const combine = (kind: "+" | "−" | "×", left: number, right: number): number =>
  // Adding 0 turns a negative zero into a plain one.
  kind === "+" ? left + right : kind === "−" ? left - right : left * right + 0;

/** The least and the most that a formula can come to. */
export function endsOf(formula: Formula): [number, number] {
  if (formula.kind === "number") return [formula.value, formula.value];
  if (formula.kind === "digits") return [readDigits(formula.sides.map(() => 1)), readDigits(formula.sides)];
  if (formula.kind === "pool") return [formula.kept, formula.kept * formula.sides];
  const rights = endsOf(formula.right);
  const corners = endsOf(formula.left).flatMap((left) => rights.map((right) => combine(formula.kind, left, right)));
  return [Math.min(...corners), Math.max(...corners)];
}

function diceOf([text, typedCount, typedSides, rule, amount]: RegExpExecArray, allowed: Span): Formula {
  const count = Number(typedCount || 1);
  const sides = typedSides === "%" ? 100 : Number(typedSides);
  if (count > MAX_DICE) throw tooManyDice();
  if (count < 1 || sides < allowed.low || sides > allowed.high)
    throw new Refusal(`Roll at least one die, of ${allowed.low} to ${allowed.high} sides.`);
  if (sides === 66 || sides === 666) {
    if (rule) throw new Refusal(`The dice of a d${sides} are its digits, so none can be kept or dropped.`);
    const each = new Array<Formula>(count).fill({ kind: "digits", sides: [...String(sides)].map(Number) });
    return each.reduce((left, right) => ({ kind: "+", left, right }));
  }
  if (!rule) return pool(count, sides);
  const kept = /^k/i.test(rule) ? Number(amount || 1) : count - Number(amount || 1);
  if (kept < 1 || kept > count) throw new Refusal(`${quote(text)} must keep from 1 to ${count} of its dice.`);
  return { ...pool(count, sides), kept, keeps: /kl|dh/i.test(rule) ? "lowest" : "highest" };
}

/** The dice that a text starts with, and what follows them. Dice past a limit are refused. */
export function leadingDice(text: string, sides = SIDES): { notation: Notation; rest: string } | undefined {
  const source = text.slice(0, MAX_LENGTH);
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const rest = source.slice(at).trimStart();
    const match = pattern.exec(rest);
    if (match) at = source.length - rest.length + match[0].length;
    return match;
  };
  const operand = (): Formula | undefined => {
    const dice = take(DICE);
    if (dice) return diceOf(dice, sides);
    const number = take(NUMBER);
    if (number) return { kind: "number", value: Number(number[0].replaceAll(",", "")) };
    const inner = take(/^\(/) && terms();
    return inner && take(/^\)/) ? inner : undefined;
  };
  const chain = (operator: RegExp, next: () => Formula | undefined): Formula | undefined => {
    for (let left = next(); left;) {
      const end = at;
      const sign = take(operator)?.[0];
      const right = sign && next();
      if (!right) {
        at = end;
        return left;
      }
      left = { kind: sign === "+" ? "+" : "-−–".includes(sign) ? "−" : "×", left, right };
    }
    return undefined;
  };
  const terms = (): Formula | undefined => chain(/^[+\-−–]/, () => chain(/^[x×*]/i, operand));

  const formula = terms();
  const dice = formula ? sizesOf(formula).length : 0;
  if (!formula || dice === 0) return undefined;
  if (dice > MAX_DICE) throw tooManyDice();
  if (!endsOf(formula).every((end) => Math.abs(end) <= MAX_TOTAL))
    throw new Refusal("These dice could come to more than the limit of a million million.");
  return { notation: { text: source.slice(0, at).trim(), formula }, rest: text.slice(at) };
}

/** Undefined unless the whole text is dice. Dice past a limit are refused. */
export function parseDice(text: string): Notation | undefined {
  const found = leadingDice(text);
  return found && !found.rest.trim() ? found.notation : undefined;
}

export const leastOf = ({ formula }: Notation): number => endsOf(formula)[0];

export const mostOf = ({ formula }: Notation): number => endsOf(formula)[1];

/** Each face adds 1 for every kept die that reaches it, and how many dice reach it is binomial. */
function poolMean({ count, sides, kept, keeps }: Pool): number {
  if (kept === count) return (count * (sides + 1)) / 2;
  let highest = 0;
  for (let face = 1; face <= sides; face++) {
    const chance = (sides - face + 1) / sides;
    for (let reach = 0, ways = 1; reach <= count; ways *= (count - reach) / ++reach)
      highest += Math.min(reach, kept) * ways * chance ** reach * (1 - chance) ** (count - reach);
  }
  return keeps === "highest" ? highest : kept * (sides + 1) - highest;
}

function mean(formula: Formula): number {
  if (formula.kind === "number") return formula.value;
  if (formula.kind === "digits") return readDigits(formula.sides.map((sides) => (sides + 1) / 2));
  if (formula.kind === "pool") return poolMean(formula);
  return combine(formula.kind, mean(formula.left), mean(formula.right));
}

export const meanOf = ({ formula }: Notation): number => mean(formula);
