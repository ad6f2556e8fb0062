import type { Scope, VaultReader } from "../../index/vault-reader";
import type { Slot, Toggles } from "./slots";
import { stateKey, type ViewState } from "./view-state";

/** One view's slots, and where it reads names from. It needs no element, so a command can use it too. */
export class ViewMemory implements Scope {
  constructor(
    private state: ViewState,
    readonly vault: VaultReader,
    /** The note that names are read from. */
    readonly path: string,
    /** What the view's memory, last result and undo steps are kept under. */
    readonly id: string,
  ) {
    vault.asked.add(stateKey(id));
  }

  get<T>(slot: Slot<T>): T {
    return this.state.get(this.id, slot);
  }

  /** Redraws the view before it returns. */
  set<T>(slot: Slot<T>, value: NoInfer<T>): void {
    this.keep(slot, value);
    this.state.redrawNow();
  }

  /** Like `set`, but safe while the view is being drawn: any redraw comes afterwards. */
  keep<T>(slot: Slot<T>, value: NoInfer<T>): void {
    this.state.set(this.id, slot, value);
  }

  toggle(slot: Toggles, name: string): void {
    const on = this.get(slot);
    this.set(slot, on.includes(name) ? on.filter((other) => other !== name) : [...on, name]);
  }
}
