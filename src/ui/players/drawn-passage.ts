/** Reading view does not always say where in the note a passage came from, so the page is written back as Markdown. */
import { writeFence } from "../../markdown/fence";
import { isUnseen } from "../../play/players/withheld";
import type { Range as TextRange } from "../../text/edits";
import { own } from "../../text/values";
import { FOLDED } from "./reading-controls";

/** Our own views, other plugins' blocks, embedded notes, properties, and whatever is not drawn. */
const LEFT_BEHIND = `.oc-root, .oc-put, [class*="block-language-"], pre > code[class*="language-"], .markdown-embed,
  .mod-header, .mod-footer, .frontmatter, .metadata-container, .footnote-ref, .footnotes, .math, button, [hidden]`;

/** Characters of no script, which stand round what is selected until the Markdown is whole. */
const [START, END] = ["\ufdd0", "\ufdd1"];
const ENDS = /[\ufdd0\ufdd1]/g;
const MARKS = { em: "*", strong: "**", del: "~~", mark: "==" };

/** Obsidian draws the marks of a comment that runs over several paragraphs, and of a misplaced fold. They stay marks. */
const escaped = (words: string): string =>
  words
    .replace(/\s+/g, " ")
    .replace(/<!--|-->|\[![\w-]+\]-|[!-$&-/:-@[-`{-~]/g, (mark) => (mark.length > 1 ? mark : `\\${mark}`));

const block = (markdown: string): string => `\n\n${markdown.trim()}\n\n`;
const indented = (markdown: string, margin: string): string =>
  markdown
    .trim()
    .replace(/\n{3,}/g, "\n\n")
    .replaceAll("\n", `\n${margin}`);
const oneLine = (markdown: string): string => markdown.trim().replace(/\s+/g, " ");
const address = (link: string): string => `(<${link.replace(/[<>\\]/g, "\\$&")}>)`;

function written(element: Element, inside: string): string {
  const { localName: name, parentElement: parent } = element;
  const [mark, link] = [own(MARKS, name), element.getAttribute("data-href") ?? element.getAttribute("href")];
  if (!inside.trim()) return name === "td" || name === "th" ? "|" : name === "br" ? "\n" : inside;
  if (mark) return mark + inside + mark;
  if (element.matches("a:not(.tag)") && link) return `[${inside}]${address(link)}`;
  if (element.matches(".callout-title")) return `${oneLine(inside)}\n`;
  if (element.matches(".callout"))
    return block(`> [!note]${element.matches(FOLDED) ? "-" : ""} ${indented(inside, "> ")}`);
  if (name === "blockquote") return block(`> ${indented(inside, "> ")}`);
  if (name === "li") return block(`${parent?.localName === "ol" ? "1. " : "-  "}${indented(inside, "   ")}`);
  if (name === "td" || name === "th") return `${oneLine(inside)} |`;
  if (name === "tr")
    return `| ${oneLine(inside)}\n${parent?.localName === "thead" ? `${"|-".repeat(element.children.length)}|\n` : ""}`;
  if (name === "table") return block(inside.replace(/\n\s+/g, "\n"));
  if (name === "pre") return block(writeFence("", inside.trimEnd()));
  if (name === "code" && parent?.localName !== "pre")
    return inside.includes("`") ? `\`\` ${inside} \`\`` : `\`${inside}\``;
  if (/^h\d$/.test(name)) return block(`## ${oneLine(inside)}`);
  return name === "p" || name === "div" ? block(inside) : inside;
}

/** The page as Markdown, and where in that the selection is. */
export function drawnPassage(page: Element, selection: Range): { markdown: string; selected: TextRange } {
  function wordsOf(node: Text): string {
    const write = node.parentElement?.closest("code") ? (code: string) => code : escaped;
    const from = node === selection.startContainer ? selection.startOffset : 0;
    const to = node === selection.endContainer ? selection.endOffset : node.length;
    const [before, chosen, after] = [[0, from], [from, to], [to]].map((ends) => write(node.data.slice(...ends)));
    return selection.intersectsNode(node) && chosen?.trim()
      ? `${before}${START}${chosen}${END}${after}`
      : write(node.data);
  }

  function markdownOf(node: Node): string {
    if (node.instanceOf(Text)) return wordsOf(node);
    if (!node.instanceOf(Element) || isUnseen(node.localName, node.getAttribute("style") ?? "")) return "";
    if (node.matches(".internal-embed, img")) {
      const embed = `![]${address(node.getAttribute("src") ?? "")}`;
      // A selected paragraph reaches to just inside whatever follows it.
      return selection.intersectsNode(node.querySelector("img") ?? node) ? START + embed + END : embed;
    }
    return node.matches(LEFT_BEHIND) ? "" : written(node, [...node.childNodes].map(markdownOf).join(""));
  }

  const marked = markdownOf(page);
  const offsetOf = (at: number): number => marked.slice(0, Math.max(0, at)).replace(ENDS, "").length;
  return {
    markdown: marked.replace(ENDS, ""),
    selected: { from: offsetOf(marked.indexOf(START)), to: offsetOf(marked.lastIndexOf(END)) },
  };
}
