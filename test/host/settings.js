import { Modal } from "./overlays.js";

export class PluginSettingTab {
  containerEl = createDiv("vertical-tab-content");

  constructor(app, plugin) {
    this.app = app;
    this.plugin = plugin;
  }

  getSettingDefinitions() {
    return [];
  }

  getControlValue(key) {
    return this.plugin.settings[key];
  }

  async setControlValue(key, value) {
    this.plugin.settings[key] = value;
    await this.plugin.saveData(this.plugin.settings);
  }

  update() {
    this.containerEl.empty();
    for (const definition of this.getSettingDefinitions()) drawDefinition(this, definition);
  }

  hide() {}
}

export function openSettings(app) {
  const modal = new Modal(app).setTitle("Settings");
  modal.modalEl.addClass("mod-settings");
  for (const tab of app.settingTabs) {
    tab.update();
    modal.contentEl.append(tab.containerEl);
  }
  modal.onClose = () => app.settingTabs.forEach((tab) => tab.hide());
  modal.open();
}

function drawDefinition(tab, { name, heading, desc, items, control, visible = true }) {
  if (!(typeof visible === "function" ? visible() : visible)) return;
  if (items) {
    if (heading) tab.containerEl.createDiv({ cls: "setting-item setting-item-heading", text: heading });
    for (const item of items) drawDefinition(tab, item);
    return;
  }
  const rowEl = tab.containerEl.createDiv("setting-item");
  const infoEl = rowEl.createDiv("setting-item-info");
  infoEl.createDiv({ cls: "setting-item-name", text: name });
  infoEl.createDiv({ cls: "setting-item-description", text: desc });
  if (!control) return;

  const errorEl = infoEl.createDiv("setting-item-description mod-warning");
  const inputEl = drawControl(rowEl.createDiv("setting-item-control"), control);
  const property = control.type === "toggle" ? "checked" : "value";
  inputEl.ariaLabel = name;
  inputEl[property] = tab.getControlValue(control.key) ?? control.defaultValue ?? "";
  inputEl.addEventListener("input", async () => {
    const value = inputEl[property];
    errorEl.textContent = (await control.validate?.(value)) ?? "";
    if (!errorEl.textContent) await tab.setControlValue(control.key, value);
  });
}

function drawControl(el, { type, options, placeholder }) {
  if (type === "toggle") return el.createEl("input", { type: "checkbox", cls: "checkbox-container" });
  if (type === "text") return el.createEl("input", { type: "text", placeholder });
  if (type !== "dropdown") throw new Error(`The stand-in host cannot draw a "${type}" setting`);
  const selectEl = el.createEl("select", "dropdown");
  for (const [value, text] of Object.entries(options)) selectEl.createEl("option", { value, text });
  return selectEl;
}
