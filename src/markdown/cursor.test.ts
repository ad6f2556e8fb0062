import { expect, test } from "vitest";
import { cursorAfter, type Edit } from "./cursor";
import { applyEdits } from "../text/edits";
import { insertAt } from "./insert";
import { appendToNote } from "./log";
import { type Note, scanNote } from "./note";

const BLOCK = "```x\na: 1\n```";
const PROPERTIES = "---\na: b\n---\n";

const log = (note: Note): Edit[] => [appendToNote(note, ["## Log"])];
const session = (note: Note): Edit[] => [{ from: 0, to: 0, insert: PROPERTIES }, ...log(note)];
const block = (note: Note, cursor: number): Edit[] => [{ ...insertAt(note, cursor, BLOCK), takesCursor: true }];

test.each([
  ["‸", log, "‸\n\n## Log\n"],
  ["One‸", log, "One‸\n\n## Log\n"],
  ["One\n‸", log, "One\n‸\n## Log\n"],
  ["One\n\n‸", log, "One\n\n‸\n\n## Log\n\n"],
  [`${BLOCK}‸`, log, `${BLOCK}\n‸\n## Log\n`],
  [`${PROPERTIES}‸`, log, `${PROPERTIES}‸\n## Log\n`],
  [`‸${PROPERTIES}One`, log, `${PROPERTIES}‸One\n\n## Log\n`],
  ["‸", session, `${PROPERTIES}‸\n\n## Log\n`],
  ["‸One", session, `${PROPERTIES}‸One\n\n## Log\n`],
  [`‸${BLOCK}`, session, `${PROPERTIES}‸\n\n${BLOCK}\n\n## Log\n`],
  ["‸", block, `${BLOCK}\n‸`],
  ["O‸ne\nTwo", block, `One\n\n${BLOCK}\n‸\nTwo`],
  ["One\n```\n‸a", block, `One\n\n${BLOCK}\n‸\n\`\`\`\na`],
])("case %#: the cursor in %j gets a safe place", (marked, write, expected) => {
  const [before, from] = [scanNote(marked.replace("‸", "")), marked.indexOf("‸")];
  const edits = write(before, from);
  const text = applyEdits(before.text, edits);
  const { at = -1, above, below } = cursorAfter(before, from, { edits, after: scanNote(text) }) ?? {};
  expect(`${text.slice(0, at)}${above}‸${below}${text.slice(at)}`).toBe(expected);
});

test("a cursor that the write does not touch is left to the editor", () => {
  const before = scanNote("One\nTwo");
  const edits = log(before);
  expect(cursorAfter(before, 2, { edits, after: scanNote(applyEdits(before.text, edits)) })).toBeUndefined();
});
