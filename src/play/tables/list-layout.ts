/** How a list is rolled. */
import { readable } from "../../markdown/tables/inline";
import type { Item } from "../../markdown/tables/printed";
import { printedEnds, readSpans } from "../../markdown/tables/spans";
import { chancesIn, trailingRangesIn } from "./list-odds";
import { type Lookup, numbered, type Row, unnumbered } from "./lookup";
import type { Captioned } from "./named-dice";
import { holdsNumbers } from "./table-cells";
import { type DiceHints, HIGHEST_START, numbersIn, withTotals } from "./table-dice";
import { weighted } from "./weights";
import { refuseMixed, spelledKeys } from "./worded-rows";

const NUMBERS = String.raw`[<>≤≥]?=?\d+(?: ?(?:[-–—,]|to|or) ?\d+)*(?:[+-]| or (?:more|less|higher|lower))?`;
/** Numbers, perhaps bold or in brackets, then a space, and perhaps a mark that sets them off from the text. */
const LEADING = new RegExp(String.raw`^([*_\`([]*(${NUMBERS})[*_\`)\].:]*)( [-–—|:=→])?(?: (.*)|$)`);
/** `On a 7-9,` is one more way to print `7-9:`. */
const ON_A = new RegExp(String.raw`^([*_]*)on an? (?:roll of )?([*_]*${NUMBERS}[*_]*)[,:]?([*_]*)[,:]? `, "i");
const WORDED = /^[*_]*([a-z][a-z ,-]{1,30}?)[*_]*(?::| [-–—])[*_]* (.*)/i;
const WIDEST_SLIP = 3;

interface Split extends Row {
  setOff: boolean;
}

function split({ text, number }: Item): Split | undefined {
  const [, typed = "", key = "", mark, rest = ""] = LEADING.exec(text.replace(ON_A, "$1$2$3: ")) ?? [];
  if (number !== undefined) return { key: String(number), cells: [text], setOff: true };
  // In `**1-3 Rain**`, the bold that opens before the numbers belongs to the text.
  const unclosed = /^[*_]+(?=[^*_]*$)/.exec(typed)?.[0] ?? "";
  const setOff = mark !== undefined || (!unclosed && typed !== key);
  return readSpans(key) && { key, cells: [unclosed + rest], setOff };
}

/** Tells `1-3 Rain`, `4-6 Fog` from `1-3 goblins`, `2 wolves`. */
function runsOn(rows: Row[], count: number): boolean {
  const ends = rows.map(({ key }) => printedEnds(readSpans(key) ?? []));
  const steps = ends.slice(1).map(({ low }, i) => low - (ends[i]?.high ?? 0));
  // An overlap may be a slip, but not as well as an item with no number.
  const least = rows.length < count ? 1 : 0;
  return (
    rows.some(({ key }) => /\D/.test(key)) &&
    steps.length > 0 &&
    steps.every((step) => step >= least && step <= WIDEST_SLIP) &&
    ((ends[0]?.low ?? 0) <= 1 || steps.every((step) => step === 1))
  );
}

function rangedRows(items: Item[]): Row[] | undefined {
  // An ordered list's own numbers count only beside items such as `2-3.`, which have none.
  const ordered = items.every(({ number }) => number !== undefined);
  const splits = items.map((item) => split(ordered ? { text: item.text } : item));
  const found = splits.filter((row) => row !== undefined);
  if (printedEnds(found.flatMap(({ key }) => readSpans(key) ?? [])).low > HIGHEST_START) return undefined;
  const mostlySetOff = found.filter(({ setOff }) => setOff).length > items.length / 2;
  if (!mostlySetOff && !(found.length > items.length / 2 && runsOn(found, items.length))) return undefined;
  return items.map(({ text }, i) => splits[i] ?? { key: "", cells: [text] });
}

/** An ordered list's numbers count if they rise. Many people number every item `1.`, and let Markdown count. */
function orderedRows(items: Item[]): Row[] | undefined {
  const rise = items.every(({ number = NaN }, i) => number > (items[i - 1]?.number ?? -1));
  if (!rise || (items[0]?.number ?? 0) > HIGHEST_START) return undefined;
  return items.map(({ text, number }) => ({ key: String(number), cells: [text] }));
}

/** Items such as `Odd: Rain`. */
function wordedRows(items: Item[], { named, caption }: DiceHints): Row[] | undefined {
  const splits = items.map(({ text }) => WORDED.exec(text));
  if (!splits.every((parts) => parts !== null)) return undefined;
  const keys = spelledKeys(
    splits.map(([, key = ""]) => key),
    named[0] ?? caption.own[0],
    false,
  );
  return keys?.map((key, i) => ({ key, cells: [splits[i]?.[2] ?? ""] }));
}

/** Items such as `Rain (1-3)`, each starting where the last ended. */
function trailingRows(texts: string[]): Row[] | undefined {
  const cells = trailingRangesIn(texts);
  if (!cells || !holdsNumbers(cells, 1)) return undefined;
  return cells.rows.map(([words = "", key = ""]) => ({ key, cells: [words] }));
}

export function listLookup(all: Item[], hints: DiceHints): Lookup | undefined {
  const written = all.map(({ text }) => /^[\p{L}\d]/u.test(text) || readable(text) !== "");
  // A numbered item with nothing in it is a result, unless it only trails the list.
  const last = written.lastIndexOf(true);
  const items = all.filter(({ number }, i) => written[i] || (number !== undefined && i < last));
  if (items.length === 0) return undefined;
  const texts = items.map(({ text }) => text);
  const [ranged, ordered] = [rangedRows(items), orderedRows(items)];
  // An ordered list may only be counting its items, unless dice are named for it.
  const isOurs = (dice: Captioned): boolean => !dice.prose || numbersIn(withTotals(dice).totals) === items.length;
  const keyed = ranged ?? ([...hints.named, ...hints.caption.own].some(isOurs) ? ordered : undefined);
  const chances = keyed ? undefined : chancesIn(texts);
  const byChance = chances && weighted(chances);
  if (byChance) return byChance;
  const rows = keyed ?? trailingRows(texts) ?? ordered ?? wordedRows(items, hints);
  if (rows) return numbered(rows, [""], hints);
  const keys = texts.map((text) => /^[*_]*([^:*_]{1,20})[*_]*:/.exec(text)?.[1]);
  if (keys.every((key) => key !== undefined)) refuseMixed(keys);
  return unnumbered(
    texts.map((text) => ({ key: "", cells: [text] })),
    [""],
    hints,
  );
}
