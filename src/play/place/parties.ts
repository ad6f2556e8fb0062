/** Which party a note belongs to. It reads who the members are and not their sheets, so house rules can depend on it. */
import { folderOf, type PartyBlock } from "../../index/block";
import { blocksIn, candidates, foldersUp, nearest, visible } from "../../index/candidates";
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

export const inSameTopFolder = (one: string, other: string): boolean =>
  folderOf(one).split("/")[0] === folderOf(other).split("/")[0];

/** The parties that a session's note links to, or embeds. */
export function linkedParties(scope: Scope, games: GameSyntax[]): PartyBlock[] {
  const { vault, path } = scope;
  const { links = [] } = vault.vaultIndex.contentsByPath.get(path)?.marks ?? {};
  const notes = links.flatMap((link) => vault.linkTarget(link, path) ?? []);
  return notes.flatMap((note) => games.flatMap((game) => blocksIn(scope, languageOf({ game, kind: "party" }), note)));
}

/** There are several where different parties are equally near. What the note itself links to or plays settles that. */
export function nearestParties(scope: Scope, games: GameSyntax[]): PartyBlock[] {
  const { vault, path } = scope;
  const distinct = (blocks: PartyBlock[]): PartyBlock[] =>
    blocks.reduce<PartyBlock[]>(
      (kept, block) => (kept.some((party) => isSameParty(vault, party, block)) ? kept : [...kept, block]),
      [],
    );
  // In the order of their paths, since the index's own order differs from one device to the next.
  const parties = distinct(nearest(partiesIn(scope, games), path).sort((a, b) => a.path.localeCompare(b.path)));
  const [only, rival] = parties;
  if (!only || (!rival && inSameTopFolder(only.path, path))) return parties;
  vault.asked.add(keys.session);
  const linked = distinct(linkedParties(scope, games));
  if (linked.length > 0 || !rival) return linked.length > 0 ? linked : parties;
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
