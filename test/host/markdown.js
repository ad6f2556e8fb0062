// Obsidian's dialect of Markdown: text in, sections or DOM out.
import MarkdownIt from "markdown-it";
import { getFrontMatterInfo, parseYaml } from "obsidian-test-mocks/obsidian";
import { setIcon } from "./utilities.js";

const BLOCK_ID = /(?:^|\s)\^([\w-]+)$/;
const CALLOUT_ICONS = { info: "info", tip: "flame", warning: "triangle-alert", example: "list", quote: "quote" };

const markdown = new MarkdownIt({ html: true, breaks: true, linkify: true });
const { escapeHtml } = markdown.utils;

addInlineSyntax("wikilink", /(!?)\[\[([^[\]\n]+)\]\]/y, ([, bang, inside]) => {
  const [target, alias] = inside.split("|").map(escapeHtml);
  if (bang) return `<span class="internal-embed" src="${target}" alt="${alias ?? ""}"></span>`;
  const label = alias ?? target.replace(/^#/, "").replaceAll("#", " &gt; ");
  return `<a class="internal-link" data-href="${target}" href="${target}">${label}</a>`;
});
addInlineSyntax("comment", /%%[^]*?%%/y, () => "");
addInlineSyntax("block_id", /\^[\w-]+$/y, () => "");
addInlineSyntax("highlight", /==(\S.*?)==/y, ([, inside]) => `<mark>${markdown.renderInline(inside)}</mark>`);
addInlineSyntax("math", /\$(\S|\S.*?\S)\$(?!\d)/y, ([, inside]) => `<i class="math">${escapeHtml(inside)}</i>`);
addInlineSyntax("tag", /(?<!\S)#\d*[\p{L}_][\p{L}\d_/-]*/uy, ([tag]) => `<a class="tag">${tag}</a>`);
addBlockSyntax("comment_block", "%%", () => "");
addBlockSyntax("math_block", "$$", (text) => `<div class="math">${escapeHtml(text)}</div>`);

function addInlineSyntax(name, pattern, toHtml) {
  markdown.inline.ruler.before("link", name, (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    state.pos = pattern.lastIndex;
    if (!silent) state.push("html_inline", "", 0).content = toHtml(match);
    return true;
  });
}

/** A block between two markers, which runs to the end of the note when it is never closed. */
function addBlockSyntax(name, marker, toHtml) {
  const rule = (state, start, end, silent) => {
    const lineAt = (line) => state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
    if (!lineAt(start).startsWith(marker) || lineAt(start).includes(marker, marker.length)) return false;
    if (silent) return true;
    let last = start + 1;
    while (last < end && !lineAt(last).includes(marker)) last++;
    state.line = Math.min(last + 1, end);
    const content = toHtml(state.getLines(start + 1, last, 0, false));
    Object.assign(state.push("html_block", "", 0), { map: [start, state.line], content });
    return true;
  };
  markdown.block.ruler.before("fence", name, rule, { alt: ["paragraph"] });
}

export function readFrontmatter(text) {
  const { exists, frontmatter } = getFrontMatterInfo(text);
  try {
    return exists ? parseYaml(frontmatter) : undefined;
  } catch {
    return undefined;
  }
}

/** The root-level blocks, as `{ type, tag, text, lineStart, lineEnd }`. Lines count from 0, both ends included. */
export function findSections(text) {
  const source = text.replace(/\r\n/g, "\n");
  const lines = source.split("\n");
  const { contentStart } = getFrontMatterInfo(source);
  const blankedFrontmatter = source.slice(0, contentStart).replace(/[^\n]/g, "");
  const tokens = [];
  markdown.block.parse(blankedFrontmatter + source.slice(contentStart), markdown, {}, tokens);
  return tokens
    .filter((token) => token.map && token.level === 0)
    .map(({ type, tag, map: [lineStart, lineAfter] }) => {
      let lineEnd = lineAfter - 1;
      while (lineEnd > lineStart && !lines[lineEnd].trim()) lineEnd--;
      const text = lines.slice(lineStart, lineEnd + 1).join("\n");
      return { type: type.replace(/_open$/, ""), tag, text, lineStart, lineEnd };
    });
}

/** The part of a note that `#Heading` or `#^block` names, or null. */
export function findFragment(text, subpath) {
  if (!subpath) return text;
  const wanted = subpath.split("#").at(-1).trim().toLowerCase();
  const sections = findSections(text);
  if (wanted.startsWith("^")) {
    const index = sections.findIndex((section) => BLOCK_ID.exec(section.text)?.[1].toLowerCase() === wanted.slice(1));
    if (index < 0) return null;
    const standsAlone = sections[index].text.startsWith("^");
    return sections[standsAlone ? index - 1 : index]?.text ?? null;
  }
  const headings = sections.filter((section) => section.type === "heading");
  const start = headings.find((heading) => heading.text.replace(/^#+/, "").trim().toLowerCase() === wanted);
  if (!start) return null;
  const next = headings.find((heading) => heading.lineStart > start.lineStart && heading.tag <= start.tag);
  return text.split("\n").slice(start.lineStart, next?.lineStart).join("\n");
}

export function markdownToDom(text) {
  const template = document.createElement("template");
  template.innerHTML = markdown.render(text);
  for (const el of template.content.querySelectorAll("*")) {
    if (el.matches("script, style, iframe, object, embed")) el.remove();
    for (const name of el.getAttributeNames()) if (name.startsWith("on")) el.removeAttribute(name);
  }
  const fragment = document.adoptNode(template.content);
  for (const quote of fragment.querySelectorAll("blockquote")) convertToCallout(quote);
  return fragment;
}

function convertToCallout(quote) {
  const paragraph = quote.querySelector(":scope > p:first-child");
  const match = /^\[!([^\]|]+)(?:\|([^\]]*))?\]([+-]?) */.exec(paragraph?.firstChild?.nodeValue ?? "");
  if (!match) return;
  const [marker, name, metadata = "", fold] = match;
  const type = name.toLowerCase();
  paragraph.firstChild.nodeValue = paragraph.firstChild.nodeValue.slice(marker.length);

  const callout = createDiv({ cls: "callout", attr: { "data-callout": type, "data-callout-metadata": metadata } });
  const titleBar = callout.createDiv("callout-title");
  setIcon(titleBar.createDiv("callout-icon"), CALLOUT_ICONS[type] ?? "pencil");
  const title = titleBar.createDiv("callout-title-inner");
  while (paragraph.firstChild && paragraph.firstChild.nodeName !== "BR") title.append(paragraph.firstChild);
  if (!title.textContent) title.setText(type[0].toUpperCase() + type.slice(1));
  paragraph.firstChild?.remove();
  if (!paragraph.firstChild) paragraph.remove();
  callout.createDiv("callout-content").append(...quote.childNodes);
  quote.replaceWith(callout);

  if (!fold) return;
  callout.toggleClass("is-collapsed", fold === "-");
  setIcon(titleBar.createDiv("callout-fold"), "chevron-down");
  titleBar.addEventListener("click", (event) => {
    event.stopPropagation();
    callout.classList.toggle("is-collapsed");
  });
}
