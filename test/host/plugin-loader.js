import * as language from "@codemirror/language";
import * as state from "@codemirror/state";
import * as view from "@codemirror/view";
import * as common from "@lezer/common";
import * as highlight from "@lezer/highlight";
import * as obsidian from "./obsidian.js";

// No Node or Electron, as on a phone.
const MODULES = {
  obsidian,
  "@codemirror/language": language,
  "@codemirror/state": state,
  "@codemirror/view": view,
  "@lezer/common": common,
  "@lezer/highlight": highlight,
};

function requireModule(name) {
  if (!(name in MODULES)) throw new Error(`Cannot find module '${name}'`);
  return MODULES[name];
}

/** Evaluates and loads a built plugin. Gives the plugin, and the milliseconds each step took. */
export async function loadPlugin(app, { code, styles, manifest }) {
  const started = performance.now();
  const module = { exports: {} };
  const run = window.eval(`(function (require, module, exports) {${code}\n})\n//# sourceURL=plugin:${manifest.id}`);
  run(requireModule, module, module.exports);
  const evaluated = performance.now();
  const plugin = new (module.exports.default ?? module.exports)(app, manifest);
  await plugin.load();
  const loaded = performance.now();

  const styleEl = document.head.createEl("style", { text: styles });
  plugin.register(() => styleEl.remove());
  app.workspace.trigger("css-change");
  return { plugin, timing: { evaluate: evaluated - started, onload: loaded - evaluated, total: loaded - started } };
}
