import * as z from "zod/mini";
import type { VaultIndex } from "../../index/vault-index";
import { keepLatest } from "../../text/values";
import type { DeviceStore } from "../../vault/device-store";
import { loadedId } from "../rolls/twin-ids";
import { lastingSchemas, type Slot } from "./slots";

const MOST_VIEWS = 500;

/** Changes when any slot of that view does. */
export const stateKey = (id: string): string => `state ${id}`;

/** What a redraw must not lose, by the id of the view: toggles, half-typed fields, the last result. */
export class ViewState {
  private byView = new Map<string, Map<string, unknown>>();
  private saved = "[]";

  constructor(
    private vaultIndex: VaultIndex,
    private device: DeviceStore,
    private storedId: (id: string) => string | undefined,
  ) {
    const stored = device.load("views", z.array(z.tuple([z.string(), z.string(), z.unknown()]))) ?? [];
    for (const [spelled, key, value] of stored) {
      const id = loadedId(spelled, vaultIndex.handles);
      const values = this.byView.get(id) ?? new Map<string, unknown>();
      this.byView.set(id, values.set(key, lastingSchemas.get(key)?.(vaultIndex).safeParse(value).data));
    }
    this.saved = JSON.stringify(stored);
    // What is stored has paths and names in it.
    vaultIndex.changes.listen(() => this.saved !== "[]" && this.save());
  }

  /** Stores the lasting slots, if they have changed. */
  save(): void {
    const lasting: unknown[] = [];
    for (const [id, values] of this.byView)
      for (const key of lastingSchemas.keys()) {
        const stored = values.get(key) ? this.storedId(id) : undefined;
        if (stored !== undefined) lasting.push([stored, key, values.get(key)]);
      }
    const json = JSON.stringify(lasting);
    if (json !== this.saved) this.device.store("views", JSON.parse(json));
    this.saved = json;
  }

  /** Every view that has something in this slot. */
  holding<T>({ key }: Slot<T | undefined>): [string, T][] {
    return [...this.byView].flatMap(([id, values]) => (values.get(key) ? [[id, values.get(key) as T]] : []));
  }

  has(id: string): boolean {
    return this.byView.has(id);
  }

  get<T>(id: string, { key, initial }: Slot<T>): T {
    return (this.byView.get(id)?.get(key) as T | undefined) ?? initial;
  }

  set<T>(id: string, { key }: Slot<T>, value: NoInfer<T>): void {
    const values = this.byView.get(id) ?? new Map<string, unknown>();
    keepLatest(this.byView, id, values.set(key, value), MOST_VIEWS);
    if (lastingSchemas.has(key)) this.save();
    this.vaultIndex.changes.mark(stateKey(id));
  }

  /** Empties the slots, and returns those that had been set, with their values. */
  take(id: string, slots: readonly Slot<unknown>[]): Map<Slot<unknown>, unknown> {
    const taken = new Map<Slot<unknown>, unknown>();
    for (const slot of slots) {
      const value = this.byView.get(id)?.get(slot.key);
      if (value === undefined) continue;
      taken.set(slot, value);
      this.set(id, slot, undefined);
    }
    return taken;
  }

  /** Redraws at once, so that the very next click is made on what has just been set. */
  redrawNow(): void {
    this.vaultIndex.changes.flush();
  }
}
