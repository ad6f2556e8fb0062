import { setActiveWindow, shareDomHelpers } from "./dom.js";

/** A pop-out window. It is a floating frame, which has its own document, globals and prototypes like a real one. */
export function openPopout(app) {
  const frame = document.body.createEl("iframe", { cls: "popout-window", title: "Pop-out window" });
  const win = frame.contentWindow;
  const doc = win.document;
  // A blank frame starts in quirks mode.
  doc.write('<!doctype html><html lang="en"><title>Pop-out window</title><body>');
  doc.close();
  shareDomHelpers(win);
  win.addEventListener("keydown", (event) => app.keymap.handle(event), true);

  const copyStyles = () => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    styleEl.textContent = rules.map((rule) => rule.cssText).join("\n");
    doc.body.className = `${document.body.className} is-popout-window`;
  };
  const styleEl = doc.head.createEl("style");
  const styleChanges = app.workspace.on("css-change", copyStyles);
  copyStyles();

  return {
    win,
    doc,
    el: doc.body.createDiv("workspace-split mod-root"),
    close() {
      app.workspace.offref(styleChanges);
      setActiveWindow(window);
      frame.remove();
    },
  };
}
