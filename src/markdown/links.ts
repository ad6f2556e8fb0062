/** Links, in both of Obsidian's forms: `[[Note#Part|words]]` and `[words](Note.md#Part)`. */
import type { SyntaxNode } from "@lezer/common";
import { applyEdits, type Range } from "../text/edits";
import { keepLatest } from "../text/values";
import { inlineTreeOf } from "./dialect";
import { inert, linkLabel, unescape } from "./line";
import { finderOf } from "./markup";

export interface Link {
  path: string;
  part: string;
  /** Its own words, if it has any but the name of where it leads. */
  alias?: string;
}

export interface WrittenLink extends Link {
  typed: string;
}

export const PICTURE_FILE = /\.(?:png|jpe?g|gif|webp|svg|avif|bmp)$/i;

/** What goes between the brackets of a wikilink. */
export const linktextOf = ({ path, part }: Link): string => (part ? `${path}#${part}` : path);

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function linkTo(target: string, alias: string): Link {
  const [path = "", ...parts] = target.split("#");
  return { path: path.trim(), part: parts.join("#").trim(), alias: alias.trim() || undefined };
}

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** What a Markdown link has in its round brackets. */
export function addressOf(node: SyntaxNode, text: string): string {
  const address = node.getChildren("URL").at(-1);
  return address ? text.slice(address.from, address.to).replace(/^<(.*)>$/, "$1") : "";
}

/** Where a link's own words are. Those of a wikilink with no bar are an empty range. */
export function wordsOf(node: SyntaxNode, text: string): Range {
  const [open, close] = node.getChildren("LinkMark");
  if (open && close) return { from: open.to, to: close.from };
  const bar = text.slice(node.from, node.to).indexOf("|");
  return { from: bar < 0 ? node.to - 2 : node.from + bar + 1, to: node.to - 2 };
}

/** Undefined unless the node is a link or an embed that leads into the vault. */
export function linkAt(node: SyntaxNode, text: string): WrittenLink | undefined {
  if (!/^(?:NoteLink|Link|Image)$/.test(node.name)) return undefined;
  const typed = text.slice(node.from, node.to);
  const { from, to } = wordsOf(node, text);
  // In a table, the bar before an alias is typed with a backslash.
  const [inside = ""] = typed.slice(typed.indexOf("[") + 2, -2).split(/\\?\|/, 1);
  if (node.name === "NoteLink") return { typed, ...linkTo(inside, text.slice(from, to)) };
  const address = addressOf(node, text);
  if (!address || /^(?:[\w+.-]+:|\/\/)/.test(address)) return undefined;
  const link = linkTo(decoded(unescape(address)).replace(/\.md(?=#|$)/, ""), unescape(text.slice(from, to)));
  const target = linktextOf(link);
  // A Markdown link must have words, so Obsidian gives it these.
  const usual = [
    link.part,
    ...[link.path, target].flatMap((each) => [each, nameOf(each)]).flatMap((each) => [each, linkLabel(each)]),
  ];
  return { typed, ...link, alias: usual.includes(link.alias ?? "") ? undefined : link.alias };
}

const MAY_LINK = /\[\[|\]\(/;

/** The links that are drawn as links. */
export const findLinks = finderOf(MAY_LINK, linkAt);

/** In a value or a phrase, a link counts even inside code or a comment. */
export function linksIn(text: string): (WrittenLink & Range)[] {
  if (!MAY_LINK.test(text)) return [];
  const found = findLinks(text.replace(/`|%%|\$\$|<!/g, (mark) => "'".repeat(mark.length)));
  return found.flatMap(({ from, to }, i) => {
    // A picture may stand in a link's words.
    const link = from >= (found[i - 1]?.to ?? 0) && parseLink(text.slice(from, to));
    return link ? { ...link, from, to } : [];
  });
}

export const replaceLinks = (text: string, replace: (link: WrittenLink) => string): string =>
  applyEdits(
    text,
    linksIn(text).map((link) => ({ ...link, insert: replace(link) })),
  );

/** The text at the same length, so that nothing in a link is taken for a word of the phrase round it. */
export const withLinksBlanked = (text: string): string => replaceLinks(text, ({ typed }) => "_".repeat(typed.length));

/** The same few links are read over and over. */
const parsed = new Map<string, WrittenLink | undefined>();
const MOST_PARSED = 4000;
const LONGEST = 2000;

/** Undefined unless the whole text is one link. */
export function parseLink(text: string): WrittenLink | undefined {
  const typed = text.trim();
  if (!/^!?\[/.test(typed) || typed.length > LONGEST) return undefined;
  if (!parsed.has(typed)) {
    const node = inlineTreeOf(typed).firstChild;
    keepLatest(parsed, typed, node?.to === typed.length && !node.from ? linkAt(node, typed) : undefined, MOST_PARSED);
  }
  return parsed.get(typed);
}

/** A link with some of its parts changed, in the form that it was typed in. */
export function rewriteLink(link: WrittenLink, changes: Partial<Link>): string {
  const { typed, path, part, alias } = { ...link, ...changes };
  const embed = typed.startsWith("!") ? "!" : "";
  const bar = typed.includes("\\|") ? "\\|" : "|";
  if (typed.endsWith("]]")) return `${embed}[[${linktextOf({ path, part })}${alias ? bar + alias : ""}]]`;
  const isNote = path && /\.md(?:[#>) ])/.test(typed);
  const address = linktextOf({ path: isNote ? `${path}.md` : path, part }).replace(
    /[ %()<>`|]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const words = alias ?? (embed ? "" : part || nameOf(path));
  return `${embed}[${words.replace(/[[\]\\]/g, "\\$&")}](${address})`;
}

/** A log line's Markdown as it would be with no links to notes, and where each of those led. */
export function unlink(markdown: string): { markdown: string; targets: string[] } {
  const links = linksIn(markdown);
  const edits = links.map(({ from, to, alias, ...link }) =>
    // A name that cannot be a link's words is followed by the link, in brackets.
    markdown.endsWith("** (", from) && markdown[to] === ")"
      ? { from: from - 2, to: to + 1, insert: "" }
      : { from, to, insert: inert(alias ?? linkLabel(linktextOf(link))) },
  );
  return { markdown: applyEdits(markdown, edits), targets: links.map(linktextOf) };
}
