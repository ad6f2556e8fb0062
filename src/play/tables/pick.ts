/** A pick from a table or list, as a roll. */
import { linkedNote } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { boldLinked, count, type Line, line, type Linked, linkedMarkdown, term } from "../../markdown/line";
import { asParagraph } from "../../markdown/replace-span";
import { sum } from "../../text/values";
import { keepPicks } from "../consequences/picks";
import { rollDice, type RolledDice } from "../dice/roll-dice";
import type { Roll } from "../rolls/roll";
import type { Result, Transaction } from "../transactions/transaction";
import { between } from "./linked-text";
import { type InlineReader, Picking } from "./nested";
import { type PickPhrase, readPickPhrase } from "./pick-phrase";
import { diceOf, tableAt, tableName, type Wanted } from "./random-table";
import type { RandomTable } from "./table-layout";
import { type Picked, pickFrom, typedPicks } from "./table-roll";

function titleOf({ times, column, bonus }: PickPhrase, wanted: Wanted): string {
  const several = times === 1 ? "" : `${typeof times === "number" ? times : times.text} × `;
  return `${several}${tableName(wanted)}${column ? `, ${column}` : ""}${bonus ? term(bonus) : ""}`;
}

interface Start {
  /** The roll for how many picks to make. */
  counted?: RolledDice;
  length: number;
  /** Table dice are all read first, so that none goes to a roll inside a result. */
  typed?: Picked[];
}

function start({ dice }: Transaction, table: RandomTable, { times, bonus }: PickPhrase): Start {
  const byHand = dice.typed.trim() !== "";
  return dice.share(() => {
    const counted = typeof times === "number" ? undefined : rollDice(dice, times);
    const length = counted?.total ?? Number(times);
    return { counted, length, typed: byHand ? typedPicks(dice, table, bonus, length) : undefined };
  });
}

const outcome = (text: Linked): Line => boldLinked(text.length > 0 ? text : ["(nothing)"]);

/** Undefined if the text is not a pick. Whatever is wrong with its table is refused at once. */
export function tablePick(scope: Scope, text: string, inline?: InlineReader): Roll | undefined {
  const phrase = readPickPhrase(text);
  if (!phrase) return undefined;
  const { link, column, bonus } = phrase;
  const found = { path: linkedNote(scope, phrase.typed, link), part: link.part, column };
  const [source, home] = [scope.vault.placeOf(found.path), scope.vault.placeOf(scope.path)];
  return {
    title: titleOf(phrase, found),
    detail: diceOf(tableAt(scope.vault.note(found.path), found, bonus)),
    chance: null,
    perform(transaction) {
      const wanted = { ...found, path: source.path };
      const table = tableAt(transaction.note(wanted.path), wanted, bonus);
      const { counted, length, typed } = start(transaction, table, phrase);
      const { path } = home;
      const picking = new Picking(transaction, path, inline);
      const picks = Array.from({ length }, (_, i) => {
        const picked = typed?.[i] ?? pickFrom(transaction.dice, table, bonus);
        return { ...picked, ...picking.read(table, picked, [wanted]), consequences: picking.consequences.splice(0) };
      });
      const told = picks.map(({ working, text }) => line`${working} → ${outcome(text)}`);
      if (counted) told.unshift(line`${counted.called} ${counted.faces.join(", ")} → ${count(length, "pick")}`);
      const result: Result = {
        line: line`${titleOf(phrase, wanted)}: ${told.flatMap((each, i) => (i > 0 ? ["; ", ...each] : each))}`,
        headline: {
          answers: picks.map(({ whole }) => outcome(whole)),
          picked: { path: wanted.path, markdown: picks.map(({ markdown }) => asParagraph(markdown)) },
        },
        markdown: linkedMarkdown(
          between(
            picks.map(({ text }) => text),
            ", ",
          ),
        ),
        dice: [...(counted?.dice ?? []), ...picks.flatMap(({ dice }) => dice)],
        total: sum(picks.map(({ number }) => number)),
        success: null,
      };
      keepPicks(result, { path, picks });
      transaction.show(result);
      for (const check of picking.checks) check.perform(transaction);
    },
  };
}
