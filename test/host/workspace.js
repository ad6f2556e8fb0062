import { Events, parseLinktext } from "obsidian-test-mocks/obsidian";
import { setActiveWindow } from "./dom.js";
import { TabGroup, WorkspaceLeaf } from "./leaf.js";
import { MarkdownView } from "./markdown-view.js";
import { openPopout } from "./popout.js";
import { debounce } from "./utilities.js";

export class Workspace extends Events {
  layoutReady = false;
  activeLeaf = null;
  containerEl = createDiv("workspace");
  rootSplit = { el: this.containerEl.createDiv("workspace-split mod-root") };
  rightSplit = createSidebar(this.containerEl.createDiv("workspace-split mod-right-split"));
  requestSaveLayout = debounce(() => {});
  #app;
  #groups = [];
  /** Most recently active first. */
  #recentLeaves = [];
  #waitingForLayout = [];
  #looseEditor = null;
  #announcedFile = null;

  constructor(app) {
    super();
    this.#app = app;
    app.vault.on("rename", () => this.announceLayout());
    app.vault.on("delete", (file) => {
      for (const leaf of this.#leaves) if (leaf.view.file === file) leaf.detach();
    });
  }

  get #leaves() {
    return this.#groups.flatMap((group) => group.leaves);
  }

  /** A hover or canvas editor, or else the active note in any mode. It is null while a sidebar is active. */
  get activeEditor() {
    return this.#looseEditor ?? this.getActiveViewOfType(MarkdownView);
  }

  set activeEditor(info) {
    this.#looseEditor = info;
  }

  getActiveViewOfType = (type) => (this.activeLeaf?.view instanceof type ? this.activeLeaf.view : null);
  getActiveFile = () => this.#looseEditor?.file ?? this.#recentNavigableLeaf()?.view.file ?? null;
  getMostRecentLeaf = () => this.#recentLeaves.find((leaf) => leaf.parent.area !== "right") ?? null;
  getLeavesOfType = (type) => this.#leaves.filter((leaf) => leaf.view.getViewType() === type);
  detachLeavesOfType = (type) => this.getLeavesOfType(type).forEach((leaf) => leaf.detach());
  getRightLeaf = () => this.#addLeaf(this.#groups.find(({ area }) => area === "right") ?? this.#addGroup("right"));
  openPopoutLeaf = () => this.#addLeaf(this.#addGroup("popout"));
  updateOptions = () => this.#app.panes.forEach((pane) => pane.reconfigure());

  /** Stops at the first truthy return, as Obsidian does. */
  iterateAllLeaves(callback) {
    this.#leaves.some((leaf) => callback(leaf));
  }

  onLayoutReady(callback) {
    if (this.layoutReady) callback();
    else this.#waitingForLayout.push(callback);
  }

  getLeaf(kind) {
    if (kind === "window") return this.openPopoutLeaf();
    const reusable = !kind && this.#recentNavigableLeaf();
    if (reusable) return reusable;
    return this.#addLeaf((kind !== "split" && this.getMostRecentLeaf()?.parent) || this.#addGroup("main"));
  }

  async ensureSideLeaf(type, _side, { active = false, reveal = true, state } = {}) {
    const leaf = this.getLeavesOfType(type)[0] ?? this.getRightLeaf();
    if (state || leaf.view.getViewType() !== type) await leaf.setViewState({ type, state });
    if (reveal) await this.revealLeaf(leaf);
    if (active) this.setActiveLeaf(leaf);
    return leaf;
  }

  async revealLeaf(leaf) {
    if (leaf.parent.area === "right") this.rightSplit.expand();
    leaf.parent.show(leaf);
    await leaf.loadIfDeferred();
  }

  setActiveLeaf(leaf, { focus } = {}) {
    if (focus) leaf.view.editor?.focus();
    if (leaf === this.activeLeaf) return;
    this.activeLeaf?.containerEl.removeClass("mod-active");
    leaf.containerEl.addClass("mod-active");
    this.activeLeaf = leaf;
    this.#looseEditor = null;
    this.#recentLeaves.remove(leaf);
    this.#recentLeaves.unshift(leaf);
    setActiveWindow(leaf.containerEl.win);
    if (leaf.parent.shownLeaf !== leaf) leaf.parent.show(leaf);
    leaf.loadIfDeferred();
    this.trigger("active-leaf-change", leaf);
    this.#announceFile();
  }

