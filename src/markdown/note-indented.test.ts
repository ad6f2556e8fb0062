import { expect, test } from "vitest";
import { rangeAt, scanNote } from "./note";

const isCode = (text) => rangeAt(scanNote(text).indented, text.indexOf("`x`")) !== undefined;

test.each([
  "    `x`",
  "Text\n\n\t`x`",
  "Text\r\n\r\n    one\r\n\r\n    two `x`\r\n",
  "# Title\n    `x`",
  "> Text\n>\n>     `x`",
  "- Item\n\n      `x`",
  "---\nkey: 1\n---\n    `x`",
])("%j is indented code", (text) => expect(isCode(text)).toBe(true));

test.each([
  "   `x`",
  "Text\n    `x`",
  "- Item\n    - `x`",
  "- Item\n\t- Deeper\n\t\t- `x`",
  "1. Item\n\n    `x`",
  "> Text\n>     `x`",
  "```\n    `x`\n```",
  "    code\n\n`x`",
])("%j is not", (text) => expect(isCode(text)).toBe(false));
