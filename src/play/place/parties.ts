/** Which party a note belongs to. It reads who the members are and not their sheets, so house rules can depend on it. */
import type { PartyBlock } from "../../index/block";
import { candidates, foldersUp, nearest, visible } from "../../index/candidates";
import { type GameSyntax, languageOf } from "../../index/languages";
import { keys } from "../../index/vault-index";
import type { Scope, VaultReader } from "../../index/vault-reader";

const partiesIn = (scope: Scope, games: GameSyntax[]): PartyBlock[] =>
  games.flatMap((game) => visible(scope, keys.all(languageOf({ game, kind: "party" }))));

/** The serials of the sheets that the block lists. */
export const memberSerials = (vault: VaultReader, { game, path, value }: PartyBlock): number[] =>
  (value?.members ?? []).flatMap((typed) => candidates({ vault, path }, game, "char", typed)[0]?.serial ?? []);

/** Party blocks with the same members are one party. */
export function isSameParty(vault: VaultReader, one: PartyBlock, other: PartyBlock): boolean {
  if (one === other || one.game !== other.game) return one === other;
  const [ours, theirs] = [one, other].map((block) => memberSerials(vault, block).sort().join());
  return ours !== "" && ours === theirs;
}

/** Every block of the same party, this one first. */
export const blocksOfParty = (vault: VaultReader, party: PartyBlock): PartyBlock[] => [
  party,
  ...partiesIn({ vault, path: party.path }, [party.game]).filter(
    (other) => other !== party && other.value && isSameParty(vault, party, other),
  ),
];

/** There are several where different parties are equally near. The games that the note itself plays settle a tie. */
export function nearestParties(scope: Scope, games: GameSyntax[]): PartyBlock[] {
  const { vault, path } = scope;
  const parties: PartyBlock[] = [];
  // In the order of their paths, since the index's own order differs from one device to the next.
  for (const block of nearest(partiesIn(scope, games), path).sort((a, b) => a.path.localeCompare(b.path)))
    if (!parties.some((party) => isSameParty(vault, party, block))) parties.push(block);
  if (parties.length < 2) return parties;
  vault.asked.add(keys.note(path));
  const { blocks = [] } = vault.vaultIndex.contentsByPath.get(path) ?? {};
  const ofItsGame = parties.filter((party) => blocks.some(({ game }) => game === party.game));
  return ofItsGame.length > 0 ? ofItsGame : parties;
}

export const isNearParty = (scope: Scope, party: PartyBlock): boolean =>
  nearestParties(scope, scope.vault.vaultIndex.games).some((each) => isSameParty(scope.vault, each, party));

/**
 * The note of the running session, if it decides for what is written at `scope.path`. It does everywhere, except among
 * the notes of another party, which goes on meaning itself.
 */
export function sessionOver(scope: Scope, game: GameSyntax): string | undefined {
  const { vault, path } = scope;
  vault.asked.add(keys.session);
  const session = vault.vaultIndex.sessions.running()?.path;
  if (!session || vault.vaultIndex.backupOf(path)) return undefined;
  const [theirs, own] = [session, path].map((each) => nearestParties({ vault, path: each }, [game]));
  const isAnother = (party: PartyBlock): boolean =>
    theirs?.every(
      (other) => foldersUp(path, party.path) < foldersUp(path, other.path) && !isSameParty(vault, party, other),
    ) === true;
  const isOfThisGame = nearestParties({ vault, path: session }, vault.vaultIndex.games).some(
    (party) => party.game === game,
  );
  return own?.length && (!isOfThisGame || own.every(isAnother)) ? undefined : session;
}

/** What `party` means in a note. */
export function partiesAt(scope: Scope, game: GameSyntax): PartyBlock[] {
  const session = sessionOver(scope, game);
  const theirs = session ? nearestParties({ ...scope, path: session }, [game]) : [];
  return theirs.length === 1 ? theirs : nearestParties(scope, [game]);
}
