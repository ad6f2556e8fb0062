/** The parts of a note that matter to us: its fences, its headings, and what Obsidian hides. */
import { type Tree, TreeFragment } from "@lezer/common";
import { parser } from "@lezer/markdown";
import { lineEnd, lineStart, type Range } from "./edits";
import { once } from "./plain";

export interface FencePlace extends Range {
  language: string;
  closed: boolean;
}

export interface Heading extends Range {
  level: number;
  title: string;
}

export interface Note {
  text: string;
  fences: FencePlace[];
  /** Only those at the top level. */
  headings: Heading[];
  /** Comments and maths. */
  hidden: Range[];
  /** Where the note starts, after any BOM and frontmatter. */
  start: number;
  /** The start of a fence, comment or formula that is never closed, else the note's length. */
  end: number;
  parsed: { input: string; tree: Tree };
}

const INLINE = ["Escape", "Entity", "InlineCode", "HTMLTag", "Emphasis", "HardBreak", "Link", "Image", "LinkEnd"];
export const blockParser = once(() => parser.configure({ remove: INLINE }));
const CONTAINERS = new Set(["Document", "Blockquote", "BulletList", "OrderedList", "ListItem"]);
const FRONTMATTER = /^\ufeff?(?:---[ \t]*\r?\n(?:[^]*?\n)??---[ \t]*(?:\r?\n|$))?/;

export const frontmatterOf = (text: string): string => FRONTMATTER.exec(text)?.[0] ?? "";

const blankOut = (text: string, { from, to }: Range): string =>
  text.slice(0, from) + "\n".repeat(to - from) + text.slice(to);

/** How many characters two texts share at one end. Whole slices compare far faster than characters. */
function shared(a: string, b: string, most: number, fromEnd: boolean): number {
  const part = (text: string, at: number, size: number): string =>
    fromEnd ? text.slice(text.length - at - size, text.length - at) : text.slice(at, at + size);
  let count = 0;
  for (let size = 4096; size >= 1; size >>= 3)
    while (count + size <= most && part(a, count, size) === part(b, count, size)) count += size;
  return count;
}

/** Parses again only around what changed. A state change and its log line are far apart, so two places are sought. */
function parse(input: string, previous?: Note["parsed"]): Note["parsed"] {
  if (!previous) return { input, tree: blockParser().parse(input) };
  const old = previous.input;
  if (old === input) return previous;
  const most = Math.min(old.length, input.length);
  const from = shared(old, input, most, false);
  // The parser would take reused text at the very start for the start of a line, which it may not have been.
  const tail = shared(old, input, Math.min(most - from, input.length - 1), true);
  const [toA, toB] = [old.length - tail, input.length - tail];
  let changes = [{ fromA: from, toA, fromB: from, toB }];
  const anchorA = from + 2048;
  const anchorB = anchorA + 256 < toA ? input.indexOf(old.slice(anchorA, anchorA + 256), anchorA - 1024) : -1;
  if (anchorB >= 0 && anchorB < toB) {
    const same = shared(old.slice(anchorA), input.slice(anchorB), Math.min(toA - anchorA, toB - anchorB), false);
    changes = [
      { fromA: from, toA: anchorA, fromB: from, toB: anchorB },
      { fromA: anchorA + same, toA, fromB: anchorB + same, toB },
    ];
  }
  const fragments = TreeFragment.applyChanges(TreeFragment.addTree(previous.tree), changes);
  return { input, tree: blockParser().parse(input, fragments) };
}

interface Outline extends Pick<Note, "fences" | "headings" | "end"> {
  /** Fenced and indented code, where comment marks mean nothing. */
  verbatim: Range[];
}

