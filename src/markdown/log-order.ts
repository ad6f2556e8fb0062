/**
 * The order in which a note's log entries were written. Lines under different blocks are put in order by their times,
 * and within one minute by their place in the note, unless an order mark under a line says that it came later.
 */
import type { Range } from "../text/edits";
import { inert, unescape } from "./line";
import { type Note, rangeAt } from "./note";
import { perStretch } from "./stretches";

export interface Logged extends Range {
  /** Without its time. */
  markdown: string;
  /** In milliseconds, to the minute. */
  time: number;
  /** Entries with no block or heading between them share a run. */
  run: number;
  /** Its turn within the minute. */
  order: number;
  /** The names in a heroes mark just above it. */
  heroes?: string[];
}

export const orderMark = (order: number): string => `  <!-- order: ${order} -->`;
/** Says who the heroes are, from the entry below it on. */
export const heroesMark = (names: string[]): string => `  <!-- heroes: ${names.map(inert).join(" | ")} -->`;
export const MARK = /^ {2}<!-- (?:order: \d+|heroes: .*) -->$/;

const LOG_LINE =
  /^(?:[ \t>]*<!-- heroes: (.*) -->[ \t]*\r?\n)?[ \t>]*(?:\*\*(\d{4}-\d\d-\d\d)\*\*|- (\d\d:\d\d) (.*\S)(?:[ \t]*\r?\n[ \t>]*<!-- order: (\d+) -->)?)/gm;

/** The latest date among a stretch's log lines. It is empty if they have none, and undefined if there are no such lines. */
const latestDayIn = perStretch(({ text }) =>
  [...text.matchAll(LOG_LINE)]
    .map(([, , date = ""]) => date)
    .sort()
    .at(-1),
);

/** Every entry that is not in a fence or a comment, oldest first. With `since`, only those of that day or later. */
export function logOf(note: Note, since = ""): Logged[] {
  const breaks = [...note.fences, ...note.headings].map(({ from }) => from).sort((a, b) => a - b);
  const last = note.stretches.findLast(({ stretch }) => latestDayIn(stretch) !== undefined);
  const text = note.text.slice(0, last ? last.from + last.stretch.text.length + last.stretch.nextLine.length : 0);
  const earliest = since ? Date.parse(`${since}T00:00`) : -Infinity;
  const recent = note.stretches.filter(({ stretch }) => (latestDayIn(stretch) ?? "") >= since);
  /** Where to read on from, after an entry that is too old. */
  const nextRecent = (at: number): number => {
    const next = recent.find(({ from, stretch }) => from + stretch.text.length > at);
    return Math.max(at, next?.from ?? text.length);
  };
  const entries: Logged[] = [];
  let [day, run] = ["1970-01-01", 0];
  const lines = new RegExp(LOG_LINE);
  lines.lastIndex = nextRecent(0);
  for (let match; (match = lines.exec(text));) {
    const { 0: whole, 1: named, 2: date, 3: clock, 4: markdown = "", 5: mark, index: from } = match;
    const to = from + whole.length;
    const inside = from + (named === undefined ? whole.search(/[*-]/) : whole.indexOf("-", whole.indexOf("\n")));
    if (rangeAt(note.fences, inside) ?? rangeAt(note.hidden, inside)) continue;
    day = date ?? day;
    if (date) continue;
    while ((breaks[run] ?? Infinity) < from) run++;
    const above = entries.at(-1)?.run === run ? entries.at(-1) : undefined;
    // A run is in order even where the clock was put back.
    const time = Math.max(Date.parse(`${day}T${clock}`) || 0, above?.time ?? -Infinity);
    const order = Math.max(Number(mark ?? 0), above?.time === time ? above.order : 0);
    const heroes = named?.split(" | ").filter(Boolean).map(unescape);
    if (time >= earliest) entries.push({ from, to, markdown, time, run, order, heroes });
    else if (day < since) lines.lastIndex = nextRecent(to);
  }
  return entries.sort((a, b) => a.time - b.time || a.order - b.order);
}

/** The order to mark on an entry that is added at `at`, if without one it would be read as earlier than it was. */
export function orderFor(note: Note, at: number, day: string, clock: string): number | undefined {
  const time = Date.parse(`${day}T${clock}`);
  const latest = logOf(note, day).findLast((entry) => entry.time === time);
  if (!latest || latest.to === at || (latest.order === 0 && latest.to < at)) return undefined;
  return latest.order + 1;
}
