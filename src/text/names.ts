import { distance } from "fastest-levenshtein";

/** The same few names are compared over and over. */
const folded = new Map<string, string>();
const MOST_FOLDED = 4000;

/** A name with case, spacing, dashes, quote style and Unicode form taken out, for comparing. */
export function fold(name: string): string {
  let result = folded.get(name);
  if (result !== undefined) return result;
  const plain = /^[ -~]*$/.test(name) ? name : name.normalize("NFKC").replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
  result = plain.toLowerCase().replace(/[\s_\-‐-—\u200b\ufeff]/g, "");
  if (folded.size >= MOST_FOLDED) folded.clear();
  folded.set(name, result);
  return result;
}

/** Typed text on one line, with single spaces. */
export const tidy = (text: string): string => text.trim().replace(/\s+/g, " ");

export const sameName = (a: string, b: string): boolean => a === b || fold(a) === fold(b);

export function findName<T extends string>(names: readonly T[], typed: string): T | undefined {
  const wanted = fold(typed);
  return names.find((name) => fold(name) === wanted);
}

export function valueNamed<T>(table: Readonly<Record<string, T>> | undefined, typed: string): T | undefined {
  const name = table && findName(Object.keys(table), typed);
  return name === undefined ? undefined : table?.[name];
}

/** `valueNamed`, for many look-ups in one table. */
export function lookUpIn<T>(table: Readonly<Record<string, T>>): (typed: string) => T | undefined {
  let byFold: Map<string, T> | undefined;
  return (typed) => {
    if (Object.hasOwn(table, typed)) return table[typed];
    byFold ??= new Map(Object.entries(table).map(([name, value]) => [fold(name), value]));
    return byFold.get(fold(typed));
  };
}

const lettersOf = (word: string): string => [...word].sort().join("");

/** The name that `typed` is a slip of the fingers away from. */
export function nearMiss<T extends string>(names: readonly T[], typed: string): T | undefined {
  const wanted = fold(typed);
  let second: T | undefined;
  for (const name of names) {
    const known = fold(name);
    if (Math.abs(known.length - wanted.length) > 2) continue;
    const length = Math.max(known.length, wanted.length);
    const apart = distance(known, wanted);
    if (apart <= 1 && length >= 4) return name;
    if (apart === 2 && (length >= 8 || lettersOf(known) === lettersOf(wanted))) second ??= name;
  }
  return second;
}

/** `hairColor` as users type it: `hair color`. */
export const spellKey = (key: string): string => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const initialOf = (name: string): string | undefined => /[\p{L}\p{N}]/u.exec(name)?.[0];

/** Quotes users' text in a message, shortened. */
export const quote = (text: string): string => `“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”`;

export const either = (words: readonly string[]): string =>
  words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
