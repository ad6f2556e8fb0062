/** Which item of a list has become which, so that each keeps what was typed beside it. */
import { equal } from "../text/values";

/** Without numbers, since an item is the same one with another count. */
const wordsIn = (item: unknown): Set<string> =>
  new Set(
    JSON.stringify(item)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.filter((word) => !/\d/.test(word)),
  );

/** The share of their words that both have. */
function likeness(a = new Set<string>(), b = new Set<string>()): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / Math.max(1, a.size + b.size - shared);
}

/** For each item of `after`, its index in `before`, or undefined if it is new. */
export function pairItems(before: unknown[], after: unknown[]): (number | undefined)[] {
  const [were, are] = [before.map(wordsIn), after.map(wordsIn)];
  const sameLength = before.length === after.length;
  if (sameLength && after.every((item, i) => equal(item, before[i]) || likeness(were[i], are[i]) === 1))
    return [...before.keys()];

  const free = new Set(before.keys());
  const take = (old?: number): number | undefined => (old !== undefined && free.delete(old) ? old : undefined);
  let reached = -1;
  const unchanged = (item: unknown): number | undefined => {
    const same = [...free].filter((old) => equal(before[old], item));
    const found = same.find((old) => old > reached) ?? same[0];
    reached = found ?? reached;
    return found;
  };
  const likest = (i: number, least: number): number | undefined =>
    [...free]
      .map((old) => ({ old, share: likeness(were[old], are[i]) }))
      .filter(({ share }) => share >= least)
      .sort((a, b) => b.share - a.share)[0]?.old;
  // The surest pairs are made first. The last are items that were rewritten where they stand.
  return after
    .map((item) => take(unchanged(item)))
    .map((old, i) => old ?? take(likest(i, 1)))
    .map((old, i) => old ?? take(likest(i, 0.6)))
    .map((old, i) => old ?? (sameLength ? take(i) : undefined));
}
