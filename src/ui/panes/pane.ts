import { ItemView, Platform, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren } from "preact";
import type { Block } from "../../index/block";
import type { Handles } from "../../index/handles";
import { NOWHERE } from "../../index/places";
import { keys } from "../../index/vault-index";
import { Mount } from "../view/mount";
import { RESULTS_KEY } from "../view/results";
import type { Services } from "../view/services";
import type { ViewContext } from "../view/view-context";

/** One of our panes in Obsidian's workspace. It is redrawn after every action. */
export abstract class Pane extends ItemView {
  private mount: Mount | undefined = undefined;
  private savedState = "";

  constructor(
    leaf: WorkspaceLeaf,
    protected services: Services,
  ) {
    super(leaf);
  }

  protected abstract content(view: ViewContext): ComponentChildren;

  abstract pin(block: Block): void;

  protected get handles(): Handles {
    return this.services.index.scope("").vault.vaultIndex.handles;
  }

  protected redraw(): void {
    this.mount?.draw();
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
    this.mount = new Mount(this.services, this.contentEl, NOWHERE, (view) => {
      view.vault.asked.add(RESULTS_KEY).add(keys.session).add(keys.ready);
      const content = this.content(view);
      // The state spells out handles, so a rename changes it too.
      const state = JSON.stringify(this.getState());
      if (state !== this.savedState) this.app.workspace.requestSaveLayout();
      this.savedState = state;
      return content;
    });
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.mount?.remove();
    return Promise.resolve();
  }
}
