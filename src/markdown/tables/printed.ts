/** The tables and lists in a passage of Markdown, with their cells and items as they were typed. */
import type { SyntaxNode } from "@lezer/common";
import { applyEdits, lineEnd, lineStart, type Range } from "../../text/edits";
import { cellsOf, treeOf } from "../dialect";
import { DAY, ENTRY } from "../log";
import { findIds } from "../markup";
import { outlineOf } from "../outline";
import { comesAfter, rowsCarriedOn } from "./table-parts";

export interface Item {
  text: string;
  /** What an ordered list prints before it. */
  number?: number;
}

interface Placed extends Range {
  /** The paragraph before it, which may name its dice. */
  caption: string;
  /** The few paragraphs before that, since the last table. */
  earlier: string[];
  /** The paragraph after it, unless that is the caption of the next. */
  below?: string;
  /** The block ids that lead to it. */
  ids: string[];
  /** How many quotes and unseen elements it is in. */
  depth: number;
  /** One of them is folded or unseen. */
  folded: boolean;
}

export interface PrintedTable extends Placed {
  kind: "table";
  header: string[];
  rows: string[][];
  /** Its header and the dashes under it differ in width, so Markdown does not take it for a table. */
  malformed?: boolean;
}

export interface PrintedList extends Placed {
  kind: "list";
  items: Item[];
  /** It is inside an item, so only that item's block id leads to it. */
  nested?: boolean;
}

export type Printed = PrintedTable | PrintedList;

interface Block {
  node: SyntaxNode;
  /** How many quotes it is in. */
  depth: number;
  folded: boolean;
}

const MAX_QUOTES = 20;
const MOST_EARLIER = 4;
const DASHES = /^(?=.*\|)(?=.*-)[-:| ]+$/;
/** Markdown has no list marker such as `2-3.`, but people write lists with them. */
const RANGE_MARKER = /^\d+ ?[-–—] ?\d+[.):] /;

const FOLD = /^>\s*\[![^[\]\n]*\]-/;
const WRAPPER = /<(\/?)((?:details|div)\b[^<>]*)/gi;

function blocksIn(text: string, parent: SyntaxNode, depth = 0, folded = false): Block[] {
  const blocks: Block[][] = [];
  for (let node = parent.firstChild; node; node = node.nextSibling)
    if (node.name === "Blockquote" && depth < MAX_QUOTES)
      blocks.push(blocksIn(text, node, depth + 1, folded || FOLD.test(text.slice(node.from, node.to))));
    else if (node.name !== "QuoteMark") blocks.push([{ node, depth, folded }]);
  return blocks.flat();
}

/** Markdown does not nest what stands between `<details>` and its end, so the tags are counted. */
function blocksOf(text: string): Block[] {
  const areUnseen: boolean[] = [];
  return blocksIn(text, treeOf(text).topNode).map(({ node, depth, folded }) => {
    const unseen = areUnseen.filter(Boolean).length;
    for (const [, slash, tag = ""] of text.slice(node.from, node.to).matchAll(WRAPPER))
      if (slash) areUnseen.pop();
      else if (areUnseen.length < MAX_QUOTES) areUnseen.push(/^details|\bhidden|display: ?none/i.test(tag));
    return { node, depth: depth + unseen, folded: folded || unseen > 0 };
  });
}

const linesOf = (text: string, { from, to }: Range): string[] =>
  text
    .slice(from, to)
    .split("\n")
    .map((line) => line.replace(/^[>\s]+/, ""));

const cellsIn = (text: string, row: SyntaxNode): string[] =>
  cellsOf(text, row).map(({ from, to }) => text.slice(from, to).replaceAll("\\|", "|").trim());

function tableAt(text: string, node: SyntaxNode, place: Placed): PrintedTable {
  const header = cellsIn(text, node.getChild("TableHeader") ?? node);
  const lines = node.getChildren("TableRow");
  // Prose that follows with no blank line is not a row, and after it only a line that starts with a bar is one.
  const prose = lines.findIndex((row) => !row.getChild("TableDelimiter"));
  const rows = lines
    .filter((row, i) => prose < 0 || i < prose || text[row.from] === "|")
    .map((row) => cellsIn(text, row).slice(0, header.length));
  const below = lines[prose] && text.slice(lines[prose].from, lines[prose].to);
  return { ...place, kind: "table", header, rows, below };
}

