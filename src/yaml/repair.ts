/**
 * The pass before `yaml`, which turns a block as it was typed into valid YAML. It evens out indentation, bullets and
 * colons, and puts quotes round text that YAML would take for syntax. It decodes nothing.
 */
import { lineEnd } from "../text/edits";
import { Draft, Unreadable, widthOf } from "./draft";
import type { Level } from "./levels";
import { repairTextBelow, repairValue } from "./repair-values";
import { type Key, type Outline, Scanner } from "./scanner";

const DOCUMENT_MARK = /(?:---|\.\.\.)(?=[ \t]*$|[ \t]+[#{])|%YAML .*/my;

/** Repairs what starts on this line, and returns an offset in the last line that it used. */
function repairLine(scanner: Scanner, start: number): number {
  const { draft, levels, source } = scanner;
  let at = draft.skipSpaces(start);
  const indent = source.slice(start, at);
  const mark = !indent && "-.%".includes(source[at] ?? " ") && draft.match(DOCUMENT_MARK, at);
  if (mark) at = draft.skipSpaces(at + mark.length);
  if ("#\n".includes(source[at] ?? "\n")) return at;
  if (source.startsWith(": ", at))
    throw new Unreadable("Put the key on this line, before its colon, and with no “?”.", at);
  const dashed = scanner.dash(at) !== undefined;
  const typed = widthOf(indent);
  const opened = levels.open;
  const outerWidth = levels.stack.at(-1)?.latest ?? -1;
  const tabbed = indent.includes("\t");
  let level = levels.place({ width: typed, latest: typed, tabbed, list: dashed }, at);
  draft.yaml += `\n${"  ".repeat(levels.stack.length - 1)}`;
  let key = dashed ? undefined : scanner.key(at);
  for (let dash; (dash = scanner.dash(at));) {
    draft.mark("-", at);
    at += dash.length;
    const list = scanner.dash(at) !== undefined;
    key = list ? undefined : scanner.key(at, true);
    const width = widthOf(source.slice(start, at));
    if (list || key) level = levels.push({ width, latest: width, tabbed, list }, at);
  }
  draft.indent = "  ".repeat(levels.stack.length - 1);
  levels.open = false;
  if (key) {
    if (key.quoted) draft.quoted(at, at + key.text.length);
    else draft.plain(at, at + key.text.length, "plain");
    draft.mark(":", key.colon);
    level.key = key.quoted ? key.text.slice(1, -1) : key.text;
    at = key.colon + 1;
  } else if (!dashed && !(opened && draft.opensBrackets(at)))
    return repairBareLine(scanner, at, opened ? outerWidth : Infinity);
  const valueAt = draft.skipSpaces(at);
  if (!isEmpty(scanner, at, valueAt, level, key)) return repairValue(scanner, valueAt, level, key);
  const end = key && repairTextBelow(scanner, at, level);
  levels.open = end === undefined;
  return end ?? at;
}

/** `concept: #villain` is text, but `skills: #todo` above its items is a comment. */
function isEmpty(scanner: Scanner, at: number, valueAt: number, level: Level, key?: Key): boolean {
  const { draft } = scanner;
  if (scanner.source[valueAt] !== "#") return (scanner.source[valueAt] ?? "\n") === "\n";
  if (draft.ends(at) || (!key && /^#(?:\s|$)/.test(draft.rest(at)))) return true;
  if (!key || key.tight || /\d/.test(scanner.source[valueAt + 1] ?? "")) return false;
  const next = scanner.firstUnder(at, level.latest - 1);
  return next !== undefined && (next.width > level.latest || scanner.dash(next.at) !== undefined);
}

/** A line with no dash and no colon becomes a key with no value. */
function repairBareLine(scanner: Scanner, at: number, outerWidth: number): number {
  const { draft } = scanner;
  const quoted = scanner.wholeQuote(at, outerWidth);
  const end = quoted ? draft.quoted(at, at + quoted.length) : draft.plain(at, at + draft.rest(at).length, "bare");
  draft.yaml += ":";
  return end;
}

/** Throws `Unreadable` where it cannot tell what was meant. */
export function repair(typed: string, outline: Outline): Draft {
  const draft = new Draft(typed);
  const scanner = new Scanner(draft, outline);
  for (let at = 0; at < typed.length;) at = lineEnd(draft.source, repairLine(scanner, at)) + 1;
  draft.yaml += "\n";
  return draft;
}
