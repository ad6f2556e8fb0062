/** What a character has to spend, as a block holds it. */
import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import type { Fields } from "../../../schema/collection-fields";
import { whole } from "../../../schema/scalar-fields";

export interface Purse {
  yen?: number;
  /** Kept from the first change of Yen in play until the character is finished. */
  startingYen?: number;
  stuffPoints?: number;
}

export const PURSE_KEYS: (keyof Purse)[] = ["yen", "startingYen", "stuffPoints"];

export const purseFields = (): Fields<Purse> => ({
  yen: whole(0, MAX_COUNT),
  startingYen: whole(0, MAX_COUNT),
  stuffPoints: whole(0, MAX_COUNT),
});
