/** Turns a change of value into the fewest splices, in the spelling and indentation that the user chose. */
import { applyEdits, type TextEdit } from "../text/edits";
import { equal, isTable, keysOf, own, type Table } from "../text/values";
import type { Item } from "../yaml/tree";
import type { Field, Spot } from "./field";
import { pairItems } from "./pair-items";
import { addAndRemove, commentsToMove, itemsUnder, type NewItem } from "./patch-items";
import { type BlockText, layoutAt, replaceValue } from "./patch-value";
import { readBlock, type Reading } from "./read-block";
import { isImplied, writeBlock, writeInline, writeInlinePair, writeKey, writeLike, writePair } from "./write-block";

/** The edits that turn `before` into `after` at a spot. Undefined where the item round it must be rewritten. */
function change(
  text: BlockText,
  field: Field | undefined,
  spot: Spot,
  before: unknown,
  after: unknown,
  parent?: Field,
): TextEdit[] | undefined {
  const kept = spot.children && (!text.rewrites || field?.keys);
  let edits: TextEdit[] | undefined;
  if (kept && isTable(before) && isTable(after)) edits = changeTable(text, field, spot, before, after);
  if (kept && Array.isArray(before) && Array.isArray(after)) edits = changeList(text, field, spot, before, after);
  return edits ?? replaceValue(text, field, spot, after, parent);
}

function changeTable(
  text: BlockText,
  field: Field | undefined,
  spot: Spot,
  before: Table,
  after: Table,
): TextEdit[] | undefined {
  const edits: TextEdit[] = [];
  const removed: Item[] = [];
  const added: NewItem[] = [];
  const renamed = new Set<string>();
  for (const [old, name] of field?.keys ? [] : renamesIn(before, after)) {
    const { key, style } = spot.children?.get(old)?.item ?? {};
    if (!key || key.text !== old) continue;
    const [typed, flow] = [text.source.slice(key.from, key.to), style !== "line"];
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
      const inner = change(text, field?.child?.(key), child, old, next, field);
      const { item } = child;
      if (inner) edits.push(...inner);
      else if (!item || (item.style === "text" && spot.node?.kind !== "scalar")) return undefined;
      else edits.push({ from: item.from, to: item.to, insert: pair(item, layoutAt(text, item.from)) });
    }
  }
  const moves = addAndRemove(text, spot, removed, added, field?.keys !== undefined);
  if (!moves) return undefined;
  edits.push(...moves);
  for (const [key, { erase, node }] of spot.children ?? []) {
    if (!erase) continue;
    const lost = edits.some(({ from, to }) => from <= erase.from && erase.from < to);
    const same = equal(before[key], after[key]);
    if (!same && !lost) edits.push(erase);
    // The edits remove the mark that implied this value, such as a starred skill, so write the value under its own key.
    if (same && lost && !node) return changeTable(text, field, spot, { ...before, [key]: undefined }, after);
  }
  return edits;
}

function changeList(
  text: BlockText,
  field: Field | undefined,
  spot: Spot,
  before: unknown[],
  after: unknown[],
): TextEdit[] | undefined {
  const of = field?.child?.(0);
  const edits: TextEdit[] = [];
  const items = before.flatMap((_, index) => spot.children?.get(index)?.item ?? []);
  if (items.length < before.length) return undefined;
  const removed = new Set(items);
  const added: NewItem[] = [];
  let reached = -1;
  for (const [index, old = -1] of pairItems(before, after).entries()) {
    const [child, value] = [spot.children?.get(old), after[index]];
    // Items are added only at the end, so all that follow a new or moved one are written again.
    if (child?.item && old > reached && added.length === 0) {
      const inner = equal(before[old], value) ? [] : change(text, of, child, before[old], value);
      if (!inner) return undefined;
      edits.push(...inner);
      removed.delete(child.item);
      reached = old;
    } else
      added.push(
        (last) =>
          (last.style === "dash" ? "- " : "") +
          writeInline(of, value, last.style !== "dash") +
          (last.style === "line" && spot.node?.kind === "map" ? ":" : "") +
          (child?.item ? commentsToMove(text, child.item, last) : ""),
      );
  }
  const moves = addAndRemove(text, spot, [...removed], added);
  return moves && [...edits, ...moves];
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

/** The splices that make a block say `after`, or undefined unless reading the result proves that they do. */
export function patchBlock<T extends object>(
  field: Field<T>,
  source: string,
  reading: Reading<T>,
  after: T,
): TextEdit[] | undefined {
  const before = (reading.value ?? {}) as Table;
  // A tab after spaces is part of a text, and no sample of the indentation.
  const unit = /^(?: +|\t[ \t]*)(?=[^\s#])/m.exec(source)?.[0] ?? "  ";
  for (const rewrites of [false, true]) {
    let edits = changeTable({ root: field, source, unit, rewrites }, field, reading.root, before, after as Table);
    if (!edits && Object.keys(before).length === 0)
      edits = [{ from: source.length, to: source.length, insert: (source && "\n") + writeBlock(field, after) }];
    if (edits && equal(readBlock(field, applyEdits(source, edits)).value, after)) return edits;
  }
  return undefined;
}
