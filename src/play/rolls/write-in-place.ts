import { noteName } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { line } from "../../markdown/line";
import type { Note } from "../../markdown/note";
import { replaceSpan } from "../../markdown/replace-span";
import type { Range, TextEdit } from "../../text/edits";
import type { Action } from "../transactions/transaction";

/** Replaces the inline roll that `find` finds with its result. */
export const writeInPlace =
  (path: string, find: (note: Note) => Range | undefined, markdown: string): Action =>
  (transaction) => {
    if (!path) throw new Refusal("This roll is not in a note, so its result can only be copied.");
    const edit = (note: Note): TextEdit[] => {
      const span = find(note);
      if (span) return [replaceSpan(note.text, span, markdown)];
      throw new Refusal(
        `There is no telling which roll in ${noteName(path)} this is, so nothing was written. Copy the result instead.`,
      );
    };
    transaction.noteEdits.push({ path, edit, undoable: true });
    transaction.remark(line`Result written in place in ${noteName(path)}`);
  };
