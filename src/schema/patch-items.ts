/** Adds items to a map or list, and removes them, in the style of their neighbours. */
import { lineEnd, lineStart, type TextEdit } from "../text/edits";
import { commentsIn, type Item, leadOf } from "../yaml/tree";
import type { Spot } from "./field";
import { type BlockText, commentLines, layoutAt } from "./patch-value";
import type { Layout } from "./write-block";

/** Writes a new item to follow `last`. */
export type NewItem = (last: Item, layout: Layout) => string;

/** A collection's items in source order, with those that no field reads and those typed a level up. */
export function itemsUnder({ node, children }: Spot): Item[] {
  const known = [...(children?.values() ?? [])].flatMap((child) => child.item ?? []);
  const all = node?.kind === "map" ? node.items : known;
  return [...all].sort((a, b) => a.from - b.from);
}

/** A removed item's comments go too, unless `keepsComments`. Undefined where the collection must be rewritten. */
export function addAndRemove(
  text: BlockText,
  spot: Spot,
  removed: Item[],
  added: NewItem[],
  keepsComments = false,
): TextEdit[] | undefined {
  if (removed.length + added.length === 0) return [];
  const { source } = text;
  const items = itemsUnder(spot);
  const gone = new Set(removed.map((item) => item.from));
  const lastKept = items.findLast((item) => !gone.has(item.from));
  // With nothing kept, the new items take the last one's place.
  let last = lastKept ?? (added.length > 0 ? items.at(-1) : undefined);
  const misfits = (item: Item): boolean => item.style === "text" && spot.node?.kind !== "scalar";
  // Entries that share one dash are followed by a new dash.
  if (lastKept?.style === "text" && spot.node?.kind === "list")
    last = spot.node.items.findLast((item) => item.from <= lastKept.from);
  if ((!last && spot.item) || (added.length > 0 && (!last || misfits(last)))) return undefined;
  const edits: TextEdit[] = [];
  let anyKept = false;
  for (const [index, item] of items.entries()) {
    if (!gone.has(item.from) || item === last) {
      anyKept = true;
      continue;
    }
    const start = lineStart(source, item.from);
    const end = lineEnd(source, item.to);
    const comments = keepsComments && item.style === "line" ? commentLines(text, item) : "";
    if (comments && standsAlone(text, item)) {
      edits.push({ from: start, to: end, insert: comments.slice(1) });
      anyKept = true;
    } else if (standsAlone(text, item))
      edits.push(
        anyKept
          ? { from: start - 1, to: end, insert: "" }
          : { from: start, to: Math.min(end + 1, source.length), insert: "" },
      );
    else if (item.style === "line" || item.style === "dash" || misfits(item)) return undefined;
    else {
      const previous = anyKept ? items[index - 1]?.to : undefined;
      const from = previous !== undefined && previous >= start ? previous : item.from;
      const comma = from < item.from ? "" : (/^\s*,[ \t]*/.exec(source.slice(item.to, end))?.[0] ?? "");
      edits.push({ from, to: item.to + comma.length, insert: "" });
    }
  }
  if (!last || added.length === 0) return edits;
  const layout = layoutAt(text, last.from);
  const inRow = isInRow(text, last);
  const gap = inRow ? ", " : `\n${last.style === "text" ? leadOf(text.source, last.from) : layout.indent}`;
  const insert = added.map((write) => write(last, layout)).join(gap);
  const at = inRow ? last.to : lineEnd(source, last.to);
  if (lastKept) return [...edits, { from: at, to: at, insert: gap + insert }];
  return [...edits, { from: last.from, to: keepsComments ? last.to : at, insert }];
}

const isInRow = (text: BlockText, item: Item): boolean =>
  item.style === "flow" || (item.style === "text" && !standsAlone(text, item));

/** The item's own comments, to end its line when it is written again after `last`. A row has no room for them. */
export function commentsToMove(text: BlockText, item: Item, last: Item): string {
  if (isInRow(text, last) || !standsAlone(text, item)) return "";
  const comments = commentsIn(text.source, item, lineEnd(text.source, item.to));
  return comments.map(({ from, to }) => ` ${text.source.slice(from, to)}`).join("");
}

/** Nothing shares the item's lines but its bullet, its comma and a comment. */
function standsAlone(text: BlockText, { from, to, style }: Item): boolean {
  return (
    (style === "text" ? /^\s*(?:(?:[*+]|\d+[.)])\s+)?$/ : /^\s*$/).test(leadOf(text.source, from)) &&
    /^[\s,]*(?:#|$)/.test(text.source.slice(to, lineEnd(text.source, to)))
  );
}
