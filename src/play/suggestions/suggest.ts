/** What could be typed next, inside one of our blocks or an inline roll. */
import { blockOf, noteName } from "../../index/block";
import type { Kind } from "../../index/languages";
import { optional } from "../../index/refusal";
import { roster } from "../../index/resolve";
import type { Scope } from "../../index/vault-reader";
import { cleanSource } from "../../markdown/fence";
import { numeral } from "../../markdown/line";
import type { Field } from "../../schema/field";
import { writeText } from "../../schema/write-block";
import { fold, sameName, spellKey } from "../../text/names";
import type { Game } from "../game";
import { partyOrNobody } from "../party/party";
import { MAX_PHRASE, protect } from "../rolls/phrase";
import { findCharacter } from "../sheets/character";
import type { Sheet } from "../sheets/contract";
import { rulesOrBook } from "../sheets/house-rules";
import { describeTable, type KnownTable, linkToTable } from "../tables/known-tables";
import { consequenceEndings } from "./consequence-endings";
import { hasWordStarting } from "./word-starts";

export const MOST_SUGGESTIONS = 50;

export interface Suggestion {
  text: string;
  note: string;
  insert: string;
}

/** Suggestions that would replace `typed`, which ends at the cursor. */
export interface Completion {
  typed: string;
  suggestions: Suggestion[];
  /** What is typed cannot stand as it is, so Enter may take the first suggestion. Otherwise Enter ends the line. */
  unfinished: boolean;
}

/** A word to suggest, and a note about it. */
type Option = [text: string, note: string];

const namesOf = (scope: Scope, game: Game, kind: "char" | "party"): Option[] =>
  roster(scope, game, kind).map((block) => [block.name ?? "", noteName(block.path)]);

/** The sheets whose words are offered. Undefined stands for the words that would do for anyone. */
type Sheets = () => (Sheet | undefined)[];

/** With nobody named, anyone in the party may roll. */
const sheetsOf = (
  scope: Scope,
  game: Game,
  who: Parameters<typeof findCharacter>[2] | undefined,
): ReturnType<Sheets> =>
  who
    ? [optional(() => findCharacter(scope, game, who).sheet)]
    : [...partyOrNobody(scope, game).map(({ sheet }) => sheet), undefined];

function fieldOptions(scope: Scope, game: Game, hints: Field["hints"], sheets: Sheets): Option[] {
  if (typeof hints !== "string") return (hints ?? []).map((word) => [word, ""]);
  if (hints === "characters") return namesOf(scope, game, "char");
  if (hints === "parties") return [...namesOf(scope, game, "party"), ...namesOf(scope, game, "char")];
  return sheets().flatMap((sheet) => Object.entries(game.hints(hints, rulesOrBook(scope, game), sheet)));
}

/** What can follow a separator in a phrase, or with none can start it. */
function phraseOptions(scope: Scope, game: Game, separator: string, sheets: Sheets): Option[] {
  if (separator === "vs") {
    const difficulties = Object.entries(game.difficulties).map(([word, number]): Option => [word, numeral(number)]);
    return [...difficulties, ...(game.opposed ? namesOf(scope, game, "char") : [])];
  }
  const list = separator === "+" ? "plus" : separator === "-" ? "minus" : "ratings";
  const words = sheets().flatMap((sheet) => Object.entries(game.rollWords(rulesOrBook(scope, game), sheet)[list]));
  return separator ? words : [...namesOf(scope, game, "char"), ...words];
}

/** Those that begin with what is typed, then those with a later word that does. */
function matching(typed: string, options: Option[], write: (text: string) => string): Suggestion[] {
  const wanted = fold(typed);
  const matches = [...new Map([...options].reverse())].reverse().filter(([text]) => hasWordStarting(text, typed));
  // A finished word needs no help.
  if (matches.some(([text]) => fold(text) === wanted)) return [];
  const starts = ([text]: Option): number => Number(fold(text).startsWith(wanted));
  return matches
    .sort((a, b) => starts(b) - starts(a))
    .slice(0, MOST_SUGGESTIONS)
    .map(([text, note]) => ({ text, note, insert: write(text) }));
}

const completion = (typed: string, suggestions: Suggestion[], unfinished: boolean): Completion | undefined =>
  suggestions.length > 0 ? { typed, suggestions, unfinished } : undefined;

