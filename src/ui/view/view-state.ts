import type { VaultIndex } from "../../index/vault-index";
import { keepLatest } from "../../text/values";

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

  get(id: string, key: string): unknown {
    return this.byView.get(id)?.get(key);
  }

  /** The caller announces, so that several changes make one redraw. */
  set(id: string, key: string, value: unknown): void {
    const values = this.byView.get(id) ?? new Map<string, unknown>();
    keepLatest(this.byView, id, values.set(key, value), MOST_VIEWS);
    this.vaultIndex.touch(ViewState.key(id));
  }

  /** Follows blocks whose ids have changed. */
  rename(renamed: (id: string) => string): void {
    this.byView = new Map([...this.byView].map(([id, values]) => [renamed(id), values]));
  }
}
