import { syntaxTree } from "@codemirror/language";
import type { Extension, Range, Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  type EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { editorInfoField, editorLivePreviewField } from "obsidian";
import { type Note, scanNote } from "../../markdown/note";
import { codeSpansOf } from "../../markdown/note-markup";

/** Words that are typed at the cursor, on a line with no code, make and unmake no roll. The note need not be read. */
function isPlainTyping({ transactions, changes, startState: { doc, selection }, state }: ViewUpdate): boolean {
  if (changes.empty || !transactions.every((transaction) => transaction.isUserEvent("input.type"))) return false;
  const [{ from, empty }, typed] = [selection.main, changes.newLength - changes.length];
  return (
    empty &&
    state.selection.main.from === from + typed &&
    /^[\p{L} ]+$/u.test(state.sliceDoc(from, from + typed)) &&
    !doc.lineAt(from).text.includes("`")
  );
}

/** Draws an inline roll, and returns how to take it down. */
type DrawInline = (element: HTMLElement, code: string, path: string) => () => void;

const NOT_INLINE = /codeblock|indented-code|fencedcode|codetext|frontmatter|comment|math/i;

/** Replaces inline rolls with their buttons in Live Preview, except where the selection touches them. */
export function inlineRollExtension(isRoll: RegExp, draw: DrawInline): Extension {
  const removers = new WeakMap<HTMLElement, () => void>();

  class RollWidget extends WidgetType {
    constructor(
      readonly code: string,
      readonly path: string,
    ) {
      super();
    }

    override eq(other: RollWidget): boolean {
      return other.code === this.code && other.path === this.path;
    }

    toDOM(): HTMLElement {
      const element = createSpan();
      removers.set(element, draw(element, this.code, this.path));
      return element;
    }

    override destroy(element: HTMLElement): void {
      removers.get(element)?.();
    }
  }

  /** What was last read of each editor. */
  const notes = new WeakMap<EditorView, { doc: Text; note: Note }>();

  function noteIn(view: EditorView): Note {
    const [{ doc }, last] = [view.state, notes.get(view)];
    const note = last?.doc === doc ? last.note : scanNote(doc.toString(), last?.note);
    notes.set(view, { doc, note });
    return note;
  }

  function decorate(view: EditorView): DecorationSet {
    const { state, viewport } = view;
    if (!state.field(editorLivePreviewField, false)) return Decoration.none;
    const mayHoldRolls = state
      .sliceDoc(viewport.from, viewport.to)
      .split("`")
      .slice(1)
      .some((code) => isRoll.test(code));
    if (!mayHoldRolls) return Decoration.none;
    const path = state.field(editorInfoField, false)?.file?.path ?? "";
    const widgets: Range<Decoration>[] = [];
    for (const { code, from, to } of codeSpansOf(noteIn(view), viewport)) {
      if (!isRoll.test(code) || state.selection.ranges.some((selected) => selected.from <= to && selected.to >= from))
        continue;
      if (NOT_INLINE.test(syntaxTree(state).resolveInner(from + 2, 1).name)) continue;
      let line = state.doc.lineAt(from);
      const widget = new RollWidget(code.replace(/\s*\n\s*/g, " "), path);
      widgets.push(Decoration.replace({ widget }).range(from, Math.min(to, line.to)));
      // A line break cannot be replaced from here, so the rest of a wrapped phrase is hidden line by line.
      while (line.to < to) {
        line = state.doc.line(line.number + 1);
        widgets.push(Decoration.replace({}).range(line.from + line.text.search(/[^\s>]|$/), Math.min(to, line.to)));
      }
    }
    return Decoration.set(widgets);
  }

  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update(update: ViewUpdate) {
        const { startState: before, state } = update;
        const remoded = before.field(editorLivePreviewField, false) !== state.field(editorLivePreviewField, false);
        if (isPlainTyping(update)) this.decorations = this.decorations.map(update.changes);
        else if (
          update.docChanged ||
          update.viewportChanged ||
          update.selectionSet ||
          remoded ||
          syntaxTree(before) !== syntaxTree(state)
        )
          this.decorations = decorate(update.view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}
