/** Whom the player view shows outside a fight. One broken sheet takes only its own character off the screen. */
import type { Block, BlockOf, PartyBlock } from "../../index/block";
import { nearest, visible } from "../../index/candidates";
import { type Kind, languageOf } from "../../index/languages";
import { optional } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import { keys } from "../../index/vault-index";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { gameOf } from "../game";
import { nearestParties } from "../place/parties";
import { type Character, characterIn } from "../sheets/character";

const MOST_SHOWN = 24;

const inEitherGame = <K extends Kind>(scope: Scope, kind: K): BlockOf<K>[] =>
  scope.vault.vaultIndex.games.flatMap((game) => visible(scope, keys.all(languageOf({ game, kind }))));

function sheetsPresent(vault: VaultReader, { game, path, value }: PartyBlock): Block[] {
  const sheets = (names: string[] = []): Block[] =>
    names.flatMap((typed) => optional(() => resolve({ vault, path }, game, "char", typed)) ?? []);
  const absent = sheets(value?.absent);
  return sheets(value?.members).filter(
    (sheet) => !absent.includes(sheet) && !value?.absent?.includes(sheet.name ?? ""),
  );
}

/** Those present in the party in play, or without one the nearest sheets that have a player. `gameId` settles a tie. */
export function partyNear(scope: Scope, inPlay?: PartyBlock, gameId?: string): Character[] {
  const { vault, path } = scope;
  const ofOneGame = <B extends Block>(blocks: B[]): B[] => {
    const { game } = blocks.find((block) => block.game.id === gameId) ?? blocks[0] ?? {};
    return blocks.filter((block) => block.game === game);
  };
  const [party] = inPlay ? [inPlay] : ofOneGame(nearestParties(scope, vault.vaultIndex.games));
  const played = (): Block[] => inEitherGame(scope, "char").filter(({ value }) => value?.player);
  const withPlayers = (): Block[] => {
    // Sheets in the note itself would be nearer than those beside it.
    const beside = path.replace(/[^/]*$/, "");
    return ofOneGame(nearest(played(), beside));
  };
  return [...new Set(party ? sheetsPresent(vault, party) : withPlayers())]
    .slice(0, MOST_SHOWN)
    .flatMap((sheet) => optional(() => characterIn(vault, gameOf(sheet), sheet, path)) ?? []);
}
