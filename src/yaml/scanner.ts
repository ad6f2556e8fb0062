/** Tells what was typed at an offset: a key, a dash or a quote. It adds nothing to the draft. */
import { type Draft, spacedColon, tightColon, widthOf } from "./draft";
import { Levels } from "./levels";
import { isBlank, type Line, linesUnder } from "./repair-text";

/** What a block expects under a path of keys as typed, which settles what a slip was meant to be. */
export type Outline = (path: string[]) => {
  /** The last key is one of the block's own, and not a name that the user chose. */
  fixed: boolean;
  holds?: "text" | "name" | "list";
};

const DASH = /[-–•](?:[ \t]+|$|(?=[\p{L}[]))/muy;
const COLON = /[ \t]*:/y;
/** After a closing quote or a header, a comment needs no space after its `#`. */
const CLOSED = /[ \t]*$|[ \t]+#(?!\d)/my;

export interface Key {
  text: string;
  quoted: boolean;
  colon: number;
  /** No space follows the colon. */
  tight: boolean;
}

export class Scanner {
  readonly levels = new Levels();
  readonly source: string;

  constructor(
    readonly draft: Draft,
    private outline: Outline,
  ) {
    this.source = draft.source;
  }

  /** What the block expects under the current line's key. */
  expected(): ReturnType<Outline> {
    return this.outline(this.levels.path());
  }

  /** Whether this is one of the block's own keys, here or further out. */
  isFixed(key: string): boolean {
    const path = this.levels.path();
    return [...path, key].some((_, depth) => this.outline([...path.slice(0, depth), key]).fixed);
  }

  /** Whether these words start a name in a list, which a colon with no space after it does not split. */
  private isListed(words: string): boolean {
    return this.expected().holds === "list" && !this.isFixed(words);
  }

  /** Only a comment, if anything, follows the quote or header that ends at `at`. */
  closed(at: number): boolean {
    return this.draft.match(CLOSED, at) !== undefined;
  }

  /** The dash or bullet at `at`, with the spaces after it. */
  dash(at: number): string | undefined {
    return "-–•".includes(this.source[at] ?? " ") ? this.draft.match(DASH, at) : undefined;
  }

  /** The key at `at`, if the line has one. */
  key(at: number, dashed = false): Key | undefined {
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
    const spaced = rest[first + 1] === " " && !/[[%<]/.test(rest) ? first : spacedColon(rest);
    const squeezed = spaced > first && (this.isFixed(rest.slice(0, first)) || /^[{[][^[]/.test(rest.slice(first + 1)));
    const colon = squeezed ? first : spaced < 0 ? tightColon(rest) : spaced;
    if (colon <= 0 || (spaced < 0 && dashed && this.isListed(rest.slice(0, colon)))) return undefined;
    return { text: rest.slice(0, colon).trimEnd(), quoted: false, colon: at + colon, tight: colon !== spaced };
  }

  isContent(line: Line): boolean {
    return !isBlank(line) && this.source[line.at] !== "#";
  }

  /** The first line below `at` that is deeper than `width`, and neither blank nor a comment. */
  firstUnder(at: number, width: number): Line | undefined {
    for (const line of linesUnder(this.draft, at, width)) if (this.isContent(line)) return line;
    return undefined;
  }

  /** Quoted text that is the whole value. A stray quote must not swallow the keys below it. */
  wholeQuote(at: number, width: number): string | undefined {
    const quoted = this.draft.quotedAt(at);
    if (!quoted || !this.closed(at + quoted.length)) return undefined;
    const later = quoted.split("\n").slice(1);
    const leaves = later.some((line) => line.trim() && widthOf(line.slice(0, line.search(/\S/))) <= width);
    return leaves ? undefined : quoted;
  }
}
