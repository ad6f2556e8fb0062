/** A cell or list item as it is drawn: text without its markup, links, and code spans. */
import type { SyntaxNode } from "@lezer/common";
import type { Range } from "../../text/edits";
import { lengthsOf } from "../dialect";
import { type LineLink, linkLabel } from "../line";
import { addressOf, linkAt, linktextOf, wordsOf } from "../links";
import { codeOf } from "../markup";
import { decodeEntity } from "./entities";

export type Piece = string | LineLink | { code: string };

/** Whether to read a link, an embed, a formula or a code span, given as it was typed. */
type Keeps = (typed: string) => boolean;

const MARKUP = /[\\*_[<`~=&%^$]/;
const UNDRAWN = /^(?:EmphasisMark|StrikethroughMark|HighlightMark|Footnote|Comment|BlockId)$/;
const OPTIONAL = /^(?:NoteLink|Link|Image|Formula|InlineCode)$/;
const BREAKING_TAG = /^<\/?(?:br|p|div|li|ul|ol|hr|tr|td)\b/i;
const WEB = /^(?:https?:\/\/|mailto:)/i;

export const textOf = (pieces: Piece[]): string =>
  pieces.map((piece) => (typeof piece === "string" ? piece : "code" in piece ? piece.code : piece.text)).join("");

const webLink = (label: Piece[], address: string): Piece[] =>
  WEB.test(address) ? [{ text: textOf(label) || address, target: address, web: true }] : label;

function piecesIn(text: string, node: SyntaxNode, keeps?: Keeps, { from, to }: Range = node): Piece[] {
  const pieces: Piece[] = [];
  let at = from;
  for (let child = node.firstChild; child && child.to <= to; child = child.nextSibling) {
    if (child.from < from) continue;
    pieces.push(text.slice(at, child.from), ...drawn(text, child, keeps));
    at = child.to;
  }
  return [...pieces, text.slice(at, to)];
}

function drawn(text: string, node: SyntaxNode, keeps?: Keeps): Piece[] {
  const typed = text.slice(node.from, node.to);
  if (keeps && OPTIONAL.test(node.name) && !keeps(typed)) return [];
  const link = linkAt(node, text);
  const target = link ? linktextOf(link) : "";
  // After an embed, the bar gives a size.
  const words = typed.startsWith("!") ? undefined : link?.alias;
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
      return [{ code: codeOf(node, text).trim() }];
    case "Autolink":
      return webLink([typed.slice(1, -1)], typed.slice(1, -1));
    case "NoteLink":
      return [{ text: words ?? linkLabel(target), target, web: false, isBare: !words }];
    case "Link":
    case "Image": {
      if (node.getChildren("LinkMark").length < 3 && !node.getChild("LinkLabel")) return piecesIn(text, node, keeps);
      const [label, address] = [piecesIn(text, node, keeps, wordsOf(node, text)), addressOf(node, text)];
      return link ? [{ text: textOf(label) || address, target, web: false, isBare: !words }] : webLink(label, address);
    }
    default:
      return UNDRAWN.test(node.name) ? [] : piecesIn(text, node, keeps);
  }
}

export function readInline(markdown: string, keeps?: Keeps): Piece[] {
  const whole = markdown.replace(/\s+/g, " ");
  if (!MARKUP.test(whole)) return [whole];
  return [...lengthsOf(whole)].flatMap(({ from, to, text, tree }) =>
    piecesIn(text, tree, keeps, { from: 0, to: to - from }),
  );
}

/** As it reads, on one line. */
export const readable = (markdown: string): string => textOf(readInline(markdown)).replace(/\s+/g, " ").trim();
