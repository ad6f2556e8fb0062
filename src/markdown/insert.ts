import { lineBreakOf, lineEnd, lineStart, type TextEdit } from "./edits";
import { appendToNote, sectionOf } from "./log";
import type { Note } from "./note";

/** Puts new blocks on their own lines at the cursor, in its callout if it has one, and never inside another block. */
export function insertAt(note: Note, cursor: number, markdown: string): TextEdit {
  const { text } = note;
  const around = [...note.fences, ...note.hidden, { from: 0, to: note.start - 1 }].find(
    ({ from, to }) => from <= cursor && cursor <= to && to > 0,
  );
  if (cursor >= note.end && note.end < text.length) return appendToNote(note, markdown.split("\n"));
  const at = lineEnd(text, around ? around.to - 1 : cursor);
  const current = text.slice(lineStart(text, at), at);
  const prefix = /^(?:[ \t]*> ?)*/.exec(current)?.[0] ?? "";
  const lines = [...(current.slice(prefix.length).trim() ? ["", ""] : []), ...markdown.split("\n"), ""];
  return { from: current.trim() ? at : lineStart(text, at), to: at, insert: lines.join(lineBreakOf(text) + prefix) };
}

/** With no cursor to go by, new blocks go last, but above the log. */
export function insertAtEnd(note: Note, logHeading: string, markdown: string): TextEdit {
  const end = sectionOf(note, logHeading)?.from ?? note.end;
  return appendToNote({ ...note, end: end < note.text.length ? lineStart(note.text, end) : end }, markdown.split("\n"));
}
