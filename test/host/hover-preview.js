import { Component, parseLinktext } from "obsidian-test-mocks/obsidian";
import { showNote } from "./embed.js";
import { placeInWindow } from "./overlays.js";

const HOVER_DELAY = 300;

/** Answers `hover-link`. A source that registered with `defaultMod`, or not at all, needs Ctrl held. */
export function enableHoverPreviews(app) {
  let popover;
  app.workspace.on("hover-link", async ({ event, source, targetEl, linktext, sourcePath = "" }) => {
    const needsModifier = app.hoverSources.get(source)?.defaultMod ?? true;
    if (needsModifier && !event.ctrlKey && !event.metaKey) return;
    await sleep(HOVER_DELAY);
    const { path, subpath } = parseLinktext(linktext);
    const file = app.metadataCache.getFirstLinkpathDest(path, sourcePath);
    if (file?.extension !== "md" || !targetEl.matches(":hover")) return;
    popover?.unload();
    popover = openPopover(app, targetEl, file, subpath);
  });
}

function openPopover(app, targetEl, file, subpath) {
  const { doc } = targetEl;
  const owner = new Component();
  owner.load();
  const el = doc.body.createDiv("popover hover-popover");
  const { left, bottom } = targetEl.getBoundingClientRect();
  placeInWindow(el, left, bottom);
  owner.register(() => el.remove());
  owner.registerDomEvent(doc, "pointerdown", (event) => el.contains(event.target) || owner.unload(), true);
  owner.registerDomEvent(doc, "keydown", (event) => event.key === "Escape" && owner.unload());
  owner.registerDomEvent(el, "mouseleave", () => el.matches(":focus-within") || owner.unload());
  owner.registerEvent(app.workspace.on("file-open", () => owner.unload()));
  showNote(app, el.createDiv("markdown-embed"), file, { owner, subpath, editOn: "click" });
  return owner;
}
