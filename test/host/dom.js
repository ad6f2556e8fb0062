import { setup } from "obsidian-test-mocks/setup";

const EXTENDED_TYPES = ["Node", "Element", "HTMLElement", "SVGElement", "Document", "DocumentFragment", "UIEvent"];

export function installDomHelpers() {
  setup();
  // The mocks know one window only.
  Node.prototype.instanceOf = UIEvent.prototype.instanceOf = function (type) {
    return [type, this.win[type.name], this.constructorWin?.[type.name]].some((twin) => twin && this instanceof twin);
  };
  Object.defineProperty(UIEvent.prototype, "win", {
    get() {
      return this.view ?? window;
    },
  });
  followFocus(window);
}

/** Gives a pop-out the helpers, on its own prototypes: plain `instanceof` fails across the two windows. */
export function shareDomHelpers(win) {
  for (const type of EXTENDED_TYPES) {
    for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(window[type].prototype))) {
      if (!Object.hasOwn(win[type].prototype, name)) Object.defineProperty(win[type].prototype, name, descriptor);
    }
  }
  win.Node.prototype.constructorWin = win;
  Object.assign(win, { createEl, createDiv, createSpan, createSvg, createFragment });
  followFocus(win);
}

export function setActiveWindow(win) {
  Object.assign(window, { activeWindow: win, activeDocument: win.document });
}

function followFocus(win) {
  for (const type of ["pointerdown", "keydown"]) win.addEventListener(type, () => setActiveWindow(win), true);
}
