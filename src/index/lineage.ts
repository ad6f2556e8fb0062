/** Tells which of a note's new blocks are later versions of its old ones. */
import { distance } from "fastest-levenshtein";
import { fold, sameName } from "../text/names";
import type { Block } from "./block";
import { languageOf } from "./languages";

/** A renamed block is mostly the text that it was. */
const MOST_CHANGED = 0.4;
const COMPARED_LENGTH = 2000;
const MOST_COMPARISONS = 400;

export const hasSameName = (a: Block, b: Block): boolean =>
  a.name !== undefined && b.name !== undefined && languageOf(a) === languageOf(b) && sameName(a.name, b.name);

function shareChanged(a: Block, b: Block): number {
  if (languageOf(a) !== languageOf(b)) return 1;
  const [one, other] = [a.source.slice(0, COMPARED_LENGTH), b.source.slice(0, COMPARED_LENGTH)];
  return distance(one, other) / Math.max(1, one.length, other.length);
}

/** Each of `come` that is a version of one of `gone`, with that one. `written` has the texts that we just wrote. */
export function earlierVersions(gone: Block[], come: Block[], written: Map<Block, string>): Map<Block, Block> {
  const earlier = new Map<Block, Block>();
  const unmatched = new Set(gone);
  const match = (block: Block, old: Block | undefined): void => {
    if (old && !earlier.has(block) && unmatched.delete(old)) earlier.set(block, old);
  };
  const matchBy = (keyOfOld: (old: Block) => string | undefined, keyOfNew = keyOfOld): void => {
    const byKey = new Map<string, Block[]>();
    for (const old of unmatched) {
      const key = keyOfOld(old);
      if (key !== undefined) byKey.set(languageOf(old) + key, [...(byKey.get(languageOf(old) + key) ?? []), old]);
    }
    for (const block of come)
      if (!earlier.has(block)) match(block, byKey.get(languageOf(block) + keyOfNew(block))?.shift());
  };
  const sourceOf = ({ source }: Block): string => source;
  matchBy((old) => written.get(old), sourceOf);
  matchBy(sourceOf);
  matchBy(({ name }) => name && fold(name));

  const left = come.filter((block) => !earlier.has(block));
  if (left.length * unmatched.size > MOST_COMPARISONS) return earlier;
  const alike = left
    .flatMap((block) => [...unmatched].map((old) => ({ block, old, changed: shareChanged(old, block) })))
    .filter(({ changed }) => changed <= MOST_CHANGED);
  for (const { block, old } of alike.sort((a, b) => a.changed - b.changed)) match(block, old);
  return earlier;
}
