import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../test/support/arbitraries.js";
import { scanNote } from "./note";

const holds = (title, runs, ...parts) =>
  test(title, { timeout: 600_000 }, () => fc.assert(fc.property(...parts), fuzz(runs)));

const LINES = [
  ...["```", "````", "~~~", "```rorps-char", "> ```", "> a", "- a", "  ```", "    b", "", "", "# A", "## Roll log"],
  ...["---", "===", "%%", "$$", "<!--", "-->", "<div>", "text", "text `%%` text", "long text\n\n".repeat(150)],
];
const lines = (maxLength) =>
  fc.array(fc.constantFrom(...LINES), { maxLength, size: "max" }).map((list) => list.join("\n"));

holds(
  "a scan that reuses an earlier one equals a fresh scan",
  200,
  lines(30),
  fc.array(fc.tuple(fc.nat(), fc.nat(8), lines(2)), { minLength: 1, maxLength: 3 }),
  (text, splices) => {
    const edited = splices.reduce((now, [place, length, insert]) => {
      const at = place % (now.length + 1);
      return now.slice(0, at) + insert + now.slice(at + length);
    }, text);
    expect({ ...scanNote(edited, scanNote(text)), parsed: null }).toEqual({ ...scanNote(edited), parsed: null });
  },
);
