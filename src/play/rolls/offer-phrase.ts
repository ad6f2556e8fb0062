/** What a view can offer for a phrase at once, with no waiting and no throwing. */
import { noteName } from "../../index/block";
import { distance } from "../../index/candidates";
import type { Place } from "../../index/places";
import { attempt, optional, Refusal } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import { type Scope, Unread } from "../../index/vault-reader";
import { type Link, replaceLinks } from "../../markdown/links";
import type { Game } from "../game";
import { namesInPhrase, readPhrase, splitPrefix } from "./phrase";
import { isOpen, type Prepared, type Roll } from "./roll";

export interface Reading {
  game: Game;
  /** Without its prefix. */
  phrase: string;
  prepared: Prepared | Refusal;
}

const titleOfLink = ({ path, part }: Link): string => part.replace(/^.*[#^]/, "") || noteName(path);

/** A pick whose table has not been read yet. It looks much as it will, and a click reads the table. */
function unreadPick(home: Place, game: Game, phrase: string, games: Game[]): Roll {
  let prepared: Prepared | undefined;
  return {
    title: replaceLinks(phrase, titleOfLink),
    chance: null,
    perform(transaction) {
      // Read once, so that a repeat means the same table.
      prepared ??= readPhrase({ vault: transaction, path: home.path }, game, phrase, games);
      if (!isOpen(prepared)) prepared.perform(transaction);
    },
  };
}

export function offerPhrase(scope: Scope, game: Game, phrase: string, games: Game[]): Prepared | Refusal {
  try {
    return attempt(() => readPhrase(scope, game, phrase, games));
  } catch (error) {
    if (error instanceof Unread) return unreadPick(scope.vault.placeOf(scope.path), game, phrase, games);
    throw error;
  }
}

/** How far off the first character that the phrase names is, or the one that it nearly names. */
function distanceToRoller(scope: Scope, game: Game, phrase: string): number {
  const [name] = namesInPhrase(scope, game, phrase);
  const found = name && attempt(() => resolve(scope, game, "char", name.text));
  if (!found) return Number.MAX_VALUE;
  if (!(found instanceof Refusal)) return distance(scope.path, found.path);
  const meant = found.details.offers?.some(({ text }) => optional(() => resolve(scope, game, "char", text)));
  return meant ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
}

/** Where no prefix is needed: the phrase as each game that it could belong to reads it, the likeliest first. */
export function readInAnyGame(scope: Scope, games: Game[], typed: string, played?: Game): Reading[] {
  const prefixed = splitPrefix(games, typed);
  const phrase = prefixed?.rest ?? typed.trim();
  const refused = ({ prepared }: Reading): number => Number(prepared instanceof Refusal);
  // `party` is the one being played, even while it has a mistake.
  const isAnotherParty = ({ game, prepared }: Reading): boolean =>
    !prefixed && played !== undefined && game !== played && "isForParty" in prepared;
  return (prefixed ? [prefixed.game] : [...new Set([...(played ? [played] : []), ...games])])
    .map((game) => ({
      game,
      phrase,
      prepared: offerPhrase(scope, game, phrase, games),
      far: distanceToRoller(scope, game, phrase),
    }))
    .filter((reading) => !isAnotherParty(reading))
    .sort((a, b) => a.far - b.far || refused(a) - refused(b));
}
