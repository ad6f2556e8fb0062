import type { Field } from "./field";
import { spellKey } from "./names";
import { equal, isTable } from "./plain";

/** Text that any YAML reader, ours included, takes as it stands. */
const SAFE = /^[\p{L}\p{N}][^\n\t:#`\\"[]*$/u;

/** What reading turns into a plain space. */
const ODD_SPACE = /[^\S\n ]|\u200b/g;

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function writeText(text: string, flow: boolean): string {
  const safe = SAFE.test(text) && text.search(ODD_SPACE) < 0 && !(flow ? /[,\]{}]|\([^()]*$| $/ : /[, ]$/).test(text);
  return safe ? text : JSON.stringify(text).replace(ODD_SPACE, escaped);
}

export const writeKey = (field: Field | undefined, key: string, flow: boolean): string =>
  field?.keys ? spellKey(key) : writeText(key, flow);

const definedEntries = (table: object): [string, unknown][] =>
  Object.entries(table).filter(([, part]) => part !== undefined);

export const isImplied = (field: Field | undefined, key: string, value: unknown): boolean =>
  field?.implied !== undefined && equal(field.implied(key), value);

/** A value on one line. `flow` says that it will stand inside brackets. */
export function writeInline(field: Field | undefined, value: unknown, flow: boolean): string {
  if (typeof value === "string") return writeText(value, flow);
  if (typeof value === "number") return field?.signed && value > 0 ? `+${value}` : String(value);
  if (Array.isArray(value)) return `[${value.map((item, i) => writeInline(field?.child?.(i), item, true)).join(", ")}]`;
  if (!isTable(value)) return typeof value === "boolean" ? String(value) : "";
  const entries = definedEntries(value);
  if (field?.implied && entries.every(([key, part]) => isImplied(field, key, part)))
    return `[${entries.map(([key]) => writeText(key, true)).join(", ")}]`;
  const pairs = entries.map(([key, part]) => writeInlinePair(field, key, part));
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

export const writeInlinePair = (field: Field | undefined, key: string, value: unknown): string =>
  writeKey(field, key, true) +
  (isImplied(field, key, value) ? "" : `: ${writeInline(field?.child?.(key), value, true)}`);

export interface Layout {
  /** The indentation of the key that the value follows. */
  indent: string;
  unit: string;
}

/** What follows a key's colon outside brackets. The entries of a named collection each keep to one line. */
export function writeAfterKey(field: Field | undefined, value: unknown, layout: Layout, parent?: Field): string {
  const inner = { ...layout, indent: layout.indent + layout.unit };
  const lines = (texts: string[]): string => texts.map((text) => `\n${text && inner.indent + text}`).join("");
  const inline = writeInline(field, value, false);
  // A line that starts with a fence would end the block.
  if (typeof value === "string" && value.includes("\n") && !/^\s*(?:```|~~~)|[^\S\n ]|\u200b|^ +$/m.test(value))
    return ` |${lines(value.split("\n"))}`;
  if (Array.isArray(value) && inline.length > 80)
    return lines(value.map((item, i) => `- ${writeInline(field?.child?.(i), item, false)}`));
  if (isTable(value) && inline.startsWith("{ ") && (!parent || parent.keys))
    return lines(definedEntries(value).map(([key, part]) => writePair(field, key, part, inner)));
  return inline && ` ${inline}`;
}

export const writePair = (field: Field | undefined, key: string, value: unknown, layout: Layout): string =>
  `${writeKey(field, key, false)}:${writeAfterKey(field?.child?.(key), value, layout, field)}`;

/** The source of a new block, with its keys in their usual order. */
export function writeBlock<T extends object>(field: Field<T>, value: T): string {
  const parts = new Map(definedEntries(value));
  const keys = (field.keys ?? []).filter((key) => parts.has(key));
  return keys.map((key) => writePair(field, key, parts.get(key), { indent: "", unit: "  " })).join("\n");
}
