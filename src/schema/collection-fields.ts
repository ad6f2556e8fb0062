import * as z from "zod/mini";
import { fold, nearMiss, quote, spellKey } from "../text/names";
import { own, type Table } from "../text/values";
import { entriesOf, type Item, itemsOf, resplit, type Scalar, type YamlNode } from "../yaml/tree";
import type { Enclosing, Field, Reader, Spot } from "./field";
import { noteKeysInText, reportMisplaced } from "./misplaced-keys";
import { reportRepeated } from "./repeated-keys";
import { MAX_NAME, UNTIDY_SPACE } from "./scalar-fields";

type Children = NonNullable<Spot["children"]>;

/** Not `Rapier - 3`, where the dash may or may not be a minus. */
const NAME_THEN_NUMBER = /^([^\n]{0,199}?[^\s:=\-−–—])(?: ?[:=] *| +)([+\-−–]?\d+)$/;
const NAME_THEN_LAST_COLON = /^(.*\S): +([^:\s][^:]*)$/;
const NAME_THEN_BRACKETED = /^([^\n]{0,199}?\S) ?\(([+\-−–]?\d+)(?: (?:points?|pts?))?\)$/;
const NAME_DASH_NUMBER = /^([^\n]{0,199}?\S) [-–—] (\d+)$/;
const MAY_BE_SYNTAX = /^(?:null|[~&!])|#/;
const NULL = /^(?:null|~)$/;

const adopt = (spot: Spot): Children => (spot.children = new Map<string | number, Spot>());

const isUnquoted = (node?: YamlNode): node is Scalar =>
  node?.kind === "scalar" && (node.style === "plain" || node.style === "bare");

