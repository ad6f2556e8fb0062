// The mocks of these differ from Obsidian: they draw no icons, rank matches backwards and always reset timers.
import { createElement } from "lucide";
import iconsJson from "lucide-json";

export function debounce(callback, timeout = 0, resetTimer = false) {
  let timer, pendingArgs;
  const debounced = (...args) => {
    if (resetTimer) debounced.cancel();
    if (!pendingArgs) timer = setTimeout(debounced.run, timeout);
    pendingArgs = args;
    return debounced;
  };
  debounced.cancel = () => {
    clearTimeout(timer);
    pendingArgs = undefined;
    return debounced;
  };
  debounced.run = () => {
    const args = pendingArgs;
    debounced.cancel();
    return args && callback(...args);
  };
  return debounced;
}

export function normalizePath(path) {
  const tidy = path.replace(/[\\/]+/g, "/").replace(/^\/|\/$/g, "");
  return tidy.replace(/[\u00a0\u202f]/g, " ").normalize() || "/";
}

export function prepareFuzzySearch(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const lowerText = text.toLowerCase();
    const matches = findInOrder(words, lowerText) ?? findInOrder([...words.join("")], lowerText);
    if (!matches) return null;
    return { matches, score: matches.length ? 1 - matches.length - matches[0][0] / 100 - text.length / 10000 : 0 };
  };
}

function findInOrder(parts, text) {
  const matches = [];
  for (const part of parts) {
    const last = matches.at(-1);
    const start = text.indexOf(part, last?.[1]);
    if (start < 0) return null;
    if (start === last?.[1]) last[1] += part.length;
    else matches.push([start, start + part.length]);
  }
  return matches;
}

export function renderResults(el, text, result) {
  let drawn = 0;
  for (const [from, to] of result?.matches ?? []) {
    el.appendText(text.slice(drawn, from));
    el.createSpan({ cls: "suggestion-highlight", text: text.slice(from, to) });
    drawn = to;
  }
  el.appendText(text.slice(drawn));
}

const iconsByName = new Map();

/** Parses one icon's entry, since parsing them all would slow every test. */
function findIcon(name) {
  if (!iconsByName.has(name)) {
    const key = `"${name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())}":`;
    const start = iconsJson.indexOf(key) + key.length;
    const isKnown = start >= key.length;
    iconsByName.set(name, isKnown && JSON.parse(iconsJson.slice(start, iconsJson.indexOf("]]", start) + 2)));
  }
  return iconsByName.get(name);
}

/** An unknown name draws nothing in Obsidian. Here it is also an error, so that a test notices. */
export function setIcon(el, iconId) {
  const name = iconId.replace(/^lucide-/, "");
  const icon = findIcon(name);
  el.empty();
  if (icon) el.append(createElement(icon, { class: `svg-icon lucide-${name}` }));
  else reportError(new Error(`No icon is named "${iconId}"`));
}

export function setTooltip(el, tooltip) {
  el.setAttribute("aria-label", tooltip);
}

export function addIconButton(parentEl, icon, label, onClick, cls = "") {
  const el = parentEl.createEl("button", { cls: `clickable-icon ${cls}`, title: label, attr: { "aria-label": label } });
  setIcon(el, icon);
  el.addEventListener("click", onClick);
  return el;
}
