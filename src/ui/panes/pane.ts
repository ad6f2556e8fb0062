import { ItemView, Platform, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren } from "preact";
import { keys } from "../../index/vault-index";
import { Mount } from "../view/mount";
import { RESULTS_KEY } from "../view/results";
import type { Services } from "../view/services";
import type { ViewContext } from "../view/view-context";

/** One of our panes in Obsidian's workspace. It is redrawn after every action. */
export abstract class Pane extends ItemView {
  private mount: Mount | undefined = undefined;

  constructor(
    leaf: WorkspaceLeaf,
    protected services: Services,
  ) {
    super(leaf);
  }

  protected abstract content(view: ViewContext): ComponentChildren;

  /** Shows the block that has this id. */
  abstract pin(id: string): void;

  /** Follows blocks whose ids have changed. */
  abstract followIds(renamed: (id: string) => string): void;

  /** To be called when what `getState` gives has changed. */
  protected redrawAndSave(): void {
    this.mount?.draw();
    this.app.workspace.requestSaveLayout();
  }

  /** Goes to the roller, unless that would bring up a phone's keyboard. */
  takeFocus(): void {
    const roller = Platform.isMobile
      ? null
      : this.contentEl.querySelector<HTMLElement>('[data-control="field Phrase"]');
    this.app.workspace.setActiveLeaf(this.leaf);
    (roller ?? this.contentEl.querySelector("button"))?.focus();
  }

  private returnToNote(): void {
    const { workspace } = this.app;
    const leaf = workspace.getMostRecentLeaf();
    if (!leaf || leaf === this.leaf) return;
    // Reading view has nothing to focus, and keys must not go on reaching this pane.
    this.contentEl.querySelector<HTMLElement>(":focus")?.blur();
    workspace.setActiveLeaf(leaf, { focus: true });
  }

  override onOpen(): Promise<void> {
    this.registerDomEvent(this.contentEl, "keydown", (event) => {
      if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) this.returnToNote();
    });
    this.mount = new Mount(this.services, this.contentEl, "", (view) => {
      view.vault.asked.add(RESULTS_KEY).add(keys.session).add(keys.ready);
      return this.content(view);
    });
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.mount?.remove();
    return Promise.resolve();
  }
}
