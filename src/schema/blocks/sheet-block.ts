/** The parts of the blocks that both games share. */
import type * as z from "zod/mini";
import { quote, spellKey } from "../../text/names";
import { isTable, type Table } from "../../text/values";
import { type Fields, list, record, type RecordOptions, textOrRecord } from "../collection-fields";
import { type Field, offsetOf, type Reader, type Spot } from "../field";
import { type Finding, rule } from "../read-block";
import { choice, flag, name, prose, term } from "../scalar-fields";

export const MAX_COUNT = 999_999_999;
export const TITLE = { title: "name" } as const;

/** A key that is left empty, false or without items says nothing. */
export const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== false && !(typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** Refuses `key` beside any of `others`, one of which would silently count for nothing. */
export const excludes = <T>(
  key: keyof T & string,
  others: (keyof T & string)[],
  advice = "Keep one.",
): z.core.$ZodCheck<T> =>
  rule<T>((value): Finding[] => {
    const other = isGiven(value[key]) && others.find((each) => isGiven(value[each]));
    if (!other) return [];
    const message = `${quote(spellKey(key))} and ${quote(spellKey(other))} cannot be used together. ${advice}`;
    return [{ severity: "error", path: [key], message }];
  });

/** Lets a game put its own keys between who a character is and the notes about them. */
export function sheetRecord<W extends WrittenSheet>(
  own: Omit<Fields<W>, keyof WrittenSheet>,
  { aliases, hoist, finish }: RecordOptions<W>,
  /** Reports what a sheet that inherits nothing must have. */
  requireOwn?: (value: Table, children: Map<string | number, Spot>, reader: Reader, at: number) => void,
): Field<W> {
  const first = {
    name: name(),
    character: name("characters"),
    basedOn: name("characters"),
    player: name(),
    concept: prose(),
    image: prose(),
    npc: flag(),
    view: choice(["full", "compact"]),
  };
  const fields = { ...first, ...own, conditions: list(term()), notes: prose() } as unknown as Fields<W>;
  return record<W>(fields, {
    aliases: { ...TITLE, portrait: "image", equipment: "stuff", ...aliases } as unknown as RecordOptions<W>["aliases"],
    hoist,
    finish(value, children, reader, at) {
      finish?.(value, children, reader, at);
      if (value.character === undefined) {
        if (value.name === undefined) reader.report("error", at, "“name” is missing. Every character needs one.");
        if (value.basedOn === undefined) requireOwn?.(value, children, reader, at);
        return;
      }
      for (const [key, spot] of children)
        if (key !== "character" && key !== "view" && spot.item?.key && spot.node) {
          const message = `A live view takes only “character” and “view”. Move ${quote(spot.item.key.text)} to the sheet, or use “based on”.`;
          reader.report("error", offsetOf(spot), message);
        }
    },
  });
}

/** A name, a link, or a character written in place. A live view there means whoever it shows. */
export function someone<W extends WrittenSheet>(sheet: Field<W>): Field<string | W> {
  const field = textOrRecord(name("characters"), sheet);
  return {
    ...field,
    read(spot, reader) {
      const value = field.read(spot, reader);
      return (isTable(value) && value.character) || value;
    },
  };
}

/** What a character block may say in either game. */
export interface WrittenSheet {
  name?: string;
  /** Makes the block a live view of that character. */
  character?: string;
  basedOn?: string;
  player?: string;
  concept?: string;
  image?: string;
  npc?: boolean;
  view?: "full" | "compact";
  conditions?: string[];
  notes?: string;
}
