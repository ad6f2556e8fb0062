import {
  closingFields,
  MAX_COUNT,
  namedOrLiveView,
  openingFields,
  SHEET_ALIASES,
} from "../../../schema/blocks/sheet-block";
import { dictionary } from "../../../schema/dictionary-field";
import type { Field } from "../../../schema/field";
import { list } from "../../../schema/list-field";
import { type Infer, record } from "../../../schema/record-field";
import { name, prose, term, whole } from "../../../schema/scalar-fields";
import { once } from "../../../text/values";
import type { HintList } from "../hint-list";
import { niftiesOnDoubles, RATING_ALIASES, ratingFields, readStar } from "./rating-fields";
import { weapon } from "./weapon-field";

/** Every key of a character block, in the order in which they are written. */
const sheetFields = () => ({
  ...openingFields(),
  budget: whole(0, MAX_COUNT),
  ...ratingFields(),
  gifts: list(name()),
  /** Null takes its numbers from the house rules. */
  weapons: dictionary(weapon(), { implied: () => null, hints: "weapons" satisfies HintList }),
  stuff: dictionary(prose(), { implied: () => null }),
  damageCapacity: term("stats" satisfies HintList),
  levelsLost: whole(0, MAX_COUNT),
  beans: whole(0, MAX_COUNT),
  ...closingFields(),
});

export type Written = Infer<typeof sheetFields>;

/** The keys that change in play. Each copy of a character in a fight has its own. */
export const PLAY_STATE: (keyof Written)[] = ["levelsLost", "beans", "conditions"];

export const sheetBlock = once((): Field<Written> =>
  record(sheetFields(), {
    aliases: { ...SHEET_ALIASES, equipment: "stuff", ...RATING_ALIASES, "coffee beans": "beans" },
    readImplied: readStar,
    rules: [niftiesOnDoubles(), namedOrLiveView()],
  }),
);
