import { lineStart } from "./edits";
import { sectionOf } from "./log";
import type { Note } from "./note";

export interface Row {
  text: string;
  /** The first of the numbers that pick it, and how many they are. */
  low: number;
  weight: number;
}

const RANGE = /^(\d+)(?:\s*[-–—]\s*(\d+))?$/;
const LIST_ITEM = /^(?![\s*-]*$)(\s*)(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?(.*\S)/;
const DIVIDER = /^\s*\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?\s*$/;

/** A row as it reads, without its markup. */
const readable = (markdown: string): string =>
  markdown
    .replace(/\s\^[\w-]+$|%%.*?(?:%%|$)|<!--.*?(?:-->|$)/g, "")
    .replace(/!?\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\([^)]*\)/g, "$1$2")
    .replace(/(\*\*?|==|`)(\S(?:.*?\S)?)\1/g, "$2")
    .trim();

function tableRows(lines: string[]): Row[] {
  const end = lines.findIndex((line) => !line.includes("|"));
  const rows = lines.slice(0, end < 0 ? undefined : end).map((line) =>
    line
      .replaceAll("\\|", "\0")
      .replace(/^\s*\||\|\s*$/g, "")
      .split("|")
      .map((cell) => readable(cell.replaceAll("\0", "|"))),
  );
  const ranged = rows.every((cells) => cells.length > 1 && RANGE.test(cells[0] ?? ""));
  return rows.map((cells, index) => {
    const [, low, high = low] = (ranged && RANGE.exec(cells[0] ?? "")) || [];
    // On percentile dice, 00 is a hundred.
    const ends = ranged ? [low, high].map((end) => (end === "00" ? 100 : Number(end))) : [index + 1];
    return {
      low: Math.min(...ends),
      weight: Math.max(...ends) - Math.min(...ends) + 1,
      text: cells
        .slice(ranged ? 1 : 0)
        .filter(Boolean)
        .join(", "),
    };
  });
}

function listRows(lines: string[]): Row[] {
  const depth = LIST_ITEM.exec(lines[0] ?? "")?.[1];
  const end = lines.findIndex((line) => /^\S/.test(line) && !LIST_ITEM.test(line));
  const texts = lines.slice(0, end < 0 ? undefined : end).flatMap((line) => {
    const [, indent, text] = LIST_ITEM.exec(line) ?? [];
    return text && indent === depth ? readable(text) || [] : [];
  });
  return texts.map((text, index) => ({ text, low: index + 1, weight: 1 }));
}

/** The paragraph, list or table that `^id` ends or follows. */
function blockWithId(text: string, id: string): { from: number; to: number } | undefined {
  const mark = [...text.matchAll(/\s(\^[\w-]+)[ \t\r]*$/gm)].find((match) => match[1] === id);
  if (!mark) return undefined;
  const to = text.slice(0, mark.index).trimEnd().length;
  const gap = [...text.slice(0, to).matchAll(/\n\s*\n|^#+ .*\r?\n/gm)].at(-1);
  return { from: gap ? lineStart(text, gap.index + gap[0].length) : 0, to };
}

/** The first list or table under a heading, at a `^block`, or in the whole note. Undefined if `part` is not there. */
export function rowsIn(note: Note, part: string): Row[] | undefined {
  const { text } = note;
  const whole = { from: note.start, to: text.length };
  const range = part.startsWith("^")
    ? blockWithId(text, part)
    : part
      ? sectionOf(note, part.replace(/.*#/, ""))
      : whole;
  if (!range) return undefined;
  const skipped = [...note.fences, ...note.hidden];
  let at = range.from;
  const lines = text
    .slice(range.from, range.to)
    .split("\n")
    .map((line) => {
      const start = at;
      at += line.length + 1;
      return skipped.some(({ from, to }) => from <= start && start < to) ? "" : line.replace(/^(?:\s*> ?)+|\r$/g, "");
    });
  const first = lines.findIndex((line) => LIST_ITEM.test(line) || (line.includes("|") && DIVIDER.test(line)));
  if (first < 0) return [];
  const rows = DIVIDER.test(lines[first] ?? "") ? tableRows(lines.slice(first + 1)) : listRows(lines.slice(first));
  return rows.filter((row) => row.text);
}
