import type { HoverParent, HoverPopover, Modal } from "obsidian";
import type { Changes } from "../../index/changes";
import { FocusKeeper } from "./focus";
import { closeMenu } from "./menus";
import { tapGuard } from "./taps";
import type { ViewState } from "./view-state";

/** Changes with any setting. Every view is then redrawn. */
export const SETTINGS_KEY = "settings";

export interface Mounted {
  draw(): void;
  remove(): void;
}

/** Everything of ours that is on screen, and what keeps it steady across redraws. Features seldom need it. */
export class Page implements HoverParent {
  readonly focus = new FocusKeeper();
  readonly mounts = new Set<Mounted>();
  readonly pickers = new Set<Modal>();
  /** What views in a PDF export are still working out. */
  readonly unfinished = new Set<Promise<void>>();
  hoverPopover: HoverPopover | null = null;

  constructor(
    readonly changes: Changes,
    readonly viewState: ViewState,
  ) {}

  clear(): void {
    this.focus.release();
    tapGuard.clear();
    closeMenu();
    for (const picker of [...this.pickers]) picker.close();
    for (const mount of [...this.mounts]) mount.remove();
  }
}
