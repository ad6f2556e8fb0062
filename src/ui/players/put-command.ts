import { MarkdownView } from "obsidian";
import { Refusal } from "../../index/refusal";
import { scanNote } from "../../markdown/note";
import { passageAt } from "../../play/players/passage";
import type { Part } from "../../play/players/public-text";
import type { Services } from "../view/services";
import { drawnPassage } from "./drawn-passage";
import { passageOf, putOnPlayerView, selectionIn } from "./exhibit";

function drawnParts(services: Services, page: Element, selection: Range, path: string): Part[] {
  const { markdown, selected } = drawnPassage(page, selection);
  return passageOf(services, markdown, path, selected);
}

function readingSelection(services: Services, { containerEl, file }: MarkdownView): Part[] {
  const selection = containerEl.doc.getSelection();
  const selected = selection?.isCollapsed === false ? selection.getRangeAt(0) : undefined;
  const page = containerEl.querySelector(".markdown-reading-view") ?? containerEl;
  if (!selected?.intersectsNode(page))
    throw new Refusal("Select a passage first, or use the button on a callout, quote or picture.");
  return drawnParts(services, page, selected, file?.path ?? "");
}

function chosenPassage(services: Services): Part[] {
  const { workspace } = services.app;
  // The player view or the sidebar may be the active pane, with the note still beside it.
  const panes = workspace.getLeavesOfType("markdown").map(({ view }) => view);
  const beside = panes.find((view) => view instanceof MarkdownView && view.file === workspace.getActiveFile());
  const pane = workspace.activeEditor ?? (beside instanceof MarkdownView ? beside : undefined);
  if (pane instanceof MarkdownView && pane.getMode() === "preview") return readingSelection(services, pane);
  if (!pane?.editor) throw new Refusal("Open a note, and put the cursor in what the players should see.");
  const { editor, file } = pane;
  const note = scanNote(editor.getValue());
  const { from, to } = selectionIn(editor);
  return passageOf(services, note, file?.path ?? "", from < to ? { from, to } : passageAt(note, from));
}

/** Sends the selection, or else what the cursor is in. */
export const putChosenPassage = (services: Services): void =>
  putOnPlayerView(services, () => ({ parts: chosenPassage(services) }));

/** Sends a callout, quote or picture of reading view. */
export function putDrawnPassage(services: Services, element: Element, path: string): void {
  const selection = element.doc.createRange();
  selection.selectNode(element);
  // A comment may have opened further up the page.
  const page = element.closest(".markdown-preview-view") ?? element;
  putOnPlayerView(services, () => ({ parts: drawnParts(services, page, selection, path) }));
}
