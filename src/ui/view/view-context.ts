import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Runtime } from "../../app/runtime";
import type { Block } from "../../index/block";
import type { Scope, VaultReader } from "../../index/vault-reader";
import type { Action } from "../../play/transactions/transaction";
import type { Outcome } from "../../vault/writer";
import type { Origin } from "./dispatcher";
import { ViewState } from "./view-state";

/** All that a view knows of its surroundings, for one drawing of it. */
export class ViewContext implements Scope {
  constructor(
    readonly runtime: Runtime,
    readonly vault: VaultReader,
    /** The note that names are read from. */
    readonly path: string,
    /** What the view's memory and undo steps are kept under. */
    readonly id: string,
    readonly element: HTMLElement,
    /** The block that is drawn, if one is. */
    readonly block?: Block,
  ) {
    vault.asked.add(ViewState.key(id));
  }

  at(id: string, block = this.block, path = this.path): ViewContext {
    return new ViewContext(this.runtime, this.vault, path, id, this.element, block);
  }

  get<T>(key: string, initial: T): T {
    return (this.runtime.viewState.get(this.id, key) as T | undefined) ?? initial;
  }

  set(key: string, value: unknown): void {
    this.runtime.viewState.set(this.id, key, value);
    this.runtime.vaultIndex.announce();
  }

  /** The names that are switched on, in a set of toggles. */
  pressed(key: string): string[] {
    return this.get<string[]>(key, []);
  }

  press(key: string, name: string): void {
    const on = this.pressed(key);
    this.set(key, on.includes(name) ? on.filter((other) => other !== name) : [...on, name]);
  }

  get origin(): Origin {
    return { id: this.id, block: this.block, lookedAt: this.runtime.noteShowing(this.element, this.path) };
  }

  /** `spent` names what this action uses up. It is cleared at once, and comes back if the action is refused. */
  act(action: Action, ...spent: string[]): void {
    void this.actAndWait(action, spent);
  }

  undo(): void {
    void this.runtime.dispatcher.undo(this.origin);
  }

  async actAndWait(action: Action, spent: string[] = [], origin = this.origin): Promise<Outcome> {
    const done = this.runtime.dispatcher.act(origin, action);
    const held = spent
      .map((key): [string, unknown] => [key, this.get(key, undefined)])
      .filter(([, value]) => value !== undefined);
    for (const [key] of held) this.set(key, undefined);
    const outcome = await done;
    if (!outcome.saved) for (const [key, value] of held) this.set(key, value);
    return outcome;
  }
}

export const CurrentView = createContext<ViewContext | undefined>(undefined);

export const useView = (): ViewContext => useContext(CurrentView) as ViewContext;
