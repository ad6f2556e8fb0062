/** The code spans, links and block ids of a note. Each stretch is searched once, when it is first asked about. */
import type { Range } from "../text/edits";
import { findLinks } from "./links";
import { type CodeSpan, findCode, type Finder, findIds } from "./markup";
import { type Note, rangeAt, scanNote } from "./note";
import { gather, perStretch } from "./stretches";

/** What `find` finds outside the note's fences and comments, in order. `near` saves searching all of a long note. */
export function throughNote<Found>(find: Finder<Found>): (note: Note, near?: Range) => (Found & Range)[] {
  const inStretch = perStretch(({ text, prose }) => find(text, prose));
  return ({ text, outlined, hidden, resumed }, near = { from: 0, to: text.length }) => {
    const nearby = outlined.filter(({ from, stretch }) => from < near.to && near.from < from + stretch.text.length);
    const found = gather(nearby, inStretch).filter(({ from }) => !rangeAt(resumed, from));
    return [...found, ...find(text, resumed)]
      .filter(({ from }) => !rangeAt(hidden, from))
      .sort((a, b) => a.from - b.from);
  };
}

export const codeSpansOf = throughNote(findCode);
export const linksOf = throughNote(findLinks);
export const blockIdsOf = throughNote(findIds);

/** The inline code that a piece of Markdown shows. */
export const codeSpansIn = (markdown: string): CodeSpan[] =>
  markdown.includes("`") ? codeSpansOf(scanNote(markdown)) : [];

/** With that in its comments and properties, each of which is read as a note of its own. */
export function everyCodeSpanOf(note: Note): CodeSpan[] {
  const insides = [{ from: 3, to: note.start }, ...note.hidden.map(({ from, to }) => ({ from: from + 2, to }))];
  const unshown = insides.flatMap(({ from, to }) =>
    codeSpansIn(note.text.slice(from, to)).map((span) => ({ ...span, from: from + span.from, to: from + span.to })),
  );
  return [...codeSpansOf(note), ...unshown];
}
