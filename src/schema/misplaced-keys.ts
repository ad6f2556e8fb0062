/** Finds what indentation has put in the wrong place: a block's key inside a map or list, or their entries outside. */
import { lineEnd, lineStart } from "../text/edits";
import { quote } from "../text/names";
import { indentAt, type Item, leadOf, type YamlNode } from "../yaml/tree";
import type { Field, Fix, Reader } from "./field";
import { parseWhole } from "./scalar-fields";

/** Whether `field` would take this value. `Race: 2` and `Beans: +2` are ratings, so those keys would not. */
function suits(field: Field, node: YamlNode, source: string): boolean {
  const text = node.kind === "scalar" ? node.text : "";
  if (parseWhole(text) !== undefined && (field.prose || field.child || (text.startsWith("+") && !field.signed)))
    return false;
  const trial: Reader = { source, enclosing: [], report: () => undefined, full: () => true };
  const { error } = field.schema.safeParse(field.read({ node: structuredClone(node) }, trial));
  // A value that only breaks a refinement is still of the right kind.
  return !error?.issues.some((issue) => issue.code !== "custom");
}

/** Moves the item's lines to below `holder`, in line with its key. */
function moveOut(source: string, item: Item, holder: Item): Fix {
  const [from, end, to] = [lineStart(source, item.from), lineEnd(source, item.to), lineEnd(source, holder.to)];
  const [inner, outer] = [indentAt(source, item.from), indentAt(source, holder.from)];
  const moved = outer + source.slice(item.from, end).replaceAll(`\n${inner}`, `\n${outer}`);
  const insert = end < to ? `${source.slice(end + 1, to)}\n${moved}` : moved;
  return { label: "Move it out", edit: { from, to, insert } };
}

/**
 * Reports the item if it starts a line and is a key of a map further out. Where it could be one of the user's own
 * names, as `isName` says, quotes round it settle that it is.
 */
export function reportMisplaced(item: Item, reader: Reader, isName: boolean): boolean {
  const { key, value } = item;
  const { source } = reader;
  if (!key || !value || reader.full() || item.style === "flow" || (isName && key.style === "quoted")) return false;
  const outer = reader.enclosing.findLast(({ fieldFor }) => fieldFor(key.text));
  const [field, holder] = [outer?.fieldFor(key.text), outer?.item];
  if (!field || leadOf(source, key.from).trim() || (isName && !suits(field, value, source))) return false;
  const move = holder?.style === "line" ? moveOut(source, item, holder) : undefined;
  const { from, to } = key;
  const keep = { label: "Keep it as a name", edit: { from, to, insert: JSON.stringify(key.text) } };
  const under = quote(holder?.key?.text ?? "the key above");
  const message = `${quote(key.text)} is indented under ${under}, so it does not count as a key of its own.`;
  // An item called “notes” is likely enough, and misplaced free text changes no result.
  const harmless = isName && field.long;
  reader.report(harmless ? "notice" : "error", from, message, move, isName && item.afterColon ? keep : undefined);
  return !harmless;
}

/** Gives a notice for the lines after an empty key such as `skills:` that would be its entries if they were indented. */
export function noteUnindented(holder: Item, field: Field, following: Item[], reader: Reader): Item[] {
  const { source } = reader;
  if (holder.value || holder.style !== "line" || !holder.key || !field.child || field.item) return [];
  const belongs = ({ key, value }: Item): boolean => {
    const part = key && field.child?.(field.keyFor?.(key.text) ?? key.text);
    return part !== undefined && (value ? suits(part, value, source) : field.implied !== undefined);
  };
  const end = following.findIndex((item) => !belongs(item));
  const run = end < 0 ? following : following.slice(0, end);
  const [first, last] = [run[0], run.at(-1)];
  if (!first?.key || !last) return [];
  const [from, to] = [lineStart(source, first.from), lineEnd(source, last.to)];
  const what =
    run.length > 1 ? `${quote(first.key.text)} and ${run.length - 1} more are` : `${quote(first.key.text)} is`;
  reader.report("notice", first.from, `${what} not indented under ${quote(holder.key.text)}, and so left out of it.`, {
    label: run.length > 1 ? "Indent them" : "Indent it",
    edit: { from, to, insert: source.slice(from, to).replace(/^(?=.)/gm, "  ") },
  });
  return run;
}

/** Gives a notice if text below its key has a line such as `beans: 2`, unless a `|` marks it as text. */
export function noteKeysInText({ key, value }: Item, reader: Reader): void {
  if (!key || value?.kind !== "scalar" || value.style !== "bare") return;
  for (const { index, 1: typed = "" } of reader.source.slice(value.from, value.to).matchAll(/^([^:\n]{1,60}):/gm)) {
    if (!reader.enclosing.some(({ fieldFor }) => fieldFor(typed))) continue;
    const at = key.to + reader.source.slice(key.to, value.from).indexOf(":") + 1;
    return reader.report(
      "notice",
      value.from + index,
      `${quote(typed.trim())} is indented under ${quote(key.text)}, so it is part of that text, and not a key.`,
      { label: "Keep it as text", edit: { from: at, to: at, insert: " |" } },
    );
  }
}
