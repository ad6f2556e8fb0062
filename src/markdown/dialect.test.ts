import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { fuzz, hostile } from "../../test/support/arbitraries.js";
import { attempt } from "../index/refusal";
import { publicText, publicWords } from "../play/players/public-text";
import { tidy } from "../text/names";
import { commentsOf } from "./comments";
import { linktextOf } from "./links";
import { scanNote } from "./note";
import { blockIdsOf, codeSpansOf, linksOf } from "./note-markup";
import { readInline } from "./tables/inline";

/** A second reading that shares no code with ours. It is told only of wikilinks and comments. */
const other = new MarkdownIt({ html: true });
for (const [name, pattern] of Object.entries({
  wikilink: /!?\[\[([^[\]|\n]+)(?:\|[^[\]\n]*)?\]\]/y,
  comment: /%%[^]*?%%/y,
}))
  other.inline.ruler.before("link", name, (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    state.pos = pattern.lastIndex;
    if (!silent) state.push(name, "", 0).content = match[1] ?? match[0];
    return true;
  });

const within = (tokens) => tokens.flatMap((token) => [token, ...within(token.children ?? [])]);

function theirReading(text) {
  const tokens = within(other.parse(text, {}));
  const all = (...types) => tokens.filter(({ type }) => types.includes(type));
  const address = (token) => decodeURI(token.attrGet("href") ?? token.attrGet("src")).replace(".md", "");
  return {
    code: all("code_inline").map(({ content }) => tidy(content)),
    links: all("wikilink", "link_open", "image").map((token) =>
      token.type === "wikilink" ? token.content : address(token),
    ),
    comments: all("comment", "html_inline").filter(({ content }) => /^(?:%%|<!--)/.test(content)).length,
    fences: all("fence").map(({ info }) => info.trim().split(" ")[0]),
    headings: all("heading_open").flatMap(({ level, tag }) => (level === 0 ? Number(tag[1]) : [])),
  };
}

function ourReading(text) {
  const note = scanNote(text);
  return {
    code: codeSpansOf(note).map(({ code }) => tidy(code)),
    links: linksOf(note).map(linktextOf),
    comments: note.hidden.length,
    fences: note.fences.map(({ language }) => language),
    headings: note.headings.map(({ level }) => level),
  };
}

// No line is a bare `*`: under a quote, the library takes that for more of the quote, and markdown-it for a list.
// prettier-ignore
const INLINE = [
  "word", "a *", "**", "_", "\\`", "\\[", "[", "]", "(", "!", "`code`", "``a ` b``", "`[[Not]]`", "`%%`", "`wrapped\nphrase`",
  "[[Note]]", "[[A/B#C]]", "![[map.svg]]", "[words](Old%20Mill.md)", "[a *b*](<A b.md#C> 't')", "![](map.svg)", "[`c`](D.md)",
  "%% a `b` [[C]] %%", "%% it`s %%", "x <!-- `a` -->", "x <b>", "^id",
];
const MARGINS = ["", "", "", "> ", "> > ", "- ", "1. ", "> - ", "  ", "## "];
const words = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((all) => all.join(" "));
const ONE_LINE = INLINE.filter((piece) => !piece.includes("\n"));
const block = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(fc.constantFrom(...MARGINS), words(INLINE))
      .map(
        ([margin, text]) =>
          margin + text.replaceAll("\n", margin === "## " ? " " : `\n${margin.replace(/[^>]/g, " ")}`),
      ),
  },
  fc.tuple(words(ONE_LINE), words(ONE_LINE)).map(([a, b]) => `\n| a | b |\n| - | - |\n| ${a} | ${b} |\n`),
  fc
    .tuple(fc.constantFrom("", "> "), words(ONE_LINE))
    .map(([margin, text]) => `\n~~~x\n${text}\n~~~`.replaceAll("\n", `\n${margin}`)),
  fc.constantFrom("", "", "\n    `indented` [[Not]]", "\nTitle\n==="),
);

test("generated notes are read as markdown-it reads them", () => {
  const notes = fc.array(block, { maxLength: 12, size: "max" }).map((blocks) => `Intro\n${blocks.join("\n")}`);
  fc.assert(
    fc.property(notes, (text) => void expect(ourReading(text)).toEqual(theirReading(text))),
    fuzz(500),
  );
});

const SURROUNDINGS = { games: [{ id: "rorps", prefixes: ["rorps"] }], findPicture: () => undefined };

function readAll(text) {
  const note = scanNote(text);
  const found = [codeSpansOf(note), linksOf(note), blockIdsOf(note), note.hidden, commentsOf(note).comments];
  readInline(text);
  attempt(() => publicText(note, SURROUNDINGS, { from: 0, to: 200 }));
  return found;
}

test("any text is read, and what is found lies within it and in order", () => {
  const property = fc.property(hostile(40), (text) => {
    publicWords(text);
    for (const ranges of readAll(text))
      ranges.forEach(({ from, to }, i) =>
        expect((ranges[i - 1]?.from ?? 0) <= from && from < to && to <= text.length).toBe(true),
      );
  });
  fc.assert(property, fuzz(500));
});

test("markup is found all through a paragraph that is read in lengths", () => {
  const note = scanNote("Some `code` and a [[Note]] or [two](Two.md), %% not `this` %% ".repeat(500));
  expect([codeSpansOf(note).length, linksOf(note).length, note.hidden.length]).toEqual([500, 1000, 500]);
});

test("backticks in a comment that runs on pair with none after it", () =>
  expect(codeSpansOf(scanNote("a %% b\n\nit`s %% `c` %% `d` %%")).map(({ code }) => code)).toEqual(["c"]));

// prettier-ignore
const HARD = [
  "*a [", "a] ", "[[a ", "[a](", "`a`` ", "a <!-- ", "%% a %% `b` ", "1%% ", "`%% ", "<a b ", "^[a", "> [!a]- b\n\n", "| `a` ",
  "a\n%%\n\n%% `b`\n\n", "> %%\n> ```\n> %%\n", "[^a]: b\n", "a ^b\n", "<details>", "```a-b ", "a `rorps: ", "\\",
];

test.each(HARD)("eight times as much %j takes nowhere near 64 times as long", (piece) => {
  const cost = (length) => {
    const [text, before] = [piece.repeat(length / piece.length), process.cpuUsage()];
    readAll(text);
    return process.cpuUsage(before).user;
  };
  const [short, long] = [cost(10_000), cost(80_000)];
  expect(long).toBeLessThan(24 * Math.max(short, 10_000));
});
