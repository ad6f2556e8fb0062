import { MAX_COUNT } from "../../../schema/blocks/sheet-block";
import type { Infer } from "../../../schema/record-field";
import { whole } from "../../../schema/scalar-fields";

export const purseFields = () => ({
  yen: whole(0, MAX_COUNT),
  /** Kept from the first change of Yen in play until the character is finished. */
  startingYen: whole(0, MAX_COUNT),
  stuffPoints: whole(0, MAX_COUNT),
});

export type Purse = Infer<typeof purseFields>;

export const PURSE_KEYS: (keyof Purse)[] = ["yen", "startingYen", "stuffPoints"];
