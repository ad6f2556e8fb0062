/** Finds every name and link in a block or an inline roll, and can rewrite them. */
import type { Block } from "../../index/block";
import { namesakes } from "../../index/candidates";
import type { Reference } from "../../index/meanings";
import { phrasesOf } from "../../index/note-reader";
import { Refusal } from "../../index/refusal";
import type { Scope } from "../../index/vault-reader";
import { linksIn, parseLink } from "../../markdown/links";
import { recoded } from "../../markdown/markup";
import { scanNote } from "../../markdown/note";
import { splitCount } from "../../schema/blocks/counts";
import type { Field } from "../../schema/field";
import { applyEdits, type TextEdit } from "../../text/edits";
import { isTable } from "../../text/values";
import { type Game, gameOf } from "../game";
import { namesInPhrase, protect, splitPrefix } from "../rolls/phrase";

/** Gives what to type in the reference's place, or nothing to leave it. */
export type Visitor = (reference: Reference) => string | undefined;

const covers = (ranges: { from: number; to: number }[], at: number): boolean =>
  ranges.some(({ from, to }) => from <= at && at < to);

/** Visits the links of a text that lie outside `visited`, and makes all the edits. */
function withLinks(game: Game, text: string, visited: TextEdit[], visit: Visitor): string {
  // A link into its own note names no note, and so cannot go astray.
  const links = linksIn(text)
    .filter(({ path, from }) => path && !covers(visited, from))
    .map(({ typed, from, to }) => ({ from, to, insert: visit({ game, typed, role: "note" }) ?? typed }));
  return applyEdits(text, [...visited, ...links]);
}

/** `code` is an inline roll with its prefix. */
export function visitPhrase(scope: Scope, code: string, visit: Visitor): string {
  const { game } =
    splitPrefix(
      scope.vault.vaultIndex.games.map((game) => gameOf({ game })),
      code,
    ) ?? {};
  if (!game) return code;
  const start = code.indexOf(":") + 1;
  const phrase = code.slice(start);
  const names = namesInPhrase(scope, game, phrase).map(({ from, to, text }) => {
    const takes = (name: string): boolean =>
      !name.includes("`") &&
      namesInPhrase(scope, game, phrase.slice(0, from) + protect(name) + phrase.slice(to)).some(
        (found) => found.text === name,
      );
    const mended = visit({ game, typed: text, role: "character", takes });
    if (mended?.includes("`")) throw new Refusal("An inline roll names this character, and cannot hold a backtick.");
    return { from, to, insert: mended === undefined ? phrase.slice(from, to) : protect(mended) };
  });
  return code.slice(0, start) + withLinks(game, phrase, names, visit);
}

/** Notes and outcomes are Markdown, with links and inline rolls of their own. */
function visitProse(scope: Scope, game: Game, text: string, visit: Visitor): string {
  if (!text.includes("[") && !text.includes("`")) return text;
  const rolls = phrasesOf(scanNote(text), scope.vault.vaultIndex.games).map((span) =>
    recoded(text, span, visitPhrase(scope, span.code, visit)),
  );
  return withLinks(game, text, rolls, visit);
}

function visitEntrant(scope: Scope, game: Game, team: string, entry: string, visit: Visitor): string {
  const [typed, count] = namesakes(scope, game, "char", entry).length > 0 ? [entry] : splitCount(entry);
  const role = team === "party" && count === undefined ? "side" : "character";
  const mended = visit({ game, typed, role, takes: (name) => splitCount(name)[0] === name });
  if (mended === undefined) return entry;
  // Under `foes` a name is a copy, and a link without a count is the sheet itself.
  const staysCopy = team !== "party" && count === undefined && !parseLink(typed) && parseLink(mended);
  return entry.replace(typed, () => mended) + (staysCopy ? " x1" : "");
}

/** The block's value, with each reference as `visit` gives it. */
export function visitBlock<V extends object>(scope: Scope, block: Block, written: V, visit: Visitor): V {
  const [game, { kind }] = [gameOf(block), block];
  const walk = (field: Field | undefined, value: unknown, keys: string[]): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => walk(field?.child?.(index), item, keys));
    if (isTable(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, part]) => [
          visitProse(scope, game, key, visit),
          walk(field?.child?.(key), part, [...keys, key]),
        ]),
      );
    if (typeof value !== "string") return value;
    if (field?.hints !== "characters") return visitProse(scope, game, value, visit);
    const [key = "", inner] = keys;
    if (kind === "encounter" && inner === undefined) return visitEntrant(scope, game, key, value, visit);
    const heir = kind === "char" && key === "basedOn" ? block : undefined;
    return visit({ game, typed: value, role: "character", heir }) ?? value;
  };
  return walk(game.block(kind), written, []) as V;
}
