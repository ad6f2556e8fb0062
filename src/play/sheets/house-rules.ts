import { type BlockOf, folderOf, noteName } from "../../index/block";
import { languageOf } from "../../index/languages";
import { optional, Refusal } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { fold, quote, spellKey } from "../../text/names";
import { equal, isTable, type Table, without } from "../../text/values";
import { sessionOver } from "../place/parties";
import type { GameSheets, GameTypes } from "./contract";

/** Lays `top` over `base`: maps merge by name in any spelling, and all else replaces. */
export function overlay<T extends object>(base: T, top: T, clash?: (key: string) => void): T {
  const result = { ...base } as Table;
  for (const [key, value] of Object.entries(top as Table)) {
    const old = result[key];
    if (!isTable(old) || !isTable(value)) {
      if (old !== undefined && !equal(old, value)) clash?.(spellKey(key));
      result[key] = value;
      continue;
    }
    const names = new Map(Object.keys(value).map((name) => [fold(name), name]));
    const renamed = Object.entries(old).map(([name, entry]): [string, unknown] => {
      const again = names.get(fold(name));
      if (again !== undefined && !equal(value[again], entry)) clash?.(name);
      return [again ?? name, entry];
    });
    result[key] = { ...Object.fromEntries(renamed), ...value };
  }
  return result as T;
}

function foldersAbove(path: string): string[] {
  const parts = folderOf(path).split("/").filter(Boolean);
  return ["", ...parts.map((_, i) => parts.slice(0, i + 1).join("/"))];
}

function rulesIn({ vault }: Scope, game: GameSheets, folder: string, own?: BlockOf<"rules">): object {
  const blocks = [...vault.lookUp(keys.inFolder(languageOf({ game, kind: "rules" }), folder))];
  if (own && folder === folderOf(own.path) && !blocks.includes(own)) blocks.push(own);
  return blocks.reduce((earlier, block) => {
    return overlay(earlier, vault.read(block), (key) => {
      const notes = [...new Set(blocks.map((each) => noteName(each.path)))].sort().join(" and ");
      throw new Refusal(`House rules in one folder disagree about ${quote(key)}: see ${notes}.`, {
        elsewhere: block.path,
      });
    });
  }, {});
}

/** The house rules of a note's folder, as written. `own` is a rules block there that the index may not have. */
export const writtenRules = (scope: Scope, game: GameSheets, own?: BlockOf<"rules">): object =>
  foldersAbove(scope.path).reduce((outer, folder) => overlay(outer, rulesIn(scope, game, folder, own)), {});

export const houseRules = <T extends GameTypes>(scope: Scope, game: GameSheets<T>): T["rules"] =>
  scope.vault.remember(`${game.id}/${folderOf(scope.path)}`, () => game.houseRules(writtenRules(scope, game)));

/** The rules of a sheet's or a fight's folder, under those of the note where it is played, and then the session's. */
export function rulesInPlay<T extends GameTypes>(scope: Scope, game: GameSheets<T>, playedAt = scope.path): T["rules"] {
  const { vault, path } = scope;
  return vault.remember(`${game.id}/${folderOf(path)}\n${playedAt}`, () => {
    const own = foldersAbove(path);
    const furtherRules = (...notes: (string | undefined)[]): object[] =>
      [...new Set(notes.flatMap((note) => foldersAbove(note ?? "")))]
        .filter((folder) => !own.includes(folder))
        .map((folder) => rulesIn(scope, game, folder));
    const session = sessionOver({ vault, path: vault.shownIn || playedAt }, game);
    const layers = furtherRules(playedAt, vault.shownIn, session).filter((rules) => Object.keys(rules).length > 0);
    if (layers.length === 0) return houseRules(scope, game);
    const inPlay = layers.map((rules) => without(rules, game.creationRules));
    return game.houseRules(inPlay.reduce((under, over) => overlay(under, over), writtenRules(scope, game)));
  });
}

/** For help with typing and building, which goes on by the book while a rules block has a mistake. */
export const rulesOrBook = <T extends GameTypes>(scope: Scope, game: GameSheets<T>): T["rules"] =>
  optional(() => houseRules(scope, game)) ?? game.houseRules({});
