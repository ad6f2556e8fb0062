import { ItemView, Platform, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import type { ComponentChildren } from "preact";
import type { Block } from "../../index/block";
import { keys } from "../../index/vault-index";
import { Mount } from "../view/mount";
import { RESULTS_KEY } from "../view/results";
import type { Services } from "../view/services";
import type { ViewContext } from "../view/view-context";

/** A pane that shows one block, and remembers which across restarts. */
export abstract class PinnedPane extends ItemView {
  /** The block's id, which starts with its note's path. */
  pinned = "";
  private mount: Mount | undefined = undefined;

  constructor(
    leaf: WorkspaceLeaf,
    protected services: Services,
  ) {
    super(leaf);
  }

  protected abstract draw(view: ViewContext, block: Block | undefined): ComponentChildren;

  pin(id: string): void {
    this.pinned = id;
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

  override getState(): Record<string, unknown> {
    return { pinned: this.pinned };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { pinned } = (state ?? {}) as { pinned?: unknown };
    if (typeof pinned === "string") this.pin(pinned);
    await super.setState(state, result);
  }

  override onOpen(): Promise<void> {
    this.registerDomEvent(this.contentEl, "keydown", (event) => {
      if (event.key === "Escape" && !event.isComposing && !event.defaultPrevented) this.returnToNote();
    });
    this.mount = new Mount(this.services, this.contentEl, "", (view) => {
      view.vault.asked.add(RESULTS_KEY).add(keys.session).add(keys.ready);
      return this.draw(view, view.vault.lookUp(this.pinned)[0]);
    });
    return Promise.resolve();
  }

  override onClose(): Promise<void> {
    this.mount?.remove();
    return Promise.resolve();
  }
}