/** Where a tag can be no part of a value, `#` starts a comment even with no space after it. */
function dropComment(field: Field, node: Scalar, source: string): void {
  const typed = source.slice(node.from, node.to);
  const hash = typed.search(/(?:^|\s)#\D/);
  if (hash < 0 || typed.includes("\n") || (field.keepsTags && (hash > 0 || field.prose))) return;
  node.text = typed.slice(0, hash).trimEnd();
  node.to = node.from + node.text.length;
}

function readSpot(field: Field, spot: Spot, reader: Reader): unknown {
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
  return node && field.read(spot as Parameters<Field["read"]>[0], reader);
}

/** Files the entry under `id`, unless that is taken. */
function claim(children: Children, id: string, item: Item, reader: Reader, field?: Field, taken = children.get(id)) {
  if (taken?.item) return void reportRepeated(taken.item, item, field, reader);
  const spot: Spot = { item, node: item.value };
  children.set(id, spot);
  return spot;
}

export interface RecordOptions<T> {
  required?: (keyof T & string)[];
  aliases?: Record<string, keyof T & string>;
  /** A nested record whose keys may also be typed at this level. */
  hoist?: keyof T & string;
  /** An unknown key is an error, since ignoring it would change a result. */
  closed?: boolean;
  /** Rules that span keys. See `rule`. */
  rules?: z.core.$ZodCheck<T>[];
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
  const schema = z.object(Object.fromEntries(shape) as Record<string, z.ZodMiniType>) as unknown as z.ZodMiniType<T>;

  function fieldFor(typed: string): Field | undefined {
    const key = byFold.get(fold(typed));
    return key ? fields[key] : hoisted?.child?.(hoisted.keyFor?.(typed) ?? "");
  }

  /** `game` is another word, and no slip for `name`. */
  function slipFor(typed: string, known: string[]): string | undefined {
    const meant = nearMiss(known, typed);
    const rhymes = meant?.length === typed.length && meant.slice(1) === fold(typed).slice(1);
    return rhymes && meant.length <= 5 && fieldFor(meant)?.prose ? undefined : meant;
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
      const children = adopt(spot);
      const strays: Item[] = [];
      const unknown: Children = new Map();
      for (const entry of entriesOf(reader.source, spot.node)) {
        const item = entry.value || entry.afterColon ? entry : resplit(reader.source, entry, NAME_THEN_NUMBER);
        if (!item.key) continue;
        const key = item.value || item.afterColon ? byFold.get(fold(item.key.text)) : undefined;
        if (key) claim(children, key, item, reader, fields[key]);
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
      const enclosing: Enclosing = { fieldFor };
      reader.enclosing.push(enclosing);
      for (const [key, child] of children) {
        const field = fields[key] as Field;
        enclosing.item = child.item;
        if (field.long && child.item) noteKeysInText(child.item, reader);
        const part = readSpot(field, child, reader);
        if (part !== undefined) value[key] = part;
      }
      reader.enclosing.pop();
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

/** Finds the name and the value in an entry that YAML takes for one text, or splits at the wrong colon. */
function splitEntry(source: string, entry: Item, of: Field, isOptional: boolean): Item {
  const { value } = entry;
  if (value) {
    const splitsEarly = !of.prose && value.kind === "scalar" && value.text.includes(":") && !value.text.includes("#");
    return splitsEarly ? resplit(source, entry, NAME_THEN_LAST_COLON) : entry;
  }
  const isNumber = !of.prose && !of.keys && of.schema.safeParse(1).success;
  const patterns = [
    isOptional || of.prose ? NAME_THEN_LAST_COLON : NAME_THEN_NUMBER,
    ...(isNumber && !entry.afterColon ? [NAME_THEN_BRACKETED] : []),
    ...(isNumber && !entry.afterColon && !of.signed ? [NAME_DASH_NUMBER] : []),
  ];
  return patterns.reduce((item, pattern) => (item.value ? item : resplit(source, item, pattern)), entry);
}

/** In `Rapier - 3`, the dash may or may not be a minus. */
function reportDash(key: Scalar, reader: Reader): boolean {
  const [, name, number] = (key.style !== "quoted" && NAME_DASH_NUMBER.exec(key.text)) || [];
  if (!name) return false;
  const fixes = ["+", "-"].map((sign) => ({
    label: `Change to ${sign}${number}`,
    edit: { from: key.from, to: key.to, insert: `${name}: ${sign}${number}` },
  }));
  const message = `${quote(name)} must be a whole number after a colon. Is it +${number} or −${number}?`;
  reader.report("error", key.from, message, ...fixes);
  return true;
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
    keepsTags: true,
    child: () => of,
    read(spot, reader) {
      const children = adopt(spot);
      const seen = new Map<string, Spot>();
      const value: Table = {};
      for (const entry of entriesOf(reader.source, spot.node)) {
        const item = splitEntry(reader.source, entry, of, options.implied !== undefined);
        if (reportMisplaced(item, reader, true)) continue;
        if (of.signed && item.key && !item.value && reportDash(item.key, reader)) continue;
        const typed = item.key?.text.trim() ?? "";
        if (!typed || typed.length > MAX_NAME || typed === "__proto__") {
          reader.report("error", item.from, `${quote(typed)} cannot be a name. The limit is ${MAX_NAME} characters.`);
          continue;
        }
        const spaced = (item.key?.style === "quoted" ? typed : typed.replace(/^[*+]\s+/, "")).replace(
          UNTIDY_SPACE,
          " ",
        );
        const name = options.respell?.(spaced) ?? spaced;
        const identity = fold(options.identity?.(name) ?? name);
        const child = claim(children, name, item, reader, of, seen.get(identity));
        if (!child) continue;
        seen.set(identity, child);
        const isNull = isUnquoted(child.node) && NULL.test(child.node.text);
        const part = (isNull ? undefined : readSpot(of, child, reader)) ?? options.implied?.(name);
        // A name with no colon after it is passed on, for the schema to refuse.
        if (part !== undefined || !item.afterColon) value[name] = part;
        else if (!of.prose) reader.report("notice", item.from, `${quote(name)} has no value yet, so it is left out.`);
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
    keepsTags: of.keepsTags,
    child: () => of,
    read(spot, reader) {
      const { source } = reader;
      const children = adopt(spot);
      const { node } = spot;
      const single = node.kind === "map" && of.keys && node.items.some((item) => of.keyFor?.(item.key?.text ?? ""));
      const values: unknown[] = [];
      for (const item of single ? [{ ...node, style: "text", value: node } as Item] : itemsOf(source, node, commas)) {
        if (item.style === "line" && reportMisplaced(item, reader, false)) continue;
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
