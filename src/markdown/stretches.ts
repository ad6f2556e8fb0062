/** A note is read in stretches of a few pages, so that after an edit only those that changed are read again. */
import type { Tree } from "@lezer/common";
import type { Range } from "../text/edits";
import { treeOf } from "./dialect";
import { type Outline, outlineOf } from "./outline";

/**
 * Whole lines, starting with a top-level block or list item, where nothing above affects how they are read. Its places
 * count from its own start, so the same object serves wherever it is in later versions of the note.
 */
export interface Stretch extends Outline {
  text: string;
  /** The line that was found to start the next stretch. It is empty at the end of the note. */
  nextLine: string;
}

export interface Placed {
  from: number;
  stretch: Stretch;
}

const USUAL_LENGTH = 6000;

const afterLine = (text: string, at: number): number => text.indexOf("\n", at) + 1 || text.length;

/** A slice would keep its whole version of the note in memory. */
const copyOf = (slice: string): string => ` ${slice}`.slice(1);

function isAt(text: string, at: number, { text: own, nextLine }: Stretch): boolean {
  const end = at + own.length;
  return text.slice(at, end) === own && text.slice(end, afterLine(text, end)) === nextLine;
}

/** Where a stretch could start, after the first. */
function startsIn(text: string, tree: Tree): number[] {
  const starts: number[] = [];
  tree.iterate({
    enter({ name, from }) {
      if (name === "Document" || name.endsWith("List")) return true;
      // Whether a table starts here depends on the line after this one.
      if (name !== "Table" && text[from - 1] === "\n" && /\S/.test(text.charAt(from))) starts.push(from);
      return false;
    },
  });
  return starts;
}

/** Reads on to where a known stretch starts, if that is near, so that small edits leave no small stretches behind. */
function readStretch(text: string, from: number, length: number, isKnown: (at: number) => boolean): Stretch {
  for (let reach = length * 1.25; ; reach *= 4) {
    const part = copyOf(text.slice(from, afterLine(text, from + reach)));
    const tree = treeOf(part);
    const starts = startsIn(part, tree);
    const isLast = from + part.length === text.length;
    const end =
      starts.find((at) => isKnown(from + at)) ??
      (isLast ? part.length : (starts.findLast((at) => at <= length) ?? starts[0]));
    if (end === undefined) continue;
    return { ...outlineOf(part, tree, end), text: part.slice(0, end), nextLine: part.slice(end, afterLine(part, end)) };
  }
}

/** The stretches from `start` on. Those of an earlier version are used again wherever they are found. */
export function* stretchesOf(
  text: string,
  start: number,
  earlier: Placed[] = [],
  length = USUAL_LENGTH,
): Generator<Placed> {
  const last = earlier.at(-1);
  const growth = last ? text.length - last.from - last.stretch.text.length : 0;
  const afterLastEdit = new Map(earlier.map(({ from }, i) => [from + growth, i]));
  let next = 0;
  const knownAt = (at: number): number | undefined =>
    [next, next + 1, next + 2, afterLastEdit.get(at) ?? -1].find(
      (i) => earlier[i] && isAt(text, at, earlier[i].stretch),
    );
  for (let from = start; from < text.length;) {
    const known = knownAt(from);
    if (known !== undefined) next = known + 1;
    const stretch = earlier[known ?? -1]?.stretch ?? readStretch(text, from, length, (at) => knownAt(at) !== undefined);
    yield { from, stretch };
    from += stretch.text.length;
  }
}

/** Makes `read` run only once for each stretch. */
export function perStretch<T>(read: (stretch: Stretch) => T): (stretch: Stretch) => T {
  const known = new WeakMap<Stretch, T>();
  return (stretch) => {
    if (!known.has(stretch)) known.set(stretch, read(stretch));
    return known.get(stretch) as T;
  };
}

/** Where each list of a stretch's was last placed. Most stretches stay where they are from one version to the next. */
const lastPlaced = new WeakMap<Range[], { from: number; parts: Range[] }>();

function placedAt<R extends Range>(from: number, own: R[]): R[] {
  if (from === 0 || own.length === 0) return own;
  const last = lastPlaced.get(own);
  if (last?.from === from) return last.parts as R[];
  const parts = own.map((part) => ({ ...part, from: from + part.from, to: from + part.to }));
  lastPlaced.set(own, { from, parts });
  return parts;
}

/** What each stretch has of something, with its places in the note. */
export function gather<R extends Range>(stretches: Placed[], partsOf: (stretch: Stretch) => R[]): R[] {
  const all: R[] = [];
  for (const { from, stretch } of stretches) for (const part of placedAt(from, partsOf(stretch))) all.push(part);
  return all;
}
