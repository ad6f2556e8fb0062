import { type BlockOf, folderOf, noteName } from "../../index/block";
import { languageOf } from "../../index/languages";
import { optional, Refusal } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { fold, quote, spellKey } from "../../text/names";
import { equal, isTable, type Table } from "../../text/values";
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

/** The house rules in force at a note, as written. `own` is a rules block there that the index may not have. */
export function writtenRules({ vault, path }: Scope, game: GameSheets, own?: BlockOf<"rules">): object {
  const language = languageOf({ game, kind: "rules" });
  return foldersAbove(path).reduce((outer, folder) => {
    const blocks = [...vault.lookUp(keys.inFolder(language, folder))];
    if (own && folder === folderOf(path) && !blocks.includes(own)) blocks.push(own);
    const here = blocks.reduce((earlier, block) => {
      return overlay(earlier, vault.read(block), (key) => {
        const notes = [...new Set(blocks.map((each) => noteName(each.path)))].join(" and ");
        throw new Refusal(`House rules in one folder disagree about ${quote(key)}: see ${notes}.`, {
          elsewhere: block.path,
        });
      });
    }, {});
    return overlay(outer, here);
  }, {});
}

export const houseRules = <T extends GameTypes>(scope: Scope, game: GameSheets<T>): T["rules"] =>
  scope.vault.remember(`${game.id}/${folderOf(scope.path)}`, () => game.houseRules(writtenRules(scope, game)));

/** For help with typing and building, which goes on by the book while a rules block has a mistake. */
export const rulesOrBook = <T extends GameTypes>(scope: Scope, game: GameSheets<T>): T["rules"] =>
  optional(() => houseRules(scope, game)) ?? game.houseRules({});
