/** Replaces one value in a block, keeping its quotes, its sign and its comments. */
import { lineEnd, type TextEdit } from "../text/edits";
import { commentsIn, indentAt, type Item, type Scalar } from "../yaml/tree";
import type { Field, Spot } from "./field";
import { type Layout, writeAfterKey, writeInline, writeLike } from "./write-block";

/** The block that is being patched. */
export interface BlockText {
  root: Field;
  source: string;
  /** One step of its own indentation. */
  unit: string;
  /** A changed collection is written afresh, with its comments below it. */
  rewrites: boolean;
}

export function layoutAt(text: BlockText, offset: number): Layout {
  return { indent: indentAt(text.source, offset), unit: text.unit, root: text.root };
}

/** The comments on the item's lines from `from` on, each on a new line. */
export function commentLines(text: BlockText, item: Item, from = item.from): string {
  const { source } = text;
  return commentsIn(source, item, lineEnd(source, item.to))
    .filter((comment) => comment.from >= from)
    .map((comment) => `\n${indentAt(source, item.from)}${source.slice(comment.from, comment.to)}`)
    .join("");
}

/** Undefined where the item round this spot must be rewritten too. */
export function replaceValue(
  text: BlockText,
  field: Field | undefined,
  { node, item }: Spot,
  value: unknown,
  parent?: Field,
): TextEdit[] | undefined {
  const flow = item?.style === "flow";
  const simple = typeof value !== "object" && !(typeof value === "string" && value.includes("\n"));
  if (simple && node?.kind === "scalar" && node.style !== "lines")
    return [replaceScalar(text, field, node, value, flow || item?.style === "text")];
  if (!item || item.style === "text" || value === null) return undefined;
  if (!item.key) return node && [{ from: node.from, to: node.to, insert: writeInline(field, value, flow) }];
  if (item.afterColon === undefined) return undefined;
  const layout = layoutAt(text, item.key.from);
  const written = flow ? ` ${writeInline(field, value, true)}` : writeAfterKey(field, value, layout, parent);
  const end = lineEnd(text.source, item.afterColon);
  const to = node?.to ?? item.afterColon;
  if (flow) return [{ from: item.afterColon, to, insert: written }];
  // A comment on the key's line stays on it.
  const tail = text.source.slice(to <= end ? to : item.afterColon, end);
  const hash = tail.search(to <= end ? /#/ : /\s#(?:\s|$)/);
  const comment = hash < 0 ? "" : tail.slice(tail.slice(0, hash).trimEnd().length);
  // A `|` that was typed with no `-` stays that way.
  const plainBar = node?.kind === "scalar" && /^\|(?!-)/.test(text.source.slice(node.from, node.from + 2));
  const firstLine = (first: string): string => (plainBar && first === " |-" ? " |" : first) + comment;
  const insert = written.replace(/^.*/, firstLine) + commentLines(text, item, end);
  return [{ from: item.afterColon, to: lineEnd(text.source, to), insert }];
}

function replaceScalar(
  text: BlockText,
  field: Field | undefined,
  node: Scalar,
  value: unknown,
  flow: boolean,
): TextEdit {
  const typed = text.source.slice(node.from, node.to);
  if (typeof value === "string") return { from: node.from, to: node.to, insert: writeLike(typed, field, value, flow) };
  const digits =
    typeof value === "number" ? /^(["'“‘]?)([+\-−–]?\s*\d+(?:,\d{3})*)(?=\s*\/|["'”’,]?$)/.exec(typed) : null;
  if (!digits) return { from: node.from, to: node.to, insert: writeInline(field, value, flow) };
  const [whole, opening = "", old = ""] = digits;
  const signed = old.startsWith("+") || (field?.signed && !/^[1-9]/.test(old));
  const number = old.includes(",") ? Number(value).toLocaleString("en-US") : String(value);
  const insert = (signed && Number(value) > 0 ? "+" : "") + number;
  return { from: node.from + opening.length, to: node.from + whole.length, insert };
}
