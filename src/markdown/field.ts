import type * as z from "zod/mini";
import type { TextEdit } from "./edits";
import type { Item, YamlNode } from "./yaml-tree";

export type Path = (string | number)[];

export interface Fix {
  label: string;
  edit: TextEdit;
}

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

export interface Reader {
  source: string;
  report(severity: Problem["severity"], offset: number, message: string, fix?: Fix): void;
  /** Enough has been reported that looking for more is wasted. */
  full(): boolean;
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
  /** A map that is written as a list while every value is the one that `implied` gives. */
  implied?(name: string): unknown;
}

export const offsetOf = (spot: Spot): number => (spot.item?.key ?? spot.node ?? spot.item)?.from ?? 0;
