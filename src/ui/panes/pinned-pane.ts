import type { ViewStateResult } from "obsidian";
import type { ComponentChildren } from "preact";
import type { Block } from "../../index/block";
import type { ViewContext } from "../view/view-context";
import { Pane } from "./pane";

/** A pane that shows one block, and remembers which across restarts. */
export abstract class PinnedPane extends Pane {
  /** The block's id, which starts with its note's path. */
  pinned = "";

  protected abstract draw(view: ViewContext, block: Block | undefined): ComponentChildren;

  protected content(view: ViewContext): ComponentChildren {
    return this.draw(view, view.vault.lookUp(this.pinned)[0]);
  }

  pin(id: string): void {
    this.pinned = id;
    this.redrawAndSave();
  }

  followIds(renamed: (id: string) => string): void {
    if (renamed(this.pinned) !== this.pinned) this.pin(renamed(this.pinned));
  }

  override getState(): Record<string, unknown> {
    return { pinned: this.pinned };
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { pinned } = (state ?? {}) as { pinned?: unknown };
    if (typeof pinned === "string") this.pin(pinned);
    await super.setState(state, result);
  }
}
