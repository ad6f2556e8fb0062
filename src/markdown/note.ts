/** The parts of a note that matter to us: its fences, its headings, and what Obsidian hides. */
import type { Tree } from "@lezer/common";
import { applyEdits, lineEnd, lineStart, type Range } from "../text/edits";
import { once } from "../text/values";
import { treeOf } from "./dialect";
import { findCode } from "./markup";
import { type Outline, outlineOf } from "./outline";
import { gather, perStretch, type Placed, stretchesOf } from "./stretches";

export type { FencePlace } from "./fence";
export type { Heading } from "./outline";

export interface Note extends Omit<Outline, "unclosed" | "prose"> {
  text: string;
  /** Comments and maths. */
  hidden: Range[];
  /** Where the note starts, after any BOM and frontmatter. */
  start: number;
  /** Where what is added must stop: at another plugin's closing data, or a fence, comment or formula left open. */
  end: number;
  /** All of the text from `start` on. */
  stretches: Placed[];
  /** The same, but with any comment blanked out that would leave a fence open. */
  outlined: Placed[];
  /** What is left of each block in which a comment from an earlier block ends. Its stretch misreads it. */
  resumed: Range[];
  /** The whole note is parsed when this is first asked for, which is too slow for a click. */
  parsed: { readonly tree: Tree };
}

const FRONTMATTER = /^\ufeff?(?:---[ \t]*\r?\n(?:[^]*?\n)??---[ \t]*(?:\r?\n|$))?/;

export const frontmatterOf = (text: string): string => FRONTMATTER.exec(text)?.[0] ?? "";

const blankOut = (text: string, ranges: Range[]): string =>
  applyEdits(
    text,
    ranges.map(({ from, to }) => ({ from, to, insert: "\n".repeat(to - from) })),
  );

const COMMENT_MARK = /%%|\$\$|<!--|-->/;
const besideComments = perStretch(({ text, prose }) =>
  COMMENT_MARK.test(text) ? prose.filter(({ from, to }) => COMMENT_MARK.test(text.slice(from, to))) : [],
);
const codeBesideComments = perStretch((stretch) => findCode(stretch.text, besideComments(stretch)));

const joined = (stretches: Placed[]): Outline => ({
  fences: gather(stretches, ({ fences }) => fences),
  headings: gather(stretches, ({ headings }) => headings),
  indented: gather(stretches, ({ indented }) => indented),
  unclosed: gather(stretches, ({ unclosed }) => unclosed),
  prose: gather(stretches, besideComments),
});

/** The range that holds `at`, among ranges in order. */
export function rangeAt<R extends Range>(ranges: R[], at: number): R | undefined {
  for (let low = 0, high = ranges.length; low < high;) {
    const middle = (low + high) >> 1;
    const range = ranges[middle] as R;
    if (at < range.from) high = middle;
    else if (at >= range.to) low = middle + 1;
    else return range;
  }
  return undefined;
}

/** Finds the next match at or after a place that only moves on, without searching any stretch twice. */
function finder(text: string, pattern: RegExp): (from: number) => number {
  let found = -1;
  return (from) => {
    pattern.lastIndex = from;
    if (found < from) found = pattern.exec(text)?.index ?? Infinity;
    return found;
  };
}

/** The rest of the block in which a comment ends, if it began in another. */
function restAfter(prose: Range[], { from, to }: Range): Range | undefined {
  const block = rangeAt(prose, to - 1);
  return block && block.from > from ? { from: to, to: block.to } : undefined;
}

/** Where the code is. A comment that ends inside a fence changes that for all that follows, which is parsed as needed. */
class Code {
  private origin = 0;
  private parsedTo = Infinity;
  private resumed = { to: 0, spans: [] as Range[] };

  constructor(
    private input: string,
    private outline: Outline,
    private spans: Range[],
  ) {}

  restartAt(origin: number): void {
    this.origin = this.parsedTo = origin;
  }

  /** Backticks in a comment pair with none outside it. */
  resumeAfter({ from, to }: Range): void {
    const { origin } = this;
    const rest = restAfter(this.outline.prose, { from: from - origin, to: to - origin });
    if (rest)
      this.resumed = { to: rest.to + origin, spans: findCode(this.input, [{ from: to, to: rest.to + origin }]) };
  }

  /** The fence or indented code that a place is in. */
  blockAt(place: number): Range | undefined {
    const { input, origin } = this;
    if (place >= this.parsedTo) {
      this.parsedTo = lineEnd(input, place + (place - origin)) + 1;
      const part = input.slice(origin, this.parsedTo);
      this.outline = outlineOf(part);
      this.spans = findCode(part, this.outline.prose);
    }
    const range = rangeAt(this.outline.fences, place - origin) ?? rangeAt(this.outline.indented, place - origin);
    return range && { from: range.from + origin, to: range.to + origin };
  }

  holds(place: number): boolean {
    if (this.blockAt(place)) return true;
    const { resumed } = this;
    return Boolean(place < resumed.to ? rangeAt(resumed.spans, place) : rangeAt(this.spans, place - this.origin));
  }
}

const openersIn = perStretch(({ text }) =>
  [...text.matchAll(/%(?=%)|\$(?=\$)|<!--/g)].map(({ index }) => ({ from: index, to: index + 2 })),
);

