/** Who counts as a hero, which a session's log records as play happens. */
import type { Block, SheetBlock } from "../../index/block";
import { candidates, visible } from "../../index/candidates";
import { type GameSyntax, languageOf } from "../../index/languages";
import { optional } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { parseLink } from "../../markdown/links";
import { fold } from "../../text/names";
import { type Game, gameOf } from "../game";
import { nearestParties } from "../place/parties";
import { type Character, characterIn, findCharacter } from "../sheets/character";
import type { GameTypes } from "../sheets/contract";

/** On the party's side in any party or fight. */
function isListed(vault: VaultReader, sheet: Block): boolean {
  const { game, name = "" } = sheet;
  const lists = (path: string, members: unknown[] = []): boolean =>
    members.some(
      (typed) =>
        typeof typed === "string" &&
        (parseLink(typed) || fold(name).startsWith(fold(typed))) &&
        candidates({ vault, path }, game, "char", typed).some(({ serial }) => serial === sheet.serial),
    );
  return (
    vault
      .lookUp(keys.all(languageOf({ game, kind: "party" })))
      .some(({ path, value }) => lists(path, value?.members)) ||
    vault.lookUp(keys.all(languageOf({ game, kind: "encounter" }))).some(({ path, value }) => lists(path, value?.party))
  );
}

/** As things stand, whether or not they are at the table, or their sheet has a mistake. */
export function isHero(vault: VaultReader, block: Block): boolean {
  const sheet = optional(() => characterIn(vault, gameOf(block), block))?.sheet;
  if (sheet ? sheet.npc : /\bnpc\b/i.test(block.source)) return false;
  return sheet?.player !== undefined || isListed(vault, block);
}

export const sheetsCalled = (scope: Scope, games: GameSyntax[], name: string): SheetBlock[] =>
  games.flatMap((game) => visible(scope, keys.named(languageOf({ game, kind: "char" }), name)));

export const sheetsIn = (vault: VaultReader, path: string): SheetBlock[] =>
  (vault.vaultIndex.contentsByPath.get(path)?.blocks ?? []).flatMap((block) =>
    block.kind === "char" && block.name !== undefined ? [block] : [],
  );

/** Someone whom a step's lines name. A one-off or a copy has no sheet of their own. */
export interface Named {
  name: string;
  sheet?: Block;
}

/**
 * The heroes as of a step, unless `recorded` already says all that matters to it. A hero who leaves the party stays on
 * record. A party, and those who share a note, go on record together, so that one is never taken for another who has
 * been renamed.
 */
export function heroesToRecord(scope: Scope, named: Named[], recorded?: string[]): string[] | undefined {
  const { vault } = scope;
  const sheets = (name: string): Block[] => sheetsCalled(scope, vault.vaultIndex.games, name);
  const heroes = named.flatMap(({ sheet }) => (sheet && isHero(vault, sheet) ? sheet : []));
  const strangers = named
    .filter(({ name, sheet }) => !heroes.some((hero) => hero.name === name) && (!sheet || sheets(name).length > 1))
    .map(({ name }) => name);
  const isNews = heroes.some(({ name = "" }) => !recorded?.includes(name));
  if (recorded ? !isNews && !strangers.some((name) => recorded.includes(name)) : named.length === 0) return undefined;
  const members = nearestParties(scope, vault.vaultIndex.games).flatMap(({ game, path, value }) =>
    (value?.members ?? []).flatMap((typed) => candidates({ vault, path }, game, "char", typed)),
  );
  const beside = [...new Set([...members, ...heroes].map(({ path }) => path))]
    .flatMap((path) => sheetsIn(vault, path))
    .flatMap((sheet) => (sheet.name && isHero(vault, sheet) ? sheet.name : []));
  const staying = (recorded ?? []).filter((name) => sheets(name).length > 0);
  return [...new Set([...staying, ...beside])].filter((name) => !strangers.includes(name));
}

/** The log knows people by name, so a one-off who has a hero's is numbered, as in a fight. */
export function findDistinct<T extends GameTypes>(
  scope: Scope,
  game: Game<T>,
  who: string | T["written"],
): Character<T> {
  const character = findCharacter(scope, game, who);
  if (typeof who === "string") return character;
  const isTaken = sheetsCalled(scope, [game], character.name).some((sheet) => isHero(scope.vault, sheet));
  return isTaken ? findCharacter(scope, game, { ...who, name: `${character.name} 2` }) : character;
}
