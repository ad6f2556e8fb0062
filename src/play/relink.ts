/** Obsidian updates no links inside code when a note is renamed, so we offer to. */
import type { Range, TextEdit } from "../markdown/edits";
import type { Note } from "../markdown/note";
import type { Game } from "./game";
import { inlineRolls } from "./shelve";
import type { Step } from "./step";
import type { Files } from "./world";

function relinked(files: Files, path: string, text: string, offset = 0): TextEdit[] {
  return [...text.matchAll(/\[\[([^[\]|#\n]*[^[\]|#\s\\])/g)].flatMap((match) => {
    const linkPath = match[1] ?? "";
    const moved = files.linkTarget(linkPath.trim(), path) === undefined ? files.movedTo(linkPath.trim()) : undefined;
    const from = offset + match.index + 2;
    return moved ? [{ from, to: from + linkPath.length, insert: files.linkText(moved, path) }] : [];
  });
}

function inlineEdits(files: Files, games: Game[], path: string, note: Note): TextEdit[] {
  const inCode = (at: number) => (range: Range) => range.from <= at && at < range.to;
  return [...note.text.matchAll(inlineRolls(games))].flatMap((match) =>
    note.fences.some(inCode(match.index)) ? [] : relinked(files, path, match[0], match.index),
  );
}

/** Points every link that a rename broke at its note's new name. Returns how many there are. */
export function updateLinks(step: Step, games: Game[]): number {
  const { files } = step;
  const linked = [...step.library.shelves].filter(([, shelf]) => shelf.linked);
  for (const [path] of linked) step.pathsRead.add(path);
  let links = 0;
  for (const [path, { blocks }] of linked) {
    for (const block of blocks) {
      const edits = relinked(files, path, block.source);
      if (edits.length > 0) step.rewrites.set(block, edits);
      links += edits.length;
    }
    const inline = inlineEdits(files, games, path, step.note(path)).length;
    if (inline > 0) step.noteEdits.push({ path, edit: (note) => inlineEdits(files, games, path, note) });
    links += inline;
  }
  return links;
}
