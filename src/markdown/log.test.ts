import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { entriesIn } from "../../test/support/table";
import { applyEdits } from "../text/edits";
import { bold, line, markdownOf, unescape } from "./line";
import { appendToLog, appendUnder } from "./log";
import { scanNote } from "./note";

const NOW = new Date(2027, 0, 2, 9, 5);
const DAY = "**2027-01-02**\n- 09:05 Hit";
const LOG = `## Roll log\n\n${DAY}`;
const logged = (text, now = NOW) => applyEdits(text, [appendToLog(scanNote(text), "Roll log", [["Hit"]], now)]);

test.each([
  ["", `${LOG}\n`],
  ["\ufeff", `\ufeff${LOG}\n`],
  ["Text", `Text\n\n${LOG}\n`],
  ["Text\n\n\n", `Text\n\n${LOG}\n\n\n`],
  ["---\na: b\n---", `---\na: b\n---\n\n${LOG}\n`],
  ["| a |\n|---|\n| b |", `| a |\n|---|\n| b |\n\n${LOG}\n`],
  ["> [!note]\n> Text\n", `> [!note]\n> Text\n\n${LOG}\n`],
  ["```\n## Roll log\n```\n", `\`\`\`\n## Roll log\n\`\`\`\n\n${LOG}\n`],
  ["%%\n## Roll log\n%%\n", `%%\n## Roll log\n%%\n\n${LOG}\n`],
  ...["```js\nopen", "%%\nopen", "$$\nx", "<!-- open", "<pre>\nopen"].flatMap((open) => [
    [`Text\n${open}`, `Text\n\n${LOG}\n\n${open}`],
    [open, `${LOG}\n\n${open}`],
    [`${LOG}\n\n${open}`, `${LOG}\n- 09:05 Hit\n\n${open}`],
  ]),
  ["## Roll log", `${LOG}\n`],
  ["# roll LOG #\n# Next", `# roll LOG #\n\n${DAY}\n\n# Next`],
  [`${LOG}\n\n## Next\n`, `${LOG}\n- 09:05 Hit\n\n## Next\n`],
  [`${LOG}\n\nWe stopped here.\n`, `${LOG}\n\nWe stopped here.\n\n- 09:05 Hit\n`],
])("logs into %j", (text, expected) => {
  expect(logged(text)).toBe(expected);
  const crlf = (lf) => lf.replaceAll("\n", "\r\n");
  if (text.includes("\n")) expect(logged(crlf(text))).toBe(crlf(expected));
});

test("a new day gets its own date line", () => {
  const text = logged(logged(""), new Date(2027, 0, 3, 0, 1));
  expect(text).toBe(`${LOG}\n\n**2027-01-03**\n- 00:01 Hit\n`);
  expect(entriesIn(text)).toEqual(["Hit", "Hit"]);
});

test.each([
  ["```x\n```", `\`\`\`x\n\`\`\`\n\n${DAY}\n- 09:05 Hit\n`],
  ["```x\n```\nText", `\`\`\`x\n\`\`\`\n\n${DAY}\n- 09:05 Hit\n\nText`],
  ["> ```x\n> ```\n> Text", "> ```x\n> ```\n>\n> **2027-01-02**\n> - 09:05 Hit\n> - 09:05 Hit\n>\n> Text"],
  ["- ```x\n  ```\n", "- ```x\n  ```\n\n  **2027-01-02**\n  - 09:05 Hit\n  - 09:05 Hit\n"],
])("two lines go under the block in %j", (text, expected) => {
  const under = (now) => {
    const note = scanNote(now);
    return applyEdits(now, [appendUnder(note, note.fences[0], [["Hit"]], NOW)]);
  };
  expect(under(under(text))).toBe(expected);
});

test("a name full of markup is plain text in the log", () => {
  const name = "**x** <b> [[y]] <%% z %> %% a::b ==c== #tag $d$ `e` &amp; ~~f~~ \\";
  const written = markdownOf(line`${bold(name)} rolls`);
  const markdown = new MarkdownIt({ html: true });
  expect(markdown.renderInline(written)).toBe(`<strong>${markdown.utils.escapeHtml(name)}</strong> rolls`);
  expect(written).not.toMatch(/<%|%%|::|==|\[\[| #| \$/);
  expect(unescape(written)).toBe(`**${name}** rolls`);
});

test("the log under a block leaves its block id with it", () => {
  const note = scanNote("```rorps-roll\n```\n^id\n");
  const text = applyEdits(note.text, [appendUnder(note, note.fences[0], [["Hello"]], new Date(2027, 0, 2, 19, 42))]);
  expect(text).toBe("```rorps-roll\n```\n^id\n\n**2027-01-02**\n- 19:42 Hello\n");
});

const KANBAN = '%% kanban:settings\n```\n{"kanban-plugin":"board"}\n```\n%%';
const DRAWING = "## Text Elements\nHi ^a\n\n%%\n## Drawing\n```compressed-json\nN4Ig\n```\n%%";

test.each([
  KANBAN,
  `***\n\n## Archive\n\n- [ ] Old\n\n${KANBAN}`,
  `# Excalidraw Data\n\n${DRAWING}`,
  `%%\n# Excalidraw Data\n${DRAWING.replace("%%\n", "")}`,
])("the log stays above the closing data %j", (data) => {
  expect(logged(logged(`Text\n\n${data}`))).toBe(`Text\n\n${LOG}\n- 09:05 Hit\n\n${data}`);
});

test.each(["gave 110%% effort", "$$ - cheap inn", "a stray %% mark", "a <!-- b"])(
  "%j does not hide the log",
  (prose) => {
    expect(logged(logged(`${prose}\n\nMore\n`))).toBe(`${prose}\n\nMore\n\n${LOG}\n- 09:05 Hit\n`);
  },
);

test.each([
  ["gave 110%% effort", "%% a real comment %%"],
  ["$$ - cheap inn", "$$\nx\n$$"],
])("%j does not pair with a mark below the log", (above, below) => {
  const around = (log) => `${above}\n\n${log}\n\n## Later\n\n${below}\n`;
  expect(logged(around(LOG))).toBe(around(`${LOG}\n- 09:05 Hit`));
});
