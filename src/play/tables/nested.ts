/** The text of a pick, with the rolls inside it made too. */
import { attempt, optional, Refusal, Waiting } from "../../index/refusal";
import { linkedNote } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { inert, type LineLink, type Linked } from "../../markdown/line";
import { findCode } from "../../markdown/markup";
import { type Piece, readable, readInline } from "../../markdown/tables/inline";
import { applyEdits } from "../../text/edits";
import { quote, tidy } from "../../text/names";
import { type Consequence, isConsequence } from "../consequences/consequence";
import type { Thing } from "../consequences/picks";
import { amountOf, readPlainDice } from "../dice/plain-dice";
import { rollDice } from "../dice/roll-dice";
import { showsWords } from "../players/public-text";
import { isOpen, type Prepared, type Roll } from "../rolls/roll";
import type { Transaction } from "../transactions/transaction";
import { hiddenIn, withoutHidden } from "./hidden";
import { between, tidied } from "./linked-text";
import { type Row, rowName } from "./lookup";
import { MAX_ROLLS, type PickPhrase, readPickPhrase } from "./pick-phrase";
import { tableAt, tableName, type Wanted } from "./random-table";
import { keyOf, withoutDice } from "./table-cells";
import type { RandomTable } from "./table-layout";
import { type Picked, pickFrom } from "./table-roll";
import { type Part, thingsIn } from "./things";

/** Knows the games' inline rolls. Given a code span that is one, it returns the phrase after the prefix, and its reader. */
export type InlineReader = (code: string) => { phrase: string; read: (scope: Scope) => Prepared } | undefined;

const LIMITS = { levels: 10, rolls: MAX_ROLLS };
/** "Roll twice" may come up many times by chance, so a table is given far longer to end than a chain of others. */
const LOOP_LIMITS = { levels: 100, rolls: 1000 };
const MAX_SPAN = 500;
/** Dice Roller's spans, and its flags that only change how a result is shown. */
const DICE_ROLLER = /^dice[+-]?(?:-mod)?\s*:(.*)$/i;
const DISPLAY_FLAGS =
  /\\?\|\s*(?:(?:no)?(?:dice|form|render|paren|round)|avg|none|ceil|floor|signed|text\([^)]*\))(?= ?(?:\\?\||$))/gi;

