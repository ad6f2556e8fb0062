import { expect, test } from "vitest";
import { applyEdits } from "../text/edits";
import { replaceSpan } from "./replace-span";

test.each([
  ["Here: `x`.", "[[A|b]]", "Here: [[A|b]]."],
  ["a | b\n-|-\n1 | 2\n3 | `x`", "[[A|b]] \\| c", "a | b\n-|-\n1 | 2\n3 | [[A\\|b]] \\| c"],
  ["> | `x` |\r\n> | - |", "[[A|b]]", "> | [[A\\|b]] |\r\n> | - |"],
  ["| a |\n| - |\n\n`x`", "[[A|b]]", "| a |\n| - |\n\n[[A|b]]"],
  ["`x`. That many.", "7", "7\\. That many."],
  ["`x` geese", "7", "7 geese"],
  ["> - [ ] `x`", "1. Geese", "> - [ ] 1\\. Geese"],
  ["Title\n`x`", "---", "Title\n\\---"],
  ["`x`", "# of geese", "\\# of geese"],
  ["Look!`x`", "[[A]]", "Look\\![[A]]"],
])("in %j, %j is written as %j", (text, markdown, written) => {
  const from = text.indexOf("`x`");
  expect(applyEdits(text, [replaceSpan(text, { from, to: from + 3 }, markdown)])).toBe(written);
});
