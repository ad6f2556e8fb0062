/** What must hold across a record's keys, as zod refinements. Paths start from the record that they are put on. */
import * as z from "zod/mini";
import { quote, spellKey } from "../text/names";
import { isTable, type Table } from "../text/values";
import type { Path } from "./field";
import type { Finding, IssueParams } from "./read-block";

/** Checked once every key holds a value of the right type. */
export const rule = <T>(find: (value: T) => Finding[]): z.core.$ZodCheck<T> =>
  z.check<T>((payload) => {
    for (const { path, message, ...params } of find(payload.value))
      payload.issues.push({ code: "custom", input: payload.value, path, message, params, continue: true });
  });

interface Breach {
  /** If nothing was typed there, the error goes on the record's first line. */
  path: Path;
  /** A function is handed the last key of the path, as it was typed. */
  message: string | ((typedKey: string) => string);
}

/** Checked even while keys hold wrong values, and reported ahead of those, so `find` must not trust their types. */
export function basicRule(find: (value: Table) => Breach[]): z.core.$ZodCheck<object> {
  const check = z.check<object>(({ value, issues }) => {
    if (!isTable(value)) return;
    const found = find(value).map(({ path, message }): z.core.$ZodRawIssue => {
      const [text, wordWith] = typeof message === "string" ? [message] : [undefined, message];
      const params: IssueParams = { depth: path.length, wordWith };
      return { code: "custom", input: value, path, message: text, params, continue: true };
    });
    const firstWrongValue = issues.findIndex((issue) => issue.code !== "custom");
    issues.splice(firstWrongValue < 0 ? issues.length : firstWrongValue, 0, ...found);
  });
  check._zod.def.when = () => true;
  return check;
}

/** A key that is left empty, false or without items says nothing. */
const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== false && !(typeof value === "object" && Object.keys(value ?? {}).length === 0);

/** Refuses `key` beside any of `others`, one of which would silently count for nothing. */
export const excludes = <T>(
  key: keyof T & string,
  others: (keyof T & string)[],
  advice = "Keep one.",
): z.core.$ZodCheck<T> =>
  rule<T>((value): Finding[] => {
    const other = isGiven(value[key]) && others.find((each) => isGiven(value[each]));
    if (!other) return [];
    const message = `${quote(spellKey(key))} and ${quote(spellKey(other))} cannot be used together. ${advice}`;
    return [{ severity: "error", path: [key], message }];
  });
