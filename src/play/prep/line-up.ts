/** Who plays a new adventure: new characters for some players, or a party that exists. */
import { blockId, fileNameFor, folderOf, type PartyBlock } from "../../index/block";
import { nearest, visible } from "../../index/candidates";
import { languageOf } from "../../index/languages";
import { Refusal } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { VaultReader } from "../../index/vault-reader";
import { parseWhole } from "../../schema/scalar-fields";
import { findName, quote, tidy } from "../../text/names";
import { gameOf } from "../game";
import { membersOf } from "../party/party";

/** A character is generated for each, under a made-up name unless one is given. */
export interface Seat {
  player?: string;
  character?: string;
}

export interface ExistingParty {
  /** A link to each member's sheet. */
  members: string[];
  /** Its block, if that is the one that rolls in the new folder would find anyway. */
  nearest?: PartyBlock;
}

export type LineUp = Seat[] | ExistingParty;

const USUAL_SEATS = 4;
const MOST_SEATS = 12;
export const LONGEST_FILE_NAME = 80;

/** From "Ann, Bo as Biffo and Cy", or from a number of players. */
export function readSeats(typed = ""): Seat[] {
  const entries = typed
    .split(/[,;]| and | & /)
    .map(tidy)
    .filter(Boolean);
  const number = entries.length === 0 ? USUAL_SEATS : parseWhole(typed);
  const size = number ?? entries.length;
  if (size < 1 || size > MOST_SEATS) throw new Refusal(`A new party has from 1 to ${MOST_SEATS} players.`);
  if (number !== undefined) return Array.from({ length: number }, () => ({}));
  const seats = entries.map((entry): Seat => {
    const [, player = entry, character] = /^(.+?) as (.+)$/.exec(entry) ?? [];
    return { player, character };
  });
  const names = seats.flatMap(({ character }) => character ?? []);
  const unfit = names.find((name) => name !== fileNameFor(name) || name.length > LONGEST_FILE_NAME);
  if (unfit) throw new Refusal(`${quote(unfit)} cannot be the name of a note. Use a plainer one.`);
  const twice = names.find((name, i) => findName(names.slice(0, i), name));
  if (twice) throw new Refusal(`Two characters are named ${quote(twice)}.`);
  return seats;
}

/** By its whole path, since a new note may get the same name as this one. */
export const linkByPath = ({ path, name }: { path: string; name?: string }): string =>
  `[[${path.replace(/\.md$/, "")}${name ? `#${name.replace(/[[\]|#]/g, "")}` : ""}]]`;

/** `folder` is where the new adventure will be. */
export function existingParty(vault: VaultReader, block: PartyBlock, folder: string): ExistingParty {
  const members = membersOf(vault, gameOf(block), block).map(({ character }) => linkByPath(character));
  if (members.length === 0) throw new Refusal("That party has nobody in it.");
  const scope = { vault, path: `${folder}/` };
  const [found, rival] = nearest(visible(scope, keys.all(languageOf(block))), scope.path);
  // A party in a folder beside this one would stop being the nearest as soon as there was a second.
  const isAbove = !folderOf(block.path) || folder.startsWith(`${folderOf(block.path)}/`);
  const isNearest = isAbove && found && !rival && blockId(found) === blockId(block);
  return { members, nearest: isNearest ? block : undefined };
}
