/** Whatever may be a comment: those that a note's scan hides, and what its leftover marks could mean. */
import { lineEnd, merged, type Range, textOutside } from "../text/edits";
import { type Note, rangeAt, scanNote } from "./note";

export interface Comments {
  /** In order. One that is never closed runs to the end. */
  comments: Range[];
  /** From here on the marks can be paired in two ways, so anything may be a comment. */
  doubt?: number;
}

/** An escaped mark, or one that is quoted on its own, is matched only to be passed over. */
const MARK = /\\.|`(?:%%|<!--)`|%%|<!--/g;

export function commentsOf({ text, start, hidden, fences }: Note): Comments {
  const sure = hidden.filter(({ from }) => text[from] !== "$");
  const comments = [...sure];
  const followsDigit = ({ from }: Pick<Range, "from">): boolean =>
    /\d%/.test(text.slice(Math.max(from - 1, 0), from + 1));
  const result = (doubt?: number): Comments => ({ comments: merged(comments), doubt });
  const marks = new RegExp(MARK);
  marks.lastIndex = start;
  for (let match; (match = marks.exec(text));) {
    const { 0: mark, index: from } = match;
    const isQuoted = mark.startsWith("`");
    // A stray backtick further back has taken one of its two, so that it opens a comment after all.
    if (isQuoted && rangeAt(sure, from + 1)?.from === from + 1) return result(from + 1);
    const known = rangeAt(sure, from) ?? rangeAt(fences, from);
    if (known) marks.lastIndex = known.to;
    if (known || isQuoted || mark.startsWith("\\")) continue;

    // What is left is in code, follows a digit as in "110%%", or is never closed.
    const closer = mark === "%%" ? mark : "-->";
    const close = text.indexOf(closer, marks.lastIndex);
    const isPlain = mark !== "%%" || (close < lineEnd(text, from) && !followsDigit({ from }));
    const isPair = close >= 0 && isPlain && !rangeAt(sure, close);
    if (isPair) {
      comments.push({ from, to: (marks.lastIndex = close + closer.length) });
      continue;
    }
    const first = sure.find((comment) => comment.from < from && followsDigit(comment))?.from ?? from;
    if (close >= 0 || followsDigit({ from: first })) return result(first);
    comments.push({ from, to: text.length });
    break;
  }
  return result();
}

/** In a name or a value, where there is nobody to refuse, what is in doubt counts as a comment. */
export function commentsIn(text: string): Range[] {
  if (!/%%|<!--/.test(text)) return [];
  const { comments, doubt } = commentsOf(scanNote(text));
  return doubt === undefined ? comments : merged([...comments, { from: doubt, to: text.length }]);
}

/** What is cut out takes the spaces before it along, unless a word follows it closely. */
export function withSpaceBefore(text: string, { from, to }: Range): Range {
  let start = from;
  if (!/[\p{L}\p{N}<[]/u.test(text.charAt(to))) while (text[start - 1] === " ") start--;
  return { from: start, to };
}

export function withoutComments(text: string): string {
  const comments = commentsIn(text).map((comment) => withSpaceBefore(text, comment));
  return comments.length > 0 ? textOutside(text, comments).trim() : text;
}
