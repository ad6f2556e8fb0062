import { lineBreakOf, lineEnd, lineStart, type Range, type TextEdit } from "../text/edits";
import { sameName } from "../text/names";
import { containerPrefix } from "./fence";
import { inert, type Line, markdownOf, unescape } from "./line";
import { heroesMark, MARK, orderFor, orderMark } from "./log-order";
import { isBlockId } from "./markup";
import type { FencePlace, Note } from "./note";
import { perStretch } from "./stretches";

const twoDigits = (number: number): string => String(number).padStart(2, "0");
export const dayOf = (date: Date): string =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
export const timeOf = (date: Date): string => `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;

export const ENTRY = /^- \d\d:\d\d /;
export const DAY = /^\*\*\d{4}-\d\d-\d\d\*\*$/;

/** The section under `heading`, from the heading itself. */
export function sectionOf(note: Note, heading: string): Range | undefined {
  const index = note.headings.findIndex(({ title, from }) => from < note.end && sameName(unescape(title), heading));
  const found = note.headings[index];
  if (!found) return undefined;
  const next = note.headings.slice(index + 1).find(({ level }) => level <= found.level);
  return { from: found.from, to: Math.min(next ? lineStart(note.text, next.from) : note.end, note.end) };
}

/** The end of the last line in the range that has anything on it. */
function lastWritten(text: string, { from, to }: Range): number {
  let at = to;
  while (at > from && /\s/.test(text.charAt(at - 1))) at--;
  return at > from ? lineEnd(text, at - 1) : from;
}

interface Tail {
  /** Where the new lines go. */
  at: number;
  day?: string;
  endsInEntry: boolean;
}

const isEntryLine = (line: string): boolean => ENTRY.test(line) || MARK.test(line);

/** New log lines, the first of which follows straight on from what `tail` describes. */
function entryLines(note: Note, tail: Tail, lines: Line[], now: Date, heroes?: string[]): string[] {
  const day = `**${dayOf(now)}**`;
  const entries = lines.map((parts) => `- ${timeOf(now)} ${markdownOf(parts).trim()}`);
  const order = orderFor(note, tail.at, dayOf(now), timeOf(now));
  if (order) entries.splice(1, 0, orderMark(order));
  if (heroes) entries.unshift(heroesMark(heroes));
  return [...(tail.day !== day ? ["", day] : tail.endsInEntry ? [] : [""]), ...entries];
}

/** Adds lines after the line that ends at `at`, keeping a blank line before whatever follows. */
function insertAfter(text: string, at: number, lines: string[], prefix = ""): TextEdit {
  const next = text.indexOf("\n", at) + 1;
  const follows = next > 0 && /[^\s>]/.test(text.slice(next, lineEnd(text, next)));
  const lineBreak = lineBreakOf(text);
  const added = [...lines, ...(follows ? [""] : [])].map((line) => lineBreak + (prefix + line).trimEnd());
  return { from: at, to: at, insert: added.join("") + (next > 0 ? "" : lineBreak) };
}

/** Adds paragraphs at the end of the note, or before whatever it leaves unclosed. */
export function appendToNote(note: Note, lines: string[]): TextEdit {
  const { text, start, end } = note;
  const at = lastWritten(text, { from: text[0] === "\ufeff" ? 1 : 0, to: Math.max(start, end) });
  if (text.slice(0, at).trim()) return insertAfter(text, at, ["", ...lines]);
  const after = text.slice(at).trim() ? ["", ""] : [""];
  return { from: at, to: at, insert: [...lines, ...after].join(lineBreakOf(text)) };
}

export function appendToLog(note: Note, heading: string, lines: Line[], now: Date, heroes?: string[]): TextEdit {
  const { text } = note;
  const section = sectionOf(note, heading);
  if (!section) {
    const entries = entryLines(note, { at: note.end, endsInEntry: false }, lines, now, heroes);
    return appendToNote(note, [`## ${inert(heading)}`, ...entries]);
  }
  const at = lastWritten(text, section);
  const endsInEntry = isEntryLine(text.slice(lineStart(text, at), at));
  const tail = { at, day: lastDay(text, section.from, at), endsInEntry };
  return insertAfter(text, at, entryLines(note, tail, lines, now, heroes));
}

function lastDay(text: string, from: number, to: number): string | undefined {
  for (let at = to; (at = text.lastIndexOf("\n**", at - 1)) > from;) {
    const line = text.slice(at + 1, lineEnd(text, at + 1)).trim();
    if (DAY.test(line)) return line;
  }
  return undefined;
}

/** The tail within a stretch that holds nothing but log lines. */
const plainLogIn = perStretch(({ text }): Tail | undefined => {
  const written = text.split("\n").flatMap((line) => line.trimEnd() || []);
  if (!written.every((line) => isEntryLine(line) || DAY.test(line))) return undefined;
  const [day, last = ""] = [written.findLast((line) => DAY.test(line)), written.at(-1)];
  return { day, endsInEntry: isEntryLine(last), at: lastWritten(text, { from: 0, to: text.length }) };
});

/** Continues the run of log lines directly under a closed fence. */
export function appendUnder(note: Note, fence: FencePlace, lines: Line[], now: Date, heroes?: string[]): TextEdit {
  const { text } = note;
  const prefix = containerPrefix(text, fence);
  const tail: Tail = { at: lineEnd(text, fence.to - 1), endsInEntry: false };
  const stretches = new Map(note.stretches.map(({ from, stretch }) => [from, stretch]));
  for (let next = text.indexOf("\n", tail.at) + 1; next > 0; next = text.indexOf("\n", next) + 1) {
    // A long run is passed a stretch at a time.
    const stretch = tail.day && !prefix ? stretches.get(next) : undefined;
    const passed = stretch && plainLogIn(stretch);
    if (passed) {
      next += passed.at;
      Object.assign(tail, { ...passed, day: passed.day ?? tail.day, at: next });
      continue;
    }
    const line = text.slice(next, lineEnd(text, next)).trimEnd();
    if (line === prefix.trimEnd()) continue;
    const content = line.startsWith(prefix) ? line.slice(prefix.length) : "";
    if (DAY.test(content)) tail.day = content;
    // An id names the block above it, so nothing may come between them.
    else if (tail.day ? !isEntryLine(content) : !isBlockId(content)) break;
    tail.endsInEntry = isEntryLine(content);
    tail.at = lineEnd(text, next);
  }
  return insertAfter(text, tail.at, entryLines(note, tail, lines, now, heroes), prefix);
}
