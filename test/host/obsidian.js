// What a plugin gets from require("obsidian"). The list is explicit so that a missing API fails
// loudly, where the mock of the same name would silently do nothing.
export {
  Component,
  Events,
  getFrontMatterInfo,
  getLinkpath,
  Keymap,
  MarkdownRenderChild,
  parseFrontMatterAliases,
  parseLinktext,
  parseYaml,
  Platform,
  stringifyYaml,
  TAbstractFile,
  TFile,
  TFolder,
} from "obsidian-test-mocks/obsidian";
export { Editor, editorInfoField, editorLivePreviewField } from "./editor.js";
export { MarkdownView } from "./markdown-view.js";
export { Menu, Modal, Notice } from "./overlays.js";
export { Plugin } from "./plugin.js";
export { MarkdownRenderer } from "./render.js";
export { Scope } from "./scope.js";
export { PluginSettingTab } from "./settings.js";
export { EditorSuggest, FuzzySuggestModal, SuggestModal } from "./suggest.js";
export { debounce, normalizePath, prepareFuzzySearch, renderResults, setIcon, setTooltip } from "./utilities.js";
export { FileView, ItemView, View } from "./view.js";
export { WorkspaceLeaf } from "./leaf.js";
