import { spellKey } from "../text/names";
import { equal, isTable } from "../text/values";
import { LINK } from "../yaml/draft";
import type { Field } from "./field";

/** Text that any YAML reader, ours included, takes as it stands. */
const SAFE = /^[\p{L}\p{N}][^\p{Cc}\p{Cs}:#`\\"[]*$/u;

/** Unquoted, YAML reads these as something other than text. */
const NOT_TEXT = /^(?:null|true|false|\d+(?:\.\d*)?(?:e[-+]?\d+)?|0x[\da-f]+|0o[0-7]+)$/i;

/** Unquoted and with no value, we read these as a name and its number. */
const ENDS_IN_NUMBER = /\([+\-−–]?\d+(?: \w+)?\)$| [-–—] \d+$/;

/** What reading turns into a plain space. */
const ODD_SPACE = /[^\S\n ]|\u200b/g;

/** Unquoted, half a comment would be read on into the next entry. */
const COMMENT_MARK = /%%|<!--/;

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

export const writeQuoted = (text: string): string => JSON.stringify(text).replace(ODD_SPACE, escaped);

export function writeText(text: string, flow: boolean): string {
  const safe = SAFE.test(text) && text.search(ODD_SPACE) < 0 && !(flow ? /[,\]{}]|\([^()]*$| $/ : /[, ]$/).test(text);
  return safe && !COMMENT_MARK.test(text) ? text : writeQuoted(text);
}

export function writeKey(field: Field | undefined, key: string, flow: boolean): string {
  if (field?.keys) return spellKey(key);
  const changes = NOT_TEXT.test(key) && key !== String(Number(key));
  return changes || (field?.implied && ENDS_IN_NUMBER.test(key)) ? writeQuoted(key) : writeText(key, flow);
}

const BARE_LINK = new RegExp(`^!?${LINK}(?: x\\d+)?$`);

/** Text in the style of the text that it replaces, where that is safe. */
export function writeLike(typed: string, field: Field | undefined, text: string, flow: boolean): string {
  const isSimple = !/\p{Cc}|\p{Cs}/u.test(text) && text.search(ODD_SPACE) < 0;
  if (typed.startsWith('"') && typed.endsWith('"')) return writeQuoted(text);
  if (isSimple && /^'[^]*'$/.test(typed)) return `'${text.replaceAll("'", "''")}'`;
  if (isSimple && /^“[^]*”$/.test(typed) && !/[“”"]/.test(text)) return `“${text}”`;
  const staysBare = isSimple && typed.includes("[") && BARE_LINK.test(text) && !/ #(?: |$)/.test(text);
  return staysBare ? text : writeInline(field, text, flow);
}

const definedEntries = (table: object): [string, unknown][] =>
  Object.entries(table).filter(([, part]) => part !== undefined);

export const isImplied = (field: Field | undefined, key: string, value: unknown): boolean =>
  field?.implied !== undefined && equal(field.implied(key), value);

/** A value on one line. `flow` says that it will stand inside brackets. */
export function writeInline(field: Field | undefined, value: unknown, flow: boolean): string {
  if (typeof value === "string") {
    const isChoice = typeof field?.hints === "object" && field.hints.includes(value);
    return NOT_TEXT.test(value) && !isChoice ? writeQuoted(value) : writeText(value, flow);
  }
  if (typeof value === "number") return field?.signed && value > 0 ? `+${value}` : String(value);
  if (Array.isArray(value)) return `[${value.map((item, i) => writeInline(field?.child?.(i), item, true)).join(", ")}]`;
  if (!isTable(value)) return typeof value === "boolean" ? String(value) : "";
  const entries = definedEntries(value);
  if (field?.implied && entries.every(([key, part]) => isImplied(field, key, part)))
    return `[${entries.map(([key]) => (NOT_TEXT.test(key) ? writeQuoted(key) : writeKey(field, key, true))).join(", ")}]`;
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
  /** The whole block's field. */
  root?: Field;
}

function hasKey(field: Field | undefined, typed: string): boolean {
  if (!field?.keys) return field?.child !== undefined && hasKey(field.child(0), typed);
  return field.keyFor?.(typed) !== undefined || field.keys.some((key) => hasKey(field.child?.(key), typed));
}

/** What follows a key's colon outside brackets. The entries of a named collection each keep to one line. */
export function writeAfterKey(field: Field | undefined, value: unknown, layout: Layout, parent?: Field): string {
  const inner = { ...layout, indent: layout.indent + layout.unit };
  const lines = (texts: string[]): string => texts.map((text) => `\n${text && inner.indent + text}`).join("");
  const inline = writeInline(field, value, false);
  // A line that starts with a fence would end the block.
  if (
    typeof value === "string" &&
    value.includes("\n") &&
    (!layout.indent || !COMMENT_MARK.test(value)) &&
    !/^ *(?:```|~~~)|[^\S\n ]|\u200b|^ +$|(?!\n)\p{Cc}/mu.test(value)
  )
    return ` |-${lines(value.split("\n"))}`;
  if (Array.isArray(value) && inline.length > 80)
    return lines(value.map((item, i) => `- ${writeInline(field?.child?.(i), item, false)}`));
  if (isTable(value) && inline.startsWith("{ ") && (!parent || parent.keys))
    return lines(definedEntries(value).map(([key, part]) => writePair(field, key, part, inner)));
  return inline && ` ${inline}`;
}

export function writePair(field: Field | undefined, key: string, value: unknown, layout: Layout): string {
  const after = writeAfterKey(field?.child?.(key), value, layout, field);
  // A name such as Beans would read as a key that is indented by mistake.
  const looksLikeKey = !field?.keys && !/^$|^ [+-]\d/.test(after) && hasKey(layout.root, key);
  return `${looksLikeKey ? writeQuoted(key) : writeKey(field, key, false)}:${after}`;
}

/** The source of a new block, with its keys in their usual order. */
export function writeBlock<T extends object>(field: Field<T>, value: T): string {
  const parts = new Map(definedEntries(value));
  const keys = (field.keys ?? []).filter((key) => parts.has(key));
  return keys.map((key) => writePair(field, key, parts.get(key), { indent: "", unit: "  ", root: field })).join("\n");
}
