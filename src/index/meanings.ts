/** What each name and link in the vault meant when it was first read, so that a change of meaning can be told. */
import { parseLink } from "../markdown/links";
import { fold } from "../text/names";
import type { Block } from "./block";
import type { GameSyntax } from "./languages";
import type { Place, Places } from "./places";

/** A name or link, as it is typed in a block or an inline roll. */
export interface Reference {
  game: GameSyntax;
  typed: string;
  /** A "side" is an entry under an encounter's `party`, which can be a party or a character. */
  role: "character" | "side" | "note";
  /** The sheet whose `based on` this is. */
  heir?: Block;
  /** Whether another name would still be read as a name in its place, and not as a count or a difficulty. */
  takes?: (name: string) => boolean;
}

/** A sheet or party, as it was when a reference came to mean it. */
export type Known = Pick<Block, "serial" | "path"> & { kind: "char" | "party"; name: string };

export interface Meaning {
  reference: Reference;
  target: Known | Place;
}

export const isKnown = (target: Known | Place): target is Known => "kind" in target;

export const knownAs = ({ serial, path, kind, name = "" }: Block): Known => ({
  serial,
  path,
  name,
  kind: kind === "party" ? kind : "char",
});

/** The same for references that must mean the same within a note. */
export function keyOf({ game, typed, role, heir }: Reference): string {
  const link = parseLink(typed);
  const path = link?.path.toLowerCase();
  if (role === "note") return `[[${path}`;
  return `${game.id}${heir ? " parent" : ""} ${link ? `[[${path}#${fold(link.part)}` : fold(typed)}`;
}

/**
 * A meaning outlives its reference: if a mended name comes back, by an undo or a paste, it still must not pass for
 * somebody else.
 */
export class Meanings {
  private byNote = new Map<Place, Map<string, Meaning>>();
  /** Notes that may hold references which have no meaning here yet. */
  readonly unread = new Set<string>();
  /** Notes that nobody has used since they arrived, with the time. Those that they refer to may be arriving too. */
  readonly arrivals = new Map<string, number>();

  constructor(private places: Places) {}

  /** A note's meanings, by `keyOf`. */
  in(path: string): Map<string, Meaning> {
    const place = this.places.at(path);
    const meanings = this.byNote.get(place) ?? new Map<string, Meaning>();
    this.byNote.set(place, meanings);
    return meanings;
  }

  get(path: string, reference: Reference): Meaning["target"] | undefined {
    return this.in(path).get(keyOf(reference))?.target;
  }

  *all(): Generator<[string, Meaning]> {
    for (const [{ path }, meanings] of this.byNote) for (const meaning of meanings.values()) yield [path, meaning];
  }

  forgetNote(path: string): void {
    this.in(path).clear();
    this.arrivals.delete(path);
  }
}
