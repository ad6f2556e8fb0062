/** The inline code and the links that a note shows, outside its log lines. */
import { linktextOf } from "../../markdown/links";
import { sectionOf } from "../../markdown/log";
import { type Note, rangeAt } from "../../markdown/note";
import { codeSpansOf, linksOf, throughNote } from "../../markdown/note-markup";
import { lineStart } from "../../text/edits";

export type Mention = { from: number; typed: string } & ({ code: string; isUnclosed?: boolean } | { target: string });

/** A day and its entries, as they are logged under a block. */
const LOG_RUN = /^[ \t>]*\*\*\d{4}-\d\d-\d\d\*\*[ \t\r]*(?:\n[ \t>]*(?:- \d\d:\d\d .*|<!--.*)?\r?$)+/gm;
const ENTRY = /^[ \t>]*- \d\d:\d\d /;

/** Templater's tags, and the fields of the core Templates plugin and QuickAdd. */
const TEMPLATE_FIELD = /<%[^<]*%>|\{\{ ?(?:title|date|time|name|value)\b[^{}]*\}\}/gi;
const PLACEHOLDER = /<%|\{\{/;

/** A backtick with a word and a colon after it, as an inline roll begins, and the rest of its line. */
const openingsOf = throughNote((text, blocks = []) =>
  blocks.flatMap(({ from, to }) =>
    [...text.slice(from, to).matchAll(/`(\w+:[^`\n]*)/g)].map(({ 0: typed, 1: code = "", index }) => ({
      from: from + index,
      to: from + index + typed.length,
      typed,
      code,
    })),
  ),
);

/** In the order of the note. Placeholders are left out. */
export function mentionsOf(note: Note): Mention[] {
  const { text } = note;
  const spans = codeSpansOf(note);
  const unclosed = openingsOf(note).flatMap((opening) =>
    rangeAt(spans, opening.from) || text[opening.from - 1] === "\\" ? [] : { ...opening, isUnclosed: true },
  );
  const code = spans.map(({ from, to, code }) => ({
    from,
    typed: text.slice(from, to),
    code: code.trim().replaceAll("\\|", "|"),
  }));
  const links = linksOf(note).map((link) => ({ from: link.from, typed: link.typed, target: linktextOf(link) }));
  return [...code, ...unclosed, ...links]
    .filter(({ typed }) => !PLACEHOLDER.test(typed))
    .sort((a, b) => a.from - b.from);
}

/** Under the log's heading any entry is a log line, but elsewhere one needs its day: `- 20:00 Dinner` may be prep. */
export function mentionsOutsideLog(note: Note, logHeading: string): Mention[] {
  const { text } = note;
  const section = sectionOf(note, logHeading);
  const runs = [...text.matchAll(LOG_RUN)].map(({ 0: run, index }) => ({ from: index, to: index + run.length }));
  const isLogged = (at: number): unknown =>
    rangeAt(runs, at) ?? (section && rangeAt([section], at) && ENTRY.test(text.slice(lineStart(text, at), at)));
  return mentionsOf(note).filter(({ from }) => !isLogged(from));
}

/** Whether the note has a field for a template to fill in, other than in code or a comment. */
export function isTemplate(note: Note): boolean {
  const fields = [...note.text.matchAll(TEMPLATE_FIELD)];
  const unread = fields.length > 0 ? [codeSpansOf(note), note.hidden, note.fences, note.indented] : [];
  return fields.some(({ index }) => !unread.some((ranges) => rangeAt(ranges, index)));
}
