import { equal, isTable, keysOf, own, type Table } from "../markdown/plain";

/** Settles a value that both sides changed in different ways. `key` is the top-level key that holds it. */
export type Settle = (key: string, mine: unknown, theirs: unknown) => unknown;

const tableOf = (value: unknown): Table => (isTable(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function mergeValue(base: unknown, mine: unknown, theirs: unknown, key: string, settle: Settle): unknown {
  if (equal(mine, base)) return theirs;
  if (equal(theirs, base) || equal(theirs, mine)) return mine;
  const sides = [base, mine, theirs].filter((side) => side !== undefined);
  if (sides.every(isTable)) return mergeTables(tableOf(base), tableOf(mine), tableOf(theirs), settle, key);
  if (!sides.every(Array.isArray)) return settle(key, mine, theirs);
  const [before, after] = [listOf(base), listOf(mine)];
  const kept = listOf(theirs).filter((item) => after.includes(item) || !before.includes(item));
  return [...new Set([...kept, ...after.filter((item) => !before.includes(item))])];
}

function mergeTables(base: Table, mine: Table, theirs: Table, settle: Settle, top?: string): Table {
  const entries = keysOf(theirs, mine).map((key): [string, unknown] => [
    key,
    mergeValue(own(base, key), own(mine, key), own(theirs, key), top ?? key, settle),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Both sides' changes to `base`, entry by entry. */
export const mergeChanges = <V extends object>(base: V, mine: V, theirs: V, settle: Settle): V =>
  mergeTables(tableOf(base), tableOf(mine), tableOf(theirs), settle) as V;
