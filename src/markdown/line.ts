/** One line of the log: plain text, with some of it bold. Nothing in it is ever markup. */
export type Line = (string | { bold: string })[];

export const bold = (text: string): Line => [{ bold: text }];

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

export function markdownOf(parts: Line): string {
  let markdown = "";
  // Neighbouring texts are escaped together, so that no syntax forms across their join.
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else {
      markdown += `${inert(text)}**${inert(part.bold)}**`;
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
