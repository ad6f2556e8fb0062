/** Obsidian's Markdown. Blocks are read first, and the text of a block only when something in it is asked for. */
import type { SyntaxNode, Tree } from "@lezer/common";
import { type BlockParser, type InlineParser, parser, Strikethrough, Table } from "@lezer/markdown";
import type { Range } from "../text/edits";
import { once } from "../text/values";

/** A node that holds no others. `pattern` is sticky, and can match only at one of the `first` characters. */
const token = (name: string, first: string, pattern: RegExp, after = /^/): InlineParser => ({
  name,
  before: "Entity",
  parse(context, next, at) {
    if (!first.includes(String.fromCharCode(next)) || !after.test(context.slice(Math.max(at - 1, 0), at))) return -1;
    pattern.lastIndex = at - context.offset;
    const typed = pattern.exec(context.text)?.[0];
    return typed ? context.addElement(context.elt(name, at, at + typed.length)) : -1;
  },
});

const TOKENS = [
  token("NoteLink", "![", /!?\[\[(?!\])[^[\]|\n]*(?:\|(?:[^[\]\n]|\[[^[\]\n]*\])*)?\]\]/y),
  token("Footnote", "[^", /\[\^[^[\]\s]+\]|\^\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\]/y),
  token("CalloutMark", "[", /\[![^[\]\n]+\](?!\()[+-]?/y),
  token("Comment", "%", /%%[^]*?%%/y),
  token("Formula", "$", /\$\$[^]*?\$\$/y),
  token("BlockId", "^", /\^[\w-]+(?=[ \t\r]*$)/my, /^\s?$/),
];

const HIGHLIGHT = { resolve: "Highlight", mark: "HighlightMark" };
const highlight: InlineParser = {
  name: "Highlight",
  parse(context, _next, at) {
    if (context.slice(at, at + 2) !== "==") return -1;
    const [opens, closes] = [context.slice(at + 2, at + 3), context.slice(at - 1, at)].map((side) => /\S/.test(side));
    return context.addDelimiter(HIGHLIGHT, at, at + 2, Boolean(opens), Boolean(closes));
  },
};

/** A comment that starts a line and runs on ends the paragraph above it. */
const commentBelow: BlockParser = {
  name: "CommentBelow",
  endLeaf: (_context, { text, pos }) => text.startsWith("%%", pos) && !text.includes("%%", pos + 2),
};

const dialect = once(() =>
  parser.configure([
    Table,
    Strikethrough,
    {
      defineNodes: [...TOKENS.map(({ name }) => name), "Highlight", "HighlightMark"],
      parseBlock: [commentBelow],
      // Obsidian reads a numbered entity that lacks its semicolon.
      parseInline: [...TOKENS, highlight, token("Entity", "&", /&(?:#\d{1,7}(?!\d);?|#x[a-f\d]{1,6};|\w{1,29};)/iy)],
    },
  ]),
);

const blockParser = once(() =>
  dialect().configure({ parseInline: [{ name: "Unread", before: "Escape", parse: ({ end }) => end }] }),
);

/** An exclamation mark before a footnote opens no picture. */
const WORDS = /[^\\&`<*_[\]!~=%$^]+|!(?=\[\^)/y;

/** Steps over plain words at once, where the parser would try every kind of markup at each letter. */
const words: InlineParser = {
  name: "Words",
  before: "Escape",
  parse({ text, offset }, _next, at) {
    WORDS.lastIndex = at - offset;
    return WORDS.test(text) ? WORDS.lastIndex + offset : -1;
  },
};

const oneParagraph: BlockParser = {
  name: "OneParagraph",
  before: "LinkReference",
  parse(context, line) {
    let text = " ".repeat(context.lineStart) + line.text;
    while (context.nextLine()) text += `\n${line.text}`;
    for (const element of context.parser.parseInline(text, 0)) context.addElement(element);
    return true;
  },
};

const inlineParser = once(() => dialect().configure({ parseBlock: [oneParagraph], parseInline: [words] }));

// The parser does not know CR, and offsets must stay as they are.
export const treeOf = (text: string): Tree => blockParser().parse(text.replaceAll("\r\n", " \n"));

/** The markup in the text of one block. The time grows with the square of its stray marks. */
export const inlineTreeOf = (text: string): SyntaxNode => inlineParser().parse(text).topNode;

/** Markup that is longer than this may be missed. */
const LENGTH = 1000;

export interface Length extends Range {
  /** From `from` on, and past `to`, so that markup which starts before `to` is whole. */
  text: string;
  tree: SyntaxNode;
}

/** The text of one block, read in lengths so that the time grows in line with it. */
export function* lengthsOf(block: string): Generator<Length> {
  for (let from = 0; from < block.length;) {
    const text = block.slice(from, from + 2 * LENGTH);
    const tree = inlineTreeOf(text);
    const isLast = from + text.length === block.length;
    const to = from + (isLast ? text.length : Math.max(LENGTH, tree.childBefore(LENGTH)?.to ?? 0));
    yield { from, to, text, tree };
    from = to;
  }
}

/** The text of a block, with spaces for the marks of the quotes that it runs on in. */
export const textOfBlock = (text: string, { from, to }: Range): string =>
  text.slice(from, to).replace(/\n[ \t]*>[ \t>]*/g, (marks) => "\n".padEnd(marks.length));

/** The cells of a table's row, empty ones too. */
export function cellsOf(text: string, row: SyntaxNode): Range[] {
  const cells: Range[] = [];
  let from = row.from;
  let inLink = false;
  for (const bar of [...row.getChildren("TableDelimiter"), { from: row.to, to: row.to }]) {
    const cell = text.slice(from, bar.from);
    // The bar of `[[Note|alias]]` should have had a backslash, and is plainly no edge of a cell.
    if (inLink && /^[^[]*\]\]/.test(cell)) cells.push({ from: cells.pop()?.from ?? from, to: bar.from });
    else if (bar.from > row.from && /\S/.test(text.slice(from, row.to))) cells.push({ from, to: bar.from });
    inLink = cell.lastIndexOf("[[") > cell.lastIndexOf("]]");
    from = bar.to;
  }
  return cells;
}
