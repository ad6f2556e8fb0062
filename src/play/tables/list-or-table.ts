/** Which is meant, where one heading holds a list and then a table. */
import { Refusal } from "../../index/refusal";
import { linksIn } from "../../markdown/links";
import type { Located } from "../../markdown/tables/locate";
import type { PrintedList, PrintedTable } from "../../markdown/tables/printed";
import { equal } from "../../text/values";
import { captionOf, diceNamedIn } from "./named-dice";
import { isRange, keyOf } from "./table-cells";
import { type RandomTable, saysItIsRolled } from "./table-layout";

const callsOn = ({ items }: PrintedList, { ids }: PrintedTable): boolean =>
  items.some(({ text }) => linksIn(text).some(({ path, part }) => ids.includes((path + part).split("^")[1] ?? "")));

/** Numbers with words beside them may be rolled. Numbers beside numbers are figures, such as levels and their points. */
const isNumbered = ({ rows }: PrintedTable): boolean =>
  rows.every(([key]) => isRange(key)) && rows.some((row) => row.some((cell) => cell && !isRange(cell)));

/** `list` is how the first would be rolled. A plain list above a table with dice is notes on that table. */
export function listOrTable(first: Located, list: RandomTable | Refusal | undefined): Located | Refusal {
  const { printed, tableBelow } = first;
  if (printed.kind !== "list" || tableBelow?.printed.kind !== "table") return first;
  const table = tableBelow.printed;
  const tableDice = [...diceNamedIn(keyOf(table.header[0])), ...captionOf(tableBelow, "").own];
  const isRolled = tableDice.length > 0 || saysItIsRolled(table);
  if (callsOn(printed, table) || !(isRolled || isNumbered(table))) return first;

  const [lookup] = list instanceof Refusal ? [] : (list?.lookups ?? []);
  const isPlain = !lookup || lookup.dice.even;
  const listDice = captionOf(first, "").own.find(({ formula }) => equal(formula, lookup?.dice.notation.formula));
  const hasOtherDice = !isPlain && listDice && tableDice.some(({ formula }) => !equal(formula, listDice.formula));
  if (hasOtherDice || lookup?.entries.some(({ low, high }) => low < high)) return first;
  if (isPlain && isRolled && table.ids.length === 0) return tableBelow;
  return new Refusal(
    "It has a list and then a table, and either may be the one to roll. Link to a ^block id under that one.",
  );
}
