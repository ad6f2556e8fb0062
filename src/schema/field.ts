import type * as z from "zod/mini";
import type { TextEdit } from "../text/edits";
import type { Fix } from "../yaml/draft";
import type { Outline } from "../yaml/scanner";
import type { Item, YamlNode } from "../yaml/tree";

/** The keys and indexes that lead to one part of a block's value. */
export type Path = (string | number)[];

export type { Fix };

/** An error stops a block from being used. A notice does not. */
export type Severity = "error" | "notice";

/** A message as the user sees it, tied to a line of the block's text. Compare `Finding`. */
export interface Problem {
  severity: Severity;
  /** Counts from 1, inside the block. */
  line: number;
  message: string;
  fixes?: Fix[];
}

/** Where one part of a block's value was typed. Spots form a tree of the same shape as the value. */
export interface Spot {
  /** The value's text. Absent when a key has nothing after it. */
  node?: YamlNode;
  /** The whole entry, with its key or dash. */
  item?: Item;
  children?: Children;
  /** Removes a mark that implies this value from elsewhere, such as the star on a skill. */
  erase?: TextEdit;
}

/** Spots by the value's own keys and indexes, however those were spelt. */
export type Children = Map<string | number, Spot>;

/** A record that is being read, round the field that is being read now. */
export interface Enclosing {
  fieldFor: (typed: string) => Field | undefined;
  /** The item of the map that is being read. */
  item?: Item;
}

/** What every field is handed while one block is read: its text, and where to report problems. */
export interface Reader {
  source: string;
  report(severity: Severity, offset: number, message: string, ...fixes: (Fix | undefined)[]): void;
  /** Enough has been reported that looking for more is wasted. */
  full(): boolean;
  /** The maps with fixed keys that are being read, outermost first. */
  enclosing: Enclosing[];
}

/** One kind of value in a block: how its spellings are read, what is valid, and how it is written. */
export interface Field<T = unknown> {
  schema: z.ZodMiniType<T>;
  /** Completes "… must be". */
  expects: string;
  /** Evens out spelling. What cannot be understood is passed on, for `schema` to refuse. */
  read(spot: Spot & { node: YamlNode }, reader: Reader): unknown;
  /** The valid text nearest to what was typed. */
  mend?(typed: string): string | undefined;
  /** The field of a part of this value. */
  child?(key: string | number): Field | undefined;
  /** The keys of a value that has fixed ones. */
  keys?: string[];
  keyFor?(typed: string): string | undefined;
  /** What the editor suggests: words; `characters` or `parties` for the vault's; or a name in the game's `HintList`. */
  hints?: readonly string[] | string;
  /** Numbers are written with their sign. */
  signed?: boolean;
  /** Free text, in which a colon or a last number means nothing. */
  prose?: boolean;
  /** Text that may run to several lines. */
  long?: boolean;
  /** A `#` with no space after it may be part of the value, as in a tag. */
  keepsTags?: boolean;
  /** The field of every item of a list. */
  item?: Field;
  /** A map that is written as a list while every value is the one that `implied` gives. */
  implied?(name: string): unknown;
}

/** Where a spot starts: at its key, if it has one. */
export const offsetOf = (spot: Spot): number => (spot.item?.key ?? spot.node ?? spot.item)?.from ?? 0;

/** Tells the repair pass what a block expects under each key. */
export const outlineOf =
  (root: Field): Outline =>
  (path) => {
    let field: Field | undefined = root;
    let fixed = false;
    for (const typed of path) {
      const map: Field | undefined = field?.item ?? field;
      const key: string | undefined = map?.keys ? map.keyFor?.(typed) : typed;
      field = key === undefined ? undefined : map?.child?.(key);
      fixed = field !== undefined && map?.keys !== undefined;
    }
    return { fixed, holds: field?.long ? "text" : field?.prose ? "name" : field?.item && "list" };
  };