/** The phrase in one of Dice Roller's spans, as we would write it. */
export const diceRollerPhrase = (code: string): string | undefined =>
  DICE_ROLLER.exec(code)?.[1]
    ?.replace(DISPLAY_FLAGS, "")
    .replace(/^(\s*\d*)d(?=\[)/, "$1");

/** It already says where the trouble is. */
class Placed extends Refusal {}

interface Told {
  /** As the referee reads it. */
  whole: Linked;
  /** Without what is hidden, to be logged, copied or written. */
  text: Linked;
  /** What is private can still be told in it. */
  markdown: string;
  things: Thing[];
}

/** What came of a roll inside a cell. */
type Rolled = Part & { markdown: string; whole?: Linked };

const inTurn = (all: Told[], separator: string): Told => ({
  whole: between(
    all.map(({ whole }) => whole),
    separator,
  ),
  text: between(
    all.map(({ text }) => text),
    separator,
  ),
  markdown: all.flatMap(({ markdown }) => markdown || []).join(separator),
  things: all.flatMap(({ things }) => things),
});

/** One click's worth of picking, which counts its rolls so that it comes to an end. */
export class Picking {
  /** Checks met in the results, to be made once the pick is logged. */
  readonly checks: Roll[] = [];
  /** Consequences met since these were last taken. They wait to be applied. */
  readonly consequences: Consequence[] = [];
  private rolls = new Map([LIMITS, LOOP_LIMITS].map((limits) => [limits, 0]));

  constructor(
    private transaction: Transaction,
    /** The note that the result is drawn in. */
    private shownIn: string,
    private inline?: InlineReader,
  ) {}

  /** `chain` is the tables that led here, ending with the one that was picked from. */
  read({ typedLabels = [] }: RandomTable, { values }: Picked, chain: Wanted[]): Told {
    this.count(chain);
    const named = values.length > 1 && values.some(({ label }) => label);
    const cells = values.map(({ label, markdown, row }) => {
      const typed = typedLabels.find((each) => [keyOf(each), withoutDice(keyOf(each))].includes(label)) ?? inert(label);
      const cell = this.cell(markdown, row, chain, typed);
      if (!named || !label || cell.whole.length === 0) return cell;
      const open = hiddenIn(typed).length > 0 ? readable(withoutHidden(typed)) : label;
      const [whole = "", text = "", source = ""] = [label, open, typed].map(
        (each) => each && `${each.replace(/:$/, "")}: `,
      );
      return {
        ...cell,
        whole: [whole, ...cell.whole],
        text: cell.text.length > 0 ? [text, ...cell.text] : [],
        markdown: source + cell.markdown,
      };
    });
    return inTurn(cells, named ? "; " : ", ");
  }

  private cell(markdown: string, row: Row, chain: Wanted[], heading: string): Told {
    const rolls: (Rolled & { code: string })[] = [];
    const partsOf = (pieces: Piece[], rollOf: (code: string) => Rolled | undefined): Omit<Rolled, "markdown">[] =>
      pieces.map((piece) => {
        if (typeof piece === "string") return { text: [piece] };
        if (!("code" in piece)) return { text: [this.relinked(piece, (chain.at(-1) as Wanted).path)] };
        return rollOf(piece.code) ?? { text: [piece.code] };
      });
    const all = partsOf(readInline(markdown), (code) => {
      const roll = this.drawn(code, row, chain);
      if (roll) rolls.push({ ...roll, code });
      return roll;
    });
    const edits = findCode(markdown).flatMap(({ from, to, code }) => {
      const roll = rolls[0]?.code === tidy(code) && rolls.shift();
      return roll ? { from, to, insert: roll.markdown, roll } : [];
    });
    const hidden = hiddenIn(markdown);
    const open = edits.filter((edit) => !hidden.some(({ from, to }) => from <= edit.from && edit.from < to));
    const again = (pieces: Piece[], left = [...open]): Part[] =>
      partsOf(pieces, (code) => (left[0]?.roll.code === code ? left.shift()?.roll : undefined));
    const source = withoutHidden(markdown);
    const parts = hidden.length > 0 ? again(readInline(source)) : all;
    // A thing's name reaches handouts and the recap, so it holds no more than the player view would show.
    const rolled = new Set(open.map(({ from, to }) => tidy(markdown.slice(from, to))));
    const shown = readInline(source, (typed) => rolled.has(typed) || showsWords(typed));
    return {
      whole: tidied(all.flatMap(({ whole, text }) => whole ?? text)),
      text: tidied(parts.flatMap(({ text }) => text)),
      markdown: applyEdits(markdown, edits),
      things: thingsIn(again(shown), heading),
    };
  }

  private count(chain: Wanted[]): void {
    const names = chain.map((each) => `${each.path}#${each.part}|${each.column}`.toLowerCase());
    const again = names.findIndex((name, i) => names.indexOf(name) < i);
    const most = again < 0 ? LIMITS : LOOP_LIMITS;
    const rolls = (this.rolls.get(most) ?? 0) + 1;
    this.rolls.set(most, rolls);
    if (rolls <= most.rolls && chain.length <= most.levels) return;
    const limit = `the limit of ${chain.length > most.levels ? `${most.levels} levels` : `${most.rolls} rolls`}`;
    const route = chain.slice(again < 0 ? 0 : names.indexOf(names[again] ?? ""), again < 0 ? undefined : again + 1);
    const what = again < 0 ? "These tables go" : "These tables call on each other in a loop, which goes";
    throw new Placed(`${what} past ${limit}: ${route.map(tableName).join(" → ")}.`, { elsewhere: route[0]?.path });
  }

  private drawn(code: string, row: Row, chain: Wanted[]): Rolled | undefined {
    const table = chain.at(-1) as Wanted;
    const text = attempt(() => this.rolled(code, { vault: this.transaction, path: table.path }, chain));
    if (!(text instanceof Refusal)) return text;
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
  private rolled(code: string, scope: Scope, chain: Wanted[]): Rolled | undefined {
    if (code.length > MAX_SPAN) return undefined;
    const ours = this.inline?.(code);
    const phrase = tidy(ours?.phrase ?? diceRollerPhrase(code) ?? "");
    const pick = readPickPhrase(phrase);
    const picked = pick && this.picked(pick, scope, chain);
    if (picked) return { ...picked, picked };
    // Dice Roller has dice that we do not, and those stay as they were typed.
    const dice = ours ? readPlainDice(phrase) : optional(() => readPlainDice(phrase));
    if (dice) {
      this.count(chain);
      const amount = amountOf(rollDice(this.transaction.dice, dice.notation).total, dice.label);
      return { text: [amount], markdown: amount };
    }
    const check = ours?.read(scope);
    if (check && isConsequence(check)) this.consequences.push(check);
    else if (check && !isOpen(check)) {
      this.count(chain);
      this.checks.push(check);
    }
    const deed = check && isConsequence(check) ? check.effect.kind : "check";
    return check && { text: [check.title], markdown: `\`${code}\``, deed };
  }

  private picked({ link, typed, times, column, bonus }: PickPhrase, scope: Scope, chain: Wanted[]): Told {
    const wanted = { path: linkedNote(scope, typed, link), part: link.part, column };
    const table = tableAt(this.transaction.note(wanted.path), wanted, bonus);
    const length = typeof times === "number" ? times : rollDice(this.transaction.dice, times).total;
    const pick = (): Told => this.read(table, pickFrom(this.transaction.dice, table, bonus), [...chain, wanted]);
    return inTurn(Array.from({ length }, pick), ", ");
  }
}
