import { NotePane } from "./note-pane.js";
import { FileView } from "./view.js";

/** The host's names for the three modes, as Obsidian's view state. */
export const MODE_STATES = {
  reading: { mode: "preview" },
  live: { mode: "source", source: false },
  source: { mode: "source", source: true },
};

export class MarkdownView extends FileView {
  #pane;
  #mode = this.app.options.mode;

  get editor() {
    return this.#pane?.editor;
  }

  get data() {
    return this.getViewData();
  }

  getViewType() {
    return "markdown";
  }

  getMode() {
    return this.getState().mode;
  }

  getViewData() {
    return this.#pane.text;
  }

  async save() {
    this.#pane.save();
  }

  getState() {
    return { ...super.getState(), ...MODE_STATES[this.#pane?.mode ?? this.#mode] };
  }

  async setState(state) {
    if (state.mode) this.#mode = state.mode === "preview" ? "reading" : state.source ? "source" : "live";
    else this.#mode = this.#pane?.mode ?? this.#mode;
    await super.setState(state);
    if (this.#pane && this.#pane.mode !== this.#mode) this.#pane.setMode(this.#mode);
  }

  async onLoadFile(file) {
    this.#pane = new NotePane(this.app, this.contentEl, file, this.#mode, this);
    this.addChild(this.#pane);
  }

  async onUnloadFile() {
    this.removeChild(this.#pane);
  }
}
