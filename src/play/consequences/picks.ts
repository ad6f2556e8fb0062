/** What a table gave, kept with its result for "Apply" and "Give to…". */
import type { Linked } from "../../markdown/line";
import type { Result } from "../transactions/transaction";
import type { Consequence } from "./consequence";

export interface Thing {
  name: Linked;
  /** It may be only words about what happens, so it is given only if the referee says so. */
  isDoubtful?: boolean;
}

export interface Picks {
  /** The note that the result is drawn in. */
  path: string;
  /** `text` is the pick as the result shows it, and is not kept through a restart. */
  picks: { text?: Linked; things: Thing[]; consequences: Consequence[] }[];
}

// A consequence is itself an action that makes results, so a result cannot name one without a circle of imports.
const byResult = new WeakMap<Result, Picks>();

export const keepPicks = (result: Result, picks: Picks): void => void byResult.set(result, picks);

export const picksOf = (result: Result): Picks | undefined => byResult.get(result);
