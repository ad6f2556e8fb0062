/** The parts of the blocks that both games share. */
import { dictionary, type Fields, list, record, type RecordOptions, textOrRecord } from "../markdown/collection-fields";
import { type Field, offsetOf, type Reader, type Spot } from "../markdown/field";
import { quote } from "../markdown/names";
import { isTable, sum, type Table } from "../markdown/plain";
import { choice, flag, name, prose, respelled, whole } from "../markdown/scalar-fields";
import { type FightState, type Marks, MAX_COMBATANTS, TOO_MANY, type WrittenFight } from "./fight";
import { splitCount } from "./entrants";
import type { WrittenSheet } from "./game";
import type { WrittenParty } from "./party";

export const MAX_COUNT = 999_999_999;
export const TITLE = { title: "name" } as const;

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
  const fields = { ...first, ...own, conditions: list(name()), notes: prose() } as unknown as Fields<W>;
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

export const partyBlock = (): Field<WrittenParty> =>
  record<WrittenParty>(
    { name: name(), members: list(name("characters")), absent: list(name("characters")), notes: prose() },
    { aliases: TITLE },
  );

/** `Mime: 3`, `3x Mime` and `Mime ×3` are `Mime x3`, unless they are in quotes. */
function tidyCount(typed: string): string {
  const [who, count] = splitCount(typed.replace(/: ?[x×]?(\d+)$/i, " x$1"));
  return count === undefined ? typed : `${who} x${count}`;
}

export function encounterBlock<W extends WrittenSheet, M extends Marks>(
  sheet: Field<W>,
  playState: string[],
  marks: Omit<Fields<M>, keyof Marks>,
): Field<WrittenFight> {
  const copy = record<Table>(Object.fromEntries(playState.map((key) => [key, sheet.child?.(key)])) as Fields<Table>);
  const state = record<FightState>(
    {
      round: whole(1, MAX_COUNT),
      turn: name(),
      next: name(),
      order: list(name()),
      copies: dictionary<WrittenSheet>(copy, { implied: () => ({}) }),
      combatants: dictionary<Marks>(record<Marks>({ weapon: name(), target: name(), left: flag(), ...marks }), {
        implied: () => ({}),
      }),
    },
    { required: ["round"] },
  );
  const entry = someone<WrittenSheet>(sheet);
  const counted = respelled(entry, tidyCount);
  const side = list<string | WrittenSheet>({
    ...entry,
    read: (spot, reader) =>
      (spot.node.kind === "scalar" && spot.node.style === "quoted" ? entry : counted).read(spot, reader),
  });
  return record<WrittenFight>(
    { name: name(), party: { ...side, hints: "parties" }, foes: side, hidden: list(name()), notes: prose(), state },
    {
      aliases: { ...TITLE, enemies: "foes" },
      finish(value, children, reader, at) {
        const entries = [value.party, value.foes].flatMap((entries) => (entries ?? []) as unknown[]);
        const counts = entries.map((entry) => splitCount(String(isTable(entry) ? entry.name : entry))[1] ?? 1);
        const spot = children.get("foes");
        if (sum(counts) > MAX_COMBATANTS) reader.report("error", spot ? offsetOf(spot) : at, TOO_MANY);
      },
    },
  );
}
