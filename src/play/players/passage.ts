/** Markdown as the players are shown it. There is no place in it for a link, an embedded note, HTML or an address. */
import type { SyntaxNode } from "@lezer/common";
import { parser, Table } from "@lezer/markdown";
import { Refusal } from "../../index/refusal";
import { parseLink } from "../../markdown/links";
import type { Note } from "../../markdown/note";
import { drawn, OBSIDIAN_INLINE, textOf } from "../../markdown/tables/inline";
import { lineEnd, lineStart, type Range } from "../../text/edits";
import { once, own } from "../../text/values";

/** The element that draws each node. */
export const TAGS = {
  Paragraph: "p",
  Heading: "h2",
  Blockquote: "blockquote",
  BulletList: "ul",
  OrderedList: "ol",
  ListItem: "li",
  Table: "table",
  TableHeader: "tr",
  TableRow: "tr",
  TableCell: "td",
  Emphasis: "em",
  StrongEmphasis: "strong",
  Strikethrough: "del",
  Highlight: "mark",
  FencedCode: "pre",
  CodeBlock: "pre",
} as const;

export type Tag = (typeof TAGS)[keyof typeof TAGS];

/** `picture` is the path of a file in the vault. */
export type Part = string | { picture: string } | { tag: Tag; parts: Part[] };

/** The path of the vault's picture that a link leads to, if it leads to one. */
export type FindPicture = (link: string) => string | undefined;

const MOST_CHARACTERS = 10_000;
const UNDRAWN = /Mark$|^(?:TableDelimiter|CodeInfo|LinkReference|HorizontalRule)$/;
const HOLDS_ONLY_NODES = /^(?:Document|Blockquote|.*List|ListItem|Table|TableHeader|TableRow|FencedCode|CodeBlock)$/;
const CALLOUT = /^>[ \t]*\[![^\]\n]*\]([+-]?)[ \t]*(.*)/;
const IDS_AND_FOOTNOTES = /(?:^|[ \t])\^[\w-]+[ \t]*$|\[\^[^[\]\s]+\](?!:)/gm;
const PICTURE = /!\[\[[^[\]\n]+\]\]|!\[[^[\]\n]*\]\([^()\n]*\)/g;

// Without HTML blocks, the words between tags are read as any others are.
const passageParser = once(() => parser.configure([Table, OBSIDIAN_INLINE, { remove: ["HTMLBlock"] }]));

export const isBlank = (part: Part): boolean =>
  typeof part === "string" ? !part.trim() : "parts" in part && part.parts.every(isBlank);

export const wordsIn = (parts: Part[]): string =>
  parts.map((part) => (typeof part === "string" ? part : "parts" in part ? wordsIn(part.parts) : "")).join("");

const INLINE_TAGS: Tag[] = ["em", "strong", "del", "mark"];

/** The words, with a space around each paragraph, item and cell. */
export const spacedWordsIn = (parts: Part[]): string =>
  parts
    .map((part) => {
      if (typeof part === "string" || !("parts" in part)) return wordsIn([part]);
      return INLINE_TAGS.includes(part.tag) ? spacedWordsIn(part.parts) : ` ${spacedWordsIn(part.parts)} `;
    })
    .join("");

/** An element with nothing in it is left out, unless it holds a table's columns in line. */
export const tagged = (tag: Tag, parts: Part[]): Part[] =>
  tag !== "td" && parts.every(isBlank) ? [] : [{ tag, parts }];

class PassageReader {
  constructor(
    private text: string,
    private findPicture: FindPicture,
  ) {}

  inside(node: SyntaxNode, from = node.from, to = node.to): Part[] {
    const hasText = !HOLDS_ONLY_NODES.test(node.name);
    const parts: Part[] = [];
    let at = from;
    for (let child = node.firstChild; child && child.from < to; child = child.nextSibling) {
      if (child.to <= from) continue;
      if (hasText) parts.push(this.text.slice(at, child.from));
      parts.push(...this.parts(child, from));
      at = child.to;
    }
    if (hasText) parts.push(this.text.slice(at, to));
    return parts.filter((part) => part !== "");
  }

  private parts(node: SyntaxNode, from: number): Part[] {
    const name = node.name.includes("Heading") ? "Heading" : node.name;
    const typed = this.text.slice(node.from, node.to);
    const tag = own<Tag>(TAGS, name);
    if (UNDRAWN.test(name)) return [];
    if (name === "Blockquote" && CALLOUT.test(typed)) return this.callout(node, typed);
    if (tag) return tagged(tag, this.inside(node, Math.max(from, node.from)));
    if (name === "CodeText") return [typed];
    if (name === "HardBreak" || /^<br\b/i.test(typed)) return ["\n"];
    if (typed.startsWith("!") || /^<img\b/i.test(typed)) return this.picture(node, typed);
    if (name !== "Link") return [textOf(drawn(this.text, node))];
    const [open, close, address] = node.getChildren("LinkMark");
    return address || node.getChild("LinkLabel") ? this.inside(node, open?.to, close?.from) : [typed];
  }

  private picture(node: SyntaxNode, typed: string): Part[] {
    const [piece] = drawn(this.text, node);
    const linked = typeof piece === "object" && "target" in piece ? piece.target : undefined;
    const link = parseLink(typed)?.path ?? linked ?? /\bsrc=["']([^"']*)/i.exec(typed)?.[1];
    const picture = link && this.findPicture(link);
    return picture ? [{ picture }] : [];
  }

  /** A callout that is folded away inside another stays behind. */
  private callout(node: SyntaxNode, typed: string): Part[] {
    const [firstLine = "", fold, title = ""] = CALLOUT.exec(typed) ?? [];
    if (fold === "-" && node.parent?.name !== "Document") return [];
    const heading = new PassageReader(title, this.findPicture).whole();
    const words = heading.flatMap((part) => (typeof part === "object" && "parts" in part ? part.parts : [part]));
    return tagged("blockquote", [...tagged("h2", words), ...this.inside(node, node.from + firstLine.length + 1)]);
  }

  whole(): Part[] {
    return this.inside(passageParser().parse(this.text).topNode);
  }
}

/** Takes text that `openText` has been through. */
export function readPassage(markdown: string, findPicture: FindPicture): Part[] {
  if (markdown.length > MOST_CHARACTERS)
    throw new Refusal(`That is too long for the player view. Select at most ${MOST_CHARACTERS} characters.`);
  const text = markdown.replace(/\r/g, "").replace(IDS_AND_FOOTNOTES, "");
  return new PassageReader(text, findPicture).whole();
}

/** The picture that the cursor is on, or else its paragraph, callout, table or list item. */
export function passageAt({ text, parsed }: Note, cursor: number): Range {
  const start = lineStart(text, cursor);
  for (const { 0: typed, index } of text.slice(start, lineEnd(text, cursor)).matchAll(PICTURE)) {
    const from = start + index;
    if (from < cursor && cursor < from + typed.length) return { from, to: from + typed.length };
  }
  const around = (parent: SyntaxNode): SyntaxNode | undefined => {
    const node = parent.childBefore(lineEnd(text, cursor));
    if (!node || node.to <= start) return undefined;
    return node.name.endsWith("List") ? around(node) : node;
  };
  const { from = cursor, to = cursor } = around(parsed.tree.topNode) ?? {};
  return { from, to };
}
