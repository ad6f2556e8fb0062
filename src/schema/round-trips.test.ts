import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { fight, fuzz, hostile, SHEET, sheet, some } from "../../test/support/arbitraries.js";
import { blockOf } from "../index/block";
import { proveEdits } from "../play/transactions/edit-plan";
import { tmcrps } from "../games/tmcrps/game";
import { applyEdits } from "../text/edits";
import { cleanSource } from "../markdown/fence";
import { scanNote } from "../markdown/note";
import { readBlock } from "./read-block";
import { patchBlock } from "./patch-block";
import { writeBlock } from "./write-block";

const CHAR = tmcrps.block("char");
const markdown = new MarkdownIt({ html: true });
const holds = (title, runs, ...parts) => test(title, () => fc.assert(fc.property(...parts), fuzz(runs)));

holds(
  "any text reads as a value or as errors on its own lines",
  1000,
  fc.constantFrom("", "gifts: ", "stats:\n  ", "weapons:\n- ", "notes: ", "stuff: ["),
  hostile(30),
  (key, text) => {
    const source = cleanSource(`name: Jon\n${key}${text}`);
    const { value, problems } = readBlock(CHAR, source);
    expect(value === undefined).toBe(problems.some(({ severity }) => severity === "error"));
    for (const problem of problems) expect(problem.line).toBeLessThanOrEqual(source.split("\n").length);
  },
);

const pairs = fc.oneof(fc.tuple(fc.constant("char"), sheet, sheet), fc.tuple(fc.constant("encounter"), fight, fight));

holds("a written block reads back the same", 300, pairs, ([kind, value]) => {
  const field = tmcrps.block(kind);
  expect(readBlock(field, cleanSource(writeBlock(field, value))).value).toEqual(value);
});

holds("any value can be patched into any other", 300, pairs, ([kind, before, after]) => {
  const field = tmcrps.block(kind);
  const source = writeBlock(field, before);
  const edits = patchBlock(field, source, readBlock(field, source), after);
  expect(readBlock(field, cleanSource(applyEdits(source, edits))).value).toEqual(after);
});

/** Ways to type each key. A `→` is one step of indentation. */
const TYPED = {
  beans: ["beans: 2", "Coffee_Beans:2", "beans:", "beans: # now", 'beans:   "2"  # two', "beans:\n→2", "beans: 1,200"],
  concept: ["concept: it's #1: yes", "concept: “odd”", "concept: long\n→story", "concept:"],
  notes: ["notes: |\n→a: b\n\n→# c", "notes: >- # why\n→a\n→b", "notes:\n→- a\n→- b", "notes:\n→a\n→b"],
  conditions: [
    ...["conditions: [a, b, c]", "conditions: a, b, c", "conditions: a", "conditions: []", "conditions: [ a,b, ] # x"],
    ...["conditions:\n→- a # x\n→- b", "conditions:\n- a\n\n- b", "conditions:\n→a\n→b", "conditions:\n→* a\n→* b"],
    ...["conditions: [\n→a, # x\n→b,\n→c\n]", 'conditions: "a, b", [[c|d]]', "conditions:\n→a:\n→b: c"],
  ],
  stats: [
    ...["stats:\n→X: +2\n→# x\n→Y: −1", "stats: {X: 1, Y: 2}", "stats: X +1, Y -2", "stats:\n→X 1\n→Y:2"],
    ...["stats:\n→- X: 1\n→- Y: 2", "stats: [X: 1, {Y: 2}]", "stats:\n→- X: 1\n→  Y: 2", "stats:\n→X 1\n→Y 2"],
  ],
  stuff: ["stuff: Rope, Hat", "stuff: [Rope, Hat: red]", "stuff:\n→Rope\n→Hat: red", "stuff:\n→- Rope\n→- Hat: red"],
  weapons: ["weapons:\n→Gun:\n→→damage: 3\n→Axe: large", "weapons:\n→- Gun:\n→  damage: 3", "weapons: Gun"],
};
const KEYS = Object.keys(TYPED);

const SURROUNDINGS = [
  ...["Some prose.", "# Heading", "- item\n- item", "| a |\n|---|\n| b |", "%% aside %%", "$$\nx\n$$", "<!-- x -->"],
  ...["````md\n```tmcrps-char\nname: Jon\n```\n## Roll log\n````", "```tmcrps-char\nname: Ed\nbeans: 2\n```"],
];
const ENDINGS = ["", "\n", "\n\n\n", "\n\n```js\nopen", "\n\n%%\nopen", "\n\n## Roll log", "\n\n## Roll log\n\n# End"];
const HOMES = [
  ["", "", ""],
  ["> [!note]\n", "> ", "> "],
  ["", "> > ", "> > "],
  ["- item\n", "  ", "  "],
  ["- item\n", "\t", "\t"],
  ["", "1. ", "   "],
  ["", "> - ", ">   "],
];