function outline(text: string, tree: Tree): Outline {
  const found: Outline = { fences: [], headings: [], verbatim: [], end: text.length };
  const runsToEnd = (to: number): boolean => !/\S/.test(text.slice(to, to + 4096));
  let nextFence = -1;
  tree.iterate({
    enter(node) {
      const { name, from, to } = node;
      if (name === "FencedCode") {
        const marks = node.node.getChildren("CodeMark");
        const language = /^[`~]+\s*(\S*)/.exec(text.slice(from, lineEnd(text, from)))?.[1] ?? "";
        found.fences.push({ language, from, to, closed: marks.length > 1 });
        if (marks.length < 2 && runsToEnd(to)) found.end = lineStart(text, from);
      } else if (name.includes("Heading") && node.matchContext(["Document"])) {
        const title = text
          .slice(from, lineEnd(text, from))
          .replace(/^#+\s*|\s+#+\s*$/g, "")
          .trim();
        found.headings.push({ from, to, level: Number(name.at(-1)), title });
      } else if (/^(?:HTML|ProcessingInstruction)Block$/.test(name) && runsToEnd(to)) {
        const html = text.slice(from, to);
        if (/^<(?:pre|script|style|textarea|\?)/i.test(html) && !/<\/(?:pre|script|style|textarea)>|\?>/i.test(html))
          found.end = lineStart(text, from);
      }
      if (name === "FencedCode" || name === "CodeBlock") found.verbatim.push({ from, to });
      if (!CONTAINERS.has(name)) return false;
      if (name === "Document") return true;
      // A long log is one list with no fence in it, so it is stepped over whole.
      if (nextFence < from) {
        const marks = /```|~~~/g;
        marks.lastIndex = from;
        nextFence = marks.exec(text)?.index ?? Infinity;
      }
      return nextFence < to;
    },
  });
  return found;
}

/** The range that holds `at`, among ranges in order. */
function rangeAt(ranges: Range[], at: number): Range | undefined {
  for (let low = 0, high = ranges.length; low < high;) {
    const middle = (low + high) >> 1;
    const range = ranges[middle] as Range;
    if (at < range.from) high = middle;
    else if (at >= range.to) low = middle + 1;
    else return range;
  }
  return undefined;
}

/** The next comment or formula at or after `from`. `to` is infinite if it is never closed. */
function nextHidden(text: string, from: number, verbatim: Range[]): Range | undefined {
  const openers = /%%|\$\$|<!--/g;
  openers.lastIndex = from;
  for (let match; (match = openers.exec(text));) {
    const at = match.index;
    const code = rangeAt(verbatim, at);
    if (code) openers.lastIndex = code.to;
    // Looking only so far back keeps a huge line from taking quadratic time.
    const near = text.slice(Math.max(0, at - 500), at);
    const before = near.slice(near.lastIndexOf("\n") + 1);
    if (code || before.endsWith("\\")) continue;
    const inCodeSpan =
      before.replace(/(`+)[^`]*?\1/g, "").includes("`") && text.slice(at, lineEnd(text, at)).includes("`");
    if (inCodeSpan) continue;
    const closer = match[0] === "<!--" ? "-->" : match[0];
    const close = text.indexOf(closer, at + 2);
    // In the middle of a line, these two reach no further than their paragraph.
    const inline = match[0] !== "%%" && /[^\s>]/.test(before);
    if (inline && (close < 0 || /\n\s*\n|\n\s*(?:```|~~~)/.test(text.slice(at, close)))) continue;
    return { from: at, to: close < 0 ? Infinity : close + closer.length };
  }
  return undefined;
}

// The parser knows neither frontmatter nor CR, and offsets must stay as they are.
const parserInput = (text: string): string =>
  blankOut(text, { from: 0, to: frontmatterOf(text).length }).replaceAll("\r\n", " \n");

/** The same as `scanNote`, pausing between blocks so that a long note need not hold up the interface. */
export function* scanInSteps(text: string): Generator<void, Note> {
  const input = parserInput(text);
  const partial = blockParser().startParse(input);
  for (let steps = 1; ; steps++) {
    const tree = partial.advance();
    if (tree) return scanNote(text, { parsed: { input, tree } });
    if (steps % 100 === 0) yield;
  }
}

/** Pass the scan of an earlier version of the note to reuse its work. */
export function scanNote(text: string, previous?: Pick<Note, "parsed">): Note {
  const start = frontmatterOf(text).length;
  let parsed = parse(parserInput(text), previous?.parsed);
  let found = outline(text, parsed.tree);
  const hidden: Range[] = [];
  let unclosed = text.length;
  for (let at = start, range; (range = nextHidden(text, at, found.verbatim)); at = range.to) {
    const { from, to } = range;
    if (to === Infinity) {
      unclosed = lineStart(text, from);
      // A stray mark inside a sentence may or may not hide what follows, so blocks there stay usable.
      if (!/[^\s>]/.test(text.slice(unclosed, from))) hidden.push({ from, to: text.length });
      break;
    }
    hidden.push(range);
    if (from < (rangeAt(found.fences, to - 1)?.from ?? 0)) {
      parsed = parse(blankOut(parsed.input, range), parsed);
      found = outline(text, parsed.tree);
    }
  }
  const shown = ({ from }: Range): boolean => !rangeAt(hidden, from);
  const end = Math.min(unclosed, found.end);
  return {
    text,
    fences: found.fences.filter(shown),
    headings: found.headings.filter(shown),
    hidden,
    start,
    end,
    parsed,
  };
}
