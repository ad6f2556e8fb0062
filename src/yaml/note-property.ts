/** One property of a note. It is spliced in and out, since rewriting the rest would drop their comments and spelling. */
import { CST, Parser } from "yaml";
import { frontmatterOf } from "../markdown/note";
import { applyEdits, lineBreakOf, lineEnd, lineStart, type Range, type TextEdit } from "../text/edits";
import { equal } from "../text/values";

/** Its range runs from its key to the end of its value. */
interface Property extends Range {
  key?: string;
  /** Absent unless it is plain text. */
  value?: string;
}

interface Properties {
  /** Where `source` starts in the note. */
  from: number;
  source: string;
  map?: CST.BlockMap | CST.FlowCollection;
  /** Absent if the YAML does not parse, or is not a map. */
  all?: Property[];
}

const textOf = (token?: CST.Token | null): string | undefined =>
  CST.resolveAsScalar(token, false, () => undefined)?.value;

function propertyOf({ key, sep, value }: CST.CollectionItem): Property[] {
  const colon = sep?.find(({ type }) => type === "map-value-ind");
  if (!key || !colon) return [];
  const written = value && (CST.isScalar(value) && value.type !== "block-scalar" ? value.source : CST.stringify(value));
  const to = value && written ? value.offset + written.trimEnd().length : colon.offset + 1;
  return [{ from: key.offset, to, key: textOf(key), value: textOf(value) }];
}

const isUnclosed = (token?: CST.Token): boolean =>
  token?.type === "flow-collection" && !/^[\]}]$/.test(token.end[0]?.source ?? "");

const isMap = (token: CST.Token): token is CST.BlockMap | CST.FlowCollection =>
  token.type === "block-map"
    ? !token.items.some(({ value }) => isUnclosed(value))
    : token.type === "flow-collection" && token.start.source === "{" && !isUnclosed(token);

function propertiesOf(text: string): Properties {
  const frontmatter = frontmatterOf(text);
  const from = frontmatter.indexOf("\n") + 1;
  const source = from ? frontmatter.slice(from, frontmatter.lastIndexOf("---")) : "";
  const tokens = [...new Parser().parse(source)];
  const [map, ...more] = tokens.flatMap((token) => (token.type === "document" && token.value) || []);
  if (more.length > 0 || tokens.some(({ type }) => type === "error") || (map && !isMap(map))) return { from, source };
  return { from, source, map, all: map?.items.flatMap(propertyOf) ?? [] };
}

/** Finds a property among others that do not parse. */
const lineOf = (source: string, key: string): RegExpExecArray | null =>
  new RegExp(`^["']?${key}["']?:[ \\t]*["']?([^\\s"']*).*\\r?\\n`, "m").exec(source);

export function readProperty(text: string, key: string): string | undefined {
  const { all, source } = propertiesOf(text);
  return all ? all.findLast((property) => property.key === key)?.value : lineOf(source, key)?.[1];
}

/** Takes a property out, with its comma or its line. A comment after it stays. */
function removal({ source, map }: Properties, { from, to }: Property): TextEdit {
  const rest = source.slice(to, lineEnd(source, to));
  if (map?.type === "flow-collection") return { from, to: to + (/^\s*, ?/.exec(rest)?.[0].length ?? 0), insert: "" };
  return rest.trim()
    ? { from, to: to + rest.search(/\S/), insert: "" }
    : { from: lineStart(source, from), to: source.indexOf("\n", to) + 1, insert: "" };
}

function addition({ source, map, all = [] }: Properties, key: string, value: string, eol: string): TextEdit {
  if (map?.type === "flow-collection") {
    const at = map.start.offset + 1;
    return { from: at, to: at, insert: `"${key}": "${value}"${all.length > 0 ? ", " : ""}` };
  }
  const indent = " ".repeat(map?.indent ?? 0);
  const at = /^\.\.\.\s/m.exec(source)?.index ?? source.length;
  return { from: at, to: at, insert: `${indent}${key}: ${value}${eol}` };
}

/**
 * The edits that set a property, or with no value remove it. Undefined if the properties would not read back as they
 * were, apart from this one. The key and value must need no quoting.
 */
export function setProperty(text: string, key: string, value?: string): TextEdit[] | undefined {
  const eol = lineBreakOf(text);
  const properties = propertiesOf(text);
  const { from, source, all } = properties;
  const start = text.startsWith("\ufeff") ? 1 : 0;
  if (!from) return value ? [{ from: start, to: start, insert: `---${eol}${key}: ${value}${eol}---${eol}` }] : [];
  if (!all) {
    const old = value ? null : lineOf(source, key);
    return old ? [{ from: from + old.index, to: from + old.index + old[0].length, insert: "" }] : undefined;
  }
  const inside = all.filter((old) => old.key === key).map((old) => removal(properties, old));
  if (value) inside.push(addition(properties, key, value, eol));
  if (!applyEdits(source, inside).trim()) return [{ from: start, to: frontmatterOf(text).length, insert: "" }];
  const edits = inside.map((edit) => ({ ...edit, from: from + edit.from, to: from + edit.to }));
  const changed = applyEdits(text, edits);
  const others = (each: Properties): string[] | undefined =>
    each.all?.filter((other) => other.key !== key).map((other) => each.source.slice(other.from, other.to));
  const proved = readProperty(changed, key) === value && equal(others(propertiesOf(changed)), others(properties));
  return proved ? edits : undefined;
}
