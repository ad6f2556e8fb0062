// What Live Preview adds to the source editor: rendered blocks, and hidden formatting marks.
import { syntaxTree } from "@codemirror/language";
import { Prec, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { Component } from "obsidian-test-mocks/obsidian";
import { editorInfoField, livePreviewEnabled } from "./editor.js";
import { findLiveBlocks } from "./live-blocks.js";
import { readFrontmatter } from "./markdown.js";
import { activateLinks, createContext, guard, renderMarkdown } from "./render.js";
import { addIconButton } from "./utilities.js";

const HIDDEN_MARKS = /formatting-(header|strong|em|link|code)(_|$)|link-has-alias/;
const CLASS_BY_KIND = { code: "cm-preview-code-block", callout: "cm-callout", table: "cm-table-widget", embed: "" };
const owners = new WeakMap();

class BlockWidget extends WidgetType {
  constructor(block, revision) {
    super();
    this.block = block;
    this.revision = revision;
  }

  eq(other) {
    return other.block.text === this.block.text && other.revision === this.revision;
  }

  get estimatedHeight() {
    return this.block.slot.height;
  }

  toDOM(view) {
    const { kind, text, language } = this.block;
    const { app, file } = view.state.field(editorInfoField);
    const el = createDiv(`cm-embed-block markdown-rendered ${CLASS_BY_KIND[kind]}`);
    const owner = new Component();
    owner.load();
    owners.set(el, owner);
    if (!app.options.forgetHeights) {
      const sizeWatcher = new ResizeObserver(() => (this.block.slot.height = el.offsetHeight || -1));
      sizeWatcher.observe(el);
      owner.register(() => sizeWatcher.disconnect());
    }
    const place = { owner, sourcePath: file.path, frontmatter: readFrontmatter(view.state.sliceDoc(0, 10_000)) };
    const showSource = () => {
      view.dispatch({ selection: { anchor: view.state.doc.lineAt(view.posAtDOM(el)).to } });
      view.focus();
    };

    if (kind === "code") {
      el.addClass(`cm-lang-${language}`);
      const context = createContext(app, { ...place, sectionInfo: () => this.#sectionInfo(view, el) });
      const blockEl = el.createDiv(`block-language-${language}`);
      guard(() => app.codeBlockHandlers.get(language)?.(this.block.source, blockEl, context));
    } else {
      const contentEl = el.createDiv();
      renderMarkdown(app, text, contentEl, place);
      activateLinks(app, contentEl, file);
      el.addEventListener("click", () => el.isConnected && showSource());
    }
    addIconButton(el, "code-xml", "Edit this block", showSource, "edit-block-button").tabIndex = -1;
    return el;
  }

  destroy(el) {
    owners.get(el).unload();
  }

  #sectionInfo(view, el) {
    const { isNested, from, text } = this.block;
    if (isNested) return null;
    const { doc } = view.state;
    const position = view.contentDOM.contains(el) ? view.posAtDOM(el) : Math.min(from, doc.length);
    const lineStart = doc.lineAt(position).number - 1;
    return { text: doc.toString(), lineStart, lineEnd: lineStart + text.split("\n").length - 1 };
  }
}

/** Until the cursor is first placed, nothing counts as under it: a note may begin with a block. */
const cursorIsPlaced = StateField.define({
  create: () => false,
  update: (placed, transaction) => placed || Boolean(transaction.selection),
});

function touchesSelection(state, from, to) {
  return state.field(cursorIsPlaced) && state.selection.ranges.some((range) => range.from <= to && range.to >= from);
}

/** A block takes over the slot, and so the height, of the one that began at the same place. */
function findBlocks(state, slots = new Map()) {
  const blocks = findLiveBlocks(state.doc.toString(), state.field(editorInfoField).app.codeBlockHandlers);
  return blocks.map((block) => ({ ...block, slot: slots.get(block.from) ?? { height: -1 } }));
}

const renderedBlocks = StateField.define({
  create: (state) => findBlocks(state),
  update(blocks, { docChanged, reconfigured, changes, state }) {
    if (!docChanged && !reconfigured) return blocks;
    const slots = new Map(blocks.map(({ from, slot }) => [changes.mapPos(from, 1), slot]));
    return findBlocks(state, slots);
  },
});

const blockWidgets = EditorView.decorations.compute([renderedBlocks, "selection"], (state) => {
  const { revision } = state.field(editorInfoField).app;
  const shown = state.field(renderedBlocks).filter(({ from, to }) => !touchesSelection(state, from, to));
  const replace = (block) => Decoration.replace({ block: true, widget: new BlockWidget(block, revision) });
  return Decoration.set(shown.map((block) => replace(block).range(block.from, block.to)));
});

const hiddenMarks = EditorView.decorations.of(({ state, viewport }) => {
  const decorations = [];
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      const line = state.doc.lineAt(from);
      if (name.includes("hmd-codeblock")) {
        decorations.push(Decoration.line({ class: "HyperMD-codeblock" }).range(line.from));
      } else if (HIDDEN_MARKS.test(name) && to - from < line.length && !touchesSelection(state, line.from, line.to)) {
        decorations.push(Decoration.replace({}).range(from, to));
      }
    },
  });
  return Decoration.set(decorations, true);
});

const linkClicks = EditorView.domEventHandlers({
  mousedown(event, view) {
    const linkEl = event.target.closest(".cm-hmd-internal-link");
    if (!linkEl) return false;
    const position = view.posAtDOM(linkEl);
    const line = view.state.doc.lineAt(position);
    if (touchesSelection(view.state, line.from, line.to)) return false;
    const [linktext] = line.text.slice(line.text.lastIndexOf("[[", position - line.from) + 2).split(/\||\]\]/);
    const { app, file } = view.state.field(editorInfoField);
    app.workspace.openLinkText(linktext, file.path, event.ctrlKey);
    return true;
  },
});

// The marks come last, so that a plugin's widget over the same backticks wins.
export const livePreview = [
  livePreviewEnabled.of(true),
  cursorIsPlaced,
  renderedBlocks,
  blockWidgets,
  linkClicks,
  Prec.lowest(hiddenMarks),
];
