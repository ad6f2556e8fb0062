/** What could be typed next, inside one of our blocks or an inline roll. */
import { cleanSource } from "../markdown/fence";
import type { Field } from "../markdown/field";
import { numeral } from "../markdown/line";
import { fold, spellKey } from "../markdown/names";
import { writeText } from "../markdown/yaml-write";
import { blockOf, noteName } from "./block";
import { findCharacter } from "./character";
import type { Game, Kind, Sheet } from "./game";
import { rulesOrBook } from "./house-rules";
import { protect } from "./phrase";
import { optional } from "./refusal";
import { roster } from "./resolve";
import type { Scope } from "./world";

export interface Suggestion {
  text: string;
  note: string;
  insert: string;
}

/** Suggestions that would replace `typed`, which ends at the cursor. */
export interface Completion {
  typed: string;
  suggestions: Suggestion[];
}

function hinted(scope: Scope, game: Game, hints: Field["hints"], sheet: () => Sheet | undefined): [string, string][] {
  if (typeof hints !== "string") return (hints ?? []).map((word) => [word, ""]);
  const named = (kind: "char" | "party"): [string, string][] =>
    roster(scope, game, kind).map((block) => [block.name ?? "", noteName(block.path)]);
  if (hints === "characters") return named("char");
  if (hints === "parties") return [...named("party"), ...named("char")];
  if (hints === "difficulties")
    return Object.entries(game.difficulties).map(([word, number]) => [word, numeral(number)]);
  return Object.entries(game.hints(hints, rulesOrBook(scope, game), sheet()) ?? {});
}

function completion(
  typed: string,
  options: [string, string][],
  write: (text: string) => string,
): Completion | undefined {
  const wanted = fold(typed);
  const matches = [...new Map([...options].reverse())].reverse().filter(([text]) => fold(text).includes(wanted));
  // A finished word needs no help, and Enter must be free to start a new line.
  if (matches.length === 0 || matches.some(([text]) => fold(text) === wanted)) return undefined;
  const starts = ([text]: [string, string]): number => Number(fold(text).startsWith(wanted));
  return {
    typed,
    suggestions: matches
      .sort((a, b) => starts(b) - starts(a))
      .slice(0, 50)
      .map(([text, note]) => ({ text, note, insert: write(text) })),
  };
}

/** `phrase` is what stands between the prefix and the cursor. */
export function completePhrase(scope: Scope, game: Game, phrase: string): Completion | undefined {
  const parts = phrase.trimStart().split(/ (rolls|vs|[+-]) /i);
  const after = parts.at(-2)?.toLowerCase() ?? "";
  const who = parts[parts.findLastIndex((part) => part.toLowerCase() === "rolls") - 1];
  const sheet = (): Sheet | undefined =>
    who ? optional(() => findCharacter(scope, game, who.replaceAll('"', "")).sheet) : undefined;
  const lists = {
    "": ["characters", "ratings"],
    rolls: ["ratings"],
    "+": ["plus"],
    "-": ["minus"],
    vs: ["difficulties", ...(game.opposed ? ["characters"] : [])],
  }[after];
  const typed = parts.at(-1) ?? "";
  return /^[+\-−]?\d/.test(typed)
    ? undefined
    : completion(typed, lists?.flatMap((list) => hinted(scope, game, list, sheet)) ?? [], protect);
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
  if (keys && !key)
    return completion(
      rest,
      keys.map((each) => [spellKey(each), ""]),
      (text) => `${text}: `,
    );
  const sheet = (): Sheet | undefined => {
    const lines = [...above, ...below].map((each) => each.replace(/^(?:\s*>)+ ?/, ""));
    const role = fold(key ?? "") === "againstroll" ? "against" : "character";
    const named = lines.find((each) => fold(keyIn(each) ?? "") === role)?.replace(/^[^:]*:\s*["']?|["']?\s*$/g, "");
    const who =
      named ?? (kind === "char" ? blockOf(game, kind, scope.path, cleanSource(lines.join("\n"))).value : undefined);
    return who === undefined ? undefined : optional(() => findCharacter(scope, game, who).sheet);
  };
  const several = field.child !== undefined && !field.keys;
  const typed = several ? rest.replace(/^.*[[,]\s*/, "") : rest;
  return completion(typed, hinted(scope, game, field.hints, sheet), (text) => writeText(text, several));
}
