import { Component } from "obsidian-test-mocks/obsidian";
import { addIconButton } from "./utilities.js";

export class View extends Component {
  navigation = false;
  icon = "file";

  constructor(leaf) {
    super();
    this.app = leaf.app;
    this.leaf = leaf;
    this.containerEl = leaf.containerEl.doc.createElement("div");
    this.containerEl.className = "workspace-leaf-content";
    // Obsidian asks this early too, before a subclass has set its fields.
    this.containerEl.dataset.type = this.getViewType();
  }

  async onOpen() {}
  async onClose() {}
  async setState() {}
  onResize() {}

  getState() {
    return {};
  }

  getIcon() {
    return this.icon;
  }
}

export class ItemView extends View {
  #headerEl = this.containerEl.createDiv("view-header");
  contentEl = this.containerEl.createDiv("view-content");

  addAction(icon, title, callback) {
    return addIconButton(this.#headerEl, icon, title, callback, "view-action");
  }
}

export class FileView extends ItemView {
  navigation = true;
  file = null;

  getDisplayText() {
    return this.file?.basename ?? "No file";
  }

  getState() {
    return { file: this.file?.path };
  }

  async setState(state) {
    const file = this.app.vault.getFileByPath(state.file);
    if (!file || file === this.file) return;
    if (this.file) await this.onUnloadFile(this.file);
    this.file = file;
    await this.onLoadFile(file);
  }
}

/** Stands in for a view whose tab has not been shown yet, or whose plugin is off. It has only a type and a state. */
export class PlaceholderView extends View {
  #type;
  #state;

  constructor(leaf, type, state) {
    super(leaf);
    this.#type = type;
    this.#state = state;
    this.navigation = type === "empty" || "file" in state;
  }

  getViewType() {
    return #type in this ? this.#type : "empty";
  }

  getState() {
    return this.#state;
  }

  getDisplayText() {
    return this.#state.file ?? (this.#type === "empty" ? "New tab" : this.#type);
  }
}