/** Comments and formulas, in order. `to` is infinite for one that is never closed, which is the last. */
function* hiddenRanges(text: string, openers: Range[], code: Code): Generator<Range> {
  const closers = { "%%": finder(text, /%%/g), $$: finder(text, /\$\$/g), "-->": finder(text, /-->/g) };
  const paragraphEnd = finder(text, /\n[ \t\r]*(?:\n|```|~~~)/g);
  const [newLine, nonSpace] = [finder(text, /\n/g), finder(text, /\S/g)];
  let passed = 0;
  for (const { from: at, to } of openers) {
    if (at < passed) continue;
    const mark = text.slice(at, to);
    passed = to;
    // Looking only so far back keeps a huge line from taking quadratic time.
    const near = text.slice(Math.max(0, at - 500), at);
    const before = near.slice(near.lastIndexOf("\n") + 1);
    if (code.holds(at) || before.endsWith("\\")) continue;
    const closer = mark === "%%" || mark === "$$" ? mark : "-->";
    const close = closers[closer](at + 2);
    const midLine = /[^\s>]/.test(before);
    // These may well be prose, such as "110%%" or "$$ - cheap", so they reach no further than their paragraph.
    const inline = mark === "%%" ? /\d$/.test(before) : midLine || (mark === "$$" && nonSpace(at + 2) < newLine(at));
    if (close === Infinity ? inline || midLine : inline && paragraphEnd(at) < close) continue;
    yield { from: at, to: close + closer.length };
    if (close === Infinity) return;
    passed = close + closer.length;
  }
}

/** Kanban's archive and settings, and Excalidraw's drawing. Each plugin rewrites or drops whatever follows them. */
const CLOSING_DATA = {
  kanban: /^(?:\*\*\*\s+## Archive\b|%% kanban:settings)/gm,
  excalidraw:
    /^(?:(?:%%|#)[ \t]*\r?\n){0,2}##? (?:Excalidraw Data|Text Elements|Drawing(?=\s+```(?:compressed-)?json))/gm,
};

const namesPlugin = perStretch(({ text }) => /kanban|excalidraw/i.test(text));

function closingData(text: string, stretches: Placed[], fences: Range[]): number {
  if (!/kanban|excalidraw/i.test(frontmatterOf(text)) && !stretches.some(({ stretch }) => namesPlugin(stretch)))
    return text.length;
  const patterns = [
    ...(text.includes("kanban-plugin") || text.includes("%% kanban:") ? [CLOSING_DATA.kanban] : []),
    ...(text.includes("excalidraw-plugin") || text.includes("# Excalidraw Data") ? [CLOSING_DATA.excalidraw] : []),
  ];
  const starts = patterns.flatMap((pattern) => [...text.matchAll(pattern)].map(({ index }) => index));
  return starts.reduce((first, at) => (rangeAt(fences, at) ? first : Math.min(first, at)), text.length);
}

/** The same as `scanNote`, pausing between stretches so that a long note need not hold up the interface. */
export function* scanInSteps(text: string): Generator<void, Note> {
  const stretches: Placed[] = [];
  for (const placed of stretchesOf(text, frontmatterOf(text).length)) if (stretches.push(placed) > 1) yield;
  return scanNote(text, { stretches });
}

/** Pass the scan of an earlier version of the note to reuse its work. */
export function scanNote(text: string, previous?: Pick<Note, "stretches">): Note {
  const start = frontmatterOf(text).length;
  const stretches = [...stretchesOf(text, start, previous?.stretches)];
  let found = joined(stretches);
  const code = new Code(text, found, gather(stretches, codeBesideComments));
  const hidden: Range[] = [];
  /** Comments that end inside a fence which they began before, and so would leave it open. */
  const spilling: Range[] = [];
  let end = text.length;
  for (const { from, to } of hiddenRanges(text, gather(stretches, openersIn), code)) {
    hidden.push({ from, to: Math.min(to, text.length) });
    if (to === Infinity) end = lineStart(text, from);
    else if (from < (code.blockAt(to - 1)?.from ?? 0)) {
      spilling.push({ from, to });
      code.restartAt(to);
    } else code.resumeAfter({ from, to });
  }
  const outlined = spilling.length > 0 ? [...stretchesOf(blankOut(text, spilling), start, stretches)] : stretches;
  if (outlined !== stretches) found = joined(outlined);
  const leftOpen = found.unclosed.findLast(({ to }) => !/\S/.test(text.slice(to, to + 4096)));
  if (leftOpen) end = Math.min(end, lineStart(text, leftOpen.from));
  const shown = ({ from }: Range): boolean => !rangeAt(hidden, from);
  const tree = once(() => treeOf(blankOut(text, [{ from: 0, to: start }, ...spilling])));
  return {
    text,
    fences: found.fences.filter(shown),
    headings: found.headings.filter(shown),
    indented: found.indented,
    hidden,
    start,
    end: Math.min(end, closingData(text, stretches, found.fences)),
    stretches,
    outlined,
    resumed: hidden.flatMap((comment) => restAfter(found.prose, comment) ?? []),
    parsed: {
      get tree() {
        return tree();
      },
    },
  };
}
