import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries.js";
import { editsOf, linesOf, scanBy } from "../../../test/support/scans.js";
import { rorps } from "../../games/rorps/game";
import { finish, NoteReader } from "../../index/note-reader";
import { scanNote } from "../../markdown/note";
import { blockWording, Occurrences } from "./occurrences";

const LINES = [
  ...["`rorps: 1d6`", "Or `rorps: 1d6` or `rorps: 2d6`", "- `rorps: 2d6`", "    `rorps: 3d6`", "` %% `rorps: 1d6`"],
  ...["```rorps-roll\npool: 2\n```", "```", "%%", "```%%", "---", "Words", "", "", ""],
];
const WORDINGS = ["rorps: 1d6", "rorps: 2d6", "rorps: 3d6", blockWording("rorps-roll", "pool: 2")];

test("the rolls found stretch by stretch after an edit are those of the whole note", { timeout: 600_000 }, () =>
  fc.assert(
    fc.property(linesOf(LINES, 30), editsOf(LINES), (text, edit) => {
      const [whole, stretched] = [(each) => scanNote(each), (each, earlier) => scanBy(10, each, earlier)].map(
        (scan) => {
          const [before, reader] = [scan(text), new NoteReader([rorps])];
          const after = scan(edit(text), before);
          const rolls = new Occurrences(after, [rorps], new Occurrences(before, [rorps]));
          const old = finish(reader.readContents("Note.md", text, before));
          const { phrases } = finish(reader.readContents("Note.md", after.text, after, old)) ?? {};
          return [phrases, WORDINGS.map((wording) => rolls.twins(wording))];
        },
      );
      expect(stretched).toEqual(whole);
    }),
    fuzz(300),
  ),
);

test("a backtick at the end of a line starts no roll on the next", () => {
  const text = "```\n```\nrorps: as in `rorps: 1d6`";
  expect(finish(new NoteReader([rorps]).readContents("Note.md", text, scanNote(text))).phrases).toEqual(["rorps: 1d6"]);
});

test.each([" ", "\t", "\u00a0"])(
  "a roll that starts with the space %j is indexed, unless it is indented code",
  (space) => {
    const text = `\`${space}rorps: 1d6\`\n\n    \`${space}rorps: 2d6\``;
    const reader = new NoteReader([rorps]);
    for (const parsed of [scanNote(text), undefined])
      expect(finish(reader.readContents("Note.md", text, parsed)).phrases).toEqual([`${space}rorps: 1d6`]);
  },
);
