import type { VaultIndex } from "../../index/vault-index";
import { keepLatest } from "../../text/values";
import type { Slot } from "./slots";

const MOST_VIEWS = 500;

/** What a redraw must not lose, by the id of the block: toggles, half-typed fields, the last result. */
export class ViewState {
  private byView = new Map<string, Map<string, unknown>>();

  constructor(private vaultIndex: VaultIndex) {}

  static key(id: string): string {
    return `memory ${id}`;
  }

  has(id: string): boolean {
    return this.byView.has(id);
  }

  get<T>(id: string, slot: Slot<T> | string): T {
    const { key, initial } = typeof slot === "string" ? { key: slot, initial: undefined } : slot;
    return (this.byView.get(id)?.get(key) ?? initial) as T;
  }

  set<T>(id: string, slot: Slot<T> | string, value: T): void {
    const values = this.byView.get(id) ?? new Map<string, unknown>();
    keepLatest(this.byView, id, values.set(typeof slot === "string" ? slot : slot.key, value), MOST_VIEWS);
    this.vaultIndex.touch(ViewState.key(id));
  }

  redrawNow(): void {
    this.vaultIndex.announce();
  }

  /** Follows blocks whose ids have changed. */
  rename(renamed: (id: string) => string): void {
    this.byView = new Map([...this.byView].map(([id, values]) => [renamed(id), values]));
  }
}
