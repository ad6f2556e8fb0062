/** What the table wants to know of a result first. The log line has all of it too, with the arithmetic. */
import type { Line } from "../../markdown/line";

/** Something that matters beyond the verdict: a double, a Nifty, an automatic failure, a death. */
export interface Twist {
  text: string;
  isGood: boolean;
}

export interface Headline {
  /** Such as "Success", "Miss by 2" or "Jared wins". */
  verdict?: string;
  twists?: Twist[];
  /** The other side's total, in an opposed roll. The last two dice are theirs. */
  opposing?: number;
  /** What a roll block says happens next, in words. It is for the referee alone. */
  outcome?: string;
  /** What each pick from a table gave. */
  answers?: Line[];
  /** The same as typed in the table's note, with their dice rolled. What the players are sent is made from these. */
  picked?: { path: string; markdown: string[] };
}
