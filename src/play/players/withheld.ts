/** What is private for what stands round it, which no one node shows, and a selection may leave out. */
import { type GameName, prefixPattern } from "../../index/languages";
import { commentsIn } from "../../markdown/comments";
import { parseLink } from "../../markdown/links";
import { type Note, rangeAt } from "../../markdown/note";
import { codeSpansOf } from "../../markdown/note-markup";
import { applyEdits, lineEnd, merged, type Range } from "../../text/edits";

/** A fence in any other language is some plugin's block, or a query that would fetch from other notes. */
const PLAIN_LANGUAGE = /^(?:|text|txt|plain|plaintext)$/i;
/** It runs to a blank line that is not followed by an indented one. */
const FOOTNOTE = /^[ \t>]*\[\^[^[\]\n]+\]:[^]*?(?=\n[ \t\r>]*\n(?![ \t\r>]*\n|(?:> ?)*(?: {2}|\t))|(?![^]))/gm;
const FOLDED = />[ \t]*\[![^[\]\n]*\]-/y;
/** Some plugin's block, whether or not Markdown takes it for a fence. */
const BLOCK = /(^|[^`~])(`{3,}|~{3,})[ \t]{0,9}\w+-\w/g;

const UNSEEN_ELEMENT = /^(?:details|dialog|iframe|noscript|object|script|select|style|svg|template|textarea|title)$/i;
const UNSEEN_STYLE =
  /(?:display|visibility|opacity|font-size|color)\s*:\s*(?:none|hidden|collapse|transparent|0(?!\.?\d*[1-9]))/i;
const VOID_ELEMENT = /^(?:br|hr|img|input)$/i;
/** A tag that is quoted as code is matched only to be passed over. */
const TAG = /`<[^<>`]*>`|<(\/?)([a-z][\w-]*)((?:\s(?:"[^"<]*"|[^<>])*)?)/gi;

/** Whether an HTML element is folded away or invisible. `attributes` is the rest of its tag. */
export const isUnseen = (name: string, attributes: string): boolean =>
  UNSEEN_ELEMENT.test(name) || /\bhidden\b/i.test(attributes) || UNSEEN_STYLE.test(attributes);

/** Each runs past any of its kind inside it, and if it is never closed, to the end. */
export function unseenElements(text: string): Range[] {
  const found: Range[] = [];
  let open: { name: string; from: number; depth: number } | undefined;
  for (const { 0: tag, 1: slash, 2: name, 3: attributes = "", index } of text.matchAll(TAG)) {
    if (!name || VOID_ELEMENT.test(name)) continue;
    if (!slash && isUnseen(name, attributes)) open ??= { name: name.toLowerCase(), from: index, depth: 0 };
    if (open?.name !== name.toLowerCase() || (open.depth += slash ? -1 : 1) > 0) continue;
    found.push({ from: open.from, to: index + tag.length + 1 });
    open = undefined;
  }
  return open ? [...found, { from: open.from, to: text.length }] : found;
}

function strayBlocks(text: string): Range[] {
  const found: Range[] = [];
  const openings = new RegExp(BLOCK);
  for (let match; (match = openings.exec(text));) {
    const { 1: before = "", 2: marks = "", index } = match;
    const close = text.indexOf(marks, openings.lastIndex);
    openings.lastIndex = close < 0 ? text.length : close + marks.length;
    found.push({ from: index + before.length, to: openings.lastIndex });
  }
  return found;
}

/** The folded callouts, and the definitions of links. A fold at the top level passes if `sent` lies within it. */
function foldsAndDefinitions({ text, parsed }: Note, sent?: Range): Range[] {
  const found: Range[] = [];
  // Asking for the tree parses the whole note.
  if (!/\][-:]/.test(text)) return found;
  const chosen = sent ? text.slice(sent.from, sent.to) : "";
  const [first, last] = sent ? [sent.to - chosen.trimStart().length, sent.from + chosen.trimEnd().length] : [-1, -1];
  parsed.tree.iterate({
    enter(node) {
      const { name, from, to } = node;
      FOLDED.lastIndex = from;
      const isSent = first >= from && last <= to && node.matchContext(["Document"]);
      if (name === "LinkReference" || (name === "Blockquote" && FOLDED.test(text) && !isSent)) found.push({ from, to });
    },
  });
  return found;
}

/** The targets of what was meant for a link, though a space, a bracket or a line break keeps it from being one. */
function strayTargets(text: string): Range[] {
  return [...text.matchAll(/\](\([^()\n]*\.md(?:#[^()\n]*)?\))|\[\[[^[\]|]*\|(?=[^[\]\n]*\n[^[\]]*\]\])/g)].flatMap(
    ({ 0: typed, 1: address, index }) => {
      const to = index + typed.length;
      if (address) return parseLink(text.slice(text.lastIndexOf("[", index), to)) ? [] : { from: index + 1, to };
      const close = text.indexOf("]]", to);
      return [
        { from: index, to },
        { from: close, to: close + 2 },
      ];
    },
  );
}

/** All that stays behind of any text. `sent` is what the referee has chosen of it, if they have. */
export function withheldIn(note: Note, comments: Range[], sent?: Range): Range[] {
  const { text, fences } = note;
  const inFences = fences.flatMap(({ language, from, to }) => {
    if (!PLAIN_LANGUAGE.test(language)) return { from, to };
    const start = lineEnd(text, from);
    return commentsIn(text.slice(start, to)).map((comment) => ({ from: start + comment.from, to: start + comment.to }));
  });
  const known = merged([{ from: 0, to: note.start }, ...comments, ...inFences]);
  const rest = applyEdits(
    text,
    known.map(({ from, to }) => ({ from, to, insert: text.slice(from, to).replace(/\S/g, "_") })),
  );
  const footnotes = [...text.matchAll(FOOTNOTE)].map(({ 0: typed, index }) => ({
    from: index,
    to: index + typed.length,
  }));
  return [
    ...known,
    ...unseenElements(rest),
    ...strayBlocks(rest),
    ...strayTargets(rest),
    ...footnotes,
    ...foldsAndDefinitions(note, sent),
  ];
}

/** Inline code that some plugin would run, such as `dice: 1d6`, `= this.age` or `VIEW[age]`. */
export const PLUGIN_CODE = /^\s*(?:[a-z][\w+-]*:(?!\/\/)|\$?=(?!=)|[A-Z]+\[)/;

/** Our phrases and other plugins' code. A phrase whose backticks do not pair up takes the rest of its paragraph. */
export function liveCodeIn(note: Note, games: GameName[]): Range[] {
  const { text, fences, indented, hidden } = note;
  const spans = codeSpansOf(note);
  const found: Range[] = spans.filter(({ code }) => PLUGIN_CODE.test(code));
  const phrases = new RegExp(`\`\\s{0,9}${prefixPattern(games)}`, "gi");
  const blankLine = /\n[ \t\r]*\n/g;
  for (let match; (match = phrases.exec(text));) {
    const from = match.index;
    if ([fences, indented, hidden].some((ranges) => rangeAt(ranges, from))) continue;
    const span = rangeAt(spans, from);
    blankLine.lastIndex = from;
    const isWhole = span && !/[^`]/.test(text.slice(span.from, from));
    if (!isWhole) phrases.lastIndex = blankLine.exec(text)?.index ?? text.length;
    found.push(isWhole ? span : { from, to: phrases.lastIndex });
  }
  return found;
}
