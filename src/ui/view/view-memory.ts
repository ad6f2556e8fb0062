import type { Scope, VaultReader } from "../../index/vault-reader";
import type { Slot, Toggles } from "./slots";
import { ViewState } from "./view-state";

/** What one view has been told and where it reads names from. It needs no element, so a command can use it too. */
export class ViewMemory implements Scope {
  constructor(
    private state: ViewState,
    readonly vault: VaultReader,
    /** The note that names are read from. */
    readonly path: string,
    /** What the view's memory, last result and undo steps are kept under. */
    readonly id: string,
  ) {
    vault.asked.add(ViewState.key(id));
  }

  get<T>(slot: Slot<T>): T;
  get<T>(key: string, initial: T): T;
  get<T>(slot: Slot<T> | string, initial?: T): T | undefined {
    return this.state.get<T | undefined>(this.id, typeof slot === "string" ? { key: slot, initial } : slot);
  }

  /** Redraws the view before it returns. */
  set<T>(slot: Slot<T> | string, value: NoInfer<T>): void {
    this.keep(typeof slot === "string" ? { key: slot, initial: value } : slot, value);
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

  pressed(key: string): string[] {
    return this.get<string[]>(key, []);
  }

  press(key: string, name: string): void {
    this.toggle({ key, initial: [] }, name);
  }
}
