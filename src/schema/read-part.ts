/** What records, dictionaries and lists share in reading their parts. */
import type { Item, Scalar, YamlNode } from "../yaml/tree";
import type { Children, Field, Reader, Spot } from "./field";
import { reportRepeated } from "./repeated-keys";

/** `Rapier 3` and `Rapier = 3`, but not `Rapier - 3`, where the dash may or may not be a minus. */
export const NAME_THEN_NUMBER = /^([^\n]{0,199}?[^\s:=\-−–—])(?: ?[:=] *| +)([+\-−–]?\d+)$/;
const MAY_BE_SYNTAX = /^(?:null|[~&!])|#/;
export const NULL = /^(?:null|~)$/;

/** Gives the spot an empty map of children, to be filled as its parts are read. */
export const startChildren = (spot: Spot): Children => (spot.children = new Map<string | number, Spot>());

export const isUnquoted = (node?: YamlNode): node is Scalar =>
  node?.kind === "scalar" && (node.style === "plain" || node.style === "bare");

/** Where a tag can be no part of a value, `#` starts a comment even with no space after it. */
function dropComment(field: Field, node: Scalar, source: string): void {
  const typed = source.slice(node.from, node.to);
  const hash = typed.search(/(?:^|\s)#\D/);
  if (hash < 0 || typed.includes("\n") || (field.keepsTags && (hash > 0 || field.prose))) return;
  node.text = typed.slice(0, hash).trimEnd();
  node.to = node.from + node.text.length;
}

/** The value typed at a spot, or undefined if it is empty. */
export function readPart(field: Field, spot: Spot, reader: Reader): unknown {
  const { node } = spot;
  if (isUnquoted(node) && MAY_BE_SYNTAX.test(node.text)) {
    if (spot.item?.style !== "flow") dropComment(field, node, reader.source);
    if (!field.prose && spot.item?.key && NULL.test(node.text)) return undefined;
    if (!field.prose && /^(?:&\w+|!!\w+)(?:\s|$)/.test(node.text))
      reader.report(
        "error",
        node.from,
        "Blocks have no YAML anchors or tags. Write the value out, or put it in quotes.",
      );
  }
  return node && field.read(Object.assign(spot, { node }), reader);
}

/** Adds a spot for the item under `id`. If that is taken, reports the repeat and returns undefined. */
export function addChild(
  children: Children,
  id: string,
  item: Item,
  reader: Reader,
  field?: Field,
  taken = children.get(id),
) {
  if (taken?.item) return void reportRepeated(taken.item, item, field, reader);
  const spot: Spot = { item, node: item.value };
  children.set(id, spot);
  return spot;
}
