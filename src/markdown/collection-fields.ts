import * as z from "zod/mini";
import { lineEnd, lineNumber, lineStart } from "./edits";
import { type Field, offsetOf, type Reader, type Spot } from "./field";
import { fold, nearMiss, quote, spellKey } from "./names";
import { own, type Table } from "./plain";
import { MAX_NAME } from "./scalar-fields";
import { entriesOf, type Item, itemsOf, resplit, type Scalar } from "./yaml-tree";

type Children = NonNullable<Spot["children"]>;

/** Not `Rapier - 3`, where the dash may or may not be a minus. */
const NAME_THEN_NUMBER = /^([^\n]{0,199}?[^\s:=\-−–—])(?: ?[:=] *| +)([+\-−–]?\d+)$/;
const NAME_THEN_LAST_COLON = /^(.*\S): +([^:]+)$/;

const adopt = (spot: Spot): Children => (spot.children = new Map<string | number, Spot>());

const readSpot = (field: Field, spot: Spot, reader: Reader): unknown =>
  spot.node && field.read(spot as Parameters<Field["read"]>[0], reader);

/** Files the entry under `id`, unless that is taken. */
function claim(children: Children, id: string, item: Item, reader: Reader, taken = children.get(id)): Spot | undefined {
  if (!taken) {
    const spot = { item, node: item.value };
    children.set(id, spot);
    return spot;
  }
  if (reader.full()) return undefined;
  const { source } = reader;
  const first = lineNumber(source, offsetOf(taken));
  const from = lineStart(source, item.from);
  const alone = item.style !== "flow" && item.style !== "text" && !source.slice(from, item.from).trim();
  const fix = { label: "Remove this one", edit: { from: from - 1, to: lineEnd(source, item.to), insert: "" } };
  const message = `${quote(item.key?.text ?? id)} is given twice: it is also on line ${first}.`;
  reader.report("error", item.from, message, alone && from > 0 ? fix : undefined);
  return undefined;
}

export interface RecordOptions<T> {
  required?: (keyof T & string)[];
  aliases?: Record<string, keyof T & string>;
  /** A nested record whose keys may also be typed at this level. */
  hoist?: keyof T & string;
  /** An unknown key is an error, since ignoring it would change a result. */
  closed?: boolean;
  /** Reads what one field implies about another. */
  finish?: (value: Table, children: Children, reader: Reader, at: number) => void;
}

export type Fields<T> = { [K in keyof Required<T>]: Field<NonNullable<T[K]>> };

/** A map with fixed keys. */
export function record<T>(typedFields: Fields<T>, options: RecordOptions<T> = {}): Field<T> {
  const fields = typedFields as Record<string, Field>;
  const keys = Object.keys(fields);
  const spellings = [...keys.map(spellKey), ...Object.keys(options.aliases ?? {})];
  const targets = [...keys, ...Object.values(options.aliases ?? {})];
  const byFold = new Map(spellings.map((spelling, i) => [fold(spelling), targets[i]]));
  const hoisted = options.hoist && fields[options.hoist];
  const required = new Set<string>(options.required);
  const shape = Object.entries(fields).map(([key, { schema }]) => [
    key,
    required.has(key) ? schema : z.optional(schema),
  ]);

  function reportUnknown(key: Scalar, item: Item, reader: Reader): void {
    const known = [...spellings, ...(hoisted?.keys?.map(spellKey) ?? [])];
    if (item.afterColon === undefined && !item.value) {
      const start = known
        .filter((word) => key.text.toLowerCase().startsWith(word))
        .sort((a, b) => b.length - a.length)[0];
      const at = key.from + (start?.length ?? 0);
      const fix = start ? { label: "Add the colon", edit: { from: at, to: at, insert: ":" } } : undefined;
      return reader.report("error", key.from, `${quote(key.text)} needs a key and a colon before its value.`, fix);
    }
    const meant = reader.full() ? undefined : nearMiss(known, key.text);
    if (meant) {
      const fix = { label: `Change to ${meant}`, edit: { from: key.from, to: key.to, insert: meant } };
      reader.report("error", key.from, `${quote(key.text)} is not a key here. Did you mean ${quote(meant)}?`, fix);
    } else if (options.closed)
      reader.report("error", key.from, `${quote(key.text)} is none of ${keys.map(spellKey).join(", ")}.`);
    else
      reader.report(
        "notice",
        key.from,
        `${quote(key.text)} is not a key of this block. It is kept, and has no effect.`,
      );
  }

  return {
    schema: z.object(Object.fromEntries(shape) as Record<string, z.ZodMiniType>) as unknown as z.ZodMiniType<T>,
    expects: `lines of “key: value”, such as ${quote(`${spellings[0]}: …`)}`,
    keys,
    child: (key) => own(fields, String(key)),
    keyFor: (typed) => byFold.get(fold(typed)),
    read(spot, reader) {
      const children = adopt(spot);
      const strays: Item[] = [];
      const unknown: Children = new Map();
      for (const entry of entriesOf(reader.source, spot.node)) {
        const item = entry.value || entry.afterColon ? entry : resplit(reader.source, entry, NAME_THEN_NUMBER);
        if (!item.key) continue;
        const key = item.value || item.afterColon ? byFold.get(fold(item.key.text)) : undefined;
        if (key) claim(children, key, item, reader);
        else if (hoisted?.keyFor?.(item.key.text)) strays.push(item);
        else if (claim(unknown, fold(item.key.text), item, reader)) reportUnknown(item.key, item, reader);
      }
      if (options.hoist && strays[0]) {
        const nested = children.get(options.hoist)?.node;
        const items = [...(nested ? entriesOf(reader.source, nested) : []), ...strays];
        children.set(options.hoist, {
          node: { kind: "map", flow: false, items, from: strays[0].from, to: strays[0].to },
        });
      }
      const value: Table = {};
      for (const [key, child] of children) {
        const part = readSpot(fields[key] as Field, child, reader);
        if (part !== undefined) value[key] = part;
      }
      options.finish?.(value, children, reader, spot.node.from);
      return value;
    },
  };
}