/** An item's wrapped lines are part of it, unless one starts with a range of its own. */
function itemsFrom(lines: string[], number?: number): Item[] {
  const items: string[][] = [[]];
  for (const line of lines)
    if (RANGE_MARKER.test(line) || (items.length > 1 && /^\d+[.)] /.test(line))) items.push([line]);
    else items.at(-1)?.push(line);
  return items
    .map((each, i) => ({ text: each.join(" ").replace(/^\[\D\](?: |$)/, ""), number: i === 0 ? number : undefined }))
    .filter((item, i) => i > 0 || item.text || items.length === 1);
}

function itemAt(text: string, item: SyntaxNode): Item[] {
  const number = parseInt(text.slice(item.firstChild?.from, item.firstChild?.to));
  const blocks = blocksIn(text, item).slice(1);
  const first = blocks[0]?.node;
  // In `- 6. Geese`, Markdown sees a second list.
  // HTML is kept, since its tags may hide the paragraphs between them.
  const own = blocks.filter(
    ({ node }) => /^(?:Paragraph|HTMLBlock)$/.test(node.name) || (node === first && node.name !== "BulletList"),
  );
  return itemsFrom(
    own.flatMap(({ node }) => linesOf(text, node)),
    Number.isNaN(number) ? undefined : number,
  );
}

const itemsAt = (text: string, node: SyntaxNode): Item[] =>
  node.name === "Paragraph"
    ? itemsFrom(linesOf(text, node))
    : node.getChildren("ListItem").flatMap((item) => itemAt(text, item));

/** The lists inside items that have a block id. */
const nestedLists = (text: string, list: SyntaxNode, place: Placed): PrintedList[] =>
  list.getChildren("ListItem").flatMap((item) => {
    const inner = item.getChild("BulletList") ?? item.getChild("OrderedList");
    const caption = text.slice(item.from, inner?.from ?? item.from).trimEnd();
    const ids = findIds(caption).map(({ id }) => id);
    if (!inner || ids.length === 0) return [];
    return {
      ...place,
      kind: "list",
      from: inner.from,
      to: inner.to,
      caption,
      earlier: [],
      ids,
      items: itemsAt(text, inner),
      nested: true,
    };
  });

function isLog(text: string, { from, to }: Range, caption: string): boolean {
  const list = text.slice(from, to);
  return ENTRY.test(list) && (DAY.test(caption.slice(caption.lastIndexOf("\n") + 1)) || list.includes(" → "));
}

/** A table that Markdown missed, because it follows straight on from a paragraph or is malformed. */
function tableInParagraph(lines: string[], place: Placed): PrintedTable | undefined {
  const header = lines.findIndex((line, i) => line.includes("|") && DASHES.test(lines[i + 1] ?? ""));
  if (header < 0) return undefined;
  const text = lines.slice(header).join("\n");
  const caption = lines.slice(0, header).join("\n") || place.caption;
  const node = treeOf(text).topNode.getChild("Table");
  return node?.from === 0
    ? tableAt(text, node, { ...place, caption })
    : { ...place, kind: "table", header: [], rows: [], malformed: true };
}

/** Rows that a blank line or a remark has cut off from their table, so that Markdown takes them for a paragraph. */
function strayRows(table: PrintedTable, lines: string[], adjoins: boolean): string[][] | undefined {
  const start = lines.findIndex((line) => line.includes("|"));
  if (start < 0 || table.malformed) return undefined;
  const dashes = `${"|-".repeat(table.header.length)}|`;
  const text = [dashes.replaceAll("-", "x"), dashes, ...lines.slice(start)].join("\n");
  const node = treeOf(text).topNode.getChild("Table");
  const rows = node ? tableAt(text, node, table).rows : [];
  return comesAfter(table, rows[0]) || (adjoins && lines[0]?.startsWith("|")) ? rows : undefined;
}

/** The list that later items may still belong to. */
interface OpenList {
  list: PrintedList;
  ordered: boolean;
  /** Prose has come since, so only the next number carries it on. */
  interrupted: boolean;
}

