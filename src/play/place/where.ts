/** The one answer to "where are we playing?", for the sidebar, the player view, commands and dialogs. */
import { type FightBlock, folderOf, type PartyBlock } from "../../index/block";
import { distance, visible } from "../../index/candidates";
import { languageOf } from "../../index/languages";
import { optional } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { fightAsItIs } from "../fights/fight";
import { type Game, gameOf } from "../game";
import {
  inSameTopFolder,
  isNearParty,
  linkedParties,
  isSameParty,
  memberSerials,
  nearestParties,
  partiesAt,
} from "./parties";

export interface Play {
  /** The note to read names, `party` and house rules from. */
  path: string;
  game?: Game;
  /** Absent if there is none, or if nothing tells the rivals apart. */
  party?: PartyBlock;
  /** The other parties that could be meant. */
  rivals: PartyBlock[];
  /** The party's running fights, the likeliest first. */
  fights: FightBlock[];
}

/** What the referee last chose or played in. It settles what the notes leave open. */
export interface Lately {
  party?: PartyBlock;
  fight?: FightBlock;
}

/** One that is being typed in may not be readable, and has not ended for that. */
export const isRunning = ({ value, source }: FightBlock): boolean =>
  value ? value.state !== undefined : /^\s*state\s*:/im.test(source);

export const allFights = (scope: Scope): FightBlock[] =>
  scope.vault.vaultIndex.games.flatMap((game) => visible(scope, keys.all(languageOf({ game, kind: "encounter" }))));

/** A fight is a party's if one of them is in it, or it is written among their notes. */
function isFightOf({ vault }: Scope, party: PartyBlock, fight: FightBlock): boolean {
  if (inSameTopFolder(fight.path, party.path) && isNearParty({ vault, path: fight.path }, party)) return true;
  const members = memberSerials(vault, party);
  const { rows = [] } = optional(() => fightAsItIs(vault, gameOf(fight), fight)) ?? {};
  return rows.some(({ copy, sheetSerial = 0 }) => !copy && members.includes(sheetSerial));
}

/** Whether a phrase in this note can mean someone in the fight, which it cannot in another party's. */
export function isInReach(scope: Scope, fight: FightBlock): boolean {
  const parties = partiesAt(scope, fight.game);
  if (parties.length === 0 || folderOf(fight.path) === folderOf(scope.path)) return true;
  return parties.some((party) => isNearParty({ ...scope, path: fight.path }, party) || isFightOf(scope, party, fight));
}

/** The party of the first note that has one in its top folder, or else the one last played, or else the nearest. */
function partiesInPlay({ vault, path }: Scope, notes: (string | undefined)[], last?: PartyBlock): PartyBlock[] {
  const nearTo = (from: string): PartyBlock[] => nearestParties({ vault, path: from }, vault.vaultIndex.games);
  const isOwn = (from: string, party: PartyBlock): boolean =>
    inSameTopFolder(party.path, from) || linkedParties({ vault, path: from }, [party.game]).includes(party);
  const ofNote = (from = ""): PartyBlock[] => (from ? nearTo(from).filter((party) => isOwn(from, party)) : []);
  const settled = notes.map(ofNote).find(({ length }) => length > 0);
  const others = (): PartyBlock[] =>
    nearTo(notes.find(Boolean) ?? path).filter((each) => !last || !isSameParty(vault, each, last));
  return settled ?? [...(last ? [last] : []), ...others()];
}

/** `scope.path` is the open note. While a session runs, the session decides, unless we are about to leave it. */
export function whereWePlay(scope: Scope, lately: Lately = {}, staysInSession = true): Play {
  const { vault } = scope;
  vault.asked.add(keys.session);
  const session = vault.vaultIndex.sessions.running()?.path;
  const parties = partiesInPlay(scope, staysInSession ? [session, scope.path] : [scope.path, session], lately.party);
  const chosen = parties.find((each) => lately.party && isSameParty(vault, each, lately.party));
  const party = chosen ?? (parties.length === 1 ? parties[0] : undefined);
  const meansParty = (path?: string): boolean => {
    const [near, rival] = party && path ? nearestParties({ vault, path }, [party.game]) : [];
    return party ? near !== undefined && !rival && isSameParty(vault, near, party) : path !== undefined;
  };
  // During a session, names are never read from a note in another part of the vault.
  const isAway = (note = ""): boolean => Boolean(session && party && !inSameTopFolder(note, party.path));
  const path = [scope.path, session].find((note) => !isAway(note) && meansParty(note)) ?? party?.path ?? scope.path;
  const isHere = (fight: FightBlock): boolean => fight.path === session || (fight.path === scope.path && !session);
  const far = (fight: FightBlock): number =>
    fight.path === scope.path ? -3 : fight === lately.fight ? -2 : distance(path, fight.path);
  const fights = allFights({ vault, path })
    .filter((fight) => isRunning(fight) && (!party || isHere(fight) || isFightOf(scope, party, fight)))
    .sort((a, b) => far(a) - far(b) || a.path.localeCompare(b.path));
  const played = party ?? fights[0];
  return { path, game: played && gameOf(played), party, rivals: parties.filter((each) => each !== party), fights };
}
