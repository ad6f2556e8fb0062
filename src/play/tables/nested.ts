/** The text of a pick, with the rolls inside it made too. */
import { attempt, optional, Refusal, Waiting } from "../../index/refusal";
import { linkedNote } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import type { LineLink, Linked } from "../../markdown/line";
import { type Piece, readInline } from "../../markdown/tables/inline";
import { quote, tidy } from "../../text/names";
import { type Consequence, isConsequence } from "../consequences/consequence";
import { amountOf, readPlainDice } from "../dice/plain-dice";
import { rollDice } from "../dice/roll-dice";
import { isOpen, type Prepared, type Roll } from "../rolls/roll";
import type { Transaction } from "../transactions/transaction";
import { type Row, rowName } from "./lookup";
import { MAX_ROLLS, type PickPhrase, readPickPhrase } from "./pick-phrase";
import { tableAt, tableName, type Wanted } from "./random-table";
import { type Picked, pickFrom } from "./table-roll";

/** Knows the games' inline rolls. Given a code span that is one, it returns the phrase after the prefix, and its reader. */
export type InlineReader = (code: string) => { phrase: string; read: (scope: Scope) => Prepared } | undefined;

const MAX_LEVELS = 10;
const MAX_SPAN = 500;
/** Dice Roller's spans, and its flags that only change how a result is shown. */
const DICE_ROLLER = /^dice[+-]?(?:-mod)?\s*:(.*)$/i;
const DISPLAY_FLAGS =
  /\\?\|\s*(?:(?:no)?(?:dice|form|render|paren|round)|avg|none|ceil|floor|signed|text\([^)]*\))(?= ?(?:\\?\||$))/gi;

/** The phrase in one of Dice Roller's spans, as we would write it. */
export const diceRollerPhrase = (code: string): string | undefined =>
  DICE_ROLLER.exec(code)?.[1]
    ?.replace(DISPLAY_FLAGS, "")
    .replace(/^(\s*\d+)d(?=\[)/, "$1");

/** It already says where the trouble is. */
class Placed extends Refusal {}

/** Joins texts, with single spaces and none at the ends. */
function tidied(parts: Linked): Linked {
  const result: Linked = [];
  for (const part of parts) {
    const last = result.at(-1);
    if (typeof part === "string" && typeof last === "string") result[result.length - 1] = last + part;
    else result.push(part);
  }
  return result
    .map((part, i) => {
      if (typeof part !== "string") return part;
      const text = part.replace(/\s+/g, " ");
      const started = i === 0 ? text.trimStart() : text;
      return i === result.length - 1 ? started.trimEnd() : started;
    })
    .filter(Boolean);
}

export const between = (texts: Linked[], separator: string): Linked =>
  texts.filter((text) => text.length > 0).flatMap((text, i) => (i > 0 ? [separator, ...text] : text));

/** One click's worth of picking, which counts its rolls so that it comes to an end. */
export class Picking {
  /** Checks met in the results, to be made once the pick is logged. */
  readonly checks: Roll[] = [];
  /** Consequences met since these were last taken. They wait to be applied. */
  readonly consequences: Consequence[] = [];
  private rolls = 0;

  constructor(
    private transaction: Transaction,
    /** The note that the result is drawn in. */
    private shownIn: string,
    private inline?: InlineReader,
  ) {}

  /** `chain` is the tables that led here, ending with the one that was picked from. */
  textOf({ values }: Picked, chain: Wanted[]): Linked {
    this.count(chain);
    const named = values.length > 1 && values.some(({ label }) => label);
    const texts = values.map(({ label, markdown, row }) => {
      const text = tidied(readInline(markdown).flatMap((piece) => this.drawn(piece, row, chain)));
      return named && label && text.length > 0 ? [`${label.replace(/:$/, "")}: `, ...text] : text;
    });
    return between(texts, named ? "; " : ", ");
  }

  private count(chain: Wanted[]): void {
    if (++this.rolls <= MAX_ROLLS && chain.length <= MAX_LEVELS) return;
    const names = chain.map((each) => `${each.path}#${each.part}|${each.column}`.toLowerCase());
    const again = names.findIndex((name, i) => names.indexOf(name) < i);
    const limit = `the limit of ${chain.length > MAX_LEVELS ? `${MAX_LEVELS} levels` : `${MAX_ROLLS} rolls`}`;
    const route = chain.slice(again < 0 ? 0 : names.indexOf(names[again] ?? ""), again < 0 ? undefined : again + 1);
    const what = again < 0 ? "These tables go" : "These tables call on each other in a loop, which goes";
    throw new Placed(`${what} past ${limit}: ${route.map(tableName).join(" → ")}.`, { elsewhere: route[0]?.path });
  }

  private drawn(piece: Piece, row: Row, chain: Wanted[]): Linked {
    const table = chain.at(-1) as Wanted;
    if (typeof piece === "string") return [piece];
    if (!("code" in piece)) return [this.relinked(piece, table.path)];
    const text = attempt(() => this.rolled(piece.code, { vault: this.transaction, path: table.path }, chain));
    if (!(text instanceof Refusal)) return text ?? [piece.code];
    if (text instanceof Placed || text instanceof Waiting) throw text;
    const where = `In ${quote(tableName(table))}, the row ${rowName(row)} has a roll that cannot be made.`;
    throw new Placed(`${where} ${text.message}`, { elsewhere: text.details.elsewhere ?? table.path });
  }

  /** A link that leads to the same place from the log, and from where the result is drawn. */
  private relinked(link: LineLink, from: string): LineLink {
    if (link.web) return link;
    const { files, logPath } = this.transaction;
    const [name = "", ...parts] = link.target.split("#");
    const path = this.transaction.linkTarget(name, from);
    if (path === undefined) return link;
    const readers = [this.shownIn, logPath || this.shownIn];
    const leadsThere = (text: string): boolean =>
      readers.every((reader) => text && files.linkTarget(text, reader) === path);
    const text = [name, files.linkText(path, this.shownIn)].find(leadsThere) ?? path.replace(/\.md$/, "");
    return { ...link, target: [text, ...parts].join("#") };
  }

  /** Undefined for code that is no roll. */
  private rolled(code: string, scope: Scope, chain: Wanted[]): Linked | undefined {
    if (code.length > MAX_SPAN) return undefined;
    const ours = this.inline?.(code);
    const phrase = tidy(ours?.phrase ?? diceRollerPhrase(code) ?? "");
    const pick = readPickPhrase(phrase);
    if (pick) return this.picked(pick, scope, chain);
    // Dice Roller has dice that we do not, and those stay as they were typed.
    const dice = ours ? readPlainDice(phrase) : optional(() => readPlainDice(phrase));
    if (dice) {
      this.count(chain);
      return [amountOf(rollDice(this.transaction.dice, dice.notation).total, dice.label)];
    }
    const check = ours?.read(scope);
    if (check && isConsequence(check)) this.consequences.push(check);
    else if (check && !isOpen(check)) {
      this.count(chain);
      this.checks.push(check);
    }
    return check && [check.title];
  }

  private picked({ link, typed, times, column, bonus }: PickPhrase, scope: Scope, chain: Wanted[]): Linked {
    const wanted = { path: linkedNote(scope, typed, link), part: link.part, column };
    const table = tableAt(this.transaction.note(wanted.path), wanted, bonus);
    const length = typeof times === "number" ? times : rollDice(this.transaction.dice, times).total;
    const pick = (): Linked => this.textOf(pickFrom(this.transaction.dice, table, bonus), [...chain, wanted]);
    return between(Array.from({ length }, pick), ", ");
  }
}
