import { CST, Parser } from "yaml";
import { lineStart, type Range } from "../text/edits";
import { ASIDE, type Draft, MAX_DEPTH, type ScalarStyle, straightened, tooDeep, Unreadable } from "./draft";

export interface Scalar extends Range {
  kind: "scalar";
  text: string;
  style: ScalarStyle;
}

/** One thing in a collection. Its range takes in its dash or key, but no comma or comment. */
export interface Item extends Range {
  /** How the item is set off from its neighbours: by its line, by a dash, inside brackets, or inside one text. */
  style: "line" | "dash" | "flow" | "text";
  key?: Scalar;
  /** The offset after the key's colon. */
  afterColon?: number;
  value?: YamlNode;
}

export interface Collection extends Range {
  kind: "map" | "list";
  flow: boolean;
  items: Item[];
}

export type YamlNode = Scalar | Collection;

/** A backslash that starts no escape, which is all that can be wrong by now, stays as it was typed. */
const decode = (token: CST.FlowScalar | CST.BlockScalar): string =>
  token.type === "scalar" && !token.source.includes("\n")
    ? token.source
    : CST.resolveAsScalar(token, false, () => undefined).value;

function unquote(quoted: string): string {
  const source = straightened(quoted);
  const type = source.startsWith('"') ? "double-quoted-scalar" : "single-quoted-scalar";
  return decode({ type, source, offset: 0, indent: 0 });
}

/** Has `yaml` read a repaired block, and gives each part its place in what was typed. Throws `Unreadable`. */
export function parseYaml({ yaml, marks: origin, scalars, source }: Draft): YamlNode | undefined {
  let used = 0;
  const misfit = (): Unreadable =>
    new Unreadable(
      "This line does not fit with the ones above it. Check its indentation, and start either every item with a dash or none.",
      scalars[used]?.from ?? source.length,
    );
  function placeOf(tokens: CST.Token[] = [], type: string): number | undefined {
    for (const token of tokens) if (token.type === type) return origin.get(token.offset);
    return undefined;
  }

  function itemOf(raw: CST.CollectionItem, style: Item["style"], depth: number): Item | undefined {
    const dash = style === "dash" ? placeOf(raw.start, "seq-item-ind") : undefined;
    const colon = placeOf(raw.sep, "map-value-ind");
    const key = raw.key ? nodeOf(raw.key, depth) : undefined;
    if (key && key.kind !== "scalar")
      throw new Unreadable("A name cannot start with a bracket. Put quotes round it.", key.from);
    if (style === "dash" && raw.value && dash === undefined) throw misfit();
    if (style === "line" && raw.value && !key) throw misfit();
    const value = raw.value && nodeOf(raw.value, depth);
    const first = key ?? value;
    if (!first) return undefined;
    const afterColon = colon === undefined ? undefined : colon + 1;
    return { style, from: dash ?? first.from, to: value?.to ?? afterColon ?? first.to, key, afterColon, value };
  }

  function nodeOf(token: CST.Token, depth: number): YamlNode {
    if (CST.isScalar(token)) {
      const place = scalars[used];
      if (place?.offset !== token.offset) throw misfit();
      used++;
      return { kind: "scalar", from: place.from, to: place.to, style: place.style, text: decode(token) };
    }
    if (!("items" in token)) throw misfit();
    if (depth >= MAX_DEPTH) throw tooDeep(scalars[used]?.from ?? 0);
    const style = token.type === "block-map" ? "line" : token.type === "block-seq" ? "dash" : "flow";
    const items: Item[] = [];
    for (const raw of token.items as CST.CollectionItem[]) {
      if (style === "line" && raw.key && "indent" in raw.key && raw.key.indent !== token.indent) throw misfit();
      const item = itemOf(raw, style, depth + 1);
      if (item) items.push(item);
    }
    if (token.type === "flow-collection") {
      const from = origin.get(token.start.offset) ?? 0;
      const to = (origin.get(token.end[0]?.offset ?? -1) ?? from) + 1;
      return { kind: token.start.source === "{" ? "map" : "list", flow: true, items, from, to };
    }
    const from = items[0]?.from ?? origin.get(token.offset) ?? 0;
    const to = items.at(-1)?.to ?? from + 1;
    if (depth > 0 && style === "line" && items.every((item) => !item.afterColon && !item.value)) {
      const text = items.map((item) => item.key?.text).join("\n");
      return (items.length === 1 && items[0]?.key) || { kind: "scalar", style: "bare", from, to, text };
    }
    return { kind: style === "line" ? "map" : "list", flow: false, items, from, to };
  }

  let root: YamlNode | undefined;
  for (const token of new Parser().parse(yaml))
    if (token.type === "document" && token.value && !root) root = nodeOf(token.value, 0);
  if (used < scalars.length) throw misfit();
  return root;
}

const slice = (scalar: Scalar, from: number, text: string): Scalar => ({
  ...scalar,
  style: "plain",
  from: scalar.from + from,
  to: scalar.from + from + text.length,
  text,
});

