/** Which table or list of a note a link leads to. */
import type { Range } from "../../text/edits";
import { keepLatest } from "../../text/values";
import type { Note } from "../note";
import { blockIdsOf } from "../note-markup";
import { endOfSection, findHeading, parentsOf } from "./heading-links";
import { isBullets, type Printed, printedIn } from "./printed";
import { CONTINUED, rowsCarriedOn } from "./table-parts";

export interface Located {
  printed: Printed;
  /** The heading that it is under. */
  heading: string;
  /** The headings above that one, nearest first. */
  parents: string[];
  /** It is what a link to that heading leads to. */
  isFirst: boolean;
  /** For a list that comes first, the table under the same heading, which it may only be notes on. */
  tableBelow?: Located;
  /** It is set aside, as notes or an old version would be, and one that is not stands under the same heading. */
  hasRival: boolean;
}

/** Why a link gives no table. A dead one leads nowhere. */
type Missing = "empty" | "dead" | "conflict";

const MOST_PASSAGES = 64;
/** A note changes with every logged roll, but its tables do not. */
const passages = new Map<string, Printed[]>();

/** Without comments and formulas. A line that held nothing else goes too, so that it splits no table. */
function shownText({ text, hidden }: Note, { from, to }: Range): string {
  const kept: string[] = [];
  let at = from;
  for (let i = firstAfter(hidden, from), range; (range = hidden[i]) && range.from < to; i++) {
    if (text[range.from] === "$" && !text.slice(range.from, range.to).includes("\n")) continue;
    const before = text.slice(at, range.from);
    const lineStart = before.lastIndexOf("\n");
    const alone =
      lineStart >= 0 &&
      !/[^>\s]/.test(before.slice(lineStart)) &&
      /^[ \t\r]*\n/.test(text.slice(range.to, range.to + 80));
    kept.push(alone ? before.slice(0, lineStart) : before);
    at = range.to;
  }
  return kept.join("") + text.slice(at, to);
}

function firstAfter(ranges: Range[], at: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.from ?? 0) < at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** From a heading to the next one. The passage at −1 is what comes before the first. */
const passageAt = (note: Note, index: number): string =>
  shownText(note, {
    from: note.headings[index]?.from ?? note.start,
    to: note.headings[index + 1]?.from ?? note.text.length,
  });

export function printedUnder(note: Note, index: number): Printed[] {
  const passage = passageAt(note, index);
  // Most passages are prose, which need not be parsed.
  if (!/\||^[> \t]*(?:[-*+]\s|\d)/m.test(passage)) return [];
  const printed = passages.get(passage) ?? printedIn(passage);
  keepLatest(passages, passage, printed, MOST_PASSAGES);
  return printed;
}

/** With the rows that follow under headings such as `Loot (continued)`. */
function withLaterParts(note: Note, index: number, printed: Printed): Printed {
  if (printed.kind !== "table" || printedUnder(note, index).at(-1) !== printed) return printed;
  let whole = printed;
  for (let next = index + 1, title; CONTINUED.test((title = note.headings[next]?.title ?? "")); next++) {
    const [part] = printedUnder(note, next);
    const rows = part?.kind === "table" && rowsCarriedOn(whole, { ...part, caption: title });
    if (!rows) break;
    whole = { ...whole, rows: [...whole.rows, ...rows] };
  }
  return whole;
}

export function locatedAt(note: Note, index: number, printed: Printed): Located {
  const all = printedUnder(note, index);
  const table = printed === all[0] && printed.kind === "list" ? all.find(({ kind }) => kind === "table") : undefined;
  return {
    printed: withLaterParts(note, index, printed),
    heading: note.headings[index]?.title ?? "",
    parents: parentsOf(note.headings, index),
    isFirst: printed === all[0],
    tableBelow: table && { ...locatedAt(note, index, table), isFirst: true },
    hasRival:
      (printed.folded || isBullets(printed)) &&
      all.some(({ depth, kind }) => depth < printed.depth && (kind === "table" || printed.kind === "list")),
  };
}

/** A conflict's row of `=` makes a heading of the lines above it, so the next heading is searched too. */
function hasConflict({ text, headings, start }: Note, index: number): boolean {
  return /^(?:<{7}|>{7})/m.test(text.slice(headings[index]?.from ?? start, headings[index + 1]?.to));
}

function firstBetween(note: Note, from: number, to: number): Located | Missing {
  for (let index = from; index < to; index++) {
    if (hasConflict(note, index)) return "conflict";
    const all = printedUnder(note, index);
    if (all[0]) return locatedAt(note, index, all[0]);
  }
  return "empty";
}

function withId(note: Note, id: string): Located | Missing {
  const isIt = (each: string): boolean => each.toLowerCase() === id.toLowerCase();
  const marks = blockIdsOf(note).filter((mark) => isIt(mark.id));
  for (const { from } of marks) {
    const index = firstAfter(note.headings, from + 1) - 1;
    if (hasConflict(note, index)) return "conflict";
    const named = printedUnder(note, index).filter(({ ids }) => ids.some(isIt));
    const printed = named.find((each) => each.kind === "list" && each.nested) ?? named[0];
    if (printed) return locatedAt(note, index, printed);
  }
  return marks.length > 0 ? "empty" : "dead";
}

/** The first table or list under a heading, at a `^block`, or in the whole note. It is never the log. */
export function locate(note: Note, part: string): Located | Missing {
  if (!part) return firstBetween(note, -1, note.headings.length);
  const id = /(?:^|#)\^(.*)/.exec(part)?.[1];
  if (id !== undefined) return withId(note, id);
  const index = findHeading(note.headings, part);
  return index === undefined ? "dead" : firstBetween(note, index, endOfSection(note.headings, index));
}
