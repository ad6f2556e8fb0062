/** A cell or list item as it is drawn: text without its markup, links, and code spans. */
import type { SyntaxNode } from "@lezer/common";
import { type InlineParser, type MarkdownExtension, parser, Strikethrough } from "@lezer/markdown";
import { once } from "../../text/values";
import { type LineLink, linkLabel } from "../line";
import { decodeEntity } from "./entities";

export type Piece = string | LineLink | { code: string };

/** Syntax of Obsidian's own, as a node that holds no others. */
const obsidianSyntax = (name: string, first: string, pattern: RegExp): InlineParser => ({
  name,
  before: "Link",
  parse(context, next, at) {
    const match = first.includes(String.fromCharCode(next)) && pattern.exec(context.slice(at, context.end));
    return match ? context.addElement(context.elt(name, at, at + match[0].length)) : -1;
  },
});

const HIGHLIGHT = { resolve: "Highlight", mark: "HighlightMark" };
const highlight: InlineParser = {
  name: "Highlight",
  parse(context, _next, at) {
    if (context.slice(at, at + 2) !== "==") return -1;
    const [opens, closes] = [context.slice(at + 2, at + 3), context.slice(at - 1, at)].map((side) => /\S/.test(side));
    return context.addDelimiter(HIGHLIGHT, at, at + 2, Boolean(opens), Boolean(closes));
  },
};

/** What Obsidian adds to Markdown within a line. */
export const OBSIDIAN_INLINE: MarkdownExtension = [
  Strikethrough,
  {
    defineNodes: ["NoteLink", "Footnote", "Highlight", "HighlightMark"],
    parseInline: [
      obsidianSyntax("NoteLink", "![", /^!?\[\[[^[\]]+\]\]/),
      obsidianSyntax("Footnote", "[", /^\[\^[^[\]\s]+\]/),
      highlight,
    ],
  },
];

const inlineParser = once(() =>
  parser.configure([
    OBSIDIAN_INLINE,
    {
      // Every text is one paragraph, whatever it starts with.
      // prettier-ignore
      remove: [
        "LinkReference", "IndentedCode", "FencedCode", "Blockquote", "HorizontalRule", "BulletList", "OrderedList",
        "ATXHeading", "HTMLBlock", "SetextHeading",
      ],
    },
  ]),
);

const MARKUP = /[\\*_[<`~=&]/;
const UNDRAWN = /^(?:EmphasisMark|StrikethroughMark|HighlightMark|Footnote|Comment)$/;
const BREAKING_TAG = /^<\/?(?:br|p|div|li|ul|ol|hr|tr|td)\b/i;
const WEB = /^(?:https?:\/\/|mailto:)/i;
/** The parser's time grows with the square of a paragraph's stray marks, so a long text is read in lengths. */
const LENGTHS = /[^]{1,2000}(?:\s|$)|[^]{1,2000}/g;

export const textOf = (pieces: Piece[]): string =>
  pieces.map((piece) => (typeof piece === "string" ? piece : "code" in piece ? piece.code : piece.text)).join("");

function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function addressLink(label: Piece[], address: string): Piece[] {
  const text = textOf(label) || address;
  if (WEB.test(address)) return [{ text, target: address, web: true }];
  if (!address || /^[\w+.-]+:/.test(address)) return label;
  return [{ text, target: decodeAddress(address).replace(/\.md(?=#|$)/, ""), web: false }];
}

function piecesIn(text: string, node: SyntaxNode, from = node.from, to = node.to): Piece[] {
  const pieces: Piece[] = [];
  let at = from;
  for (let child = node.firstChild; child && child.to <= to; child = child.nextSibling) {
    if (child.from < from) continue;
    pieces.push(text.slice(at, child.from), ...drawn(text, child));
    at = child.to;
  }
  return [...pieces, text.slice(at, to)];
}

export function drawn(text: string, node: SyntaxNode): Piece[] {
  const typed = text.slice(node.from, node.to);
  switch (node.name) {
    case "Escape":
      return [typed.slice(1)];
    case "Entity":
      return [decodeEntity(typed)];
    case "HardBreak":
      return [" "];
    case "HTMLTag":
      return [BREAKING_TAG.test(typed) ? " " : ""];
    case "InlineCode":
      return [{ code: text.slice(node.firstChild?.to, node.lastChild?.from).trim() }];
    case "Autolink":
      return addressLink([typed.slice(1, -1)], WEB.test(typed.slice(1)) ? typed.slice(1, -1) : "");
    case "NoteLink": {
      const [target = "", ...alias] = typed.slice(typed.indexOf("[") + 2, -2).split(/\\?\|/);
      // After an embed, the bar gives a size.
      const label = typed.startsWith("!") ? "" : alias.join("|").trim();
      return [{ text: label || linkLabel(target.trim()), target: target.trim(), web: false }];
    }
    case "Link":
    case "Image": {
      const [open, close, bracket] = node.getChildren("LinkMark");
      if (!bracket) return piecesIn(text, node);
      const address = node.getChildren("URL").at(-1);
      const target = address ? text.slice(address.from, address.to).replace(/^<(.*)>$/, "$1") : "";
      return addressLink(piecesIn(text, node, open?.to, close?.from), target);
    }
    default:
      return UNDRAWN.test(node.name) ? [] : piecesIn(text, node);
  }
}

export function readInline(markdown: string): Piece[] {
  const whole = markdown
    .replace(/\s+/g, " ")
    .replace(/(?:^| )\^[\w-]+ ?$/, "")
    // Obsidian reads a numbered entity that lacks its semicolon.
    .replace(/&#\d{1,7}(?![\d;])/g, "$&;");
  if (!MARKUP.test(whole)) return [whole];
  return (whole.match(LENGTHS) ?? []).flatMap((text) =>
    piecesIn(text, inlineParser().parse(text).topNode, 0, text.length),
  );
}

/** As it reads, on one line. */
export const readable = (markdown: string): string => textOf(readInline(markdown)).replace(/\s+/g, " ").trim();
