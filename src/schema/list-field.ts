import * as z from "zod/mini";
import { type Item, itemsOf } from "../yaml/tree";
import type { Field } from "./field";
import { reportMisplaced } from "./misplaced-keys";
import { readPart, startChildren } from "./read-part";

/** Several values in order. With `commas: false`, one line of text is one value. */
export function list<T>(of: Field<T>, { commas = true } = {}): Field<T[]> {
  return {
    schema: z.array(of.schema),
    expects: "a list",
    hints: of.hints,
    item: of,
    keepsTags: of.keepsTags,
    child: () => of,
    read(spot, reader) {
      const { source } = reader;
      const children = startChildren(spot);
      const { node } = spot;
      const single = node.kind === "map" && of.keys && node.items.some((item) => of.keyFor?.(item.key?.text ?? ""));
      const values: unknown[] = [];
      for (const item of single ? [{ ...node, style: "text", value: node } as Item] : itemsOf(source, node, commas)) {
        if (item.style === "line" && reportMisplaced(item, reader, false)) continue;
        const child = { item: { ...item, key: undefined, afterColon: undefined }, node: wholeOf(source, item, of) };
        const value = readPart(of, child, reader);
        if (value !== undefined) children.set(values.push(value) - 1, child);
      }
      return values;
    },
  };
}

/** An item of a list of names may have a colon in it, which YAML took for a key's. */
function wholeOf(source: string, item: Item, of: Field): Item["value"] {
  const only =
    item.value?.kind === "map" && !item.value.flow && item.value.items.length === 1 ? item.value.items[0] : undefined;
  const { key, value, to } = item.key ? item : (only ?? item);
  if (!key || (only && of.keyFor?.(key.text))) return item.value;
  return value ? { ...key, style: "plain", to, text: source.slice(key.from, to) } : key;
}
