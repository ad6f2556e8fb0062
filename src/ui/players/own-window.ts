/** Obsidian opens notices, dialogs and notes in the active window, so the players' window must not stay active. */
import { MarkdownView, type Workspace, type WorkspaceLeaf } from "obsidian";
import { PLAYER_VIEW } from "../view/ids";

/** Long enough for a window to take the focus, and short enough to go on without it. */
const FOCUS_MS = 200;

const windowOf = (leaf: WorkspaceLeaf | null): Window | undefined => leaf?.view.containerEl.win;

function isInPlayersWindow(workspace: Workspace): boolean {
  const active = [activeWindow, windowOf(workspace.getMostRecentLeaf())];
  return workspace
    .getLeavesOfType(PLAYER_VIEW)
    .map(windowOf)
    .some((win) => win !== window && active.includes(win));
}

function refereesPane(workspace: Workspace): WorkspaceLeaf | undefined {
  const notes = workspace.getLeavesOfType("markdown");
  const open = notes.filter(({ view }) => view instanceof MarkdownView && view.file === workspace.getActiveFile());
  const recent = workspace.getMostRecentLeaf(workspace.rootSplit) ?? [];
  return [recent, open, notes, workspace.getLeavesOfType("empty")].flat().find((leaf) => windowOf(leaf) === window);
}

/** Goes back to the main window if the players' is active, and then does the work. */
export function outsidePlayersWindow(workspace: Workspace, work?: () => void): void {
  const leaf = isInPlayersWindow(workspace) && refereesPane(workspace);
  if (!leaf) return work?.();
  window.focus();
  workspace.setActiveLeaf(leaf, { focus: true });
  if (activeWindow === window) work?.();
  else if (work) window.setTimeout(work, FOCUS_MS);
}
