/** What in a note is the referee's alone. Where Obsidian's readings differ, the one that hides more is taken. */
import { type GameName, prefixPattern } from "../../index/languages";
import { codeSpansIn } from "../../markdown/code-spans";
import { commentsIn, merged, textOutside } from "../../markdown/comments";
import { type Note, rangeAt } from "../../markdown/note";
import type { Range } from "../../text/edits";
import { foldedCalloutsIn, footnotesIn, linkTargetsIn } from "./private-markup";

/** A fence in any other language is some plugin's block, or a query that would fetch from other notes. */
const PLAIN_LANGUAGE = /^(?:|text|txt|plain|plaintext)$/i;

const UNSEEN_TAG = String.raw`<(?:(script|style|template|details)\b|(\w+)\s[^<>]{0,200}?(?:\bhidden\b|display\s*:\s*none))`;

/** What the note's scan leaves as prose or code: phrases, unseen HTML, and comments and blocks that are ill formed. */
function strayRanges({ text, fences }: Note, known: Range[], games: GameName[]): Range[] {
  const ours = String.raw`(\`+|~{3,})\s{0,9}(?:${prefixPattern(games)}|(?:${games.map(({ id }) => id).join("|")})-)`;
  const openers = new RegExp(`%%|<!--|${ours}|${UNSEEN_TAG}|[\`~]+`, "gi");
  const spans = codeSpansIn(text);
  const found: Range[] = [];
  for (let match; (match = openers.exec(text));) {
    const { 0: opener, 1: ticks, 2: unseen, 3: hidden, index: from } = match;
    const tag = unseen ?? hidden;
    const closer = ticks ?? (tag ? `</${tag}>` : { "%%": "%%", "<!--": "-->" }[opener]);
    if (!closer || rangeAt(known, from)) continue;
    const limit = (rangeAt(fences, from) ?? (ticks ? undefined : rangeAt(spans, from)))?.to ?? text.length;
    const close = text.slice(0, limit).indexOf(closer, openers.lastIndex);
    const isPercentage = opener === "%%" && /\d/.test(text.charAt(from - 1));
    if (close < 0 && isPercentage) continue;
    openers.lastIndex = close < 0 ? limit : close + closer.length;
    found.push({ from, to: openers.lastIndex });
  }
  return found;
}

/** A stretch of a note, without any part of its properties, comments, formulas, blocks, phrases or private markup. */
export function openText(note: Note, games: GameName[], selected: Range = { from: 0, to: Infinity }): string {
  const { text, fences } = note;
  const properties = { from: 0, to: note.start };
  const blocks = fences.filter(({ language }) => !PLAIN_LANGUAGE.test(language));
  const known = merged([properties, ...note.hidden, ...blocks]);
  const withheld = [
    ...known,
    ...strayRanges(note, known, games),
    ...commentsIn(text, merged([properties, ...fences])),
    ...footnotesIn(text),
    ...foldedCalloutsIn(note),
    ...linkTargetsIn(text, selected),
  ];
  return textOutside(text, withheld, selected);
}
