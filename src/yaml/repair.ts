/**
 * The pass before `yaml`, which turns a block as it was typed into valid YAML. It evens out indentation, bullets and
 * colons, and puts quotes round text that YAML would take for syntax. It decodes nothing.
 */
import { lineEnd, lineStart } from "../text/edits";
import { quote } from "../text/names";
import { Draft, MAX_DEPTH, spacedColon, tightColon, tooDeep, Unreadable, widthOf } from "./draft";
import { repairBrackets } from "./repair-brackets";
import { isBlank, keepLines, type Line, linesUnder, marginOf, repairBlockText } from "./repair-text";

/** What a block expects under a path of keys as typed, which settles what a slip was meant to be. */
export type Outline = (path: string[]) => {
  /** The last key is one of the block's own, and not a name that the user chose. */
  fixed: boolean;
  holds?: "text" | "name" | "list";
};

const DASH = /[-–•](?:[ \t]+|$|(?=[\p{L}[]))/muy;
const DOCUMENT_MARK = /(?:---|\.\.\.)(?=[ \t]*$|[ \t]+[#{])|%YAML .*/my;
const COLON = /[ \t]*:/y;
const BLOCK_HEADER = /[|>][+-]?\d?[+-]?/y;
/** After a closing quote or a header, a comment needs no space after its `#`. */
const CLOSED = /[ \t]*$|[ \t]+#(?!\d)/my;
const AFTER_BRACKETS = /[ \t]*(?:,[ \t]*)?(?:#(?!\d)|$)/my;
const MARKDOWN_LINE = /^(?:[-–•*+]|\d+[.)])\s|^[#>|]|\s#(?:\s|$)/;
const NUMBER = /^[+\-−–]?\d+$/;

interface Level {
  width: number;
  /** The width of its latest line, which that line's own items must exceed. */
  latest: number;
  tabbed: boolean;
  list: boolean;
  /** The key of its latest line. */
  key?: string;
}

interface Key {
  text: string;
  quoted: boolean;
  colon: number;
  /** No space follows the colon. */
  tight: boolean;
}

/** The width that a line must pass to be inside a level. A tab before one dash may stand for the others' spaces. */
const reachOf = (outer: Level, line: Level): number =>
  outer.list && !line.list && !line.tabbed && !outer.tabbed ? Math.min(outer.width, outer.latest) : outer.latest;

class Repairer {
  private levels: Level[] = [];
  /** The last line ended in a colon or dash, so deeper lines belong to it. */
  private open = true;
  private source: string;

  constructor(
    private draft: Draft,
    private outline: Outline,
  ) {
    this.source = draft.source;
  }

  private path(): string[] {
    return this.levels.map((level) => level.key).filter((key) => key !== undefined);
  }

  /** Whether this is one of the block's own keys, here or further out. */
  private isFixed(key: string): boolean {
    const path = this.path();
    return [...path, key].some((_, depth) => this.outline([...path.slice(0, depth), key]).fixed);
  }

  /** Whether these words start a name in a list, which a colon with no space after it does not split. */
  private isListed(words: string): boolean {
    return this.outline(this.path()).holds === "list" && !this.isFixed(words);
  }

  private closed(at: number): boolean {
    return this.draft.match(CLOSED, at) !== undefined;
  }

  private dash(at: number): string | undefined {
    return "-–•".includes(this.source[at] ?? " ") ? this.draft.match(DASH, at) : undefined;
  }

  /** The key at `at`, if the line has one. */
  private key(at: number, dashed = false): Key | undefined {
    const { draft } = this;
    const quoted = draft.quotedAt(at);
    if (quoted) {
      const end = at + quoted.length;
      const colon = draft.match(COLON, end);
      if (colon) return { text: quoted, quoted: true, colon: end + colon.length - 1, tight: false };
      if (this.closed(end)) return undefined;
    }
    if (draft.opensBrackets(at)) return undefined;
    const rest = draft.rest(at);
    const first = rest.indexOf(":");
    if (first < 0) return undefined;
    const spaced = rest[first + 1] === " " && !rest.includes("[[") ? first : spacedColon(rest);
    const squeezed = spaced > first && (this.isFixed(rest.slice(0, first)) || /^[{[][^[]/.test(rest.slice(first + 1)));
    const colon = squeezed ? first : spaced < 0 ? tightColon(rest) : spaced;
    if (colon <= 0 || (spaced < 0 && dashed && this.isListed(rest.slice(0, colon)))) return undefined;
    return { text: rest.slice(0, colon).trimEnd(), quoted: false, colon: at + colon, tight: colon !== spaced };
  }

  /** Repairs what starts on this line, and returns an offset in the last line that it used. */
  line(start: number): number {
    const { draft, source } = this;
    let at = draft.skipSpaces(start);
    const indent = source.slice(start, at);
    const mark = !indent && "-.%".includes(source[at] ?? " ") && draft.match(DOCUMENT_MARK, at);
    if (mark) at = draft.skipSpaces(at + mark.length);
    if ("#\n".includes(source[at] ?? "\n")) return at;
    if (source.startsWith(": ", at))
      throw new Unreadable("Put the key on this line, before its colon, and with no “?”.", at);
    const dashed = this.dash(at) !== undefined;
    const typed = widthOf(indent);
    const opened = this.open;
    const outerWidth = this.levels.at(-1)?.latest ?? -1;
    const tabbed = indent.includes("\t");
    let level = this.place({ width: typed, latest: typed, tabbed, list: dashed }, at);
    draft.yaml += `\n${"  ".repeat(this.levels.length - 1)}`;
    let key = dashed ? undefined : this.key(at);
    for (let dash; (dash = this.dash(at));) {
      draft.mark("-", at);
      at += dash.length;
      const list = this.dash(at) !== undefined;
      key = list ? undefined : this.key(at, true);
      const width = widthOf(source.slice(start, at));
      if (list || key) level = this.push({ width, latest: width, tabbed, list }, at);
    }
    draft.indent = "  ".repeat(this.levels.length - 1);
    this.open = false;
    if (key) {
      if (key.quoted) draft.quoted(at, at + key.text.length);
      else draft.plain(at, at + key.text.length, "plain");
      draft.mark(":", key.colon);
      level.key = key.quoted ? key.text.slice(1, -1) : key.text;
      at = key.colon + 1;
    } else if (!dashed && !(opened && draft.opensBrackets(at))) return this.bare(at, opened ? outerWidth : Infinity);
    const valueAt = draft.skipSpaces(at);
    if (!this.isEmpty(at, valueAt, level, key)) return this.value(valueAt, level, key);
    const end = key && this.textBelow(at, level);
    this.open = end === undefined;
    return end ?? at;
  }

  /** `concept: #villain` is text, but `skills: #todo` above its items is a comment. */
  private isEmpty(at: number, valueAt: number, level: Level, key?: Key): boolean {
    const { draft } = this;
    if (this.source[valueAt] !== "#") return (this.source[valueAt] ?? "\n") === "\n";
    if (draft.ends(at) || (!key && /^#(?:\s|$)/.test(draft.rest(at)))) return true;
    if (!key || key.tight || /\d/.test(this.source[valueAt + 1] ?? "")) return false;
    const next = this.firstUnder(at, level.latest - 1);
    return next !== undefined && (next.width > level.latest || this.dash(next.at) !== undefined);
  }

  private isContent(line: Line): boolean {
    return !isBlank(line) && this.source[line.at] !== "#";
  }

  private firstUnder(at: number, width: number): Line | undefined {
    for (const line of linesUnder(this.draft, at, width)) if (this.isContent(line)) return line;
    return undefined;
  }

  /** A line with no dash and no colon becomes a key with no value. */
  private bare(at: number, outerWidth: number): number {
    const { draft } = this;
    const quoted = this.wholeQuote(at, outerWidth);
    const end = quoted ? draft.quoted(at, at + quoted.length) : draft.plain(at, at + draft.rest(at).length, "bare");
    draft.yaml += ":";
    return end;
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
    const listDepth = typed.list && !this.open ? levels.findLastIndex((outer) => outer.list) : -1;
    if (listDepth >= 0) levels.length = listDepth + 1;
    while (levels.length > 1 && typed.width <= reachOf(levels.at(-2) ?? level, typed)) levels.pop();
    level = levels.at(-1) ?? level;
    const unclear = typed.width < level.width && levels.length > 1 && typed.tabbed === level.tabbed;
    if (unclear && !(typed.list && level.list) && !(typed.tabbed && levels.at(-2)?.list))
      throw new Unreadable("This line's indentation matches none of the lines above it.", at);
    level.list = typed.list;
    level.latest = typed.width;
    // Dashes that line up with a key still belong to it.
    if (!typed.list) level.key = undefined;
    return level;
  }

  /** Quoted text that is the whole value. A stray quote must not swallow the keys below it. */
  private wholeQuote(at: number, width: number): string | undefined {
    const quoted = this.draft.quotedAt(at);
    if (!quoted || !this.closed(at + quoted.length)) return undefined;
    const later = quoted.split("\n").slice(1);
    const leaves = later.some((line) => line.trim() && widthOf(line.slice(0, line.search(/\S/))) <= width);
    return leaves ? undefined : quoted;
  }

  /** A value in quotes or after a `|` or `>`, if one starts here. */
  private markedText(at: number, width: number): number | undefined {
    const { draft } = this;
    const quoted = this.wholeQuote(at, width);
    if (quoted) return draft.quoted(at, at + quoted.length);
    const header = "|>".includes(this.source[at] ?? " ") && draft.match(BLOCK_HEADER, at);
    return header && this.closed(at + header.length) ? repairBlockText(draft, at, header, width) : undefined;
  }

  private value(at: number, level: Level, key?: Key): number {
    const { draft } = this;
    if (draft.opensBrackets(at)) {
      const before = { yaml: draft.yaml, count: draft.scalars.length };
      const end = repairBrackets(draft, at);
      if (draft.match(AFTER_BRACKETS, end) !== undefined) return end;
      if (end > lineEnd(this.source, at)) throw new Unreadable("Nothing can follow this closing bracket.", end);
      // Text that only starts with a bracket, such as "[Draft] Biffo".
      draft.yaml = before.yaml;
      draft.scalars.length = before.count;
    }
    return this.markedText(at, level.latest) ?? this.unquoted(at, level, key);
  }

  /** Unquoted text, with the deeper lines that carry it on. */
  private unquoted(from: number, level: Level, key?: Key): number {
    const { draft } = this;
    let to = from + draft.rest(from).length;
    let text = draft.typed.slice(from, to);
    if (!this.mayGoDeeper(to, level)) return draft.plain(from, to, "plain", false, text);
    let breaks = "\n";
    for (const line of linesUnder(draft, from, level.latest)) {
      if (isBlank(line)) breaks += "\n";
      if (!this.isContent(line)) continue;
      if (!this.carriesOn(line, from, level, key)) break;
      to = line.at + draft.rest(line.at).length;
      text += breaks + draft.typed.slice(line.at, to);
      breaks = "\n";
    }
    return draft.plain(from, to, "plain", false, text);
  }

  /** A quick look at the next line, which usually shows that the value has ended. */
  private mayGoDeeper(at: number, level: Level): boolean {
    const start = lineEnd(this.source, at) + 1;
    const next = this.draft.skipSpaces(start);
    return "#\n".includes(this.source[next] ?? " ") || widthOf(this.source.slice(start, next)) > level.latest;
  }

  /** Whether a deeper line is more of the text at `from`, and not a key or an item that is out of line. */
  private carriesOn(line: Line, from: number, level: Level, key?: Key): boolean {
    const dash = this.dash(line.at);
    const inner = dash ? undefined : this.key(line.at);
    if (!dash && !inner) return true;
    const start = lineStart(this.source, from);
    const indent = this.source.slice(start, this.draft.skipSpaces(start));
    // Beside tabs, only a longer run of the same indentation is surely deeper.
    const mixed = indent.includes("\t") || line.indent.includes("\t");
    if (mixed && !(line.indent.startsWith(indent) && widthOf(indent) === level.latest)) return false;
    if (!inner) return key !== undefined || (dash?.length === 1 && line.width >= from - start);
    const { fixed, holds } = this.outline(this.path());
    const isText = key !== undefined && fixed && holds === "text";
    if (!this.isFixed(inner.text)) return isText || (inner.tight && !key?.tight && !NUMBER.test(this.draft.rest(from)));
    if (!isText) return false;
    const keyIndent = mixed ? indent : " ".repeat(level.latest);
    throw new Unreadable(
      `${quote(this.draft.rest(line.at))} is indented under ${quote(key.text)}, so it could be more text, or a key.`,
      line.at,
      [
        { label: "Keep it as text", edit: { from, to: from, insert: `${key.tight ? " " : ""}|\n${line.indent}` } },
        { label: "Make it a key", edit: { from: line.start, to: line.at, insert: keyIndent } },
      ],
    );
  }

  /** Text that starts on the line below its key. It wraps as in YAML, but Markdown keeps its lines. */
  private textBelow(at: number, level: Level): number | undefined {
    const { draft } = this;
    const { holds } = this.outline(this.path());
    const first = holds && holds !== "list" && this.firstUnder(at, level.latest);
    if (!first) return undefined;
    const under = [...linesUnder(draft, first.start - 1, level.latest)];
    const lines = under.slice(0, under.findLastIndex((line) => this.isContent(line)) + 1);
    const last = lines.at(-1) ?? first;
    last.end = last.at + draft.rest(last.at).length;
    const quoteEnd = first.at + (draft.quotedAt(first.at)?.length ?? Infinity);
    const marked = quoteEnd < last.at ? undefined : this.markedText(first.at, level.latest);
    if (marked !== undefined) return marked;
    const wraps = lines.every((line) => {
      const key = this.key(line.at);
      return (
        !MARKDOWN_LINE.test(this.source.slice(line.at, line.end)) && !(key && (!key.tight || this.isFixed(key.text)))
      );
    });
    if (wraps && quoteEnd === Infinity && !draft.opensBrackets(first.at))
      return draft.plain(first.at, last.end, "plain");
    if (holds === "name") return undefined;
    return keepLines(draft, first.at, "bare", lines, marginOf(first, level.latest));
  }
}

/** Throws `Unreadable` where it cannot tell what was meant. */
export function repair(typed: string, outline: Outline): Draft {
  const draft = new Draft(typed);
  const repairer = new Repairer(draft, outline);
  for (let at = 0; at < typed.length;) at = lineEnd(draft.source, repairer.line(at)) + 1;
  draft.yaml += "\n";
  return draft;
}
