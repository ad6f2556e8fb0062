import { Platform, type Workspace, type WorkspaceLeaf } from "obsidian";
import type { Block } from "../../index/block";
import { PLAYER_VIEW, SIDEBAR } from "../view/ids";
import type { Panes } from "../view/services";
import { Pane } from "./pane";

/** Opens our panes, or goes to them if they are open. */
export class PaneOpener implements Panes {
  constructor(private workspace: Workspace) {}

  async openSidebar(block?: Block): Promise<void> {
    const leaf = await this.workspace.ensureSideLeaf(SIDEBAR, "right");
    await this.reveal(leaf, block);
    if (!block && leaf.view instanceof Pane) leaf.view.takeFocus();
  }

  async openPlayerView(block?: Block): Promise<void> {
    const [open] = this.workspace.getLeavesOfType(PLAYER_VIEW);
    const leaf = open ?? this.workspace.getLeaf(Platform.isPhone ? "tab" : "split");
    if (!open) await leaf.setViewState({ type: PLAYER_VIEW });
    await this.reveal(leaf, block);
  }

  private async reveal(leaf: WorkspaceLeaf, block?: Block): Promise<void> {
    await this.workspace.revealLeaf(leaf);
    if (block && leaf.view instanceof Pane) leaf.view.pin(block);
  }
}
