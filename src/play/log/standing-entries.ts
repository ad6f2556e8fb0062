/** Reads a note's log back as entries. */
import { unlink } from "../../markdown/line";
import { type Logged, logOf } from "../../markdown/log-order";
import type { Note } from "../../markdown/note";
import type { Game } from "../game";
import { type Entry, piecesOf, readSharedEntry, readUndone } from "./log-entries";

/** `targets` are those of the line's links. */
export type Dated = Entry & { time: number; targets: string[] };

/** The lines of the latest step that an "Undone" names. A step's lines are written together, in one minute. */
function undoneStep(
  kept: Logged[],
  named: ReturnType<typeof readUndone>,
): { index: number; lines: number } | undefined {
  let partly: { index: number; lines: number } | undefined;
  for (let index = kept.length - 1; index >= 0; index--) {
    const start = kept[index];
    const wanted = named.find(({ first }) => first === start?.markdown)?.lines;
    if (!wanted) continue;
    const together = kept
      .slice(index, index + wanted)
      .filter(({ run, time }) => run === start?.run && time === start.time);
    if (together.length === wanted) return { index, lines: wanted };
    // Some of its lines may have been deleted by hand.
    partly ??= { index, lines: together.length };
  }
  return partly;
}

/** A note's entries in the order that they happened, less the steps that were undone. With no game, only shared ones. */
export function standingEntries(note: Note, game?: Game): Dated[] {
  const kept: (Logged & { targets: string[] })[] = [];
  const read = ({ markdown }: Logged): Entry | undefined => {
    const pieces = piecesOf(markdown);
    return readSharedEntry(pieces) ?? game?.readEntry(pieces);
  };
  const undoneRenames = new Map<Logged, Entry>();
  for (const written of logOf(note)) {
    const logged = { ...written, ...unlink(written.markdown) };
    const named = readUndone(logged.markdown);
    const step = named.length > 0 ? undoneStep(kept, named) : undefined;
    const entry = step && read(kept[step.index] ?? logged);
    // What was done under the new name still counts, so undoing a rename is renaming back.
    if (entry?.kind === "renamed") undoneRenames.set(logged, { ...entry, from: entry.to, to: entry.from });
    else if (step) kept.splice(step.index, step.lines);
    if (!step || undoneRenames.has(logged)) kept.push(logged);
  }
  return kept.flatMap((logged) => {
    const entry = undoneRenames.get(logged) ?? read(logged);
    return entry ? [{ ...entry, time: logged.time, targets: logged.targets }] : [];
  });
}
