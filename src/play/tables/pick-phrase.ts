/** A pick as it is typed: `1d4 [[Loot#Chests]]|Gold + 2`. */
import { Refusal } from "../../index/refusal";
import { type Link, linksIn } from "../../markdown/links";
import { quote } from "../../text/names";
import { leastOf, mostOf, type Notation, parseDice } from "../dice/notation";

export interface PickPhrase {
  link: Link;
  /** The link with its brackets. */
  typed: string;
  times: number | Notation;
  column?: string;
  bonus: number;
}

export const MAX_ROLLS = 100;

const BONUSES = /^(?: ?[+\-−–] ?\d{1,6})*/;
/** After a column, a sign needs a space before it, since `1-4` may end the column's name. */
const COLUMN = /^ ?\\?\| ?(.+?)((?:(?: [+\-−–]|\+) ?\d{1,6})*)$/;
const TIMES_AFTER = /^ ?[x×*] ?(\d*d?\d+)(?=$|[ |\\])/i;
const ARITHMETIC = /^ ?(?:[+\-−–x×*/] ?\(?d?\d|\[)/i;
const CHECK = / (?:rolls|vs\.?|versus) /i;

const added = (terms: string): number =>
  [...terms.matchAll(/(\S) ?(\d+)/g)].reduce(
    (total, [, sign, size]) => total + (sign === "+" ? 1 : -1) * Number(size),
    0,
  );

function timesOf(text: string): PickPhrase["times"] | undefined {
  const times = !text ? 1 : /^\d+$/.test(text) ? Number(text) : parseDice(text);
  if (times === undefined) return undefined;
  const [least, most] = typeof times === "number" ? [times - 1, times] : [leastOf(times), mostOf(times)];
  if (least < 0 || most > MAX_ROLLS) throw new Refusal(`Pick from 1 to ${MAX_ROLLS} times. That is the limit.`);
  return times;
}

/** Undefined if the text is some other phrase. */
export function readPickPhrase(text: string): PickPhrase | undefined {
  const [link] = linksIn(text);
  if (!link) return undefined;
  const [before, { typed }, tail] = [text.slice(0, link.from).trimEnd(), link, text.slice(link.to)];
  const [timesAfter = "", howMany = before.replace(/ ?[x×]$/i, "")] = (!before && TIMES_AFTER.exec(tail)) || [];
  const after = tail.slice(timesAfter.length);
  const early = BONUSES.exec(after)?.[0] ?? "";
  const rest = after.slice(early.length);
  const [, column, late = ""] = COLUMN.exec(rest) ?? [];
  if (rest && column === undefined) {
    if (!ARITHMETIC.test(tail) || CHECK.test(text)) return undefined;
    throw new Refusal(
      `A pick cannot take ${quote(tail.trim())}. Write it like ${typed} + 2, or 1d4 ${typed} for several.`,
    );
  }
  const times = timesOf(howMany);
  if (times === undefined) return undefined;
  // Dice Roller's links leave out the `#` before a block id.
  const [, path, id] = /^(.*?)(\^[\w-]+)$/.exec(link.part ? "" : link.path) ?? [];
  return { link: id ? { path: path ?? "", part: id } : link, typed, times, column, bonus: added(early + late) };
}
