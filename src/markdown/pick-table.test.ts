import { expect, test } from "vitest";
import { scanNote } from "./note";
import { rowsIn } from "./pick-table";

const rows = (text, part = "") => rowsIn(scanNote(text), part)?.map((row) => `${row.weight} ${row.text}`);

test.each([
  "- A\n- B",
  "Intro\n\n1. A\n   - detail\n\n2) B\n\nAfter\n- C",
  "- [ ] **A**\r\n- [[Note|B]] ^id\r\n",
  "> [!note]\n> * A\n> * [B](https://example.com)",
  "---\ntags:\n- C\n---\n```\n- C\n```\n- A\n%%\n- C\n%%\n- B",
  "- A %% secret %%\n- B",
  "* * *\n- A\n- B",
  "| Who |\n|---|\n| A |\n| [[Note\\|B]] |\n\n- C",
  "d2 | Who\n:-:|--\n1 | A\n2 | B",
])("picks evenly from %j", (text) => {
  expect(rows(text)).toEqual(["1 A", "1 B"]);
});

test("a first column of ranges gives the weights", () => {
  const table = "| d100 | Who | Mood |\n|-|-|-|\n| 01–90 | A | sad |\n| 91-00 | B | |";
  expect(rows(table)).toEqual(["90 A, sad", "10 B"]);
});

test("a heading or a block id chooses among lists", () => {
  const text = "# One\n- A\n## Two\n- B\n\n^two\n# Empty";
  expect(rows(text, "two")).toEqual(["1 B"]);
  expect(rows(text, "One#Two")).toEqual(["1 B"]);
  expect(rows(text, "^two")).toEqual(["1 B"]);
  expect(rows(text, "Empty")).toEqual([]);
  expect(rows(text, "Three")).toBeUndefined();
});
