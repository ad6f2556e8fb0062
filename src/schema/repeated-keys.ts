/** Reports a key that is given twice, with a fix that keeps what both say. */
import { applyEdits, lineEnd, lineNumber, lineStart, type TextEdit } from "../text/edits";
import { quote } from "../text/names";
import { commentsIn, indentAt, type Item, itemsOf, leadOf } from "../yaml/tree";
import type { Field, Fix, Reader } from "./field";
import { writeAfterKey } from "./write-block";

function removal(source: string, item: Item): TextEdit {
  return { from: lineStart(source, item.from) - 1, to: lineEnd(source, item.to), insert: "" };
}

const commentLines = (source: string, item: Item, indent: string, kept: Item[] = []): string[] =>
  commentsIn(source, item, lineEnd(source, item.to))
    .filter(({ from }) => !kept.some((part) => part.from < from && from < part.to))
    .map(({ from, to }) => `\n${indent}${source.slice(from, to)}`);

const partsOf = (source: string, { value }: Item): Item[] => (value ? itemsOf(source, value) : []);

/** The item's parts as they were typed, one to a line, and then its comments. */
function linesOf(source: string, item: Item, indent: string, bullet: string): string {
  const parts = partsOf(source, item);
  const lines = parts.map((part) => {
    const from = (part.key ?? part.value ?? part).from;
    const deeper = `\n${indent}${" ".repeat(bullet.length)}`;
    const text = source.slice(from, part.to);
    return `\n${indent}${bullet}${text.includes("\n") ? text.replaceAll(`\n${indentAt(source, from)}`, deeper) : text}`;
  });
  return [...lines, ...commentLines(source, item, indent, parts)].join("");
}

/** Adds the second's parts below the first's, which go one to a line if they are not so already. */
function mergeParts(source: string, first: Item, second: Item, afterColon: number): TextEdit {
  const to = lineEnd(source, first.to);
  const keyed = (item: Item): boolean => partsOf(source, item).every((part) => part.key);
  const { value } = first;
  if (value && value.kind !== "scalar" && !value.flow && (value.kind === "list" || keyed(second))) {
    const insert = linesOf(source, second, indentAt(source, value.from), value.kind === "list" ? "- " : "");
    return { from: to, to, insert };
  }
  const [indent, bullet] = [`${indentAt(source, first.from)}  `, keyed(first) && keyed(second) ? "" : "- "];
  return {
    from: afterColon,
    to,
    insert: [first, second].map((item) => linesOf(source, item, indent, bullet)).join(""),
  };
}

function mergeTexts(source: string, items: [Item, Item], afterColon: number): TextEdit {
  const texts = items.flatMap(({ value }) =>
    value ? (value.kind === "scalar" ? value.text : source.slice(value.from, value.to)).trim() : [],
  );
  const indent = indentAt(source, items[0].from);
  const comments = items.flatMap((item) => commentLines(source, item, indent));
  const insert = writeAfterKey(undefined, texts.join("\n"), { indent, unit: "  " }) + comments.join("");
  return { from: afterColon, to: lineEnd(source, items[0].to), insert };
}

function fixFor(source: string, first: Item, second: Item, field?: Field): Fix | undefined {
  const standsAlone = second.style !== "flow" && second.style !== "text" && !leadOf(source, second.from).trim();
  if (!standsAlone || second.from <= first.to) return undefined;
  if (!first.value && second.value && !leadOf(source, first.from).trim()) {
    const to = first.to + Number(source[first.to] === "\n");
    return { label: "Remove the empty one", edit: { from: lineStart(source, first.from), to, insert: "" } };
  }
  const remove = removal(source, second);
  const typed = ({ value }: Item): string => (value ? source.slice(value.from, value.to) : "");
  const isSeveral =
    field?.child !== undefined && !(field.keys && [first, second].some(({ value }) => value?.kind === "scalar"));
  const merges = isSeveral || field?.long;
  if (!second.value || typed(first) === typed(second) || (!merges && second.value.kind === "scalar"))
    return { label: "Remove this one", edit: remove };
  const { afterColon } = first;
  if (!merges || afterColon === undefined || first.style === "text") return undefined;
  const merge = isSeveral
    ? mergeParts(source, first, second, afterColon)
    : mergeTexts(source, [first, second], afterColon);
  const edited = applyEdits(source.slice(0, remove.to), [merge, remove]);
  return { label: "Merge them", edit: { from: merge.from, to: remove.to, insert: edited.slice(merge.from) } };
}

export function reportRepeated(first: Item, second: Item, field: Field | undefined, reader: Reader): void {
  if (reader.full()) return;
  const line = lineNumber(reader.source, (first.key ?? first).from);
  const message = `${quote(second.key?.text ?? "")} is given twice: it is also on line ${line}.`;
  reader.report("error", second.from, message, fixFor(reader.source, first, second, field));
}
