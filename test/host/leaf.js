import { Events } from "obsidian-test-mocks/obsidian";
import { addIconButton } from "./utilities.js";
import { PlaceholderView } from "./view.js";

/** A row of tabs, of which one is shown. Its `area` is "main", "right" or "popout". */
export class TabGroup {
  leaves = [];
  shownLeaf = null;

  constructor(area, parentEl) {
    this.area = area;
    this.el = parentEl.createDiv("workspace-tabs");
    this.tabsEl = this.el.createDiv("workspace-tab-header-container");
  }

  add(leaf) {
    leaf.parent = this;
    this.leaves.push(leaf);
    this.el.append(leaf.containerEl);
    this.show(this.shownLeaf ?? leaf);
  }

  remove(leaf) {
    this.leaves.remove(leaf);
    leaf.containerEl.remove();
    this.show(this.shownLeaf === leaf ? this.leaves.at(-1) : this.shownLeaf);
  }

  show(shownLeaf) {
    this.shownLeaf = shownLeaf;
    this.tabsEl.empty();
    for (const leaf of this.leaves) {
      leaf.containerEl.toggle(leaf === shownLeaf);
      const tabEl = this.tabsEl.createDiv(`workspace-tab-header ${leaf === shownLeaf ? "is-active" : ""}`);
      const titleEl = tabEl.createSpan({ attr: { "data-name": leaf.getDisplayText() } });
      titleEl.addEventListener("click", () => leaf.app.workspace.setActiveLeaf(leaf));
      addIconButton(tabEl, "x", "Close tab", () => leaf.detach());
    }
  }
}

export class WorkspaceLeaf extends Events {
  containerEl = createDiv("workspace-leaf");
  hoverPopover = null;

  constructor(app) {
    super();
    this.app = app;
    this.view = new PlaceholderView(this, "empty", {});
    for (const type of ["pointerdown", "focusin"]) {
      this.containerEl.addEventListener(type, () => app.workspace.setActiveLeaf(this), true);
    }
  }

  get isDeferred() {
    return this.view instanceof PlaceholderView && this.view.getViewType() !== "empty";
  }

  getDisplayText = () => this.view.getDisplayText();
  getViewState = () => ({ type: this.view.getViewType(), state: this.view.getState() });
  getRoot = () => this.app.workspace[this.parent.area === "right" ? "rightSplit" : "rootSplit"];

  openFile(file, { state, active = true } = {}) {
    const type = file.extension === "canvas" ? "canvas" : "markdown";
    return this.setViewState({ type, state: { ...state, file: file.path }, active });
  }

  /** A tab that is not showing gets a placeholder. */
  async setViewState({ type, state = {}, active }) {
    const { workspace } = this.app;
    const isShowing = this.parent.shownLeaf === this && this.containerEl.checkVisibility();
    const isLoaded = !this.isDeferred && this.view.getViewType() === type;
    if (!isLoaded) await this.#replaceView(type, state, active || isShowing);
    await this.view.setState(state, { history: false });
    if (active) workspace.setActiveLeaf(this);
    workspace.announceLayout();
  }

  async loadIfDeferred() {
    if (!this.isDeferred) return this.loading;
    const { type, state } = this.getViewState();
    this.loading = this.#replaceView(type, state, true).then(() => this.view.setState(state, { history: false }));
    await this.loading;
    this.app.workspace.announceLayout();
  }

  detach() {
    this.#closeView();
    this.app.workspace.removeLeaf(this);
  }

  /** For the host, when the view's plugin is turned off. */
  unloadView() {
    const { type, state } = this.getViewState();
    return this.#replaceView(type, state, false);
  }

  async #replaceView(type, state, load) {
    this.#closeView();
    const create = load && this.app.viewCreators.get(type);
    this.view = create ? create(this) : new PlaceholderView(this, type, state);
    this.containerEl.append(this.view.containerEl);
    this.view.load();
    await this.view.onOpen();
  }

  #closeView() {
    this.view.containerEl.remove();
    this.view.unload();
    this.view.onClose();
  }
}
