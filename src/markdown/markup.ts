/** Finds code spans, links and block ids, as the dialect reads them. */
import type { SyntaxNode } from "@lezer/common";
import type { Range, TextEdit } from "../text/edits";
import { lengthsOf, textOfBlock } from "./dialect";

/** `blocks` are the paragraphs, headings and cells to look in. Without them, the text is taken as one paragraph. */
export type Finder<Found> = (text: string, blocks?: Range[]) => (Found & Range)[];

/** A block without the `hint` is not parsed. `take` is given each node, with the text that it is placed in. */
export const finderOf =
  <Found>(hint: RegExp, take: (node: SyntaxNode, text: string) => Found | undefined): Finder<Found> =>
  (whole, blocks = [{ from: 0, to: whole.length }]) => {
    const all: (Found & Range)[] = [];
    for (const block of blocks) {
      if (!hint.test(whole.slice(block.from, block.to))) continue;
      for (const { from, to, text, tree } of lengthsOf(textOfBlock(whole, block))) {
        const shift = block.from + from;
        for (const cursor = tree.cursor(); cursor.next() && from + cursor.from < to;) {
          const found = take(cursor.node, text);
          if (found) all.push(Object.assign(found, { from: shift + cursor.from, to: shift + cursor.to }));
        }
      }
    }
    return all;
  };

/** What stands between the backticks. Where that wraps, it has spaces for the marks of its quote. */
export const codeOf = (node: SyntaxNode, text: string): string => text.slice(node.firstChild?.to, node.lastChild?.from);

export type CodeSpan = Range & { code: string };

/** Each range includes its backticks. */
export const findCode = finderOf(/`/, (node, text) =>
  node.name === "InlineCode" ? { code: codeOf(node, text) } : undefined,
);

export const findIds = finderOf(/\^/, ({ name, from, to }, text) =>
  name === "BlockId" ? { id: text.slice(from + 1, to) } : undefined,
);

/** Whether a line holds a `^block` id and nothing else. */
export const isBlockId = (line: string): boolean => line.includes("^") && findIds(line.trim())[0]?.from === 0;

/** Gives a code span other code. Where that wraps, it keeps the marks of the quote that it is in. */
export function recoded(text: string, { from, to, code }: CodeSpan, other: string): TextEdit {
  const ticks = (to - from - code.length) / 2;
  const margins = [...text.slice(from, to).matchAll(/\n[ \t>]*/g)].map(([margin]) => margin);
  const insert = other.replace(/\n[ \t]*/g, () => margins.shift() ?? " ");
  return { from: from + ticks, to: to - ticks, insert };
}
