import { blockId, noteName, type PartyBlock } from "../../index/block";
import { nearest, visible } from "../../index/candidates";
import { type GameSyntax, languageOf } from "../../index/languages";
import { Refusal } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import { keys } from "../../index/vault-index";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { quote } from "../../text/names";
import { blaming, type Character, findCharacter } from "../sheets/character";
import type { GameSheets, GameTypes } from "../sheets/contract";

export interface Member<T extends GameTypes = GameTypes> {
  character: Character<T>;
  /** As the party block names them. */
  typed: string;
  /** As `absent` names them, if it does. */
  absentAs?: string;
}

export function membersOf<T extends GameTypes>(
  vault: VaultReader,
  game: GameSheets<T>,
  block: PartyBlock,
): Member<T>[] {
  const { members = [], absent = [] } = vault.read(block);
  const scope = { vault, path: block.path };
  const byId = new Map<string, Member<T>>();
  const idOf = (typed: string): string => blockId(resolve(scope, game, "char", typed));
  for (const typed of members) {
    if (byId.has(idOf(typed))) throw new Refusal(`${quote(typed)} is in the party twice.`, { about: typed });
    byId.set(idOf(typed), { typed, character: findCharacter(scope, game, typed) });
  }
  for (const typed of absent) {
    // A name can mean a linked member even where another campaign has a nearer namesake.
    const member = [...byId.values()].find(({ character }) => character.name === typed) ?? byId.get(idOf(typed));
    if (!member) throw new Refusal(`${quote(typed)} is marked absent, but is not a member.`, { about: typed });
    member.absentAs = typed;
  }
  return [...byId.values()];
}

export const presentIn = <T extends GameTypes>(
  vault: VaultReader,
  game: GameSheets<T>,
  block: PartyBlock,
): Character<T>[] =>
  blaming(block, () => membersOf(vault, game, block)).flatMap((member) => (member.absentAs ? [] : [member.character]));

/** The parties of these games that are nearest. There are several where they are equally near. */
export const nearestParties = (scope: Scope, games: GameSyntax[]): PartyBlock[] =>
  nearest(
    games.flatMap((game) => visible(scope, keys.all(languageOf({ game, kind: "party" })))),
    scope.path,
  );

/** The members of the nearest party who are at the table. */
export function nearestParty<T extends GameTypes>(scope: Scope, game: GameSheets<T>): Character<T>[] {
  const { vault, path } = scope;
  const [party, rival] = nearestParties(scope, [game]);
  if (party?.path !== path) vault.requireIndex("the party");
  if (party && rival) {
    const names = [party, rival].map((block) => `${block.name ?? "one"} in ${noteName(block.path)}`);
    throw new Refusal(
      `Two parties are equally near: ${names.join(" and ")}. Move one, or list its folder under “Folders to ignore” in the settings.`,
    );
  }
  return party ? presentIn(vault, game, party) : [];
}
