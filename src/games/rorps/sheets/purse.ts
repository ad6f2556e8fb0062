import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import { list } from "../../../schema/list-field";
import type { Infer } from "../../../schema/record-field";
import { name, whole } from "../../../schema/scalar-fields";

export const purseFields = () => ({
  yen: whole(0, MAX_COUNT),
  /** Kept from the first change of Yen in play until the character is finished. */
  startingYen: whole(0, MAX_COUNT),
  /** The Stuff that was gained in play, which the budget leaves out. Kept until the character is finished. */
  loot: list(name()),
  stuffPoints: whole(0, MAX_COUNT),
});

export type Purse = Infer<typeof purseFields>;

export const PURSE_KEYS: (keyof Purse)[] = ["yen", "startingYen", "loot", "stuffPoints"];
