import type { SyntaxNode } from "@lezer/common";
import type { Note } from "../../markdown/note";
import { linksOf } from "../../markdown/note-markup";
import { lineEnd, lineStart, type Range } from "../../text/edits";
import { type Part, type Tag, wordsIn } from "./public-text";

const INLINE_TAGS: Tag[] = ["em", "strong", "del", "mark"];

/** The words, with a space around each paragraph, item and cell. */
export const spacedWordsIn = (parts: Part[]): string =>
  parts
    .map((part) => {
      if (typeof part === "string" || !("parts" in part)) return wordsIn([part]);
      return INLINE_TAGS.includes(part.tag) ? spacedWordsIn(part.parts) : ` ${spacedWordsIn(part.parts)} `;
    })
    .join("");

/** The embed that the cursor is on, or else its paragraph, callout, table or list item. */
export function passageAt(note: Note, cursor: number): Range {
  const { text, parsed } = note;
  const embed = linksOf(note, { from: cursor, to: cursor + 1 }).find(
    ({ typed, from, to }) => typed.startsWith("!") && from < cursor && cursor < to,
  );
  const around = (parent: SyntaxNode): SyntaxNode | undefined => {
    const node = parent.childBefore(lineEnd(text, cursor));
    if (!node || node.to <= lineStart(text, cursor)) return undefined;
    return node.name.endsWith("List") ? around(node) : node;
  };
  const { from = cursor, to = cursor } = embed ?? around(parsed.tree.topNode) ?? {};
  return { from, to };
}
