/** One property of a note. It is spliced in and out, since rewriting the rest would drop their comments and spelling. */
import { type Document, isMap, isNode, isScalar, parseDocument } from "yaml";
import { applyEdits, lineBreakOf, lineEnd, lineStart, type TextEdit } from "./edits";
import { frontmatterOf } from "./note";
import { equal, isTable } from "./plain";

interface Properties {
  /** Where `source` starts in the note. */
  from: number;
  source: string;
  document: Document.Parsed;
  /** Absent if the YAML is invalid, or is not a map. */
  values?: Record<string, unknown>;
}

function propertiesOf(text: string): Properties {
  const frontmatter = frontmatterOf(text);
  const from = frontmatter.indexOf("\n") + 1;
  const source = from ? frontmatter.slice(from, frontmatter.lastIndexOf("---")) : "";
  const document = parseDocument(source, { schema: "failsafe", uniqueKeys: false });
  try {
    const values: unknown = document.errors.length > 0 ? false : document.toJS() || {};
    return { from, source, document, values: isTable(values) ? values : undefined };
  } catch {
    // An alias with no anchor is found only now.
    return { from, source, document };
  }
}

/** Finds a property among others that do not parse. */
const lineOf = (source: string, key: string): RegExpExecArray | null =>
  new RegExp(`^["']?${key}["']?:[ \\t]*["']?([^\\s"']*).*\\r?\\n`, "m").exec(source);

export function readProperty(text: string, key: string): string | undefined {
  const { values, source } = propertiesOf(text);
  const value = values ? values[key] : lineOf(source, key)?.[1];
  return typeof value === "string" ? value : undefined;
}

/** Takes a property out, with its comma or its line. A comment after it stays. */
function removal({ source, document: { contents } }: Properties, key: string): TextEdit[] {
  if (!isMap(contents)) return [];
  return contents.items.flatMap((pair) => {
    if (!isScalar(pair.key) || pair.key.value !== key) return [];
    const from = pair.key.range[0];
    const end = (isNode(pair.value) ? pair.value : pair.key).range[1];
    const rest = source.slice(end, lineEnd(source, end));
    if (contents.flow) return [{ from, to: end + (/^\s*, ?/.exec(rest)?.[0].length ?? 0), insert: "" }];
    if (source[end - 1] === "\n") return [{ from: lineStart(source, from), to: end, insert: "" }];
    return rest.trim()
      ? [{ from, to: end + rest.search(/\S/), insert: "" }]
      : [{ from: lineStart(source, from), to: source.indexOf("\n", end) + 1, insert: "" }];
  });
}

function addition({ source, document: { contents } }: Properties, key: string, value: string, eol: string): TextEdit {
  const first = isMap(contents) ? contents.range[0] : 0;
  if (isMap(contents) && contents.flow)
    return { from: first + 1, to: first + 1, insert: `"${key}": "${value}"${contents.items.length > 0 ? ", " : ""}` };
  const indent = isMap(contents) ? (/^ */.exec(source.slice(lineStart(source, first)))?.[0] ?? "") : "";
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
  const { from, source, values } = properties;
  const start = text.startsWith("\ufeff") ? 1 : 0;
  if (!from) return value ? [{ from: start, to: start, insert: `---${eol}${key}: ${value}${eol}---${eol}` }] : [];
  if (!values) {
    const old = value ? null : lineOf(source, key);
    return old ? [{ from: from + old.index, to: from + old.index + old[0].length, insert: "" }] : undefined;
  }
  const inside = [...removal(properties, key), ...(value ? [addition(properties, key, value, eol)] : [])];
  if (!applyEdits(source, inside).trim()) return [{ from: start, to: frontmatterOf(text).length, insert: "" }];
  const edits = inside.map((edit) => ({ ...edit, from: from + edit.from, to: from + edit.to }));
  const wanted = Object.entries({ ...values, [key]: value }).filter(([, each]) => each !== undefined);
  const after = propertiesOf(applyEdits(text, edits)).values;
  const same = after && Object.keys(after).length === wanted.length;
  return same && wanted.every(([name, each]) => equal(after[name], each)) ? edits : undefined;
}
