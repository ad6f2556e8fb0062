import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../test/support/arbitraries.js";
import { editsOf, linesOf, scanBy } from "../../test/support/scans.js";
import { scanNote } from "./note";
import { blockIdsOf, codeSpansOf, linksOf } from "./note-markup";

const holds = (title, runs, ...parts) =>
  test(title, { timeout: 600_000 }, () => fc.assert(fc.property(...parts), fuzz(runs)));

const LINES = [
  ...[
    "```",
    "````",
    "~~~",
    "```rorps-char",
    "> ```",
    "> a",
    ">",
    "- a",
    "  ```",
    "    b",
    "",
    "",
    "# A",
    "## Roll log",
  ],
  ...["---", "===", "%%", "$$", "<!--", "-->", "<div>", "<pre>", "text", "text `%%` text", "```%%", "a\r", "\r"],
  ...[
    "-",
    "- ```",
    "* * *",
    "- - a",
    " - a",
    "  a",
    "\ta",
    "1. a",
    "2. a",
    "3) ```",
    "-     a",
    "a | b",
    "-|-",
    "`a",
    "b` [[c]] ^d",
    "[a]: b",
    '"title',
  ],
];
const lines = (maxLength) => linesOf(LINES, maxLength);
const found = (note) => ({
  ...note,
  stretches: note.stretches.map(({ stretch }) => stretch.text).join(""),
  parsed: 0,
  outlined: [codeSpansOf(note), linksOf(note), blockIdsOf(note)],
});

holds(
  "a scan in short stretches, and one that reuses it, each equal a scan in one piece",
  400,
  lines(40),
  editsOf(LINES),
  fc.constantFrom(4, 20),
  (text, edit, length) => {
    const edited = edit(text);
    const earlier = scanBy(length, text);
    expect(found(earlier)).toEqual(found(scanNote(text)));
    expect(found(scanBy(length, edited, earlier))).toEqual(found(scanNote(edited)));
  },
);

test.each([
  ["a log", "- 19:42 A roll\n"],
  ["prose", "Some words.\n\n"],
])("a change at each end of %s has only those two stretches read again", (_, filler) => {
  const middle = Array.from({ length: 10_000 }, (_, i) => filler.replace("\n", ` ${i}\n`)).join("");
  const version = (i) => `\`\`\`x\na: ${"1".repeat(i)}\n\`\`\`\n\n${middle}${"- More\n".repeat(i)}`;
  const first = scanNote(version(0));
  let note = first;
  for (let i = 1; i <= 20; i++) note = scanNote(version(i), note);
  const known = new Set(first.stretches.map(({ stretch }) => stretch));
  expect(known.size).toBeGreaterThan(20);
  expect(note.stretches.filter(({ stretch }) => !known.has(stretch))).toHaveLength(2);
});
