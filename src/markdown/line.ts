export interface LineLink {
  text: string;
  /** A web address, or what goes between a note link's brackets. */
  target: string;
  web: boolean;
  /** It has no words of its own, so `text` tells where it leads, which the players must not read. */
  isBare?: boolean;
}

export type Linked = (string | LineLink)[];

export interface BoldPart {
  bold: string;
  /** The same text, with the links that it holds. */
  linked?: Linked;
  /** The note that it is the title of, as a link names it. */
  note?: string;
  /** Where the character of this name is written, as a link names it. */
  sheet?: string;
}

/** One line of the log: plain text, with some of it bold. Only the bold parts ever hold links. */
export type Line = (string | BoldPart)[];

export const bold = (text: string): Line => [{ bold: text }];

export const boldLinked = (linked: Linked): Line => [
  { bold: linked.map((part) => (typeof part === "string" ? part : part.text)).join(""), linked },
];

/** A template that may hold other lines. */
export function line(texts: TemplateStringsArray, ...values: (string | number | Line)[]): Line {
  return texts.flatMap((text, i) => {
    const value = values[i] ?? [];
    return [text, ...(Array.isArray(value) ? value : [String(value)])];
  });
}

export const plainText = (parts: Line): string =>
  parts.map((part) => (typeof part === "string" ? part : part.bold)).join("");

/** One line that neither Markdown, HTML nor another plugin's syntax can act on. */
export const inert = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[\\*_[\]<>`~$|^{}]|&(?=#?\w+;)|#(?=\S)/g, "\\$&")
    .replace(/[<%:=][%:=]+/g, (run) => [...run].join("\\"));

/** Nothing can be escaped inside a note link, so whatever could act there is left out. */
const ACTIVE_IN_LINK = /[\\[\]<>`$|{}*~\n]|%%|::|==/g;

/** How Obsidian draws a link that has no text of its own. */
export const linkLabel = (target: string): string => target.split("#").filter(Boolean).join(" > ");

function linkMarkdown({ text, target, web }: LineLink): string | undefined {
  const encode = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
  if (web) return `[${inert(text)}](${target.replace(/[ ()[\]<>`$|{}\\"*]|%(?![\da-f]{2})/gi, encode)})`;
  if (target.search(ACTIVE_IN_LINK) >= 0) return undefined;
  const alias = text.replace(ACTIVE_IN_LINK, " ").replace(/\s+/g, " ").trim();
  return text === linkLabel(target) || !alias ? `[[${target}]]` : `[[${target}|${alias}]]`;
}

/** Inert but for its links. */
export function linkedMarkdown(linked: Linked): string {
  let markdown = "";
  let text = "";
  // A bracket after a link, or a "!" before one, would change what it is.
  const escaped = (): string => inert(text).replace(/^\(/, markdown ? "\\(" : "(");
  for (const part of linked) {
    const link = typeof part === "string" ? undefined : linkMarkdown(part);
    if (link === undefined) text += typeof part === "string" ? part : part.text;
    else {
      markdown += escaped().replace(/!$/, "\\!") + link;
      text = "";
    }
  }
  return markdown + escaped();
}

/** Whether a note's own title or heading can stand in a link, where nothing can be escaped. */
export const isLinkable = (title: string): boolean => !/[\\[\]<>`|#^]|%%|\$\$|::/.test(title);

/** A link that shows the note's title without its folders. */
export function noteLink(target: string): string {
  const title = target.slice(target.lastIndexOf("/") + 1);
  return title === target ? `[[${target}]]` : `[[${target}|${title}]]`;
}

/**
 * The name is read back, so it must outlast Obsidian's updating of links when the note is renamed. It is the link's
 * alias, unless an alias cannot hold it or could be taken for the note's title. Then the link follows in brackets.
 */
function sheetLink(name: string, target: string): string {
  const asAlias = inert(name) === name && !target.endsWith(`/${name}`);
  return asAlias ? `**[[${target}|${name}]]**` : `**${inert(name)}** ([[${target}]])`;
}

const boldMarkdown = ({ bold: text, linked = [text], note, sheet }: BoldPart): string =>
  sheet ? sheetLink(text, sheet) : `**${note ? noteLink(note) : linkedMarkdown(linked)}**`;

export function markdownOf(parts: Line): string {
  let markdown = "";
  // Neighbouring texts are escaped together, so that no syntax forms across their join.
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else {
      markdown += inert(text) + boldMarkdown(part);
      text = "";
    }
  }
  return markdown + inert(text);
}

export const unescape = (markdown: string): string => markdown.replace(/\\([^\w\s]|_)/g, "$1");

/** With a real minus sign. */
export const numeral = (value: number): string => (value < 0 ? `−${-value}` : String(value));

export const signed = (value: number): string => (value > 0 ? `+${value}` : numeral(value));

/** One term of a sum: ` + 2 charm`. */
export const term = (value: number, label = ""): string =>
  ` ${value < 0 ? "−" : "+"} ${Math.abs(value)}${label && ` ${label}`}`;

export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;
