import { Component } from "obsidian-test-mocks/obsidian";
import { codeBlockPostProcessor } from "./render.js";
import { addIconButton } from "./utilities.js";

export class Plugin extends Component {
  constructor(app, manifest) {
    super();
    this.app = app;
    this.manifest = manifest;
  }

  /** The mock does not wait for `onload`. */
  async load() {
    this.loaded__ = true;
    const loading = this.onload();
    for (const child of [...this.children__]) child.load();
    await loading;
  }

  async loadData() {
    await this.app.disk.wait();
    return JSON.parse(this.app.pluginData);
  }

  async saveData(data) {
    const json = JSON.stringify(data);
    await this.app.disk.enqueue(() => (this.app.pluginData = json));
  }

  addCommand(command) {
    const { id, name } = this.manifest;
    return this.#list(this.app.commands, { ...command, id: `${id}:${command.id}`, name: `${name}: ${command.name}` });
  }

  addRibbonIcon(icon, title, callback) {
    return this.#own(addIconButton(this.app.ribbonEl, icon, title, callback, "side-dock-ribbon-action"));
  }

  addStatusBarItem() {
    return this.#own(this.app.statusBarEl.createDiv(`status-bar-item plugin-${this.manifest.id}`));
  }

  addSettingTab(tab) {
    this.#list(this.app.settingTabs, tab);
    // Obsidian reads the definitions at once, for its search.
    tab.getSettingDefinitions();
  }

  registerView(type, create) {
    this.#claim(this.app.viewCreators, type, create, `Attempting to register an existing view type "${type}"`);
    this.register(() => this.app.workspace.getLeavesOfType(type).forEach((leaf) => leaf.unloadView()));
  }

  registerHoverLinkSource(id, info) {
    this.app.hoverSources.set(id, info);
    this.register(() => this.app.hoverSources.delete(id));
  }

  registerMarkdownPostProcessor(processor, sortOrder = 0) {
    this.#list(this.app.postProcessors, Object.assign(processor, { sortOrder }));
    this.app.postProcessors.sort((a, b) => a.sortOrder - b.sortOrder);
    this.#redrawNowAndOnUnload();
    return processor;
  }

  registerMarkdownCodeBlockProcessor(language, handler, sortOrder) {
    const refusal = `Code block postprocessor for language ${language} is already registered`;
    this.#claim(this.app.codeBlockHandlers, language, handler, refusal);
    return this.registerMarkdownPostProcessor(codeBlockPostProcessor(language, handler), sortOrder);
  }

  registerEditorExtension(extension) {
    this.#list(this.app.editorExtensions, extension);
    this.#redrawNowAndOnUnload();
  }

  registerEditorSuggest(suggest) {
    this.#list(this.app.editorSuggests, suggest);
    this.register(() => suggest.close());
  }

  #list(list, item) {
    list.push(item);
    this.register(() => list.remove(item));
    return item;
  }

  #claim(map, key, value, refusal) {
    if (map.has(key)) throw new Error(refusal);
    map.set(key, value);
    this.register(() => map.delete(key));
  }

  #own(el) {
    this.register(() => el.remove());
    return el;
  }

  #redrawNowAndOnUnload() {
    this.app.requestRedraw();
    this.register(() => this.app.requestRedraw());
  }
}
