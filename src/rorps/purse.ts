/** What a character has to spend, as a block holds it. */
import type { Fields } from "../markdown/collection-fields";
import { whole } from "../markdown/scalar-fields";
import { MAX_COUNT } from "../play/schemas";

export interface Purse {
  yen?: number;
  stuffPoints?: number;
}

export const PURSE_KEYS: (keyof Purse)[] = ["yen", "stuffPoints"];

export const purseFields = (): Fields<Purse> => ({
  yen: whole(0, MAX_COUNT),
  stuffPoints: whole(0, MAX_COUNT),
});
