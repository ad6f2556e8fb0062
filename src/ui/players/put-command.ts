import { MarkdownView } from "obsidian";
import { Refusal } from "../../index/refusal";
import { scanNote } from "../../markdown/note";
import { type Part, passageAt } from "../../play/players/passage";
import type { Services } from "../view/services";
import { drawnPassage } from "./drawn-passage";
import { passageOf, picturesFrom, putOnPlayerView, selectionIn } from "./exhibit";

function readingSelection(services: Services, { containerEl, file }: MarkdownView): Part[] {
  const selection = containerEl.doc.getSelection();
  const selected = selection?.isCollapsed === false ? selection.getRangeAt(0) : undefined;
  const page = containerEl.querySelector(".markdown-reading-view") ?? containerEl;
  if (!selected?.intersectsNode(page))
    throw new Refusal("Select a passage first, or use the button on a callout, quote or picture.");
  return drawnPassage(page, picturesFrom(services, file?.path ?? ""), selected);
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
export const putDrawnPassage = (services: Services, element: Element, path: string): void =>
  putOnPlayerView(services, () => ({ parts: drawnPassage(element, picturesFrom(services, path)) }));
