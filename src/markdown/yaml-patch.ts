/** Turns a change of value into the fewest splices, in the spelling and indentation that the user chose. */
import { applyEdits, lineEnd, lineStart, type TextEdit } from "./edits";
import type { Field, Spot } from "./field";
import { equal, isTable, keysOf, own, type Table } from "./plain";
import { readBlock, type Reading } from "./read-block";
import type { Scalar } from "./yaml-skeleton";
import type { Item } from "./yaml-tree";
import { isImplied, type Layout, writeAfterKey, writeInline, writeInlinePair, writeKey, writePair } from "./yaml-write";

/** Writes a new item to follow `last`. */
type NewItem = (last: Item, layout: Layout) => string;

class Patcher {
  private unit: string;

  constructor(private source: string) {
    this.unit = /^[ \t]+(?=[^\s#])/m.exec(source)?.[0] ?? "  ";
  }

  private layoutAt(offset: number): Layout {
    const before = this.source.slice(lineStart(this.source, offset), offset);
    return { indent: before.replace(/\S/g, " "), unit: this.unit };
  }

  /** Undefined where only rewriting the item around this spot will do. */
  change(
    field: Field | undefined,
    spot: Spot,
    before: unknown,
    after: unknown,
    parent?: Field,
  ): TextEdit[] | undefined {
    let edits: TextEdit[] | undefined;
    if (spot.children && isTable(before) && isTable(after)) edits = this.changeTable(field, spot, before, after);
    if (spot.children && Array.isArray(before) && Array.isArray(after))
      edits = this.changeList(field, spot, before, after);
    return edits ?? this.replace(field, spot, after, parent);
  }

  changeTable(field: Field | undefined, spot: Spot, before: Table, after: Table): TextEdit[] | undefined {
    const edits: TextEdit[] = [];
    const removed: Item[] = [];
    const added: NewItem[] = [];
    for (const key of keysOf(before, after)) {
      const [old, next] = [own(before, key), own(after, key)];
      if (equal(old, next)) continue;
      const child = spot.children?.get(key);
      if (child?.erase) edits.push(child.erase);
      const pair: NewItem = (last, layout) => {
        if (last.style === "flow") return writeInlinePair(field, key, next);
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
        else if (!item || item.style === "text") return undefined;
        else edits.push({ from: item.from, to: item.to, insert: pair(item, this.layoutAt(item.from)) });
      }
    }
    const moves = this.addAndRemove(spot, removed, added);
    // A star inside a removed line needs no edit of its own.
    const outlives = (edit: TextEdit): boolean => !moves?.some((move) => move.from <= edit.from && edit.from < move.to);
    return moves && [...edits.filter(outlives), ...moves];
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
      return (last.style === "dash" ? "- " : "") + writeInline(of, value, last.style === "flow");
    });
    const moves = this.addAndRemove(spot, removed, added);
    return moves && [...edits, ...moves];
  }

  private addAndRemove(spot: Spot, removed: Item[], added: NewItem[]): TextEdit[] | undefined {
    if (removed.length + added.length === 0) return [];
    const { source } = this;
    const items = itemsUnder(spot);
    const last = items.at(-1);
    const gone = new Set(removed.map((item) => item.from));
    if (!last || items.every((item) => gone.has(item.from) || item.style === "text")) return undefined;
    const edits: TextEdit[] = [];
    let anyKept = false;
    for (const [index, item] of items.entries()) {
      if (!gone.has(item.from)) {
        anyKept = true;
        continue;
      }
      const start = lineStart(source, item.from);
      const end = lineEnd(source, item.to);
      if (item.style === "flow") {
        const [from, to] = anyKept ? [items[index - 1]?.to, item.to] : [item.from, items[index + 1]?.from];
        edits.push({ from: from ?? item.from, to: to ?? item.to, insert: "" });
      } else if (item.style === "text" || source.slice(start, item.from).trim()) return undefined;
      else edits.push(anyKept ? { from: start - 1, to: end, insert: "" } : { from: start, to: end + 1, insert: "" });
    }
    if (added.length === 0) return edits;
    if (last.style === "text") return undefined;
    const layout = this.layoutAt(last.from);
    const [at, gap] = last.style === "flow" ? [last.to, ", "] : [lineEnd(source, last.to), `\n${layout.indent}`];
    return [...edits, { from: at, to: at, insert: added.map((write) => gap + write(last, layout)).join("") }];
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
    const tail = this.source.slice(to <= end ? to : node && node.from < end ? end : item.afterColon, end);
    const comment = tail.includes("#") ? tail : "";
    const insert = text.replace(/^.*/, (first) => first + comment);
    return [{ from: item.afterColon, to: Math.max(to, end), insert }];
  }

  private replaceScalar(field: Field | undefined, node: Scalar, value: unknown, flow: boolean): TextEdit {
    const typed = this.source.slice(node.from, node.to);
    const digits =
      typeof value === "number" ? /^(["'“‘]?)([+\-−–]?\s*\d+(?:,\d{3})*)(?=\s*\/|["'”’]?$)/.exec(typed) : null;
    if (!digits) return { from: node.from, to: node.to, insert: writeInline(field, value, flow) };
    const [whole, opening = "", old = ""] = digits;
    const signed = old.startsWith("+") || (field?.signed && !/^[1-9]/.test(old));
    const number = old.includes(",") ? Number(value).toLocaleString("en-US") : String(value);
    const insert = (signed && Number(value) > 0 ? "+" : "") + number;
    return { from: node.from + opening.length, to: node.from + whole.length, insert };
  }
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
  let edits = new Patcher(source).changeTable(field, reading.root, before, after as Table);
  if (!edits && Object.keys(before).length === 0) {
    const layout = { indent: "", unit: "  " };
    const pairs = Object.entries(after).map(([key, value]) => writePair(field, key, value, layout));
    edits = [{ from: source.length, to: source.length, insert: (source && "\n") + pairs.join("\n") }];
  }
  return edits && equal(readBlock(field, applyEdits(source, edits)).value, after) ? edits : undefined;
}
