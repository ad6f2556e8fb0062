/** Repairs `[…]` and `{…}`, in which links, comments, `(a, b)` and `1,200` stay whole. */
import { lineStart } from "../text/edits";
import { quote } from "../text/names";
import { ASIDE, type Draft, LINK, MAX_DEPTH, spacedColon, tightColon, tooDeep, Unreadable } from "./draft";

/** With no space after it, `#` starts a comment only where the brackets go on below. */
const COMMENT = String.raw`#(?:[ \t].*|(?!\d)[^\]}#\n]*)$`;
const GAP = new RegExp(String.raw`(?:\s|${COMMENT}|^#.*)*`, "my");
const TEXT = new RegExp(
  String.raw`(?:${LINK}|${ASIDE}|\([^()[\]{}\n]*\)|\d,\d{3}(?!\d)|(?![ \t]${COMMENT})[^,[\]{}\n])*`,
  "my",
);
const LINE_BREAK = /[ \t]*\n\s*/y;
const AFTER_QUOTE = /\s*[,:\]}]|\s+#/y;
/** Tools wrap only long lines, so a break this early may stand for a comma. */
const SHORT_LINE = 40;

const textAt = (draft: Draft, at: number): string => (draft.match(TEXT, at) ?? "").trimEnd();

function doubtBreak(draft: Draft, end: number, next: string): void {
  const [word = ""] = next.split(" ", 1);
  if (end - lineStart(draft.source, end) + word.length >= SHORT_LINE) return;
  draft.doubts.push({
    offset: end,
    message: `With no comma before it, ${quote(next)} carries on the line above.`,
    fix: { label: "Add the comma", edit: { from: end, to: end, insert: "," } },
  });
}

/** One key, value or item. Returns the offset after it. */
function repairText(draft: Draft, from: number, isValue: boolean, inMap: boolean): number {
  const quoted = draft.quotedAt(from);
  if (quoted && draft.match(AFTER_QUOTE, from + quoted.length)) return draft.quoted(from, from + quoted.length);
  let [at, text] = [from, textAt(draft, from)];
  for (;;) {
    const spaced = isValue ? -1 : spacedColon(text);
    const colon = spaced < 0 && !isValue && at === from ? tightColon(text) : spaced;
    const end = at + (colon > 0 ? text.slice(0, colon).trimEnd() : text).length;
    const gap = colon > 0 ? undefined : draft.match(LINE_BREAK, end);
    const next = gap && draft.source[end + gap.length] !== "#" && textAt(draft, end + gap.length);
    if (!next || (spacedColon(next) >= 0 && (isValue || !inMap))) return draft.plain(from, end, "plain", true);
    if (!isValue) doubtBreak(draft, end, next);
    [at, text] = [end + gap.length, next];
  }
}

/** Returns the offset after the closing bracket. */
export function repairBrackets(draft: Draft, start: number): number {
  const { source } = draft;
  const closers: string[] = [];
  let at = start;
  /** The last mark, or `text` after a key or an item. A value counts as closed, like `]`. */
  let last = "";
  do {
    at += draft.match(GAP, at)?.length ?? 0;
    const char = source[at] ?? "";
    const opens = draft.opensBrackets(at);
    const closes = char === "]" || char === "}";
    const separates = closes || char === "," || (char === ":" && last === "text");
    const misplaced = separates ? closes && closers.pop() !== char : last === "text" || last === "]" || last === "}";
    if (!char || misplaced) {
      if (char && !source.slice(start, at).includes("\n") && /^[^\n]*[\]}]/.test(source.slice(at)))
        throw new Unreadable("A comma or a bracket is out of place here. Put quotes round text that has brackets.", at);
      throw new Unreadable(`This ${source[start]} is not closed, or a comma is missing inside it.`, start);
    }
    if (opens && closers.push(char === "[" ? "]" : "}") > MAX_DEPTH) throw tooDeep(at);
    if (opens || separates) draft.mark(char, at++);
    else at = repairText(draft, at, last === ":", closers.at(-1) === "}");
    last = opens || separates ? char : last === ":" ? "]" : "text";
  } while (closers.length > 0);
  return at;
}
