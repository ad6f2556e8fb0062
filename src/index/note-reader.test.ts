import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../test/support/arbitraries.js";
import { linesOf } from "../../test/support/scans.js";
import { GAMES } from "../../test/support/table.js";
import { scanNote } from "../markdown/note";
import { finish, NoteReader } from "./note-reader";

const LINES = ["", "", "a", "it`s", "- a", "1. a", "> a", "# a", "a | b", "-|-", "`rorps: wraps", "here`"].concat(
  ["", "  ", "    ", "> ", "- ", "\t"].map((margin, i) => `${margin}\`rorps: ${i}\``),
);

test("a note that needs no parsing has the phrases that parsing would find", () => {
  const reader = new NoteReader(GAMES);
  const phrases = (text, note) => finish(reader.readContents("Note.md", text, note))?.phrases;
  const property = fc.property(linesOf(LINES, 20), (text) => {
    expect(reader.needsParsing(text)).toBe(false);
    expect(phrases(text)).toEqual(phrases(text, scanNote(text)));
  });
  fc.assert(property, fuzz(300));
});
