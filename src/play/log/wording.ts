/** How a kind of log line is worded. One template both writes such a line and reads it back. */
import { bold, type Line, line, numeral, unescape } from "../../markdown/line";

/** Stands for each `**` in a line that is being read. No text in a line holds it, so users' text cannot pass for bold. */
const BOLD = "\n";

/** A logged line's Markdown, in the form that a wording reads. */
export const readable = (markdown: string): string =>
  unescape(markdown.replace(/\\.|\*\*/g, (mark) => (mark === "**" ? BOLD : mark)));

/** A line, or a part of one, that says the values `V`. */
export interface Wording<V> {
  write: (values: V) => Line;
  /** Whether there is something to say in each of its blanks. */
  isFilled: (values: V) => boolean;
  pattern: string;
  /** Takes the pattern's groups off the front of a match. */
  take: (groups: (string | undefined)[]) => Partial<V>;
}

export type ValuesOf<W> = W extends Wording<infer V> ? V : never;
type AllOf<P> = P extends [infer First, ...infer Rest] ? ValuesOf<First> & AllOf<Rest> : unknown;

function blank<K extends string, T>(
  key: K,
  pattern: string,
  write: (value: T) => Line,
  read: (found: string) => T,
): Wording<Record<K, T>> {
  return {
    write: (values) => write(values[key]),
    isFilled: (values) => values[key] !== undefined && values[key] !== "",
    pattern,
    take(groups) {
      const found = groups.shift();
      return found === undefined ? {} : ({ [key]: read(found) } as Record<K, T>);
    },
  };
}

const literally = (words: string): string => words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const plain = (words: string): Line => [words];
const NUMBER = "[−-]?\\d+";
const numberIn = (found: string): number => Number(found.replace("−", "-"));

/** Any words. They can be a user's, so a name or a verdict that matters is `strong` instead. */
export const text = <K extends string>(key: K, opening = ""): Wording<Record<K, string>> =>
  blank(key, `(${opening}[^${BOLD}]*?)`, plain, String);

/** Words in which someone may since have made a part bold. */
export const prose = <K extends string>(key: K): Wording<Record<K, string>> =>
  blank(key, "([^]*)", plain, (found) => found.replaceAll(BOLD, ""));

export const strong = <K extends string>(key: K): Wording<Record<K, string>> =>
  blank(key, `${BOLD}([^${BOLD}]*)${BOLD}`, bold, String);

export const oneOf = <K extends string, T extends string>(key: K, choices: readonly T[]): Wording<Record<K, T>> =>
  blank<K, T>(key, `(${choices.map(literally).join("|")})`, plain, (found) => found as T);

export const number = <K extends string>(key: K, format = numeral): Wording<Record<K, number>> =>
  blank(key, `(\\+?${NUMBER})`, (value) => [format(value)], numberIn);

export const numbers = <K extends string>(key: K, between: string): Wording<Record<K, number[]>> =>
  blank(
    key,
    `(${NUMBER}(?:${between}${NUMBER})*)`,
    (values) => [values.map(numeral).join(between)],
    (found) => found.split(between).map(numberIn),
  );

/** A wording whose values are kept under a key, so that one line can have it twice. */
export const under = <K extends string, V>(key: K, inner: Wording<V>): Wording<Record<K, V>> => ({
  write: (values) => inner.write(values[key]),
  isFilled: (values) => values[key] !== undefined,
  pattern: inner.pattern,
  take(groups) {
    const values = inner.take(groups);
    return Object.keys(values).length > 0 ? ({ [key]: values } as Record<K, V>) : {};
  },
});

export function wording<P extends unknown[]>(texts: TemplateStringsArray, ...blanks: P): Wording<AllOf<P>> {
  const parts = blanks as Wording<AllOf<P>>[];
  return {
    write: (values) => line(texts, ...parts.map((part) => part.write(values))),
    isFilled: (values) => parts.every((part) => part.isFilled(values)),
    pattern: texts.map((words, i) => literally(words) + (parts[i]?.pattern ?? "")).join(""),
    take: (groups) => parts.reduce((values, part) => Object.assign(values, part.take(groups)), {}),
  };
}

/** Left out of the line unless all its blanks are filled. */
export function maybe<P extends unknown[]>(texts: TemplateStringsArray, ...blanks: P): Wording<Partial<AllOf<P>>> {
  const { write, isFilled, pattern, take } = wording(texts, ...blanks) as Wording<Partial<AllOf<P>>>;
  return {
    write: (values) => (isFilled(values) ? write(values) : []),
    isFilled: () => true,
    pattern: `(?:${pattern})?`,
    take,
  };
}

/** What a `readable` line means, if it is of one kind. */
export type Reader<M> = (said: string) => M | undefined;

/** Words that were added by hand at the end of a line are passed over. */
export function reader<V, M>({ pattern, take }: Wording<V>, meaning: (values: V) => M | undefined): Reader<M> {
  const [start, whole] = [new RegExp(`^${pattern}`), new RegExp(`^${pattern}$`)];
  return (said) => {
    const begun = start.exec(said);
    return begun ? meaning(take((whole.exec(said) ?? begun).slice(1)) as V) : undefined;
  };
}