const QUOTED = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|“[^“”]*”)$/;
const PIECE = new RegExp(
  String.raw`(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|“[^“”\n]*”)(?= *(?:,|$))|(?=[^,\s])(?:${ASIDE}|\[[^[\]\n]*\]|\([^()\n]*\)|\d,\d{3}(?!\d)|[^,\n])+`,
  "gm",
);
const BULLET = /^ *(?:[-*+]|\d+[.)]) /gm;
const blank = (text: string): string => " ".repeat(text.length);

/** Splits `Biffo, Zed` at commas and line ends, but not inside links, comments, brackets, quotes or `1,200`. */
function itemsInText(source: string, scalar: Scalar, commas: boolean): Item[] {
  const whole = (value: Scalar): Item => ({ style: "text", from: value.from, to: value.to, value });
  const isFolded = scalar.style === "lines" && source[scalar.from] === ">" && !/[,\n]/.test(scalar.text.trim());
  if (scalar.style === "quoted" || isFolded) return [whole(scalar)];
  const raw = source.slice(scalar.from, scalar.to).replace(/[^\S\n]/g, " ");
  const visible = raw.replace(scalar.style === "lines" ? /^.*/ : / #(?: .*)?$|^ *#.*/gm, blank);
  const lines = scalar.style === "plain" ? visible.replaceAll("\n", " ") : visible.replace(BULLET, blank);
  return [...lines.matchAll(commas ? PIECE : /\S.*/g)].map((piece) => {
    const value = slice(scalar, piece.index, piece[0].trimEnd());
    return whole(QUOTED.test(value.text) ? { ...value, style: "quoted", text: unquote(value.text) } : value);
  });
}

/** Several things, however they were typed: a list, a map, a line with commas, or just one. */
export const itemsOf = (source: string, node: YamlNode, commas = true): Item[] =>
  node.kind === "scalar" ? itemsInText(source, node, commas) : node.items;

/** Named things, however they were typed. An item with only a name has no value. */
export function entriesOf(source: string, node: YamlNode): Item[] {
  if (node.kind === "map" && !node.flow) return node.items;
  return itemsOf(source, node).flatMap((item): Item[] => {
    const { key, value } = item;
    if (key || !value) return [item];
    if (value.kind === "scalar") return [{ ...item, key: value, value: undefined }];
    const inner = entriesOf(source, value);
    const [head, next] = inner;
    const entry = { ...head, style: item.style, from: item.from, to: item.to };
    if (head && !next) return [entry];
    // Under "- Pistol:", lines that line up with the name are its details.
    if (next && head?.style === "line" && head.afterColon && !head.value)
      return [{ ...entry, value: { ...value, from: next.from, items: inner.slice(1) } }];
    return inner.map((entry) => ({ ...entry, style: "text" }));
  });
}

/** Splits an entry afresh where `pattern`, which captures a name and then a value, matches all its text. */
export function resplit(source: string, entry: Item, pattern: RegExp): Item {
  const { key, value } = entry;
  if (!key || key.style === "quoted" || (value && (value.kind !== "scalar" || value.style !== "plain"))) return entry;
  const raw = source.slice(key.from, (value ?? key).to).replace(/[^\S\n]/g, " ");
  const [, name, text] = pattern.exec(raw) ?? [];
  if (!name || !text) return entry;
  const afterColon = raw[name.length] === ":" ? key.from + name.length + 1 : undefined;
  return { ...entry, key: slice(key, 0, name), afterColon, value: slice(key, raw.lastIndexOf(text), text) };
}

function scalarsIn(item: Item): Scalar[] {
  const { key, value } = item;
  const inner = value?.kind === "scalar" ? [value] : (value?.items.flatMap(scalarsIn) ?? []);
  return key ? [key, ...inner] : inner;
}

/** The comments on an item's lines. They are whatever starts with `#` outside its text. */
export function commentsIn(source: string, item: Item, end: number): Range[] {
  const comments: Range[] = [];
  const search = (from: number, to: number, pattern: RegExp): void => {
    for (const { index, 0: text } of source.slice(from, to).matchAll(pattern))
      comments.push({ from: from + index + text.indexOf("#"), to: from + index + text.trimEnd().length });
  };
  let at = item.from;
  for (const { from, to, style } of scalarsIn(item)) {
    search(at, from, /#.*/g);
    if (style === "bare" || style === "plain") search(from, to, /\n[ \t]*#.*|[ \t]#(?: .*|$)/gm);
    at = to;
  }
  search(at, end, /#.*/g);
  return comments;
}

/** What stands before `offset` on its line. */
export const leadOf = (source: string, offset: number): string => source.slice(lineStart(source, offset), offset);

/** The indentation that lines up with `offset`. */
export const indentAt = (source: string, offset: number): string => leadOf(source, offset).replace(/\S/g, " ");
