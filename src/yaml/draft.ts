/** What was typed, and the valid YAML that is being made of it, with the way back from one to the other. */
import { lineEnd, type Range, type TextEdit } from "../text/edits";

export const MAX_DEPTH = 16;

export interface Fix {
  label: string;
  edit: TextEdit;
}

export class Unreadable extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly fixes: Fix[] = [],
  ) {
    super(message);
  }
}

export const tooDeep = (offset: number): Unreadable =>
  new Unreadable(`This is nested past the limit of ${MAX_DEPTH} levels.`, offset);

/** `lines` follows `|` or `>`. `bare` is a line with no colon, or several such lines. */
export type ScalarStyle = "plain" | "quoted" | "lines" | "bare";

/** Where a scalar was typed. */
export interface Place extends Range {
  style: ScalarStyle;
  /** Where it stands in the repaired text. */
  offset: number;
}

/** Valid YAML that probably is not what was meant. */
export interface Doubt {
  offset: number;
  message: string;
  fix: Fix;
}

/** Brackets that are shaped like a link, of either form, open no list. */
export const LINK = String.raw`(?:\[\[[^[\]\n]*\]\]|\[[^[\]\n]*\]\((?:[^()\n]|\([^()\n]*\)){1,500}\))`;
/** A Markdown comment stays whole, since half of one would be shown to the players. */
export const ASIDE = String.raw`%%.{0,500}?%%|<!--.{0,500}?-->`;
export const QUOTED = /"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'|[“„][^“”\n]*[”“"]|"[^“”"\n]*”|‘[^‘\n]*’/y;
export const COMMENT = /[ \t]#(?:[ \t]|$)/;
const LINKS = new RegExp(`${LINK}|${ASIDE}`, "g");
const STARTS_LINK = new RegExp(LINK, "y");
const REST_IS_COMMENT = /[ \t]*$|[ \t]+#(?:[ \t]|$)/my;
const NOT_PLAIN = /^[-?:](?:\s|$)|^[,[\]{}#&*!|>'"%@`]|^(?:---|\.\.\.|$)|:(?:\s|$)|\s#/;
const NOT_PLAIN_IN_BRACKETS = /[,[\]{}]/;
const ODD_SPACE = /[^\S\n\t ]|\u200b/g;

export const widthOf = (indent: string): number =>
  indent.includes("\t")
    ? [...indent].reduce((at, char) => (char === "\t" ? at + 4 - (at % 4) : at + 1), 0)
    : indent.length;

const withoutLinks = (text: string): string =>
  /[[%<]/.test(text) ? text.replace(LINKS, (link) => "_".repeat(link.length)) : text;

/** The colon that ends a key in YAML. */
export const spacedColon = (text: string): number => withoutLinks(text).search(/:(?:\s|$)/);

/** A colon with no space after it, as in `buffness:3`, but not that of a time or a web address. */
export const tightColon = (text: string): number =>
  (/^.*?(?:\D:(?!\/\/)|\d:(?!\d))/.exec(withoutLinks(text))?.[0].length ?? 0) - 1;

const singleQuoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Curly quotes become straight ones. */
export const straightened = (quoted: string): string =>
  /^(["'])[^]*\1$/.test(quoted) ? quoted : singleQuoted(quoted.slice(1, -1));

export class Draft {
  /** What was typed, with every kind of space made a plain one, for telling its structure. */
  readonly source: string;
  yaml = "";
  /** The indentation of the line of `yaml` that is being written. */
  indent = "";
  readonly scalars: Place[] = [];
  /** Where each piece of punctuation in `yaml` was typed. */
  readonly marks = new Map<number, number>();
  readonly doubts: Doubt[] = [];

  constructor(readonly typed: string) {
    this.source = typed.replace(ODD_SPACE, " ");
  }

  match(pattern: RegExp, at: number): string | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.source)?.[0];
  }

  /** The offset after any spaces at `at`. */
  skipSpaces(at: number): number {
    while (this.source[at] === " " || this.source[at] === "\t") at++;
    return at;
  }

  /** Nothing but a comment is left of the line. */
  ends(at: number): boolean {
    return this.match(REST_IS_COMMENT, at) !== undefined;
  }

  /** The rest of the line, without its comment. */
  rest(at: number): string {
    const text = this.source.slice(at, lineEnd(this.source, at));
    const comment = text.includes("#") ? text.search(COMMENT) : -1;
    return (comment < 0 ? text : text.slice(0, comment)).trimEnd();
  }

  quotedAt(at: number): string | undefined {
    return "\"'“„‘".includes(this.source[at] ?? " ") ? this.match(QUOTED, at) : undefined;
  }

  opensBrackets(at: number): boolean {
    return this.source[at] === "{" || (this.source[at] === "[" && !this.match(STARTS_LINK, at));
  }

  mark(char: string, at: number): void {
    this.marks.set(this.yaml.length, at);
    this.yaml += char === ":" || char === "-" ? `${char} ` : char;
  }

  /** Adds a scalar's YAML, and returns where it ends in what was typed. */
  scalar(from: number, to: number, style: ScalarStyle, yaml: string): number {
    this.scalars.push({ from, to, style, offset: this.yaml.length });
    this.yaml += yaml.includes("\n") ? yaml.replaceAll("\n", `\n${this.indent}  `) : yaml;
    return to;
  }

  /** Unquoted text, which gains quotes if YAML would take any of it for syntax. */
  plain(from: number, to: number, style: ScalarStyle, inBrackets = false, text = this.typed.slice(from, to)): number {
    const needsQuotes = NOT_PLAIN.test(text) || (inBrackets && NOT_PLAIN_IN_BRACKETS.test(text));
    return this.scalar(from, to, style, needsQuotes ? singleQuoted(text) : text);
  }

  quoted(from: number, to: number): number {
    return this.scalar(from, to, "quoted", straightened(this.typed.slice(from, to)));
  }
}
