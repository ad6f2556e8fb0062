import { type EditorView, ViewPlugin } from "@codemirror/view";
import { type Editor, editorInfoField } from "obsidian";
import { inOrder, type TextEdit } from "../markdown/edits";

const openViews = new Set<EditorView>();

/** The public way to reach the CodeMirror view behind an `Editor`. */
export const editorTracker = ViewPlugin.define((view) => {
  openViews.add(view);
  return { destroy: () => openViews.delete(view) };
});

/** Makes edits as one step of the editor's own undo. */
export function editInEditor(editor: Editor, edits: TextEdit[]): void {
  const holds = ({ state }: EditorView): boolean =>
    state.field(editorInfoField, false)?.editor === editor && state.doc.lines === editor.lineCount();
  const [view, rival] = [...openViews].filter(holds);
  // `Editor.transaction` scrolls to the cursor, and with no `userEvent` quick edits merge into one undo step.
  if (view && !rival) return view.dispatch({ changes: inOrder(edits), userEvent: "odd-coffee" });
  const changes = inOrder(edits).map(({ from, to, insert }) => ({
    from: editor.offsetToPos(from),
    to: editor.offsetToPos(to),
    text: insert,
  }));
  // Last first, and joined where they touch, so that positions hold whether they are applied together or one by one.
  const joined = changes.reduceRight<typeof changes>((later, change) => {
    const next = later.at(-1);
    if (next?.from.line === change.to.line && next.from.ch === change.to.ch)
      Object.assign(next, { from: change.from, text: change.text + next.text });
    else later.push(change);
    return later;
  }, []);
  editor.transaction({ changes: joined });
}
