import { fold } from "../../text/names";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu;

/** Whether `text` reads as `typed` from its start, or from the start of one of its words. */
export function hasWordStarting(text: string, typed: string): boolean {
  const [whole, wanted] = [fold(text), fold(typed)];
  if (!whole.includes(wanted)) return false;
  return (
    whole.startsWith(wanted) || [...text.matchAll(WORD)].some(({ index }) => fold(text.slice(index)).startsWith(wanted))
  );
}

export const wordsOf = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(WORD) ?? [];

/** Whether each word that was typed is the start of one of `words`, in any order. */
export const startsWords = (typed: string[], words: string[]): boolean =>
  typed.every((start) => words.some((word) => word.startsWith(start)));
