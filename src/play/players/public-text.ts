/** The one maker of text that the players may see. Whatever it does not know to be public stays behind. */
import type { SyntaxNode } from "@lezer/common";
import { noteName } from "../../index/block";
import type { GameName } from "../../index/languages";
import { optional, Refusal } from "../../index/refusal";
import { commentsIn, commentsOf, withSpaceBefore } from "../../markdown/comments";
import { cellsOf, inlineTreeOf, textOfBlock, treeOf } from "../../markdown/dialect";
import { linkAt, wordsOf } from "../../markdown/links";
import { type Note, scanNote } from "../../markdown/note";
import { readInline, textOf } from "../../markdown/tables/inline";
import { lineEnd, merged, type Range, textOutside } from "../../text/edits";
import { quote, tidy } from "../../text/names";
import { isTable, own } from "../../text/values";
import { liveCodeIn, PLUGIN_CODE, withheldIn } from "./withheld";

declare const PUBLIC: unique symbol;

/** Only this file makes one, so that a leak does not compile. */
export type Public<T> = T & { readonly [PUBLIC]: true };
export type PublicWords = Public<string>;

/** The nodes that pass with what they hold, and the element that draws each. */
const TAGS = {
  Paragraph: "p",
  HTMLBlock: "p",
  CommentBlock: "p",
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

/** `picture` is the path of a file in the vault. There is no place for a link, an embedded note, HTML or an address. */
export type Part = PublicWords | { picture: string } | { tag: Tag; parts: Part[] };

export const isBlank = (part: Part): boolean =>
  typeof part === "string" ? !part.trim() : "parts" in part && part.parts.every(isBlank);

export const wordsIn = (parts: Part[]): string =>
  parts.map((part) => (typeof part === "string" ? part : "parts" in part ? wordsIn(part.parts) : "")).join("");

/** An element with nothing in it is left out, unless it holds a table's columns in line. */
function tagged(tag: Tag, parts: Part[]): Part[] {
  if (tag !== "td" && parts.every(isBlank)) return [];
  const last = parts.at(-1);
  const endsBlock = typeof last === "string" && /^(?:p|td|h2)$/.test(tag);
  return [{ tag, parts: endsBlock ? [...parts.slice(0, -1), last.trimEnd() as PublicWords] : parts }];
}

const overlap = (a: Range, b: Range): Range => ({ from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) });
const isEmpty = ({ from, to }: Range): boolean => from >= to;

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Reads the text of one block. Without `picture` it keeps Markdown's marks as they were typed. */
class InlineReader {
  readonly tree: SyntaxNode;
  /** A fold's mark where Markdown makes no callout of it still hides what follows. */
  private foldedAt = Infinity;

  constructor(
    private text: string,
    private picture?: (link: string) => Part[],
    /** A name or a value, in which a phrase leaves a gap. */
    private isValue = false,
  ) {
    this.tree = inlineTreeOf(text);
  }

  read(wanted: Range, node = this.tree): Part[] {
    const parts: Part[] = [];
    let from = node.from;
    for (const child of childrenOf(node)) {
      parts.push(this.typed({ from, to: child.from }, wanted));
      if (child.name === "CalloutMark" && this.text[child.to - 1] === "-" && (child.from > 0 || wanted.from === 0))
        this.foldedAt = Math.min(this.foldedAt, child.from);
      if (child.from < this.foldedAt && !isEmpty(overlap(child, wanted))) parts.push(...this.parts(child, wanted));
      from = child.to;
    }
    return [...parts, this.typed({ from, to: node.parent ? node.to : Infinity }, wanted)].filter((part) => part !== "");
  }

  private typed(range: Range, wanted: Range): PublicWords {
    const { from, to } = overlap(range, wanted);
    return this.text.slice(from, Math.max(from, Math.min(to, this.foldedAt))) as PublicWords;
  }

  /** Code is shown as it was typed, but for what would be private outside it. */
  private verbatim(range: Range, { from, to }: Range): Part[] {
    return new InlineReader(this.text.slice(range.from, range.to)).read({
      from: Math.max(0, from - range.from),
      to: to - range.from,
    });
  }