function gather(text: string, idLines: number[]): Printed[] {
  const found: Printed[] = [];
  let open: OpenList | undefined;
  let caption = "";
  let earlier: string[] = [];
  let idsPassed = 0;
  for (const { node, depth, folded } of blocksOf(text)) {
    const { name, from, to } = node;
    for (; (idLines[idsPassed] ?? Infinity) < from; idsPassed++) open = undefined;
    const place = { from, to, caption, earlier: earlier.slice(-MOST_EARLIER), ids: [], depth, folded };
    const lines = name === "Paragraph" ? linesOf(text, node) : [];
    const table = name === "Table" ? tableAt(text, node, place) : tableInParagraph(lines, place);
    const isList = name.endsWith("List") || RANGE_MARKER.test(lines[0] ?? "");
    const aside = open !== undefined && depth > open.list.depth && !open.interrupted;
    const last = found.at(-1);
    const more =
      last?.kind === "table" &&
      (table ? rowsCarriedOn(last, table) : strayRows(last, lines, !/[^>\s]/.test(text.slice(last.to, from))));
    if (more) {
      for (const row of more) last.rows.push(row);
      last.to = to;
      last.below = undefined;
    } else if (table) {
      found.push(table);
      open = undefined;
    } else if (!isList) {
      if (open && !aside) open.interrupted = true;
    } else if (!isLog(text, node, caption)) {
      const items = itemsAt(text, node);
      const ordered = name !== "BulletList";
      const next = (open?.list.items.at(-1)?.number ?? NaN) + 1;
      if (open?.ordered === ordered && open.list.depth === depth && (!open.interrupted || items[0]?.number === next)) {
        for (const item of items) open.list.items.push(item);
        open.list.to = to;
        open.interrupted = false;
      } else {
        const list: PrintedList = { ...place, kind: "list", items };
        found.push(list);
        // Bullets between numbered items are notes on them.
        if (open?.ordered && !ordered) open.interrupted = true;
        else if (!aside) open = { list, ordered, interrupted: false };
      }
      for (const list of nestedLists(text, node, place)) found.push(list);
    }
    if (last && last !== found.at(-1) && last.below === caption && !/\babove\b/.test(caption)) last.below = undefined;
    else if (last && !table && !isList && !more && lines.length > 0) last.below ??= lines.join("\n");
    if (table || more) earlier = [];
    else if (caption) earlier.push(caption);
    caption = more ? "" : lines.join("\n");
  }
  return found;
}

/** An id names the table or list that it is in or comes straight after, or whose quote it comes after. */
function assignIds(text: string, ids: (Range & { id: string })[], found: Printed[]): void {
  const blocks = found.filter((block) => block.kind === "table" || !block.nested);
  let index = -1;
  let reach = 0;
  const after = /(?:\s*>.*)*\s*/y;
  for (const { from: at, id } of ids) {
    while ((blocks[index + 1]?.from ?? Infinity) <= at) {
      after.lastIndex = reach = blocks[++index]?.to ?? 0;
      reach += after.exec(text)?.[0].length ?? 0;
    }
    if (at <= reach) blocks[index]?.ids.push(id);
  }
}

export const isBullets = (printed: Printed): boolean =>
  printed.kind === "list" && printed.items.every(({ number }) => number === undefined);

/** Bullets in a callout straight above a list are notes on it, so that list comes first. */
function withNotesAfter(found: Printed[]): Printed[] {
  const index = found.findIndex(({ depth }) => depth < (found[0]?.depth ?? 0));
  const list = found[index];
  const hasNotes = list?.kind === "list" && !list.caption && found.slice(0, index).every(isBullets);
  return hasNotes ? [list, ...found.filter((each) => each !== list)] : found;
}

export function printedIn(passage: string): Printed[] {
  const lines = passage.split("\n").map((line) => line.trimEnd());
  // A list that is indented from its first item would be taken for code.
  const start = lines.findIndex((line) => line && !line.startsWith("#"));
  const indent = /^\s+(?=(?:[-*+]|\d+[.)]) )/.exec(lines[start] ?? "")?.[0] ?? "";
  const text = lines
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
    .join("\n")
    // The parser would take a numbered item straight after a bullet for more of that bullet.
    .replace(/^[> \t]*[-*+] .*\n(?=([> ]*)\d+[.)] )/gm, "$&$1\n");
  const ids = text.includes("^") ? findIds(text, outlineOf(text).prose) : [];
  // An id on a line of its own would be taken for one more row, or for the end of the last item.
  const alone = ids.filter(
    ({ from, to }) => to === lineEnd(text, to) && !/[^> \t]/.test(text.slice(lineStart(text, from), from)),
  );
  const withoutIds = applyEdits(
    text,
    alone.map(({ from, to }) => ({ from, to, insert: " ".repeat(to - from) })),
  );
  const found = gather(
    withoutIds,
    alone.map(({ from }) => from),
  );
  assignIds(text, ids, found);
  return withNotesAfter(found);
}
