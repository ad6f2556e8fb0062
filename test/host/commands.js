import { FuzzySuggestModal } from "./suggest.js";

/** Runs the command, or with `checking` only says whether it could run. Editor commands need an editing mode. */
export function invokeCommand(app, command, checking) {
  if (command.checkCallback) return command.checkCallback(checking);
  if (command.callback) return checking || command.callback();
  const info = app.workspace.activeEditor;
  if (!info || info.getMode?.() === "preview") return false;
  if (command.editorCheckCallback) return command.editorCheckCallback(checking, info.editor, info);
  return checking || command.editorCallback(info.editor, info);
}

export function availableCommands(app) {
  return app.commands.filter((command) => invokeCommand(app, command, true));
}

export function openCommandPalette(app) {
  const commands = availableCommands(app);
  const run = (command) => invokeCommand(app, command, false);
  openPicker(app, "Select a command...", commands, (command) => command.name, run);
}

export function openPicker(app, placeholder, items, getItemText, onChooseItem) {
  const picker = Object.assign(new FuzzySuggestModal(app), { getItems: () => items, getItemText, onChooseItem });
  picker.setPlaceholder(placeholder);
  picker.open();
}