  private parts(node: SyntaxNode, wanted: Range): Part[] {
    const { text, picture } = this;
    const { name, from, to } = node;
    const [typed, tag] = [this.typed(node, wanted), own<Tag>(TAGS, name)];
    if (tag) return picture ? tagged(tag, this.read(wanted, node)) : this.read(wanted, node);
    if (/^(?:Emphasis|Strikethrough|Highlight)Mark$/.test(name)) return picture ? [] : [typed];
    if (/^(?:Callout|Link)Mark$|^LinkLabel$/.test(name)) return [typed];
    if (name === "HardBreak") return [picture ? ("\n" as PublicWords) : typed];
    if (/^(?:NoteLink|Link|Image)$/.test(name)) return this.link(node, wanted);
    if (name === "InlineCode" || name === "Formula") {
      const marks = node.firstChild ? node.firstChild.to - from : 2;
      if (this.isValue && name === "InlineCode" && PLUGIN_CODE.test(text.slice(from + marks, to)))
        return ["…" as PublicWords];
      const inside = this.verbatim({ from: from + marks, to: to - marks }, wanted);
      const mark = text.slice(from, from + marks) as PublicWords;
      return picture ? inside : [mark, ...inside, mark];
    }
    if (!/^(?:Escape|Entity|Autolink|HTMLTag)$/.test(name)) return [];
    const whole = text.slice(from, to);
    // A tag's attributes may hold an address, but `<the Bold>` is part of a name.
    if (!picture) return name === "HTMLTag" && whole.includes("=") ? [] : [typed];
    if (/^<img\b/i.test(whole)) return picture(/\bsrc=["']([^"']*)/i.exec(whole)?.[1] ?? "");
    return [(/^<br\b/i.test(whole) ? "\n" : textOf(readInline(whole))) as PublicWords];
  }

  /** A link shows its own words, or else its note's name, with no folder or heading. */
  private link(node: SyntaxNode, wanted: Range): Part[] {
    const { text, picture } = this;
    const [link, words] = [linkAt(node, text), wordsOf(node, text)];
    const hasAddress = node.name === "NoteLink" || node.getChildren("LinkMark").length > 2;
    if (!hasAddress && !((picture || this.isValue) && node.getChild("LinkLabel"))) return this.read(wanted, node);
    if (text[node.from] === "!") return link && picture ? picture(link.path) : [];
    if (link && !link.alias) return [noteName(link.path) as PublicWords];
    return node.name === "NoteLink" ? this.verbatim(words, wanted) : this.read(overlap(words, wanted), node);
  }
}

const MOST_CHARACTERS = 10_000;

function requireShort({ from, to }: Range, most = MOST_CHARACTERS): void {
  if (to - from > most)
    throw new Refusal(`That is too long for the player view. Select at most ${MOST_CHARACTERS} characters.`);
}

class BlockReader {
  constructor(
    private text: string,
    private wanted: Range,
    private picture: (link: string) => Part[],
  ) {}

  inside = (node: SyntaxNode): Part[] => childrenOf(node).flatMap((child) => this.parts(child));

  private parts(node: SyntaxNode): Part[] {
    const tag = own<Tag>(TAGS, node.name.replace(/.*(Heading)\d/, "$1"));
    if (!tag || isEmpty(overlap(node, this.wanted))) return [];
    if (tag === "p") return this.paragraph(node);
    if (tag === "tr") return tagged(tag, this.cells(node));
    if (tag === "pre") return tagged(tag, this.code(node));
    if (tag !== "h2") return tagged(tag, this.inside(node));
    const marks = node.getChildren("HeaderMark");
    const from = marks[0]?.from === node.from ? marks.shift()?.to : undefined;
    return tagged(tag, this.inline({ from: from ?? node.from, to: marks[0]?.from ?? node.to }));
  }

  /** The reader of a block's text, and what is wanted of that. */
  private open({ from, to }: Range, isCode = false): [InlineReader, Range] {
    requireShort({ from, to }, 2 * MOST_CHARACTERS);
    const reader = new InlineReader(textOfBlock(this.text, { from, to }), isCode ? undefined : this.picture);
    return [reader, { from: Math.max(0, this.wanted.from - from), to: this.wanted.to - from }];
  }

  private inline(range: Range, isCode = false): Part[] {
    const [reader, wanted] = this.open(range, isCode);
    return reader.read(wanted);
  }

  /** Reading view draws no cell past the header's last. */
  private cells(row: SyntaxNode): Part[] {
    const { length } = cellsOf(this.text, row.parent?.getChild("TableHeader") ?? row);
    return cellsOf(this.text, row)
      .slice(0, length)
      .flatMap((cell) => tagged("td", this.inline(cell)));
  }

  private code(node: SyntaxNode): Part[] {
    const lines = node.getChildren("CodeText");
    return this.inline({ from: lines[0]?.from ?? node.to, to: lines.at(-1)?.to ?? node.to }, true);
  }

  /** The first line of a callout is its title. */
  private paragraph(node: SyntaxNode): Part[] {
    const [reader, wanted] = this.open(node);
    const mark = reader.tree.firstChild;
    const opensQuote = node.parent?.name === "Blockquote" && node.prevSibling?.from === node.parent.from;
    if (!opensQuote || mark?.name !== "CalloutMark" || mark.from > 0) return tagged("p", reader.read(wanted));
    const end = lineEnd(this.text, node.from) - node.from;
    return [
      ...tagged("h2", reader.read(overlap(wanted, { from: mark.to, to: end }))),
      ...tagged("p", reader.read(overlap(wanted, { from: end + 1, to: Infinity }))),
    ];
  }
}

export interface Surroundings {
  games: GameName[];
  /** The path of the vault's picture that a link leads to, if it leads to one. */
  findPicture: (link: string) => string | undefined;
}

/** Markdown, or what is `selected` of it, as the players are shown it. Refuses what can be read in two ways. */
export function publicText(markdown: Note | string, { games, findPicture }: Surroundings, selected?: Range): Part[] {
  const note = typeof markdown === "string" ? scanNote(markdown) : markdown;
  const { from, to } = selected ?? { from: 0, to: note.text.length };
  const { comments, doubt = Infinity } = commentsOf(note);
  if (doubt < to) {
    const place = quote(tidy(note.text.slice(Math.max(0, doubt - 20), doubt + 20)));
    throw new Refusal(
      `It is unclear what is a comment from ${place} on. Close the comment, or take out the stray mark or backtick.`,
    );
  }
  // A table's row that is commented out takes its line along, since an empty one would end the table.
  const rows = comments.flatMap((comment) => {
    const [above, below] = [note.text.slice(0, comment.from), note.text.slice(comment.to, comment.to + 4)];
    return /^\r?\n\|/.test(below) && above.endsWith("\n")
      ? { from: comment.to, to: comment.to + below.indexOf("|") }
      : [];
  });
  const withheld = [...withheldIn(note, comments, selected), ...rows, ...note.hidden, ...liveCodeIn(note, games)];
  const lengthTo = (end: number): number => textOutside(note.text, withheld, { from: 0, to: end }).length;
  const wanted = { from: lengthTo(from), to: lengthTo(to) };
  requireShort(wanted);
  const text = textOutside(note.text, withheld).replaceAll("\r", " ");
  let missed: string | undefined;
  const picture = (link: string): Part[] => {
    const path = findPicture(link);
    missed ??= path ? undefined : link;
    return path ? [{ picture: path }] : [];
  };
  const parts = new BlockReader(text, wanted, picture).inside(treeOf(text).topNode);
  if (missed && selected && parts.length === 0)
    throw new Refusal(
      `There is nothing here for the players. Only the vault's pictures can be embedded, and ${quote(missed)} is not one.`,
    );
  return parts;
}

/** Whether the player view would show any words for this Markdown. */
export const showsWords = (markdown: string): boolean =>
  optional(() => publicText(markdown, { games: [], findPicture: () => undefined }).length > 0) ?? false;

const MAY_BE_PRIVATE = /%%|[<[^`]|~~~|^---/;

/** A name or a value as it was typed, without what is private in it. */
export function publicWords(typed: string, { trim = true } = {}): PublicWords {
  if (!MAY_BE_PRIVATE.test(typed)) return typed as PublicWords;
  const withheld = merged(withheldIn(scanNote(typed), commentsIn(typed))).map((range) => withSpaceBefore(typed, range));
  const text = textOutside(typed, withheld);
  const words = wordsIn(new InlineReader(text, undefined, true).read({ from: 0, to: text.length }));
  return (trim ? words.trim() : words) as PublicWords;
}

/** Every name and text in a value. What has nothing public is left out of its list. */
export const publicValue = <T>(value: T): Public<T> => publicParts(value) as Public<T>;

function publicParts(value: unknown): unknown {
  if (typeof value === "string") return publicWords(value);
  if (Array.isArray(value)) return value.map(publicParts).filter((item) => item !== "");
  if (!isTable(value)) return value;
  const entries = Object.entries(value).map(([key, each]) => [publicWords(key), publicParts(each)]);
  return Object.fromEntries(entries.filter(([key]) => key !== ""));
}
