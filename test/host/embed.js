// A note shown inside something else: an embed, a hover preview or a canvas card.
import { parseLinktext } from "obsidian-test-mocks/obsidian";
import { findFragment } from "./markdown.js";
import { NotePane } from "./note-pane.js";
import { Preview } from "./preview.js";

const DEEPEST_EMBED = 4;

export async function loadEmbed(app, el, { owner, sourcePath, embedDepth }) {
  const linktext = el.getAttribute("src");
  const { path, subpath } = parseLinktext(linktext);
  const file = app.metadataCache.getFirstLinkpathDest(path, sourcePath);
  el.addClass("is-loaded");
  if (!file || embedDepth >= DEEPEST_EMBED) {
    el.addClass("file-embed", "mod-empty");
    el.setText(`"${linktext}" could not be found.`);
  } else if (file.extension === "md") {
    el.addClass("markdown-embed", "inline-embed");
    if (!subpath) el.createDiv({ cls: "embed-title markdown-embed-title", text: file.basename });
    await showNote(app, el.createDiv("markdown-embed-content"), file, { owner, subpath, embedDepth });
  } else {
    el.addClass("image-embed");
    const width = /^\d+/.exec(el.getAttribute("alt"))?.[0] ?? null;
    el.createEl("img", { attr: { src: app.vault.getResourcePath(file), alt: linktext, width } });
  }
}

/**
 * Follows the note's saves, not its typing. With a subpath, section info is relative to that fragment.
 * The DOM event named by `editOn` swaps in an editor that belongs to no leaf.
 */
export async function showNote(app, el, file, { owner, subpath, embedDepth = 0, editOn }) {
  await app.disk.wait();
  if (!owner.loaded__ || !file.parent) return;
  const preview = owner.addChild(new Preview(app, el, file, embedDepth + 1));
  const show = (text) => preview.setText(findFragment(text, subpath) ?? `Unable to find "${subpath.slice(1)}".`);
  preview.registerEvent(app.metadataCache.on("changed", (changed, text) => changed === file && show(text)));

  if (editOn) {
    preview.registerDomEvent(el, editOn, () => {
      owner.removeChild(preview);
      const pane = owner.addChild(new NotePane(app, el, file, "live"));
      pane.registerDomEvent(el, "focusin", () => (app.workspace.activeEditor = pane));
      pane.register(() => app.workspace.activeEditor === pane && (app.workspace.activeEditor = null));
      pane.editor.focus();
    });
  }
  await show(app.vault.textOf(file));
}
