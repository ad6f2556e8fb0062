/** The things in one cell of a table, which are kept apart from its sentence so that they can be given. */
import type { Linked } from "../../markdown/line";
import { readInline, textOf } from "../../markdown/tables/inline";
import type { Consequence } from "../consequences/consequence";
import type { Thing } from "../consequences/picks";
import { publicWords, showsWords } from "../players/public-text";
import { tidied } from "./linked-text";

/** One stretch of a cell, with its dice rolled. */
export interface Part {
  text: Linked;
  /** What a pick from another table gave. */
  picked?: { things: Thing[] };
  /** It is a check or a consequence, and so no part of a thing's name. */
  deed?: "check" | Consequence["effect"]["kind"];
}

const NOTHING = /^(?:nothing\b.*|none|empty|[-–—]+)?[.!]?$/i;
const AMOUNT = /^\d[\d,]*$/;
/** As in "Axe (weapon)", which says that it is a thing. */
const UP_TO_BRACKETS = /^[^)]*\([^)]+\)/;

const plainOf = (text: Linked): string => text.map((part) => (typeof part === "string" ? part : part.text)).join("");

/** Before a check or a consequence may stand a thing, or only a story. The referee says which, unless brackets do. */
function beforeDeed(words: Linked): Thing {
  const end = words.findIndex((part) => typeof part === "string" && UP_TO_BRACKETS.test(part));
  const [last] = UP_TO_BRACKETS.exec(plainOf(words.slice(end, end + 1))) ?? [];
  return last ? { name: [...words.slice(0, end), last] } : { name: words, isDoubtful: true };
}

/** `heading` is the column's, which says what a bare number counts. */
export function thingsIn(parts: Part[], heading: string): Thing[] {
  const picks = parts.flatMap(({ picked }) => picked ?? []);
  if (picks.length > 0) return picks.flatMap(({ things }) => things);
  if (parts.some(({ deed }) => deed === "loot")) return [];
  const deedAt = parts.findIndex(({ deed }) => deed);
  const words = parts.slice(0, deedAt < 0 ? undefined : deedAt).flatMap(({ text }) => text);
  const name = tidied(words);
  if (NOTHING.test(plainOf(name))) return [];
  if (AMOUNT.test(plainOf(name)))
    return [{ name: tidied([...name, " ", textOf(readInline(publicWords(heading), showsWords))]) }];
  return [deedAt < 0 ? { name } : beforeDeed(name)];
}
