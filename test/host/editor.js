import { redo, undo } from "@codemirror/commands";
import { Annotation, Facet, StateField } from "@codemirror/state";

/** Gets its value through `init`. */
export const editorInfoField = StateField.define({ create: () => null, update: (info) => info });
export const livePreviewEnabled = Facet.define({ combine: (values) => values.some(Boolean) });
export const editorLivePreviewField = StateField.define({
  create: (state) => state.facet(livePreviewEnabled),
  update: (_, transaction) => transaction.state.facet(livePreviewEnabled),
});

/** Marks a change as a plugin's, not the keyboard's. */
export const throughApi = Annotation.define();

export class Editor {
  constructor(cm) {
    this.cm = cm;
  }

  getValue = () => this.cm.state.doc.toString();
  getLine = (line) => this.cm.state.doc.line(line + 1).text;
  lineCount = () => this.cm.state.doc.lines;
  lastLine = () => this.lineCount() - 1;
  getRange = (from, to) => this.cm.state.sliceDoc(this.posToOffset(from), this.posToOffset(to));
  getCursor = (side = "head") => this.offsetToPos(this.cm.state.selection.main[side]);
  getSelection = () => this.getRange(this.getCursor("from"), this.getCursor("to"));
  somethingSelected = () => !this.cm.state.selection.main.empty;
  focus = () => this.cm.focus();
  blur = () => this.cm.contentDOM.blur();
  hasFocus = () => this.cm.hasFocus;
  undo = () => void undo(this.cm);
  redo = () => void redo(this.cm);
  getScrollInfo = () => ({ top: this.cm.scrollDOM.scrollTop, left: this.cm.scrollDOM.scrollLeft });
  scrollTo = (left, top) => this.cm.scrollDOM.scrollTo({ left: left ?? undefined, top: top ?? undefined });

  posToOffset({ line, ch }) {
    const { doc } = this.cm.state;
    if (line >= doc.lines) return doc.length;
    const { from, to } = doc.line(line + 1);
    return Math.min(from + ch, to);
  }

  offsetToPos(offset) {
    const line = this.cm.state.doc.lineAt(offset);
    return { line: line.number - 1, ch: offset - line.from };
  }

  setCursor(position, ch = 0) {
    this.setSelection(typeof position === "number" ? { line: position, ch } : position);
  }

  setSelection(anchor, head = anchor) {
    const selection = { anchor: this.posToOffset(anchor), head: this.posToOffset(head) };
    this.cm.dispatch({ selection, scrollIntoView: true });
  }

  setValue(text) {
    this.#change({ changes: { from: 0, to: this.cm.state.doc.length, insert: text } });
  }

  replaceSelection(text) {
    this.#change({ ...this.cm.state.replaceSelection(text), scrollIntoView: true });
  }

  replaceRange(text, from, to) {
    this.transaction({ changes: [{ from, to, text }] });
  }

  /** Every change is placed in the text as it was before, and the selection in the text as it is after. */
  transaction({ changes = [], replaceSelection, selection }) {
    if (replaceSelection !== undefined) this.replaceSelection(replaceSelection);
    const toOffsets = ({ from, to = from, text }) => ({
      from: this.posToOffset(from),
      to: this.posToOffset(to),
      insert: text,
    });
    this.#change({ changes: changes.map(toOffsets), scrollIntoView: true });
    if (selection) this.setSelection(selection.from, selection.to);
  }

  #change(spec) {
    this.cm.dispatch({ ...spec, annotations: throughApi.of(true) });
  }
}
