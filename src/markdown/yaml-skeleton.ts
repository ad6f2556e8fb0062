/**
 * The pass before `yaml`. Every key and value is lifted out and replaced by its number, and indentation is evened out,
 * so that the parser sees only structure and nothing a player types can be taken for YAML syntax.
 */
import { lineEnd, type Range } from "./edits";

export const MAX_DEPTH = 16;

export interface Scalar extends Range {
  kind: "scalar";
  text: string;
  /** `bare` is a line with no colon. */
  style: "plain" | "quoted" | "lines" | "bare";
}

export interface Skeleton {
  text: string;
  /** The source offset of each piece of punctuation in `text`. */
  origin: Map<number, number>;
  scalars: Scalar[];
}

export class Unreadable extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

export const tooDeep = (offset: number): Unreadable =>
  new Unreadable(`This is nested past the limit of ${MAX_DEPTH} levels.`, offset);

const LINK = String.raw`\[\[[^[\]\n]*\]\]`;
const QUOTED = /"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'|[“„][^“”\n]*[”“"]|"[^“”"\n]*”|‘[^‘\n]*’/y;
const INDENT = /[ \t]*/y;
const DASH = /[-–•](?:[ \t]+|$|(?=[\p{L}[]))/muy;
const REST_IS_COMMENT = /[ \t]*$|[ \t]+#(?:[ \t].*)?$/my;
const SKIPPED = /#|$|(?:---|\.\.\.)[ \t]*$/my;
const COMMENT = /[ \t]#(?:[ \t]|$)/;
const COLON = /[ \t]*:/y;
const STARTS_LINK = new RegExp(LINK, "y");
const FLOW_GAP = /(?:\s|#(?:[ \t].*)?$|^#.*)*/my;
const FLOW_PLAIN = new RegExp(String.raw`(?:${LINK}|\([^()[\]{}\n]*\)|\d,\d{3}(?!\d)|[^,[\]{}\n])*`, "y");
const AFTER_FLOW = /[ \t]*,?[ \t]*(?:#(?!\d).*)?$/my;
const AFTER_FLOW_QUOTE = /\s*[,:\]}]|[ \t]+#/y;
const BLOCK_TEXT = /[|>][+-]?\d?[+-]?/y;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", '"': '"', "\\": "\\", "/": "/" };

interface Level {
  width: number;
  /** The width of its latest line, which that line's own items must exceed. */
  latest: number;
  tabbed: boolean;
  list: boolean;
}

const widthOf = (indent: string): number =>
  indent.includes("\t")
    ? [...indent].reduce((at, char) => (char === "\t" ? at + 4 - (at % 4) : at + 1), 0)
    : indent.length;

/** The colon that ends a key: one squeezed in after plain words, as in `buffness:3`, or the first before a space. */
function colonIn(text: string): number {
  const visible = text.includes("[[") ? text.replace(new RegExp(LINK, "g"), (link) => "_".repeat(link.length)) : text;
  const spaced = visible.search(/:(?:[ \t]|$)/);
  if (spaced >= 0 && spaced === text.trimEnd().length - 1) return spaced;
  const tight =
    /^[\p{L} _-]+:(?!\/\/)/u.exec(visible) ?? (spaced < 0 ? /^.*?(?:\D:(?!\/\/)|\d:(?!\d))/.exec(visible) : null);
  return tight ? tight[0].length - 1 : spaced;
}

/** A line break reads as a space, and a blank line as a line break. */
const unwrap = (text: string): string => text.replace(/\n(\n*)/g, (_, blanks: string) => blanks || " ");

export function unquote(quoted: string): string {
  const lines = quoted.split("\n").map((line) => line.trim());
  const inner = unwrap(lines.join("\n")).slice(1, -1);
  if (quoted[0] === "'") return inner.replaceAll("''", "'");
  if (quoted[0] !== '"') return inner;
  return inner.replace(/\\(u[\da-f]{4}|.)/gi, (escape, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? escape),
  );
}

class Lifter implements Skeleton {
  text = "";
  origin = new Map<number, number>();
  scalars: Scalar[] = [];
  private levels: Level[] = [];
  /** The last line ended in a colon or dash, so deeper lines belong to it. */
  private open = true;
  /** The last line's unquoted value, which a deeper line of text continues. */
  private running: Scalar | undefined;

  constructor(private source: string) {
    for (let at = 0; at < source.length;) at = lineEnd(source, this.line(at)) + 1;
  }

  private match(pattern: RegExp, at: number): string | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.source)?.[0];
  }

  private ends(at: number): boolean {
    return this.match(REST_IS_COMMENT, at) !== undefined;
  }

  /** The rest of the line, without its comment. */
  private rest(at: number): string {
    const text = this.source.slice(at, lineEnd(this.source, at));
    const comment = text.search(COMMENT);
    return (comment < 0 ? text : text.slice(0, comment)).trimEnd();
  }

  private mark(char: string, at: number): void {
    this.origin.set(this.text.length, at);
    this.text += char === ":" || char === "-" ? `${char} ` : char;
  }

  private lift(
    from: number,
    raw: string,
    style: Scalar["style"],
    text = style === "quoted" ? unquote(raw) : raw,
  ): Scalar {
    const scalar: Scalar = { kind: "scalar", from, to: from + raw.length, text, style };
    this.text += this.scalars.push(scalar) - 1;
    return scalar;
  }

  private startsFlow(at: number): boolean {
    return this.source[at] === "{" || (this.source[at] === "[" && !this.match(STARTS_LINK, at));
  }

  /** The key at `at`, as typed, if the line has one. */
  private key(at: number): { raw: string; style: Scalar["style"]; colon: number } | undefined {
    const quoted = this.match(QUOTED, at);
    if (quoted) {
      const colon = this.match(COLON, at + quoted.length);
      if (colon) return { raw: quoted, style: "quoted", colon: at + quoted.length + colon.length - 1 };
      if (this.ends(at + quoted.length)) return undefined;
    }
    if (this.startsFlow(at)) return undefined;
    const rest = this.rest(at);
    const colon = colonIn(rest);
    return colon > 0 ? { raw: rest.slice(0, colon).trimEnd(), style: "plain", colon: at + colon } : undefined;
  }

  /** Reads what starts on this line, and returns an offset in the last line it used. */
  private line(start: number): number {
    const indent = this.match(INDENT, start) ?? "";
    let at = start + indent.length;
    if (this.match(SKIPPED, at) !== undefined) return at;
    const dashed = this.match(DASH, at) !== undefined;
    let key = dashed ? undefined : this.key(at);
    const typed = widthOf(indent);
    if (this.running && !dashed && !key && typed > (this.levels.at(-1)?.latest ?? 0)) {
      const more = this.rest(at);
      this.running.text += (/\n\s*\n/.test(this.source.slice(this.running.to, at)) ? "\n" : " ") + more;
      this.running.to = at + more.length;
      return at;
    }
    const opened = this.open;
    let level = this.place({ width: typed, latest: typed, tabbed: indent.includes("\t"), list: dashed }, at);
    this.text += `\n${"  ".repeat(this.levels.length - 1)}`;
    this.running = undefined;
    for (let dash; (dash = this.match(DASH, at));) {
      this.mark("-", at);
      at += dash.length;
      const list = this.match(DASH, at) !== undefined;
      key = list ? undefined : this.key(at);
      const width = widthOf(this.source.slice(start, at));
      if (list || key) level = this.push({ ...level, width, latest: width, list }, at);
    }
    if (key) {
      this.lift(at, key.raw, key.style);
      this.mark(":", key.colon);
      at = key.colon + 1;
    } else if (!dashed && !(opened && this.startsFlow(at))) {
      const quoted = this.match(QUOTED, at);
      if (quoted && !quoted.includes("\n") && this.ends(at + quoted.length)) this.lift(at, quoted, "quoted");
      else this.lift(at, this.rest(at), "bare");
      this.text += ":";
      this.open = false;
      return at;
    }
    this.open = this.ends(at) || (dashed && !key && /^#(?:\s|$)/.test(this.rest(at)));
    return this.open ? at : this.value(at + (this.match(INDENT, at)?.length ?? 0), level.latest);
  }

  private push(level: Level, at: number): Level {
    if (this.levels.push(level) > MAX_DEPTH) throw tooDeep(at);
    return level;
  }

  /** Finds the line's level. Tabs beside spaces, or a stray extra space, line up with their neighbours. */
  private place(typed: Level, at: number): Level {
    const { levels } = this;
    let level = levels.at(-1);
    if (!level || (this.open && typed.width > level.latest)) return this.push(typed, at);
    const listDepth = levels.findLastIndex((outer) => outer.list);
    if (typed.list && !this.open && listDepth >= 0) levels.length = listDepth + 1;
    while (levels.length > 1 && typed.width <= (levels.at(-2)?.latest ?? 0)) levels.pop();
    level = levels.at(-1) ?? level;
    const unclear = typed.width < level.width && levels.length > 1 && typed.tabbed === level.tabbed;
    if (unclear && !(typed.list && level.list) && !(typed.tabbed && levels.at(-2)?.list))
      throw new Unreadable("This line's indentation matches none of the lines above it.", at);
    level.list = typed.list;
    level.latest = typed.width;
    return level;
  }

  private value(at: number, width: number): number {
    const quoted = this.match(QUOTED, at);
    if (quoted && this.ends(at + quoted.length) && !this.leaves(quoted, width))
      return this.lift(at, quoted, "quoted").to;
    const header = this.match(BLOCK_TEXT, at);
    if (header && this.ends(at + header.length)) return this.blockText(at, header, width);
    if (this.startsFlow(at)) {
      const before = { text: this.text, count: this.scalars.length };
      const end = this.flow(at);
      if (this.match(AFTER_FLOW, end) !== undefined) return end;
      // Text that only starts with a bracket, such as "[Draft] Biffo".
      this.text = before.text;
      this.scalars.length = before.count;
    }
    this.running = this.lift(at, this.rest(at), "plain");
    return at;
  }

  /** A stray quote must not swallow the keys below it. */
  private leaves(quoted: string, width: number): boolean {
    const later = quoted.split("\n").slice(1);
    return later.some((line) => line.trim() && widthOf(line.slice(0, line.search(/\S/))) <= width);
  }

  private blockText(at: number, header: string, width: number): number {
    const lines: string[] = [];
    let to = at + header.length;
    let margin = Infinity;
    for (let start = lineEnd(this.source, at) + 1; start < this.source.length;) {
      const end = lineEnd(this.source, start);
      const indent = this.match(INDENT, start) ?? "";
      const text = this.source.slice(start + indent.length, end);
      if (text) {
        if (widthOf(indent) <= width) break;
        margin = Math.min(margin, widthOf(indent));
        to = end;
      }
      lines.push(text && " ".repeat(widthOf(indent) - margin) + text);
      start = end + 1;
    }
    const text = lines.join("\n").trim();
    return this.lift(at, this.source.slice(at, to), "lines", header[0] === ">" ? unwrap(text) : text).to;
  }

  /** Reads `[…]` or `{…}`, and returns the offset after it. */
  private flow(start: number): number {
    const closers: string[] = [];
    let at = start;
    let last = "";
    do {
      at += this.match(FLOW_GAP, at)?.length ?? 0;
      const char = this.source[at] ?? "";
      const opens = this.startsFlow(at);
      const separates = /[,\]}]/.test(char) || (char === ":" && last === "text");
      const misplaced = separates ? /[\]}]/.test(char) && closers.pop() !== char : /^(?:text|[\]}])$/.test(last);
      if (!char || misplaced) {
        if (char && !this.source.slice(start, at).includes("\n") && /^[^\n]*[\]}]/.test(this.source.slice(at)))
          throw new Unreadable(
            "A comma or a bracket is out of place here. Put quotes round text that has brackets.",
            at,
          );
        throw new Unreadable(`This ${this.source[start]} is not closed, or a comma is missing inside it.`, start);
      }
      if (opens && closers.push(char === "[" ? "]" : "}") > MAX_DEPTH) throw tooDeep(at);
      if (opens || separates) this.mark(char, at++);
      else at = this.flowText(at, last === ":");
      last = opens || separates ? char : last === ":" ? "]" : "text";
    } while (closers.length > 0);
    return at;
  }

  private flowText(at: number, isValue: boolean): number {
    const quoted = this.match(QUOTED, at);
    if (quoted && this.match(AFTER_FLOW_QUOTE, at + quoted.length)) return this.lift(at, quoted, "quoted").to;
    const text = (this.match(FLOW_PLAIN, at) ?? "").split(COMMENT, 1)[0] ?? "";
    const colon = isValue ? -1 : colonIn(text);
    return this.lift(at, (colon > 0 ? text.slice(0, colon) : text).trimEnd(), "plain").to;
  }
}

export const skeletonOf = (source: string): Skeleton => new Lifter(source.replace(/[^\S\n\t ]|\u200b/g, " "));
