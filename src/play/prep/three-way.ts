import { equal, isTable, keysOf, own, type Table } from "../../text/values";

/** A value that both sides changed in different ways. */
export interface Clash {
  /** The top-level key that holds it, and the key that it is under. */
  topKey: string;
  key: string;
  mine: unknown;
  theirs: unknown;
}

type Settle = (clash: Clash) => unknown;

const tableOf = (value: unknown): Table => (isTable(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function mergeValue(base: unknown, sides: Clash, settle: Settle): unknown {
  const { topKey, mine, theirs } = sides;
  if (equal(mine, base)) return theirs;
  if (equal(theirs, base) || equal(theirs, mine)) return mine;
  const present = [base, mine, theirs].filter((side) => side !== undefined);
  if (present.every(isTable)) return mergeTables(tableOf(base), tableOf(mine), tableOf(theirs), settle, topKey);
  if (!present.every(Array.isArray)) return settle(sides);
  const [before, after] = [listOf(base), listOf(mine)];
  const kept = listOf(theirs).filter((item) => after.includes(item) || !before.includes(item));
  return [...new Set([...kept, ...after.filter((item) => !before.includes(item))])];
}

function mergeTables(base: Table, mine: Table, theirs: Table, settle: Settle, top?: string): Table {
  const entries = keysOf(theirs, mine).map((key): [string, unknown] => [
    key,
    mergeValue(own(base, key), { topKey: top ?? key, key, mine: own(mine, key), theirs: own(theirs, key) }, settle),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Both sides' changes to `base`, entry by entry. */
export const mergeChanges = <V extends object>(base: V, mine: V, theirs: V, settle: Settle): V =>
  mergeTables(tableOf(base), tableOf(mine), tableOf(theirs), settle) as V;