/** `phrase` is what stands between the prefix and the cursor. */
export function completePhrase(
  scope: Scope,
  game: Game,
  phrase: string,
  findTables: (typed: string) => KnownTable[] = () => [],
): Completion | undefined {
  if (phrase.length > MAX_PHRASE) return undefined;
  const ending = consequenceEndings(scope, game, phrase.trimStart());
  const endings = ending ? matching(ending.typed, ending.options, String) : [];
  if (ending && endings.length > 0) return completion(ending.typed, endings, ending.typed !== "");
  const parts = phrase.trimStart().split(/ (rolls|vs|[+-]) /i);
  const after = parts.at(-2)?.toLowerCase() ?? "";
  const who = parts[parts.findLastIndex((part) => part.toLowerCase() === "rolls") - 1];
  const sheets: Sheets = () => sheetsOf(scope, game, who?.replaceAll('"', ""));
  const typed = parts.at(-1) ?? "";
  // Only the first part can be a table, with or without how many to pick.
  const [, times = "", heading = ""] = (after === "" && /^(\d*d?\d+ )?(\p{L}[^[]*)$/iu.exec(typed)) || [];
  const words = /^[+\-−]?\d/.test(typed) ? [] : phraseOptions(scope, game, after, sheets);
  // `d6` and `3 dice` are rolls as they stand, and so is a name that is finished.
  const finished = /^(?:d\d*|dice|die)\s*$/i.test(heading) || words.some(([word]) => sameName(word, typed));
  const tables = (heading && !finished ? findTables(heading) : []).map((table) => ({
    text: table.title,
    note: describeTable(table),
    insert: times + linkToTable(scope, table),
  }));
  const found = [...matching(typed, words, protect), ...tables].slice(0, MOST_SUGGESTIONS);
  // No line ends inside a roll, so Enter is a choice once there is something to go on.
  return completion(typed, found, typed !== "" || found.length === 1);
}

const indentOf = (line: string): number => (/^[\s>]*(?:- )?/.exec(line)?.[0] ?? "").replaceAll("\t", "    ").length;
const keyIn = (line: string): string | undefined => /^[\s>]*(?:- )?([^:[{]+):/.exec(line)?.[1];
/** Keys under a list belong to its items. */
const itemOf = (field?: Field): Field | undefined => (field?.schema.safeParse([]).success ? field.child?.(0) : field);
const partOf = (field: Field | undefined, key: string): Field | undefined => {
  const inner = itemOf(field);
  return inner?.child?.(inner.keyFor?.(key) ?? key);
};

/** `above` and `below` are the block's other lines, and `line` ends at the cursor. */
export function completeBlock(
  scope: Scope,
  game: Game,
  kind: Kind,
  above: string[],
  line: string,
  below: string[],
): Completion | undefined {
  const parents: string[] = [];
  let indent = indentOf(line);
  for (const earlier of [...above].reverse()) {
    const key = keyIn(earlier);
    if (key === undefined || indentOf(earlier) >= indent) continue;
    parents.unshift(key);
    indent = indentOf(earlier);
  }
  const key = keyIn(line);
  const field = [...parents, ...(key ? [key] : [])].reduce(partOf, game.block(kind));
  const rest = line.slice(key ? line.indexOf(":") + 1 : 0).replace(/^[\s>]*(?:- )?/, "");
  if (!field || /[{#]/.test(rest) || (key ? line.endsWith(":") : !rest && !line.endsWith("- "))) return undefined;
  const keys = /^[\s>]*- /.test(line) ? field.keys : itemOf(field)?.keys;
  if (keys && !key) {
    const spelled = keys.map((each): Option => [spellKey(each), ""]);
    return completion(
      rest,
      matching(rest, spelled, (text) => `${text}: `),
      rest !== "",
    );
  }
  const sheets: Sheets = () => {
    const lines = [...above, ...below].map((each) => each.replace(/^(?:\s*>)+ ?/, ""));
    const role = fold(key ?? "") === "againstroll" ? "against" : "character";
    const named = lines.find((each) => fold(keyIn(each) ?? "") === role)?.replace(/^[^:]*:\s*["']?|["']?\s*$/g, "");
    const who =
      named ?? (kind === "char" ? blockOf(game, kind, scope.path, cleanSource(lines.join("\n"))).value : undefined);
    return who || kind === "roll" ? sheetsOf(scope, game, who) : [undefined];
  };
  const several = field.child !== undefined && !field.keys;
  const typed = several ? rest.replace(/^.*[[,]\s*/, "") : rest;
  const found = matching(typed, fieldOptions(scope, game, field.hints, sheets), (text) => writeText(text, several));
  // Only a list of fixed words is closed. Any race, skill or character may be one of the user's own.
  return completion(typed, found, typed !== "" && typeof field.hints !== "string");
}
