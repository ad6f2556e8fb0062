/** The keys of a roll block that every game has, besides its name. */
import type { Infer } from "../record-field";
import { prose } from "../scalar-fields";
import type { WrittenSheet } from "./sheet-block";

/** What happens next. A game's own keys come before these. */
export const outcomeFields = () => ({ success: prose(), failure: prose() });

/** What a roll block may say in any game. */
export type WrittenRollBlock = Pick<WrittenSheet, "name"> & Infer<typeof outcomeFields>;
