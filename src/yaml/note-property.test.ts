import { expect, test } from "vitest";
import { parse } from "yaml";
import { applyEdits } from "../text/edits";
import { readProperty, setProperty } from "./note-property";

const noteWith = (yaml) => `---\n${yaml}\n---\nText\n`;
const set = (text, value) => applyEdits(text, setProperty(text, "mark", value));

test.each([
  '{ "tags": ["x"] }',
  "{\n  tags: [x], # mine\n}",
  "{}",
  "  tags: [x] # mine\n  other: 1",
  "# only a comment",
  "a: |+\n  kept\n",
  "a: |\n  mark: inside",
  "a: &x 1\nb: *x",
  "tags:\n- x\n# last",
  "a: 1\n...",
])("a property goes into %j and comes out again", (yaml) => {
  for (const text of [noteWith(yaml), noteWith(yaml).replaceAll("\n", "\r\n")]) {
    const marked = set(text, "2027-01-02T19:42");
    expect(parse(marked.split("---")[1])).toEqual({ ...parse(text.split("---")[1]), mark: "2027-01-02T19:42" });
    expect(readProperty(marked, "mark")).toBe("2027-01-02T19:42");
    expect(set(marked)).toBe(text);
  }
});

test.each(['mark: ""', "mark:", "mark: # why\na: 1", '{ a: 1, mark: "" }', "{ mark: x }", "mark:\n  - x\na: 1"])(
  "the value in %j is replaced",
  (yaml) => {
    const marked = set(noteWith(yaml), "now");
    expect(parse(marked.split("---")[1])).toEqual({ ...parse(yaml), mark: "now" });
    expect(marked.includes("# why")).toBe(yaml.includes("# why"));
  },
);

test.each(["- a list", "just text", "a: [open", 'a: "open'])("nothing is added to %j", (yaml) => {
  expect(setProperty(noteWith(yaml), "mark", "now")).toBeUndefined();
});

test("a property among broken ones can still be read and removed", () => {
  const text = noteWith('{ "tags": ["x"] }\nmark: now');
  expect(readProperty(text, "mark")).toBe("now");
  expect(set(text)).toBe(noteWith('{ "tags": ["x"] }'));
});
