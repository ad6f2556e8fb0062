/** How many of a foe there are, as in `Goose x3`. */

/** A number, or dice such as `1d4`. */
export type Count = number | string;

export const MAX_COMBATANTS = 200;
export const TOO_MANY = `This fight is past the limit of ${MAX_COMBATANTS} combatants.`;

const COUNT = String.raw`\d+|\d*d\d+(?: ?[+\-−] ?\d+)?`;
const COUNT_AFTER = new RegExp(String.raw`^(.*\S) [x×*] ?(${COUNT})$`, "i");
const COUNT_BEFORE = new RegExp(String.raw`^(${COUNT}) ?[x×] (.+)$`, "i");
const BARE_COUNT = new RegExp(`^(${COUNT}) (.+)$`, "i");

const countOf = (typed = ""): Count => (/^\d+$/.test(typed) ? Number(typed) : typed.toLowerCase().replace(/ /g, ""));

/** Splits off a count that is marked as one, as in `Goose x3` and `1d4x Goose`. */
export function splitMarkedCount(typed: string): [string, Count | undefined] {
  const [, before, after] = COUNT_AFTER.exec(typed) ?? [];
  const [, leading, rest] = COUNT_BEFORE.exec(typed) ?? [];
  return before ? [before, countOf(after)] : rest ? [rest, countOf(leading)] : [typed, undefined];
}

/** Also splits `3 Goose`, which is a count only where nobody has that for a name. */
export function splitCount(typed: string): [string, Count | undefined] {
  const marked = splitMarkedCount(typed);
  const [, leading, rest] = marked[1] === undefined ? (BARE_COUNT.exec(typed) ?? []) : [];
  return rest ? [rest, countOf(leading)] : marked;
}
