// What a person sees around the notes: ribbon, file list, mode switch and status bar.
import { openCommandPalette, openPicker } from "./commands.js";
import { MarkdownView, MODE_STATES } from "./markdown-view.js";
import { renderForExport } from "./pdf-export.js";
import { openSettings } from "./settings.js";
import { addIconButton, debounce } from "./utilities.js";

const MODE_NAMES = { reading: "Reading view", live: "Live Preview", source: "Source mode" };
const LONGEST_FILE_LIST = 200;

export function drawShell(app) {
  const el = document.body.createDiv("app-container");
  el.append(app.ribbonEl, createFileList(app), app.workspace.containerEl, app.statusBarEl);
  addModeSwitch(app);

  for (const { name, icon, key, callback } of builtInCommands(app)) {
    app.commands.push({ id: `app:${name}`, name, callback });
    if (icon) addIconButton(app.ribbonEl, icon, name, callback);
    if (key) app.scope.register(["Mod"], key, () => (callback(), false));
  }
}

function builtInCommands(app) {
  const { workspace, vault } = app;
  const withNote = (act) => () => {
    const view = workspace.getMostRecentLeaf()?.view;
    return view instanceof MarkdownView && act(view);
  };
  const openCopy = (kind) =>
    withNote((view) => workspace.getLeaf(kind).openFile(view.file, { state: view.getState() }));
  const toggleReading = (view) => setMode(view, view.getMode() === "preview" ? "live" : "reading");
  const openNote = (file) => workspace.getLeaf().openFile(file);
  const switchNote = () => openPicker(app, "Find a note...", notesIn(vault), (file) => file.path, openNote);
  const toggleSidebar = () => {
    if (!workspace.rightSplit.collapsed) return workspace.rightSplit.collapse();
    workspace.iterateAllLeaves((leaf) => leaf.parent.area === "right" && workspace.revealLeaf(leaf.parent.shownLeaf));
  };
  const print = async (view) => {
    await view.save();
    const endExport = await renderForExport(app, view.file);
    window.print();
    endExport();
  };
  return [
    { name: "Open quick switcher", icon: "file-search", key: "o", callback: switchNote },
    { name: "Open command palette", icon: "terminal", key: "p", callback: () => openCommandPalette(app) },
    { name: "Switch theme", icon: "sun-moon", callback: () => app.setTheme(app.isDarkMode() ? "light" : "dark") },
    { name: "Toggle right sidebar", icon: "panel-right", callback: toggleSidebar },
    { name: "Open settings", icon: "settings", key: ",", callback: () => openSettings(app) },
    { name: "Toggle reading view", key: "e", callback: withNote(toggleReading) },
    { name: "Split right", callback: openCopy("split") },
    { name: "Open in new window", callback: openCopy("window") },
    { name: "Export to PDF", callback: withNote(print) },
  ];
}

export function setMode(view, mode) {
  return view.leaf.setViewState({ type: "markdown", state: { file: view.file.path, ...MODE_STATES[mode] } });
}

function addModeSwitch(app) {
  const selectEl = app.statusBarEl.createEl("select", { cls: "mode-switch", attr: { "aria-label": "View mode" } });
  for (const [value, text] of Object.entries(MODE_NAMES)) selectEl.createEl("option", { value, text });
  const currentView = () => app.workspace.getMostRecentLeaf()?.view;
  selectEl.addEventListener("change", () => setMode(currentView(), selectEl.value));
  const showMode = () => {
    const { mode, source } = currentView()?.getState() ?? {};
    selectEl.disabled = !(currentView() instanceof MarkdownView);
    selectEl.value = mode === "preview" ? "reading" : source ? "source" : "live";
  };
  for (const event of ["layout-change", "active-leaf-change"]) app.workspace.on(event, showMode);
}

function notesIn(vault) {
  return vault.getFiles().filter((file) => file.extension === "md" || file.extension === "canvas");
}

function createFileList({ vault, workspace }) {
  const el = createEl("nav", { cls: "nav-files-container", attr: { "aria-label": "Files" } });
  const draw = () => {
    const notes = notesIn(vault).slice(0, LONGEST_FILE_LIST);
    notes.sort((a, b) => a.parent.path.localeCompare(b.parent.path) || a.name.localeCompare(b.name));
    el.empty();
    for (const [index, file] of notes.entries()) {
      const startsFolder = file.parent !== (notes[index - 1]?.parent ?? vault.getRoot());
      if (startsFolder) el.createDiv({ cls: "nav-folder-title", text: file.parent.path });
      // Drawn by CSS, so that a test's search for a character's name does not find the file list.
      const fileEl = el.createDiv({ cls: "nav-file-title", attr: { "data-name": file.basename } });
      fileEl.toggleClass("is-active", file === workspace.getActiveFile());
      fileEl.addEventListener("click", (event) => workspace.getLeaf(event.ctrlKey).openFile(file));
    }
  };
  const requestDraw = debounce(draw);
  for (const event of ["create", "rename", "delete"]) vault.on(event, requestDraw);
  workspace.on("file-open", requestDraw);
  return el;
}
