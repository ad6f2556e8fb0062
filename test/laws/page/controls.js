/** Finds what the plugin has drawn, and describes it so that another device can find the same. */

const CONTROL = "button, input, select, textarea, .menu-item, .suggestion-item";
/** What a result offers: Apply, Give to…, a Bean spend, Undo. */
const OFFER = ".oc-result, .oc-dues, .oc-offers, .oc-recent";

export const overlayOf = ({ body }) => [...body.querySelectorAll(":scope > :is(.menu, .modal-container)")].at(-1);

function areaOf(device, area) {
  if (area === "overlay") return overlayOf(device);
  if (area === "sidebar") return device.sidebar?.view.containerEl;
  const { view } = device.leaf;
  return view.getMode?.() === "preview" ? view.containerEl.querySelector(".markdown-reading-view") : undefined;
}

const labelOf = (element) =>
  (element.ariaLabel ?? (element.closest("label") ?? element).textContent).replace(/\s+/g, " ").trim();

/** What a toggle, fold, tick box or field is set to. Undefined for a plain button. */
export function settingOf(element) {
  if (element.matches("[type=checkbox], [type=radio]")) return String(element.checked);
  if (element.matches("input, select, textarea")) return element.value;
  return (!element.ariaHasPopup && (element.ariaPressed ?? element.ariaExpanded)) || undefined;
}

/** “Apply to all” says what it will do only by the offers beside it, and “Give to…” by the result above. */
function besideOf(element, label) {
  const offers = [...(element.closest(".oc-dues")?.querySelectorAll("button") ?? [])].map(labelOf);
  return label.startsWith("Give to") ? element.closest(".oc-result, .oc-recent")?.textContent : offers.join();
}

/** Numbers things of the same name: "Undo", "Undo #2". */
function numberer() {
  const counts = new Map();
  return (name) =>
    counts.set(name, (counts.get(name) ?? 0) + 1).get(name) > 1 ? `${name} #${counts.get(name)}` : name;
}

/** The enabled controls of "note", "sidebar" or "overlay". Each has a `view` and, within that, a unique `id`. */
export function controlsIn(device, area) {
  const parent = areaOf(device, area);
  if (!parent) return [];
  const views = area === "overlay" ? [parent] : parent.querySelectorAll(".oc-root:not(.oc-root *)");
  const nameView = numberer();
  return [...views].flatMap((root) => {
    const view = nameView([...root.classList].find((name) => !/^(oc-root|interactive-child)$/.test(name)));
    const nameControl = numberer();
    return [...root.querySelectorAll(CONTROL)].flatMap((element) => {
      const label = labelOf(element);
      const id = nameControl(element.dataset.control ?? label);
      const isUsable = !element.matches(":disabled, [aria-disabled=true], .modal-close-button, [inert] *, [hidden] *");
      if (!isUsable) return [];
      const [isOffer, isFold] = [element.closest(OFFER) !== null, element.ariaExpanded !== null];
      return { element, area, view, id, label, isOffer, isFold, beside: besideOf(element, label) };
    });
  });
}

/** Those of a gesture's view, or for a command, of the open note. */
export const controlsAround = (device, { at }) =>
  controlsIn(device, at?.area ?? "note").filter(({ view }) => !at || view === at.view);

/** What is kept of a control in a recorded step. */
export const addressOf = (control) => ({ ...control, element: undefined });

export const isAt = (control, { view, id }) => control.view === view && control.id === id;

export const find = (device, address) => controlsIn(device, address.area).find((control) => isAt(control, address));

export const commandsOf = ({ app, host }) => {
  const available = host.commands();
  return app.commands.filter(
    ({ id, name }) => id.startsWith(`${host.plugin.manifest.id}:`) && available.includes(name),
  );
};

/** What the user is being told, in notices and alerts. */
export const messagesOf = ({ body }) =>
  [...body.querySelectorAll(".notice, [role=alert]")].map((element) => element.textContent).join(" | ");
