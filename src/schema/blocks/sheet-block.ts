/** The keys of a character block that every game has. */
import type * as z from "zod/mini";
import { quote } from "../../text/names";
import { isTable, type Table } from "../../text/values";
import type { Field } from "../field";
import { list } from "../list-field";
import { type Infer, textOrRecord } from "../record-field";
import { basicRule } from "../refinements";
import { choice, flag, name, prose, term } from "../scalar-fields";

export const MAX_COUNT = 999_999_999;
export const TITLE = { title: "name" } as const;
export const SHEET_ALIASES = { ...TITLE, portrait: "image", secret: "secrets" } as const;

/** Who a character is. A game's own keys come after these. */
export const openingFields = () => ({
  name: name(),
  /** Makes the block a live view of that character. */
  character: name("characters"),
  basedOn: name("characters"),
  player: name(),
  concept: prose(),
  image: prose(),
  npc: flag(),
  view: choice(["full", "compact", "handout"]),
});

/** A game's own keys come before these. */
export const closingFields = () => ({
  conditions: list(term()),
  notes: prose(),
  secrets: prose(),
  /** The names that a hero gave up outside a session, by which a log in another note may still know them. */
  formerly: list(name()),
});

/** What a character block may say in any game. */
export type WrittenSheet = Infer<typeof openingFields> & Infer<typeof closingFields>;

const keysBeyondView = (sheet: Table): string[] =>
  Object.keys(sheet).filter((key) => key !== "character" && key !== "view");

const notInView = (key: string): string =>
  `A live view takes only “character” and “view”. Move ${quote(key)} to the sheet, or use “based on”.`;

/** A block is either a character, which has a name, or a live view, which has nothing of its own. */
export const namedOrLiveView = (): z.core.$ZodCheck<object> =>
  basicRule((sheet) => {
    if (sheet.character !== undefined) return keysBeyondView(sheet).map((key) => ({ path: [key], message: notInView }));
    return sheet.name === undefined ? [{ path: [], message: "“name” is missing. Every character needs one." }] : [];
  });

/** A name, a link, or a character written in place. A live view there means whoever it shows. */
export function someone<W extends WrittenSheet>(sheet: Field<W>): Field<string | W> {
  const field = textOrRecord(name("characters"), sheet);
  return {
    ...field,
    read(spot, reader) {
      const value = field.read(spot, reader);
      if (!isTable(value) || !value.character) return value;
      // A view with keys of its own is passed on whole, for the schema to refuse.
      return keysBeyondView(value).some((key) => spot.children?.get(key)?.item) ? value : value.character;
    },
  };
}
