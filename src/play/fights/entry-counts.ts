/** How many one entry of a fight's lists stands for. */
import { type Count, splitMarkedCount } from "../../schema/blocks/counts";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";

/** A name, a link or a sheet that is written in place. */
export type Entry = string | WrittenSheet;

const split = (entry: Entry): [string, Count | undefined] =>
  splitMarkedCount(typeof entry === "string" ? entry : (entry.name ?? ""));

export const uncounted = (entry: Entry): string => split(entry)[0];

export const countIn = (entry: Entry): Count | undefined => split(entry)[1];

/** `who` is the entry without its count, from a caller who knows whether `3 Bears` is one character or three. */
export function withCount(entry: Entry, count: Count, who = uncounted(entry)): Entry {
  const name = `${who} x${count}`;
  return typeof entry === "string" ? name : { ...entry, name };
}
