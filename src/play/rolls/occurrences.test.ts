import { expect, test } from "vitest";
import { GAMES } from "../../../test/support/table";
import { scanNote } from "../../markdown/note";
import { Occurrences } from "./occurrences";

/** The serials of the rolls, each written `@`, after a note has gone through these versions. */
const serialsAfter = (versions) =>
  versions
    .reduce(
      (earlier, text) => new Occurrences(scanNote(text.replaceAll("@", "`rorps: d6`")), GAMES, earlier),
      undefined,
    )
    .twins("rorps: d6")
    .map(({ serial }) => serial);

test.each([
  ["code, comments and properties hold none", ["---\na: @\n---\n@ %% @ %%\n\n```\n@\n```\n\n@"], [0, 1]],
  ["typing above", ["@ @", "Hi\n\n@ @"], [0, 1]],
  ["a new one above", ["A\n@\n@", "A @\n@\n@"], [2, 0, 1]],
  ["one deleted", ["@ x @ y @", "@ x  y @"], [0, 2]],
  ["lines swapped", ["Rats @\nBats @", "Bats @\nRats @"], [1, 0]],
  ["one replaced as the log grows", ["- @\n- @\n- @\n\nLog", "- @\n- 4\n- @\n\nLog\nMore"], [0, 2]],
  ["cut, then pasted", ["@ @", "@", "", "Here @"], [0]],
  ["too much changed to tell", ["a @ b @ c", "x @ y"], [2]],
])("%s", (_, versions, serials) => {
  expect(serialsAfter(versions)).toEqual(serials);
});
