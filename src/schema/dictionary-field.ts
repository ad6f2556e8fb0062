import * as z from "zod/mini";
import { fold, quote } from "../text/names";
import type { Table } from "../text/values";
import { entriesOf, type Item, resplit, type Scalar } from "../yaml/tree";
import type { Field, Reader, Spot } from "./field";
import { reportMisplaced } from "./misplaced-keys";
import { addChild, isUnquoted, NAME_THEN_NUMBER, NULL, readPart, startChildren } from "./read-part";
import { MAX_NAME, UNTIDY_SPACE } from "./scalar-fields";

const NAME_THEN_LAST_COLON = /^(.*\S): +([^:\s][^:]*)$/;
const NAME_THEN_BRACKETED = /^([^\n]{0,199}?\S) ?\(([+\-−–]?\d+)(?: (?:points?|pts?))?\)$/;
const NAME_DASH_NUMBER = /^([^\n]{0,199}?\S) [-–—] (\d+)$/;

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

/** Asks whether the dash in `Rapier - 3` is a minus. Returns false for a key with no such dash. */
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
export function dictionary<T>(
  of: Field<T>,
  options: DictionaryOptions<null> & { implied(): null },
): Field<Record<string, T | null>>;
export function dictionary<T>(of: Field<T>, options?: DictionaryOptions<NoInfer<T>>): Field<Record<string, T>>;
export function dictionary<T>(
  of: Field<T>,
  options: DictionaryOptions<T | null> = {},
): Field<Record<string, T | null>> {
  return {
    schema: z.record(z.string(), options.implied ? z.nullable(of.schema) : of.schema),
    expects: "names, each with its value",
    hints: options.hints,
    implied: options.implied?.bind(options),
    keepsTags: true,
    child: () => of,
    read(spot, reader) {
      const children = startChildren(spot);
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
        const child = addChild(children, name, item, reader, of, seen.get(identity));
        if (!child) continue;
        seen.set(identity, child);
        const isNull = isUnquoted(child.node) && NULL.test(child.node.text);
        const part = (isNull ? undefined : readPart(of, child, reader)) ?? options.implied?.(name);
        // A name with no colon after it is passed on, for the schema to refuse.
        if (part !== undefined || !item.afterColon) value[name] = part;
        else if (!of.prose) reader.report("notice", item.from, `${quote(name)} has no value yet, so it is left out.`);
      }
      return value;
    },
  };
}
