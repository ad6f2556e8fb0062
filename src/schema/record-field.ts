import * as z from "zod/mini";
import { fold, nearMiss, quote, spellKey } from "../text/names";
import { own, type Table } from "../text/values";
import { entriesOf, type Item, resplit, type Scalar } from "../yaml/tree";
import type { Children, Enclosing, Field, Reader } from "./field";
import { noteKeysInText, noteUnindented, reportMisplaced } from "./misplaced-keys";
import { addChild, NAME_THEN_NUMBER, readPart, startChildren } from "./read-part";

type FieldTable = Record<string, Field>;

type Values<F extends FieldTable, Needed extends keyof F> = [Needed] extends [never]
  ? { [K in keyof F]?: z.infer<F[K]["schema"]> }
  : { [K in keyof F]?: z.infer<F[K]["schema"]> } & { [K in Needed]: z.infer<F[K]["schema"]> };

/** The value of a record of the fields that `Build` returns: `z.infer` of each one's schema. */
export type Infer<
  Build extends (...parts: never[]) => FieldTable,
  Needed extends keyof ReturnType<Build> = never,
> = Values<ReturnType<Build>, Needed>;

interface RecordOptions<T> {
  /** Other words for its keys. */
  aliases?: Record<string, keyof T & string>;
  /** A nested record whose keys may also be typed at this level. */
  hoist?: keyof T & string;
  /** An unknown key is an error, since ignoring it would change a result. */
  closed?: boolean;
  /** What must hold across keys. See `refinements.ts`. */
  rules?: z.core.$ZodCheck<T>[];
  /** Adds to `value` a key that the spelling of another implies, as `ouch: 7/15` does `max ouch`. */
  readImplied?: (value: Table, children: Children, reader: Reader) => void;
}

/** A map with fixed keys, each optional unless it is `required`. Its type is inferred from its fields. */
export function record<F extends FieldTable, Needed extends keyof F & string = never>(
  table: F,
  options: NoInfer<RecordOptions<Values<F, Needed>>> & { required?: Needed[] } = {},
): Field<NoInfer<Values<F, Needed>>> {
  const fields: FieldTable = table;
  const keys = Object.keys(fields);
  const spellings = [...keys.map(spellKey), ...Object.keys(options.aliases ?? {})];
  const targets = [...keys, ...Object.values(options.aliases ?? {})];
  const byFold = new Map(spellings.map((spelling, i) => [fold(spelling), targets[i]]));
  const hoisted = options.hoist && fields[options.hoist];
  const required = new Set<string>(options.required);
  const shape = Object.entries(fields).map(([key, { schema }]): [string, z.ZodMiniType] => [
    key,
    required.has(key) ? schema : z.optional(schema),
  ]);
  // `Object.entries` forgets which schema belongs to which key.
  const schema = z.object(Object.fromEntries(shape)) as z.ZodMiniType as z.ZodMiniType<Values<F, Needed>>;

  function fieldFor(typed: string): Field | undefined {
    const key = byFold.get(fold(typed));
    return key ? fields[key] : hoisted?.child?.(hoisted.keyFor?.(typed) ?? "");
  }

  /** The key that `typed` misspells. A short word such as `game` is not taken for `name`, which only rhymes with it. */
  function slipFor(typed: string, known: string[]): string | undefined {
    const meant = nearMiss(known, typed);
    const rhymes = meant?.length === typed.length && meant.slice(1) === fold(typed).slice(1);
    return rhymes && meant.length <= 5 && fieldFor(meant)?.prose ? undefined : meant;
  }

  /** The items after the one at `index`, up to the next that is a key here, or a slip for one. */
  function straysAfter(items: Item[], index: number): Item[] {
    const isKey = ({ key }: Item): unknown => !key || (fieldFor(key.text) ?? slipFor(key.text, spellings));
    const end = items.findIndex((item, i) => i > index && isKey(item));
    return items.slice(index + 1, end < 0 ? undefined : end);
  }

  function reportUnknown(key: Scalar, item: Item, reader: Reader): void {
    if (reportMisplaced(item, reader, false)) return;
    const known = [...spellings, ...(hoisted?.keys?.map(spellKey) ?? [])];
    if (item.afterColon === undefined && !item.value) {
      const start = known
        .filter((word) => key.text.toLowerCase().startsWith(word))
        .sort((a, b) => b.length - a.length)[0];
      const at = key.from + (start?.length ?? 0);
      const fix = start ? { label: "Add the colon", edit: { from: at, to: at, insert: ":" } } : undefined;
      return reader.report("error", key.from, `${quote(key.text)} needs a key and a colon before its value.`, fix);
    }
    const meant = reader.full() ? undefined : slipFor(key.text, known);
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
    schema: options.rules ? schema.check(...options.rules) : schema,
    expects: `lines of “key: value”, such as ${quote(`${spellings[0]}: …`)}`,
    keys,
    child: (key) => own(fields, String(key)),
    keyFor: (typed) => byFold.get(fold(typed)),
    read(spot, reader) {
      const children = startChildren(spot);
      const strays: Item[] = [];
      const unknown: Children = new Map();
      const unindented = new Set<Item>();
      const items = entriesOf(reader.source, spot.node).map((entry) =>
        entry.value || entry.afterColon ? entry : resplit(reader.source, entry, NAME_THEN_NUMBER),
      );
      for (const [i, item] of items.entries()) {
        if (!item.key || unindented.has(item)) continue;
        const key = item.value || item.afterColon ? byFold.get(fold(item.key.text)) : undefined;
        if (key && !item.value && !children.has(key))
          for (const each of noteUnindented(item, fields[key] as Field, straysAfter(items, i), reader))
            unindented.add(each);
        if (key) addChild(children, key, item, reader, fields[key]);
        else if (hoisted?.keyFor?.(item.key.text)) strays.push(item);
        else if (addChild(unknown, fold(item.key.text), item, reader)) reportUnknown(item.key, item, reader);
      }
      if (options.hoist && strays[0]) {
        const nested = children.get(options.hoist)?.node;
        const gathered = [...(nested ? entriesOf(reader.source, nested) : []), ...strays];
        children.set(options.hoist, {
          node: { kind: "map", flow: false, items: gathered, from: strays[0].from, to: strays[0].to },
        });
      }
      const value: Table = {};
      const enclosing: Enclosing = { fieldFor };
      reader.enclosing.push(enclosing);
      for (const [key, child] of children) {
        const field = fields[key] as Field;
        enclosing.item = child.item;
        if (field.long && child.item) noteKeysInText(child.item, reader);
        const part = readPart(field, child, reader);
        if (part !== undefined) value[key] = part;
      }
      reader.enclosing.pop();
      options.readImplied?.(value, children, reader);
      return value;
    },
  };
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
