/** How much: `3`, `one`, `1d6 + 1` or `all`. */
import { Refusal } from "../../index/refusal";
import { bold, line, numeral } from "../../markdown/line";
import { MAX_COUNT } from "../../schema/blocks/sheet-block";
import { leadingDice, type Notation } from "../dice/notation";
import { rollDice } from "../dice/roll-dice";
import type { Transaction } from "../transactions/transaction";

export type Amount = number | Notation;

/** More than any meter or counter holds. */
export const ALL = Infinity;

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const NUMBER = /^\+?(\d{1,3}(?:,\d{3})+|\d+)(?![\d.,])/;
const EVERYTHING = /^(?:all|fully|full|completely)\b(?: of)?(?: (?:his|her|its|their|your|the)\b)?/i;

/** The amount that a text starts with, and the words after it. */
export function leadingAmount(text: string): { amount: Amount; rest: string } | undefined {
  // A currency sign goes before its number.
  const [, sign, price] = /^([¥￥]) ?([\dd].*)$/i.exec(text) ?? [];
  if (price) return leadingAmount(`${price} ${sign}`);
  const dice = leadingDice(text);
  if (dice) return { amount: dice.notation, rest: dice.rest.trim() };
  const after = (typed: string, amount: number): ReturnType<typeof leadingAmount> => ({
    amount,
    rest: text.slice(typed.length).trim(),
  });
  const [number, digits = ""] = NUMBER.exec(text) ?? [];
  if (number) return after(number, Number(digits.replaceAll(",", "")));
  const [all] = EVERYTHING.exec(text) ?? [];
  if (all) return after(all, ALL);
  const [word = ""] = text.toLowerCase().split(" ");
  const spelled = /^an?$/.test(word) ? 1 : NUMBER_WORDS.indexOf(word) + 1;
  return spelled > 0 ? after(word, spelled) : undefined;
}

export function withinLimit(amount: Amount): Amount {
  if (typeof amount === "number" && amount !== ALL && amount > MAX_COUNT)
    throw new Refusal(`That amount is past the limit of ${MAX_COUNT.toLocaleString("en")}.`);
  return amount;
}

/** Dice are rolled and logged. They never come to less than nothing, which would turn a wound into a cure. */
export function settleAmount(transaction: Transaction, amount: Amount, who: string): number {
  if (typeof amount === "number") return amount;
  const { faces, called, total, working } = rollDice(transaction.dice, amount);
  const sum = working === numeral(total) ? "" : `${working} = `;
  transaction.log(
    line`Rolled ${amount.text} for ${bold(who)}: ${called} ${faces.join(", ")} → ${sum}${bold(numeral(total))}`,
  );
  return Math.max(0, total);
}
