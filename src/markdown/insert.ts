import { lineBreakOf, lineEnd, lineStart, type TextEdit } from "../text/edits";
import { appendToNote, sectionOf } from "./log";
import { isBlockId } from "./markup";
import type { Note } from "./note";

const QUOTES = /^(?:[ \t]*> ?)*/;
const UNDERLINE = /^(?:=+|-+)\s*$/;

/** The end of the next line, if that belongs to this one: a sublist, a heading's underline or a block's `^id`. */
function endOfDependant(text: string, end: number): number | undefined {
  const lineAt = (at: number): string => text.slice(lineStart(text, at), lineEnd(text, at)).replace(QUOTES, "");
  if (!lineAt(end).trim()) return undefined;
  const first = text.indexOf("\n", end) + 1;
  let next = first;
  while (next > 0 && !lineAt(next).trim()) next = text.indexOf("\n", next) + 1;
  const line = lineAt(next);
  const belongs = next > 0 && (/^\s/.test(line) || isBlockId(line) || (next === first && UNDERLINE.test(line)));
  return belongs ? lineEnd(text, next) : undefined;
}

/** The first line end from the cursor on that splits no fence, comment, frontmatter, table or list item. */
function freeLineEnd({ text, fences, hidden, start }: Note, cursor: number): number {
  const blocks = [...fences, ...hidden, { from: 0, to: start - 1 }];
  const isRow = (at: number): boolean => /^[ \t>]*\|/.test(text.slice(lineStart(text, at), lineEnd(text, at)));
  for (let at = lineEnd(text, cursor); ;) {
    const around = blocks.find(({ from, to }) => from <= at && at < to && at < lineEnd(text, to - 1));
    const next = text.indexOf("\n", at) + 1;
    const dependant = endOfDependant(text, at);
    if (around) at = lineEnd(text, around.to - 1);
    else if (next > 0 && isRow(at) && isRow(next)) at = lineEnd(text, next);
    else if (dependant) at = dependant;
    else return at;
  }
}

/** Puts new blocks on their own lines at the cursor, in its callout if it has one, and never inside another block. */
export function insertAt(note: Note, cursor: number, markdown: string): TextEdit {
  const { text } = note;
  const at = freeLineEnd(note, cursor);
  if (at >= note.end && note.end < text.length) return appendToNote(note, markdown.split("\n"));
  const current = text.slice(lineStart(text, at), at).replace("\ufeff", "");
  const prefix = QUOTES.exec(current)?.[0] ?? "";
  const lines = [...(current.slice(prefix.length).trim() ? ["", ""] : []), ...markdown.split("\n"), ""];
  return { from: current.trim() ? at : at - current.length, to: at, insert: lines.join(lineBreakOf(text) + prefix) };
}

/** With no cursor to go by, new blocks go last, but above the log. */
export function insertAtEnd(note: Note, logHeading: string, markdown: string): TextEdit {
  const end = sectionOf(note, logHeading)?.from ?? note.end;
  return appendToNote({ ...note, end: end < note.text.length ? lineStart(note.text, end) : end }, markdown.split("\n"));
}