/** Keeps some of what a collection had, and adds to it. */
function blend(old, fresh, keep) {
  if (typeof old !== "object" || !fresh) return fresh;
  const kept = Object.entries(old).filter((_, i) => keep[i]);
  if (Array.isArray(old)) return [...kept.map(([, item]) => item), ...(keep[3] ? fresh : [])];
  return { ...Object.fromEntries(kept), ...(keep[3] && fresh) };
}

const around = fc.array(fc.constantFrom(...SURROUNDINGS), { maxLength: 2 });
const scene = fc.record({
  typed: fc.shuffledSubarray(KEYS).chain((keys) => some(spellings(keys), keys)),
  change: fc
    .constantFrom(...KEYS)
    .chain((key) => fc.tuple(fc.constant(key), fc.option(SHEET[key], { nil: undefined }))),
  keep: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  unit: fc.constantFrom("  ", "    ", "\t"),
  home: fc.constantFrom(...HOMES),
  mark: fc.constantFrom("```", "~~~", "````"),
  head: fc.constantFrom("", "\ufeff", "---\na: b\n---\n"),
  above: around,
  below: around,
  ending: fc.constantFrom(...ENDINGS),
  eol: fc.constantFrom("\n", "\r\n"),
  under: fc.boolean(),
});

function spellings(keys) {
  return Object.fromEntries(keys.map((key) => [key, fc.constantFrom(...TYPED[key])]));
}

const fencesIn = (text) =>
  markdown
    .parse(text.replace("\ufeff", ""), {})
    .flatMap(({ type, content }) => (type === "fence" ? [content.trimEnd()] : []));

holds("a write changes only the intended value and the log", 400, scene, (given) => {
  const { typed, change, keep, unit, home, mark, head, above, below, ending, eol, under } = given;
  const [key, fresh] = change;
  const parts = Object.entries({ name: "name: Jon  # hero", odd: "mood:   grim", ...typed });
  const textOf = (entries) => entries.map(([, text]) => text.replaceAll("→", unit)).join("\n");
  const source = textOf(parts);
  const housed = (text) => text.replaceAll("\n", `\n${home[2]}`);
  const opening = `${head}${[...above, "Before.", home[0]].join("\n\n")}${home[1]}${mark}tmcrps-char`;
  const closing = ["", "After.", ...below].join("\n\n");
  const ended = (text) => text.replaceAll("\n", eol);
  const text = ended(opening + housed(`\n${source}\n${mark}`) + closing + ending);

  const before = blockOf(tmcrps, "char", "Note.md", source);
  const value = { ...before.value, [key]: blend(before.value[key], fresh, keep) };
  const edits = patchBlock(CHAR, source, readBlock(CHAR, source), value);
  const after = blockOf(tmcrps, "char", "Note.md", cleanSource(applyEdits(source, edits)));
  const log = { heading: "Roll log", lines: [["Logged"]], now: new Date(2027, 0, 2, 9, 5), under: under && before };
  const note = scanNote(text);
  const proof = proveEdits(note, { path: "Note.md", changes: [{ before, after, edits }], others: [], log });
  const written = applyEdits(text, proof.edits);

  const fences = fencesIn(text);
  const index = fences.findIndex((content) => content.includes("# hero"));
  const now = fencesIn(written);
  expect(now.toSpliced(index, 1)).toEqual(fences.toSpliced(index, 1));
  expect(readBlock(CHAR, cleanSource(now[index])).value).toEqual(value);
  expect(markdown.render(written.replace("\ufeff", "")).match(/<li>(?:\n<p>)?09:05 Logged/g)).toHaveLength(1);

  const at = parts.findIndex(([each]) => each === key);
  const start = ended(opening + housed(`\n${textOf(at < 0 ? parts : parts.slice(0, at))}`));
  const rest = at < 0 ? "" : textOf(parts.slice(at + 1));
  const end = ended(housed(`${rest && `\n${rest}`}\n${mark}`));
  expect(written.slice(0, start.length)).toBe(start);
  expect(written).toContain(end);
  const tail = written.slice(written.indexOf(end, start.length) + end.length);
  const unlogged = (part) => part.split(eol).filter((row) => !/^[\s>]*$|Roll log$|2027-01-02|Logged$/.test(row));
  expect(unlogged(tail)).toEqual(unlogged(ended(closing + ending)));
  expect(written.split(eol).join("")).not.toMatch(/[\r\n]/);
});
