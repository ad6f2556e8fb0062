/** Rows that are picked by words, such as `Odd`, `one to three` or `Rare`, where others have numbers. */
import { Refusal } from "../../index/refusal";
import { readSpans } from "../../markdown/tables/spans";
import { quote } from "../../text/names";
import { endsOf, type Notation } from "../dice/notation";

const NUMBER_WORDS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);
const PARITY = /^(?:odd|even)s?$/i;
const COIN = /^(?:heads|tails)$/i;
/** They say that some rows come up more often than others, and not by how much. */
const VAGUE =
  /^(?:(?:very |quite )?(?:(?:un)?common|rare(?:ly)?|(?:un)?likely|often|frequent|seldom)|usual(?:ly)?|sometimes|occasional(?:ly)?|doubles?|otherwise)$/i;
const MOST_FACES = 100;

function facesLike(parity: string, dice?: Notation): string {
  const [low, high] = dice ? endsOf(dice.formula) : [1, 6];
  const faces = Array.from({ length: Math.min(high - low + 1, MOST_FACES) }, (_, i) => low + i);
  return faces.filter((face) => (face % 2 === 0) === /^e/i.test(parity)).join();
}

export const inDigits = (key: string): string =>
  key.replace(/[a-z]+/gi, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || word));

const noOdds = (key = ""): Refusal =>
  new Refusal(`${quote(key)} does not say how likely its row is. Give each row its numbers, such as 1-3.`);

export function refuseVague(keys: string[]): void {
  const vague = keys.filter((key) => VAGUE.test(key));
  if (vague.length > keys.length / 2 && new Set(keys).size > 1) throw noOdds(vague[0]);
}

/** Beside a range, as `J` is beside `2-10`, a word is not simply one more row. */
export function refuseMixed(keys: string[]): void {
  const word = keys.find((key) => !readSpans(key));
  if (word && keys.some((key) => readSpans(key)?.some(({ low, high }) => low < high))) throw noOdds(word);
}

/**
 * The keys as numbers, where the words spell them. Undefined if the rows are equally likely.
 * `mustBeNumbers` is for keys that are headed as the roll.
 */
export function spelledKeys(keys: string[], dice: Notation | undefined, mustBeNumbers: boolean): string[] | undefined {
  refuseMixed(keys);
  if (keys.length < 2 || keys.some((key) => /^\d/.test(key)) || keys.every((key) => COIN.test(key))) return undefined;
  if (keys.every((key) => PARITY.test(key))) return keys.map((key) => facesLike(key, dice));
  if (keys.every((key) => readSpans(inDigits(key)))) return keys.map(inDigits);
  if (mustBeNumbers) throw noOdds(keys.find((key) => !readSpans(inDigits(key))));
  refuseVague(keys);
  return undefined;
}
