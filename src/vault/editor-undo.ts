import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { editorInfoField } from "obsidian";
import type { EditorChange } from "../play/transactions/history";

/** Reports what each undo and redo of an editor has changed. */
export const watchEditorUndo = (report: (change: EditorChange) => void): Extension =>
  EditorView.updateListener.of(({ transactions, state }) => {
    for (const transaction of transactions) {
      const isRedo = transaction.isUserEvent("redo");
      const path = (isRedo || transaction.isUserEvent("undo")) && state.field(editorInfoField, false)?.file?.path;
      if (!path || !transaction.docChanged) continue;
      const change = { path, isRedo, added: "", removed: "" };
      transaction.changes.iterChanges((from, to, _from, _to, inserted) => {
        change.removed += transaction.startState.sliceDoc(from, to);
        change.added += inserted.toString();
      });
      report(change);
    }
  });
