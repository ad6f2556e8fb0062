/** Turns a change of value into the fewest splices, in the spelling and indentation that the user chose. */
import { applyEdits, lineEnd, lineStart, type TextEdit } from "../text/edits";
import { equal, isTable, keysOf, own, type Table } from "../text/values";
import { commentsIn, indentAt, type Item, leadOf, type Scalar } from "../yaml/tree";
import type { Field, Spot } from "./field";
import { readBlock, type Reading } from "./read-block";
import {
  isImplied,
  type Layout,
  writeAfterKey,
  writeBlock,
  writeInline,
  writeInlinePair,
  writeKey,
  writeLike,
  writePair,
} from "./write-block";

/** Writes a new item to follow `last`. */
type NewItem = (last: Item, layout: Layout) => string;

class Patcher {
  private unit: string;

  /** With `rewrites`, a changed collection is written afresh, with its comments below it. */
  constructor(
    private root: Field,
    private source: string,
    private rewrites: boolean,
  ) {
    this.unit = /^[ \t]+(?=[^\s#])/m.exec(source)?.[0] ?? "  ";
  }

  private before(offset: number): string {
    return leadOf(this.source, offset);
  }

  private layoutAt(offset: number): Layout {
    return { indent: indentAt(this.source, offset), unit: this.unit, root: this.root };
  }

  /** The comments on the item's lines from `from` on, each on a new line. */
  private commentLines(item: Item, from = item.from): string {
    const { source } = this;
    return commentsIn(source, item, lineEnd(source, item.to))
      .filter((comment) => comment.from >= from)
      .map((comment) => `\n${indentAt(source, item.from)}${source.slice(comment.from, comment.to)}`)
      .join("");
  }

  /** Undefined where only rewriting the item around this spot will do. */
  change(
    field: Field | undefined,
    spot: Spot,
    before: unknown,
    after: unknown,
    parent?: Field,
  ): TextEdit[] | undefined {
    const kept = spot.children && (!this.rewrites || field?.keys);
    let edits: TextEdit[] | undefined;
    if (kept && isTable(before) && isTable(after)) edits = this.changeTable(field, spot, before, after);
    if (kept && Array.isArray(before) && Array.isArray(after)) edits = this.changeList(field, spot, before, after);
    return edits ?? this.replace(field, spot, after, parent);
  }

  changeTable(field: Field | undefined, spot: Spot, before: Table, after: Table): TextEdit[] | undefined {
    const edits: TextEdit[] = [];
    const removed: Item[] = [];
    const added: NewItem[] = [];
    const renamed = new Set<string>();
    for (const [old, name] of field?.keys ? [] : renamesIn(before, after)) {
      const { key, style } = spot.children?.get(old)?.item ?? {};
      if (!key || key.text !== old) continue;
      const [typed, flow] = [this.source.slice(key.from, key.to), style !== "line"];
      const insert = key.style === "quoted" ? writeLike(typed, undefined, name, flow) : writeKey(field, name, flow);
      edits.push({ from: key.from, to: key.to, insert });
      renamed.add(old).add(name);
    }
    for (const key of keysOf(before, after)) {
      const [old, next] = [own(before, key), own(after, key)];
      if (equal(old, next) || renamed.has(key)) continue;
      const child = spot.children?.get(key);
      const pair: NewItem = (last, layout) => {
        if (last.style === "flow" || last.style === "text") return writeInlinePair(field, key, next);
        if (last.style === "line") return writePair(field, key, next, layout);
        if (isImplied(field, key, next)) return `- ${writeKey(field, key, false)}`;
        return `- ${writePair(field, key, next, { ...layout, indent: `${layout.indent}  ` })}`;
      };
      if (next === undefined) removed.push(...(child?.item ? [child.item] : child?.node ? itemsUnder(child) : []));
      else if (!child?.item && !child?.node) added.push(pair);
      else {
        const inner = this.change(field?.child?.(key), child, old, next, field);
        const { item } = child;
        if (inner) edits.push(...inner);
        else if (!item || (item.style === "text" && spot.node?.kind !== "scalar")) return undefined;
        else edits.push({ from: item.from, to: item.to, insert: pair(item, this.layoutAt(item.from)) });
      }
    }
    const moves = this.addAndRemove(spot, removed, added, field?.keys !== undefined);
    if (!moves) return undefined;
    edits.push(...moves);
    for (const [key, { erase, node }] of spot.children ?? []) {
      if (!erase) continue;
      const lost = edits.some(({ from, to }) => from <= erase.from && erase.from < to);
      const same = equal(before[key], after[key]);
      if (!same && !lost) edits.push(erase);
      // What only a lost mark said now needs a key of its own.
      if (same && lost && !node) return this.changeTable(field, spot, { ...before, [key]: undefined }, after);
    }
    return edits;
  }

  private changeList(
    field: Field | undefined,
    spot: Spot,
    before: unknown[],
    after: unknown[],
  ): TextEdit[] | undefined {
    const of = field?.child?.(0);
    const edits: TextEdit[] = [];
    const removed: Item[] = [];
    let next = 0;
    for (const [index, old] of before.entries()) {
      const child = spot.children?.get(index);
      if (!child?.item) return undefined;
      if (equal(old, after[next])) next++;
      else if (before.length !== after.length) removed.push(child.item);
      else {
        const inner = this.change(of, child, old, after[next++]);
        if (!inner) return undefined;
        edits.push(...inner);
      }
    }
    const added = after.slice(next).map((value): NewItem => (last) => {
      return (
        (last.style === "dash" ? "- " : "") +
        writeInline(of, value, last.style !== "dash") +
        (last.style === "line" && spot.node?.kind === "map" ? ":" : "")
      );
    });
    const moves = this.addAndRemove(spot, removed, added);
    return moves && [...edits, ...moves];
  }

  /** A comment goes with the item that it is about, unless `keepsComments`. */
  private addAndRemove(spot: Spot, removed: Item[], added: NewItem[], keepsComments = false): TextEdit[] | undefined {
    if (removed.length + added.length === 0) return [];
    const { source } = this;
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
      const comments = keepsComments && item.style === "line" ? this.commentLines(item) : "";
      if (comments && this.standsAlone(item)) {
        edits.push({ from: start, to: end, insert: comments.slice(1) });
        anyKept = true;
      } else if (this.standsAlone(item))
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
    const layout = this.layoutAt(last.from);
    const inRow = last.style === "flow" || (last.style === "text" && !this.standsAlone(last));
    const gap = inRow ? ", " : `\n${last.style === "text" ? this.before(last.from) : layout.indent}`;
    const insert = added.map((write) => write(last, layout)).join(gap);
    const at = inRow ? last.to : lineEnd(source, last.to);
    return [...edits, lastKept ? { from: at, to: at, insert: gap + insert } : { from: last.from, to: last.to, insert }];
  }

  /** Nothing shares the item's lines but its bullet, its comma and a comment. */
  private standsAlone({ from, to, style }: Item): boolean {
    return (
      (style === "text" ? /^\s*(?:(?:[*+]|\d+[.)])\s+)?$/ : /^\s*$/).test(this.before(from)) &&
      /^[\s,]*(?:#|$)/.test(this.source.slice(to, lineEnd(this.source, to)))
    );
  }

  private replace(
    field: Field | undefined,
    { node, item }: Spot,
    value: unknown,
    parent?: Field,
  ): TextEdit[] | undefined {
    const flow = item?.style === "flow";
    const simple = typeof value !== "object" && !(typeof value === "string" && value.includes("\n"));
    if (simple && node?.kind === "scalar" && node.style !== "lines")
      return [this.replaceScalar(field, node, value, flow || item?.style === "text")];
    if (!item || item.style === "text" || value === null) return undefined;
    if (!item.key) return node && [{ from: node.from, to: node.to, insert: writeInline(field, value, flow) }];
    if (item.afterColon === undefined) return undefined;
    const layout = this.layoutAt(item.key.from);
    const text = flow ? ` ${writeInline(field, value, true)}` : writeAfterKey(field, value, layout, parent);
    const end = lineEnd(this.source, item.afterColon);
    const to = node?.to ?? item.afterColon;
    if (flow) return [{ from: item.afterColon, to, insert: text }];
    // A comment on the key's line stays on it.
    const tail = this.source.slice(to <= end ? to : item.afterColon, end);
    const hash = tail.search(to <= end ? /#/ : /\s#(?:\s|$)/);
    const comment = hash < 0 ? "" : tail.slice(tail.slice(0, hash).trimEnd().length);
    // So does a `|` that the user typed with no `-`.
    const plainBar = node?.kind === "scalar" && /^\|(?!-)/.test(this.source.slice(node.from, node.from + 2));
    const firstLine = (first: string): string => (plainBar && first === " |-" ? " |" : first) + comment;
    const insert = text.replace(/^.*/, firstLine) + this.commentLines(item, end);
    return [{ from: item.afterColon, to: lineEnd(this.source, to), insert }];
  }

  private replaceScalar(field: Field | undefined, node: Scalar, value: unknown, flow: boolean): TextEdit {
    const typed = this.source.slice(node.from, node.to);
    if (typeof value === "string")
      return { from: node.from, to: node.to, insert: writeLike(typed, field, value, flow) };
    const digits =
      typeof value === "number" ? /^(["'“‘]?)([+\-−–]?\s*\d+(?:,\d{3})*)(?=\s*\/|["'”’,]?$)/.exec(typed) : null;
    if (!digits) return { from: node.from, to: node.to, insert: writeInline(field, value, flow) };
    const [whole, opening = "", old = ""] = digits;
    const signed = old.startsWith("+") || (field?.signed && !/^[1-9]/.test(old));
    const number = old.includes(",") ? Number(value).toLocaleString("en-US") : String(value);
    const insert = (signed && Number(value) > 0 ? "+" : "") + number;
    return { from: node.from + opening.length, to: node.from + whole.length, insert };
  }
}

/** Pairs each name that goes with the new name that has its value, as long as they come in the same order. */
function renamesIn(before: Table, after: Table): [string, string][] {
  const onlyIn = (one: Table, other: Table): string[] =>
    Object.keys(one).filter((key) => one[key] !== undefined && own(other, key) === undefined);
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  return gone.flatMap((old, i): [string, string][] => {
    const name = come[i];
    return name !== undefined && equal(before[old], after[name]) ? [[old, name]] : [];
  });
}

/** A collection's items in source order, with those that no field reads and those typed a level up. */
function itemsUnder({ node, children }: Spot): Item[] {
  const known = [...(children?.values() ?? [])].flatMap((child) => child.item ?? []);
  const all = node?.kind === "map" ? node.items : known;
  return [...all].sort((a, b) => a.from - b.from);
}

/** The splices that make a block say `after`, or undefined unless reading the result proves that they do. */
export function patchBlock<T extends object>(
  field: Field<T>,
  source: string,
  reading: Reading<T>,
  after: T,
): TextEdit[] | undefined {
  const before = (reading.value ?? {}) as Table;
  for (const rewrites of [false, true]) {
    let edits = new Patcher(field, source, rewrites).changeTable(field, reading.root, before, after as Table);
    if (!edits && Object.keys(before).length === 0)
      edits = [{ from: source.length, to: source.length, insert: (source && "\n") + writeBlock(field, after) }];
    if (edits && equal(readBlock(field, applyEdits(source, edits)).value, after)) return edits;
  }
  return undefined;
}