interface DictionaryOptions<T> {
  /** Puts a name into one spelling. */
  respell?(name: string): string;
  /** Two names with the same identity are the same entry. */
  identity?(name: string): string;
  /** The value of an entry that has only a name. Without this, such an entry is an error. */
  implied?(name: string): T;
  hints?: Field["hints"];
}

/** A map whose keys are the user's own names. */
export function dictionary<T>(of: Field<NonNullable<T>>, options: DictionaryOptions<T> = {}): Field<Record<string, T>> {
  return {
    schema: z.record(z.string(), options.implied ? z.nullable(of.schema) : of.schema) as z.ZodMiniType<
      Record<string, T>
    >,
    expects: "names, each with its value",
    hints: options.hints,
    implied: options.implied?.bind(options),
    child: () => of,
    read(spot, reader) {
      const children = adopt(spot);
      const seen = new Map<string, Spot>();
      const value: Table = {};
      for (const entry of entriesOf(reader.source, spot.node)) {
        const numbered = !entry.value && !options.implied && !of.prose;
        const splits = !entry.value || (!of.prose && entry.value.kind === "scalar" && entry.value.text.includes(":"));
        const item = splits ? resplit(reader.source, entry, numbered ? NAME_THEN_NUMBER : NAME_THEN_LAST_COLON) : entry;
        const typed = item.key?.text.trim() ?? "";
        if (!typed || typed.length > MAX_NAME || typed === "__proto__") {
          reader.report("error", item.from, `${quote(typed)} cannot be a name. The limit is ${MAX_NAME} characters.`);
          continue;
        }
        const spaced = (item.key?.style === "quoted" ? typed : typed.replace(/^[*+]\s+/, "")).replace(/\s+/g, " ");
        const name = options.respell?.(spaced) ?? spaced;
        const identity = fold(options.identity?.(name) ?? name);
        const child = claim(children, name, item, reader, seen.get(identity));
        if (!child) continue;
        seen.set(identity, child);
        value[name] = readSpot(of, child, reader) ?? options.implied?.(name);
      }
      return value;
    },
  };
}

/** Several values in order. With `commas: false`, one line of text is one value. */
export function list<T>(of: Field<T>, { commas = true } = {}): Field<T[]> {
  return {
    schema: z.array(of.schema),
    expects: "a list",
    hints: of.hints,
    item: of,
    child: () => of,
    read(spot, reader) {
      const { source } = reader;
      const children = adopt(spot);
      const { node } = spot;
      const single = node.kind === "map" && of.keys && node.items.some((item) => of.keyFor?.(item.key?.text ?? ""));
      const values: unknown[] = [];
      for (const item of single ? [{ ...node, style: "text", value: node } as Item] : itemsOf(source, node, commas)) {
        const child = { item: { ...item, key: undefined, afterColon: undefined }, node: wholeOf(source, item, of) };
        const value = readSpot(of, child, reader);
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

/** Text, or a map that spells the thing out. */
export const textOrRecord = <A, B>(text: Field<A>, spelled: Field<B>): Field<A | B> => ({
  ...text,
  schema: z.union([text.schema, spelled.schema]),
  keys: spelled.keys,
  keyFor: (typed) => spelled.keyFor?.(typed),
  prose: false,
  child: (key) => spelled.child?.(key),
  read(spot, reader) {
    const { node } = spot;
    if (node.kind === "scalar") return text.read(spot, reader);
    // A list of bare names is neither, and is passed on as a list for the schema to refuse.
    return node.kind === "list" && node.items.every((item) => item.value?.kind === "scalar" && !item.key)
      ? node.items
      : spelled.read(spot, reader);
  },
});
