/** Puts a line of Markdown where a code span was, without changing what the text around it means. */
import { lineEnd, lineStart, type Range, type TextEdit } from "../text/edits";

const isDivider = (line: string): boolean => /^[\s>|:-]+$/.test(line) && line.includes("-") && line.includes("|");
/** All that may stand before a line's own text: quote marks, bullets, numbers and a task's box. */
const CONTAINER_MARKS = /[\s>]|[-*+] |\d+[.)] |\[.\] /g;
const BLOCK_MARK = /^(?:\d+(?=[.)](?:\s|$))|(?=[-+#]+(?:\s|$)|=+\s*$))/;

/** A table's rows run on from its divider with no blank line, and its header is just above that. */
function inTable(text: string, at: number): boolean {
  const below = text.indexOf("\n", at) + 1;
  if (below > 0 && isDivider(text.slice(below, lineEnd(text, below)))) return true;
  for (let start = lineStart(text, at); start > 0;) {
    start = lineStart(text, start - 1);
    const line = text.slice(start, lineEnd(text, start));
    if (isDivider(line)) return true;
    if (!line.includes("|")) return false;
  }
  return false;
}

/** A line of Markdown that begins no list or heading, as "7. " or "- " would. */
export const asParagraph = (line: string): string => line.replace(BLOCK_MARK, "$&\\");

export function replaceSpan(text: string, { from, to }: Range, markdown: string): TextEdit {
  const before = text.slice(lineStart(text, from), from);
  let insert = inTable(text, from) ? markdown.replace(/\\.|\|/g, (found) => (found === "|" ? "\\|" : found)) : markdown;
  if (!before.replace(CONTAINER_MARKS, "")) {
    // At the start of a line, "7. " or "- " would begin a list.
    const at = BLOCK_MARK.exec(insert + text.slice(to, lineEnd(text, to)))?.[0].length ?? Infinity;
    if (at <= insert.length) insert = `${insert.slice(0, at)}\\${insert.slice(at)}`;
  }
  // After an exclamation mark, a link would be an embed.
  if (insert.startsWith("[") && before.endsWith("!") && !before.endsWith("\\!"))
    return { from: from - 1, to, insert: `\\!${insert}` };
  return { from, to, insert };
}
