export interface Range {
  from: number;
  to: number;
}

/** Edits in one list never overlap, and all refer to the text before any of them. */
export interface TextEdit extends Range {
  insert: string;
}

export const inOrder = (edits: TextEdit[]): TextEdit[] => [...edits].sort((a, b) => a.from - b.from || a.to - b.to);

export function applyEdits(text: string, edits: TextEdit[]): string {
  let result = "";
  let done = 0;
  for (const edit of inOrder(edits)) {
    result += text.slice(done, edit.from) + edit.insert;
    done = edit.to;
  }
  return result + text.slice(done);
}

/** The edits that turn `applyEdits(text, edits)` back into `text`. */
export function invertEdits(text: string, edits: TextEdit[]): TextEdit[] {
  let shift = 0;
  return inOrder(edits).map((edit) => {
    const from = edit.from + shift;
    shift += edit.insert.length - (edit.to - edit.from);
    return { from, to: from + edit.insert.length, insert: text.slice(edit.from, edit.to) };
  });
}

export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;

/** Where the line's text ends, before any CR. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  if (end < 0) return text.length;
  return text[end - 1] === "\r" && end > offset ? end - 1 : end;
}

/** Counts from 1. */
export const lineNumber = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

export const lineBreakOf = (text: string): string => (text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n");

/** In order, with those that touch made one. */
export function merged(ranges: Range[]): Range[] {
  const apart: Range[] = [];
  for (const { from, to } of [...ranges].sort((a, b) => a.from - b.from)) {
    const last = apart.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else apart.push({ from, to });
  }
  return apart;
}

/** A stretch of a text, less the ranges. */
export function textOutside(text: string, ranges: Range[], { from, to }: Range = { from: 0, to: Infinity }): string {
  let open = "";
  let at = from;
  for (const range of merged(ranges)) {
    open += text.slice(at, Math.min(range.from, to));
    at = Math.max(at, range.to);
  }
  return open + text.slice(at, to);
}

export const CONFLICT = "This is a sync conflict marker. Keep one version of these lines, and delete the markers.";