  moveLeafToPopout(leaf) {
    const oldGroup = leaf.parent;
    const group = this.#addGroup("popout");
    oldGroup.remove(leaf);
    group.add(leaf);
    this.#dropIfEmpty(oldGroup);
    for (const pane of this.#app.panes) pane.followWindow();
    return group.popout;
  }

  /** A link to nothing creates the note. */
  async openLinkText(linktext, sourcePath, newLeaf, openState) {
    const { path } = parseLinktext(linktext);
    const { metadataCache, vault } = this.#app;
    const file = metadataCache.getFirstLinkpathDest(path, sourcePath) ?? (await vault.create(`${path}.md`, ""));
    await this.getLeaf(newLeaf).openFile(file, openState);
  }

  getLayout() {
    const groups = this.#groups.map(({ area, leaves, shownLeaf }) => ({
      area,
      shown: leaves.indexOf(shownLeaf),
      leaves: leaves.map((leaf) => ({ ...leaf.getViewState(), active: leaf === this.activeLeaf })),
    }));
    return JSON.parse(JSON.stringify({ groups, rightCollapsed: this.rightSplit.collapsed }));
  }

  // The rest is for the host, not for plugins.

  async restoreLayout({ groups, rightCollapsed }) {
    if (!rightCollapsed) this.rightSplit.expand();
    for (const { area, shown, leaves } of groups) {
      const group = this.#addGroup(area);
      const restored = leaves.map(() => this.#addLeaf(group));
      group.show(restored[shown]);
      for (const [index, leaf] of restored.entries()) await leaf.setViewState(leaves[index]);
    }
  }

  finishLayout() {
    this.layoutReady = true;
    for (const callback of this.#waitingForLayout.splice(0)) callback();
  }

  removeLeaf(leaf) {
    const group = leaf.parent;
    group.remove(leaf);
    this.#recentLeaves.remove(leaf);
    this.#dropIfEmpty(group);
    group.shownLeaf?.loadIfDeferred();
    if (leaf === this.activeLeaf) this.setActiveLeaf(this.getMostRecentLeaf() ?? this.getLeaf("tab"));
    this.announceLayout();
  }

  announceLayout() {
    for (const group of this.#groups) group.show(group.shownLeaf);
    this.trigger("layout-change");
    this.#announceFile();
  }

  #announceFile() {
    const file = this.getActiveFile();
    if (file !== this.#announcedFile) this.trigger("file-open", (this.#announcedFile = file));
  }

  #recentNavigableLeaf() {
    return this.#recentLeaves.find((leaf) => leaf.view.navigation && leaf.parent.area !== "right");
  }

  #addGroup(area) {
    const popout = area === "popout" ? openPopout(this.#app) : null;
    const { el } = popout ?? (area === "right" ? this.rightSplit : this.rootSplit);
    const group = Object.assign(new TabGroup(area, el), { popout });
    this.#groups.push(group);
    if (popout) this.trigger("window-open", popout, popout.win);
    return group;
  }

  #addLeaf(group) {
    const leaf = new WorkspaceLeaf(this.#app);
    group.add(leaf);
    this.#recentLeaves.push(leaf);
    return leaf;
  }

  #dropIfEmpty(group) {
    if (group.leaves.length) return;
    this.#groups.remove(group);
    group.el.remove();
    if (group.area === "right") this.rightSplit.collapse();
    if (group.popout) this.trigger("window-close", group.popout, group.popout.win);
    group.popout?.close();
  }
}

function createSidebar(el) {
  el.hidden = true;
  return {
    el,
    get collapsed() {
      return el.hidden;
    },
    expand: () => void (el.hidden = false),
    collapse: () => void (el.hidden = true),
  };
}
