/** Finds entries by their text, without reading the rest of a log that may be very long. */
import { lineEnd, lineStart, type Range } from "../text/edits";
import { type Note, rangeAt } from "./note";

export interface Found {
  at: number;
  clock: string;
  markdown: string;
}

const ENTRY = /^[ \t>]*- (\d\d:\d\d) (.*\S)/;
const DAY = /^[ \t>]*\*\*(\d{4}-\d\d-\d\d)\*\*/;

const lineAt = (text: string, at: number): string => text.slice(lineStart(text, at), lineEnd(text, at));

/** The entries in a range that hold `wanted`, from the last to the first. Those in fences and comments do not count. */
export function* entriesWith(note: Note, wanted: string, { from, to }: Range): Generator<Found> {
  const part = note.text.slice(from, to);
  for (let index = part.length; index > 0 && (index = part.lastIndexOf(wanted, index - 1)) >= 0;) {
    const at = from + index;
    const [, clock, markdown] = ENTRY.exec(lineAt(note.text, at)) ?? [];
    if (clock && markdown && !rangeAt(note.fences, at) && !rangeAt(note.hidden, at)) yield { at, clock, markdown };
  }
}

/** When an entry was written, such as `2027-03-05T19:30`. */
export function stampOf({ text }: Note, { at, clock }: Found): string {
  for (let above = lineStart(text, at) - 1; above > 0; above = lineStart(text, above) - 1) {
    const day = DAY.exec(lineAt(text, above))?.[1];
    if (day) return `${day}T${clock}`;
  }
  return "";
}
