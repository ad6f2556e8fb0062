/** JSON-like values, as blocks hold them once read. */
export type Table = Record<string, unknown>;

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Keys are users' names, so `constructor` must not be found on the prototype. */
export const own = <T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** Deep equality, in which key order and undefined values do not count. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equal(item, b[i]));
  return isTable(a) && isTable(b) && keysOf(a, b).every((key) => equal(own(a, key), own(b, key)));
}

export const keysOf = (a: Table, b: Table): string[] => [...new Set([...Object.keys(a), ...Object.keys(b)])];

export const without = <V extends object>(value: V, dropped: string[]): V =>
  Object.fromEntries(Object.entries(value).filter(([key]) => !dropped.includes(key))) as V;

export type Patch<T> = T extends unknown[] ? T : T extends object ? { [K in keyof T]?: Patch<T[K]> } : T;

/** Maps merge by key, anything else replaces, and undefined removes. A map that this empties goes too. */
export function merge<T extends object>(base: T, patch: Patch<T>): T {
  // A map, since a key is a user's text, and `__proto__` would be lost on an object.
  const result = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(patch as Table)) {
    const old: unknown = result.get(key);
    const merged = isTable(value) ? merge(isTable(old) ? old : {}, value) : value;
    if (merged === undefined || (isTable(merged) && Object.keys(merged).length === 0)) result.delete(key);
    else result.set(key, merged);
  }
  return Object.fromEntries(result) as T;
}

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** Builds a value on first use, to keep it out of start-up. */
export function once<T>(build: () => T): () => T {
  let built: { value: T } | undefined;
  return () => (built ??= { value: build() }).value;
}

/** Sets an entry as the newest, and drops the oldest once there are more than `most`. */
export function keepLatest<K, V>(map: Map<K, V>, key: K, value: V, most: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > most) map.delete(map.keys().next().value as K);
}
