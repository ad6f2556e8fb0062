/** Throws a table's dice, and finds the cells that they give. */
import { Refusal } from "../../index/refusal";
import { numeral, term } from "../../markdown/line";
import { holds, printedEnds } from "../../markdown/tables/spans";
import { equal } from "../../text/values";
import type { DiceCup } from "../dice/dice-cup";
import { sizesOf } from "../dice/notation";
import { rollDice, shownDie } from "../dice/roll-dice";
import type { ShownDie } from "../transactions/transaction";
import { type Lookup, type Row, rowFor, stopAtEnds } from "./lookup";
import { numberAt, shifted } from "./table-dice";
import type { RandomTable } from "./table-layout";

export interface Thrown {
  number: number;
  dice: ShownDie[];
  /** For the log, such as "dice 4 of 6". */
  working: string;
}

export interface Picked extends Thrown {
  values: { label: string; markdown: string; row: Row }[];
}

const sameDice = (a: Lookup, b: Lookup): boolean =>
  equal({ ...a.dice, notation: a.dice.notation.formula }, { ...b.dice, notation: b.dice.notation.formula });

/** What must be thrown for one pick, in order. */
function throwsOf({ lookups, across }: RandomTable): Lookup[] {
  const down = lookups.filter((lookup) => lookups.find((other) => sameDice(other, lookup)) === lookup);
  return across ? [...down, across] : down;
}

function asTotal(lookup: Lookup, number: number, called: string): Thrown {
  const { notation, totals, even } = lookup.dice;
  const { high } = printedEnds(totals);
  const oneDie = even ?? (notation.formula.kind === "pool" && notation.formula.count === 1);
  const sides = high + (lookup.dice.fromZero ? 1 : 0);
  const working = `${called} ${numeral(number)} ${oneDie ? `of ${numeral(sides)}` : `on ${notation.text}`}`;
  return { number, working, dice: [shownDie(number, oneDie && number > 0 ? sides : 0)] };
}

function throwFor(cup: DiceCup, lookup: Lookup): Thrown {
  const { notation, totals, even, fromZero } = lookup.dice;
  const { faces, called, dice, total } = rollDice(cup, notation);
  if (even) return asTotal(lookup, numberAt(totals, total), called);
  if (fromZero) return asTotal(lookup, holds(totals, total) ? total : 0, called);
  if (faces.length === 1 && faces[0] === total) return asTotal(lookup, total, called);
  return { number: total, dice, working: `${called} ${faces.join(", ")} → ${numeral(total)} on ${notation.text}` };
}

/** A typed number as one of the table's, where `00` and `100` are the same face. */
function typedNumber({ dice: { totals, notation } }: Lookup, typed: number): number | undefined {
  const [sides = 0, more] = sizesOf(notation.formula);
  const twin = more || !/^10+$/.test(String(sides)) ? typed : typed === 0 ? sides : typed === sides ? 0 : typed;
  return [typed, twin].find((number) => holds(totals, number));
}

/** The table dice for some picks: every face, or one total for each throw. */
function typedThrows(cup: DiceCup, lookups: Lookup[]): Thrown[] {
  const totals = cup.totals(lookups.length, (total, i) => {
    const lookup = lookups[i] as Lookup;
    // Faces may be run together, so that 34 is not a total of 2d6 but a 3 and a 4.
    const mayBeFaces = sizesOf(lookup.dice.notation.formula).length === String(total).length && total > 10;
    if (typedNumber(lookup, total) !== undefined) return true;
    if (mayBeFaces) return false;
    if (lookup.dice.even)
      throw new Refusal(`Table dice has ${numeral(total)}, and the table has no row for ${numeral(total)}.`);
    const { text, formula } = lookup.dice.notation;
    const hint = sizesOf(formula).length > 1 ? " Type every face, or the total." : "";
    throw new Refusal(`Table dice has ${numeral(total)}, which a roll of ${text} cannot give.${hint}`);
  });
  if (!totals) return lookups.map((lookup) => throwFor(cup, lookup));
  return lookups.map((lookup, i) => asTotal(lookup, typedNumber(lookup, totals[i] ?? 0) ?? 0, "table dice"));
}

function withBonus(lookup: Lookup, thrown: Thrown, bonus: number): Thrown {
  if (!bonus) return thrown;
  const total = shifted(lookup.dice, thrown.number, bonus);
  const number = stopAtEnds(lookup, total);
  const stops = number === total ? "" : `, which stops at ${numeral(number)}`;
  return { ...thrown, number, working: `${thrown.working}${term(bonus)} = ${numeral(total)}${stops}` };
}

function pickedBy(table: RandomTable, thrown: Thrown[], bonus: number): Picked {
  const { lookups, across } = table;
  const throws = throwsOf(table);
  const rolls = thrown.map((each, i) => (throws[i] === across ? each : withBonus(throws[i] as Lookup, each, bonus)));
  const column = across && rowFor(across, rolls.at(-1)?.number ?? 0)?.key;
  const values = lookups.flatMap((lookup) => {
    const roll = rolls[throws.findIndex((other) => sameDice(other, lookup))];
    const row = rowFor(lookup, stopAtEnds(lookup, roll?.number ?? 0)) ?? { key: "", cells: [] };
    const only = column === undefined ? lookup.only : lookup.columns.indexOf(column);
    const all = row.cells.map((markdown, i) => ({ label: lookup.columns[i] ?? "", markdown, row }));
    return only === undefined ? all : all.slice(only, only + 1);
  });
  return {
    values,
    number: rolls[0]?.number ?? 0,
    dice: rolls.flatMap(({ dice }) => dice),
    working: rolls.map(({ working }) => working).join(" and "),
  };
}

export const pickFrom = (cup: DiceCup, table: RandomTable, bonus: number): Picked =>
  pickedBy(
    table,
    throwsOf(table).map((lookup) => throwFor(cup, lookup)),
    bonus,
  );

/** Makes several picks from the table dice that `cup` is sharing out. */
export function typedPicks(cup: DiceCup, table: RandomTable, bonus: number, times: number): Picked[] {
  const throws = throwsOf(table);
  const thrown = typedThrows(cup, new Array<Lookup[]>(times).fill(throws).flat());
  return Array.from({ length: times }, () => pickedBy(table, thrown.splice(0, throws.length), bonus));
}
