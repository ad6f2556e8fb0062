/** A table is not rolled in one way while its words say another. */
import { Refusal } from "../../index/refusal";
import { firstMissing, joined, printedEnds, type Span } from "../../markdown/tables/spans";
import { quote } from "../../text/names";
import { equal } from "../../text/values";
import { sizesOf } from "../dice/notation";
import { diceOrdered, isCheck, SIZELESS } from "./named-dice";
import { type DiceHints, type TableDice, withTotals } from "./table-dice";
import { inDigits } from "./worded-rows";

const CHOOSES =
  /\b(?:with|at) (?:dis)?advantage|\b(?:keep|drop|tak|us|discard)\w* (?:the )?(?:high|low|best|better|wors)/i;
const ONE_EACH = /\b(?:one|once|die) (?:for|per|on)\b|\bcolumn/i;

/** Whether the dice leave some of the sentence unexplained. */
function saysMore(order: string, { notation: { formula }, totals }: TableDice, rows: Span[]): boolean {
  // A d100 is thrown as two d10s.
  const sizes = sizesOf(formula).flatMap((size) => (size === 100 ? [100, 10] : size));
  const sides = /(\d+)[- ]sided/.exec(inDigits(order))?.[1];
  if (sides && !sizes.includes(Number(sides))) return true;
  if (sizes.length === 1 && SIZELESS.test(order) && !ONE_EACH.test(order) && !isCheck(order)) return true;
  const ordered = diceOrdered(order);
  const rivals = ordered.filter(({ notation }) => !equal(notation.formula, formula));
  return (
    rivals.length < ordered.length &&
    rivals.some(({ notation, hasPurpose }) => {
      const theirs = withTotals(notation).totals;
      const goesFurther = printedEnds(theirs).high > printedEnds(totals).high;
      return firstMissing(theirs, joined(rows)) === undefined && (goesFurther || !hasPurpose);
    })
  );
}

/** Dice in a header settle which are rolled, but not a plain order to choose among them. */
export function requireObeyed({ named, caption }: DiceHints, dice: TableDice, rows: Span[]): void {
  const { formula, text } = dice.notation;
  const chooses = formula.kind === "pool" && formula.kept < formula.count;
  const order = caption.orders.find((each) =>
    CHOOSES.test(each) && !chooses
      ? named.length === 0 || /^(?:roll|throw)/i.test(each)
      : named.length === 0 && saysMore(each, dice, rows),
  );
  if (order)
    throw new Refusal(
      `${quote(order)} says more about its dice than ${text} does. Reword it to name one roll, like 2d6 or 2d6kl.`,
    );
}
