import * as z from "zod/mini";
import { either, fold, nearMiss, quote } from "../text/names";
import { clamp } from "../text/values";
import type { YamlNode } from "../yaml/tree";
import type { Field, Reader } from "./field";

/** A short value, without the comma that ends each line for those used to JSON. */
const textOf = (node: YamlNode): string | undefined =>
  node.kind === "scalar" ? (node.style === "quoted" ? node.text : node.text.replace(/,$/, "")).trim() : undefined;

/** Reads `+2`, `−1`, `- 1`, `1,200` and `3.0`. */
export function parseWhole(text: string): number | undefined {
  if (/^\+?\d+$/.test(text)) return Number(text);
  const match = /^([+\-−–—]?)\s*(\d{1,3}(?:[,\s]\d{3})+|\d+)(?:\.0{1,2})?$/.exec(text.trim());
  if (!match) return undefined;
  const size = Number(match[2]?.replace(/[,\s]/g, ""));
  return match[1] && match[1] !== "+" ? 0 - size : size;
}

/** The source of text that YAML takes for a list or a map. */
function rawText({ source }: Reader, node: YamlNode): string {
  const margin = /[ \t]*$/.exec(source.slice(Math.max(0, node.from - 80), node.from))?.[0] ?? "";
  return source.slice(node.from, node.to).replaceAll(`\n${margin}`, "\n");
}

export const prose = (hints?: Field["hints"]): Field<string> => ({
  schema: z.string(),
  expects: "text",
  prose: true,
  long: true,
  keepsTags: true,
  hints,
  read: ({ node }, reader) => (node.kind === "scalar" ? node.text.trim() : rawText(reader, node)) || undefined,
});

export const MAX_NAME = 200;

/** Any gap but one plain space. */
export const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;

/** One line that names something, or links to it. */
export const name = (hints?: Field["hints"]): Field<string> => ({
  schema: z.string().check(z.maxLength(MAX_NAME)),
  expects: `one name, within the limit of ${MAX_NAME} characters`,
  prose: true,
  keepsTags: true,
  hints,
  read({ node }) {
    const [only, another] = node.kind === "list" ? node.items : [];
    const text = only?.value && !only.key && !another ? only.value : node;
    return text.kind === "scalar" ? textOf(text)?.replace(UNTIDY_SPACE, " ") || undefined : node;
  },
});

/** A name that the game looks up, such as a statistic's, and that no tag is part of. */
export const term = (hints?: Field["hints"]): Field<string> => ({ ...name(hints), keepsTags: false });

/** Other ways to say each word of a table. They are tried on the text's letters and digits alone, in lower case. */
export type Wordings = Readonly<Record<string, RegExp>>;

const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

/** The number that a word of the table stands for, however it is punctuated or worded. */
export function numberFor(
  words: Readonly<Record<string, number>>,
  text: string,
  wordings: Wordings = {},
): number | undefined {
  const letters = lettersOf(text);
  return Object.entries(words).find(([word]) => lettersOf(word) === letters || wordings[word]?.test(letters))?.[1];
}

interface WholeOptions {
  /** Words that stand for numbers, such as `Really Hard`. */
  words?: Readonly<Record<string, number>>;
  wordings?: Wordings;
  signed?: boolean;
  /** Accepts `7/12`, as 7. */
  outOf?: boolean;
}

export function whole(
  least: number,
  most: number,
  { words = {}, wordings, signed, outOf }: WholeOptions = {},
): Field<number> {
  const hints = Object.keys(words);
  const range = `a whole number from ${String(least).replace("-", "−")} to ${signed ? "+" : ""}${most}`;
  return {
    schema: z.int().check(z.gte(least), z.lte(most)),
    expects: hints.length > 0 ? `${range}, or one of ${either(hints)}` : range,
    signed,
    hints,
    read({ node }) {
      const text = textOf(node);
      if (!text) return text === undefined ? node : undefined;
      return parseWhole(outOf ? text.replace(/\/\s*\d+$/, "") : text) ?? numberFor(words, text, wordings) ?? text;
    },
    mend(typed) {
      const number = parseWhole(typed);
      return number === undefined ? nearMiss(hints, typed) : String(clamp(number, least, most));
    },
  };
}

export function choice<const T extends string>(options: readonly T[], aliases: Record<string, T> = {}): Field<T> {
  const spellings = new Map<string, T>(options.map((option) => [fold(option), option]));
  for (const [alias, option] of Object.entries(aliases)) spellings.set(fold(alias), option);
  return {
    schema: z.enum(options),
    expects: either(options.map(quote)),
    hints: options,
    read({ node }) {
      const text = textOf(node);
      return text === undefined
        ? node
        : (spellings.get(fold(text)) ?? spellings.get(fold(text).replace(/s$/, "")) ?? (text || undefined));
    },
    mend: (typed) => nearMiss(options, typed),
  };
}

export const flag = (): Field<boolean> => ({
  schema: z.boolean(),
  expects: "true or false",
  hints: ["true", "false"],
  read({ node }) {
    const text = textOf(node)?.toLowerCase();
    if (text === "") return undefined;
    return /^(?:true|yes|on|y|1)$/.test(text ?? "") || (/^(?:false|no|off|n|0)$/.test(text ?? "") ? false : node);
  },
  mend: (typed) => nearMiss(["true", "false"], typed),
});

/** The same field, with its texts put into one spelling. */
export const respelled = <T>(field: Field<T>, respell: (text: string) => unknown): Field<T> => ({
  ...field,
  read(spot, reader) {
    const value = field.read(spot, reader);
    return typeof value === "string" ? respell(value) : value;
  },
});
