/** Where the cursor belongs after a write, so that typing on does not run into what was written. */
import { inOrder, lineEnd, lineStart, type TextEdit } from "../text/edits";
import type { Note } from "./note";

export interface Edit extends TextEdit {
  /** The user asked for this text, and goes on after it. */
  takesCursor?: boolean;
}

export interface Rewrite {
  edits: Edit[];
  after: Note;
}

/** A cursor in the text as written, with the line breaks to add on either side so that it has a line of its own. */
export interface Cursor {
  at: number;
  above: string;
  below: string;
}

const NEW_SECTION = /^\s*#{1,6} /;

/** Where `offset` ends up. Text that is inserted exactly there comes after it, unless it `pushes` it along. */
function mapped(offset: number, edits: Edit[], pushes: boolean): number {
  let shift = 0;
  for (const { from, to, insert } of inOrder(edits)) {
    if (from > offset || (from === offset && !(pushes && to === from))) break;
    shift += insert.length - (Math.min(to, offset) - from);
  }
  return offset + shift;
}

/** A cursor on an empty line, `depth` lines after `offset`. It uses the empty lines that are there. */
function onEmptyLine(text: string, offset: number, depth: number): Cursor {
  let at = offset;
  while (at < offset + depth && text[at] === "\n") at++;
  const above = "\n".repeat(offset + depth - at);
  return { at, above, below: at < lineEnd(text, at) ? "\n\n" : "" };
}

/** Anything typed against the outside of a fence would undo it. */
function offFence({ text, fences }: Note, at: number): Cursor {
  if (fences.some(({ from }) => lineStart(text, from) === at)) return onEmptyLine(text, at, 0);
  const closes = fences.some(({ to, closed }) => closed && lineEnd(text, to - 1) === at);
  return closes ? onEmptyLine(text, at, 1) : { at, above: "", below: "" };
}

/** Undefined where the write has nothing to do with the cursor, which then stays with its text. */
export function cursorAfter(before: Note, cursor: number, { edits, after }: Rewrite): Cursor | undefined {
  const { text } = before;
  const taker = edits.find(({ takesCursor }) => takesCursor);
  if (taker) return offFence(after, mapped(taker.from, edits, false) + taker.insert.length);

  const startsLine = cursor === lineStart(text, cursor);
  const isLineEmpty = startsLine && cursor === lineEnd(text, cursor);
  // A new log goes straight after the last words, but whoever has pressed Enter since is still writing above it.
  const section = edits.find(
    ({ from, insert }) => from <= cursor && NEW_SECTION.test(insert) && !text.slice(from, cursor).trim(),
  );
  if (section && isLineEmpty) {
    const end = Math.max(after.start, mapped(section.from, edits, false));
    const gap = text.slice(Math.max(before.start, section.from), cursor);
    return onEmptyLine(after.text, end, gap.split("\n").length - 1);
  }

  const isAboveProperties = cursor === 0 && after.start > 0;
  if (isAboveProperties) return offFence(after, after.start);
  const isTouched = edits.some(({ from, to }) => from <= cursor && cursor <= to);
  return isTouched ? offFence(after, mapped(cursor, edits, startsLine && !isLineEmpty)) : undefined;
}
