import type * as z from "zod/mini";
import type { TextEdit } from "../text/edits";
import type { Fix } from "../yaml/draft";
import type { Outline } from "../yaml/repair";
import type { Item, YamlNode } from "../yaml/tree";

export type Path = (string | number)[];

export type { Fix };

export interface Problem {
  severity: "error" | "notice";
  /** Counts from 1, inside the block. */
  line: number;
  message: string;
  fixes?: Fix[];
}

/** Where one part of a block's value was typed. */
export interface Spot {
  node?: YamlNode;
  item?: Item;
  /** Spots by the value's own keys and indexes, whatever their spelling. */
  children?: Map<string | number, Spot>;
  /** Removes a mark that implies this value from elsewhere, such as the star on a skill. */
  erase?: TextEdit;
}

export interface Enclosing {
  fieldFor: (typed: string) => Field | undefined;
  /** The item of the map that is being read. */
  item?: Item;
}

export interface Reader {
  source: string;
  report(severity: Problem["severity"], offset: number, message: string, ...fixes: (Fix | undefined)[]): void;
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
  /** What the editor suggests: words, or the name of a list that depends on the vault. */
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

export const offsetOf = (spot: Spot): number => (spot.item?.key ?? spot.node ?? spot.item)?.from ?? 0;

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
