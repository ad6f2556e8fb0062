/** Tells a log from the rest of its note, for a law that lets two logs differ by what was undone. */
import { linesBeyond, mapNotes } from "./notes.js";

const ENTRY = /^- \d\d:\d\d /;
const FRAME = /^(## Roll log|\*\*\d{4}-\d\d-\d\d\*\*|\s*<!-- (order|heroes): .* -->|)$/;
/** It is written once, with the first step that needs it, and that step may have been undone. */
const SIGNPOST = /^- \d\d:\d\d Scene: /;

/** A name is linked only at its first mention. */
const withoutLinks = (entry) => entry.replace(/ \(\[\[[^\]]*\]\]\)/g, "").replace(/\[\[(?:[^\]|]*\|)?(.*?)\]\]/g, "$1");

const entriesOf = (text = "") =>
  text.split("\n").flatMap((line) => (ENTRY.test(line) && !SIGNPOST.test(line) ? withoutLinks(line) : []));

const proseOf = (text) => text.split("\n").filter((line) => !ENTRY.test(line) && !FRAME.test(line));

export const withoutLogs = (notes) => mapNotes(notes, (text) => proseOf(text).join("\n"));

/** The notes with only those log entries that were not there `before`. */
export function withNewEntries(notes, before) {
  const moved = Object.keys(before).find((path) => !(path in notes));
  return mapNotes(notes, (text, path) =>
    [...proseOf(text), ...linesBeyond(entriesOf(text), entriesOf(before[path] ?? before[moved]))].join("\n"),
  );
}
