import { fold } from "../../../text/names";
import { once } from "../../../text/values";
import * as book from "../rules/tables";

/** Other words that blocks accept, for keys and for kinds of stuff. */
export const COLOUR = { "hair colour": "hairColor" } as const;
export const STUFF_WORDS = {
  small: "small weapon",
  normal: "weapon",
  "normal weapon": "weapon",
  "medium weapon": "weapon",
  large: "large weapon",
  huge: "huge weapon",
} as const;
export const POOPY = { "poopy stuff": "poopyStuffs" } as const;

/** Gives a name from a catalogue its catalogue's spelling. */
function speller(names: string[]): (typed: string) => string {
  const byFold = once(() => new Map(names.map((each) => [fold(each), each])));
  return (typed) => byFold().get(fold(typed)) ?? typed;
}

export const spellRace = speller(Object.keys(book.RACES));
export const spellPoopy = speller(Object.keys(book.POOPY_STUFFS));
