/** The blocks that the dialect finds in some text. */
import type { SyntaxNodeRef } from "@lezer/common";
import { lineEnd, type Range } from "../text/edits";
import { cellsOf, treeOf } from "./dialect";
import { type FencePlace, openFence } from "./fence";

export interface Heading extends Range {
  level: number;
  title: string;
}

export interface Outline {
  fences: FencePlace[];
  /** Only those at the top level. */
  headings: Heading[];
  /** Code that is marked by its indentation alone. */
  indented: Range[];
  /** Fences and raw HTML that are never closed. */
  unclosed: Range[];
  /** The paragraphs, headings and cells, whose text is still to be read. */
  prose: Range[];
}

const CONTAINERS = new Set(["Document", "Blockquote", "BulletList", "OrderedList", "ListItem", "Table"]);
const PROSE = /^(?:Paragraph|TableHeader|TableRow|.*Heading.|(?:HTML|Comment|ProcessingInstruction)Block)$/;

const isOpenHtml = (html: string): boolean =>
  /^<(?:pre|script|style|textarea|\?)/i.test(html) && !/<\/(?:pre|script|style|textarea)>|\?>/i.test(html);

/** Of the blocks that start before `end`. */
export function outlineOf(text: string, tree = treeOf(text), end = Infinity): Outline {
  const found: Outline = { fences: [], headings: [], indented: [], unclosed: [], prose: [] };
  const enter = (node: SyntaxNodeRef): boolean => {
    const { name, from, to } = node;
    if (from >= end) return false;
    // Nearly all of a table is plain words, in which the cells need not be told apart.
    const hasCells = /^Table[HR]/.test(name) && /[`[^%$<]/.test(text.slice(from, to));
    if (PROSE.test(name))
      for (const range of hasCells ? cellsOf(text, node.node) : [{ from, to }]) found.prose.push(range);
    if (name === "FencedCode") {
      const closed = node.node.getChildren("CodeMark").length > 1;
      const language = /^[`~]+\s*(\S*)/.exec(text.slice(from, lineEnd(text, from)))?.[1] ?? "";
      const place = { language, from, to, closed };
      found.fences.push({ ...place, source: openFence(text, place).source });
      if (!closed) found.unclosed.push({ from, to });
    } else if (name === "CodeBlock") found.indented.push({ from, to });
    else if (name.includes("Heading") && node.matchContext(["Document"])) {
      const title = text
        .slice(from, lineEnd(text, from))
        .trimEnd()
        .replace(/^#+|\s#+$/g, "")
        .trim();
      found.headings.push({ from, to, level: Number(name.at(-1)), title });
    } else if (/^(?:HTML|ProcessingInstruction)Block$/.test(name) && isOpenHtml(text.slice(from, to)))
      found.unclosed.push({ from, to });
    return CONTAINERS.has(name);
  };
  tree.iterate({ enter });
  return found;
}
