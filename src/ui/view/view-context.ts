import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Runtime } from "../../app/runtime";
import type { Block } from "../../index/block";
import type { VaultReader } from "../../index/vault-reader";
import type { Action } from "../../play/transactions/transaction";
import type { Outcome } from "../../vault/writer";
import type { Origin } from "./dispatcher";
import type { Services } from "./services";
import type { Slot } from "./slots";
import { ViewMemory } from "./view-memory";

/** All that a view knows of its surroundings, for one drawing of it. */
export class ViewContext extends ViewMemory {
  constructor(
    readonly runtime: Runtime,
    vault: VaultReader,
    path: string,
    id: string,
    readonly element: HTMLElement,
    /** The block that is drawn, if one is. */
    readonly block?: Block,
  ) {
    super(runtime.viewState, vault, path, id);
  }

  get services(): Services {
    return this.runtime;
  }

  at(id: string, block = this.block, path = this.path): ViewContext {
    return new ViewContext(this.runtime, this.vault, path, id, this.element, block);
  }

  get origin(): Origin {
    return { id: this.id, block: this.block, lookedAt: this.runtime.noteShowing(this.element, this.path) };
  }

  /** `spent` names what this action uses up. It is cleared at once, and comes back if the action is refused. */
  act(action: Action, ...spent: (Slot<unknown> | string)[]): void {
    void this.actAndWait(action, spent);
  }

  undo(): void {
    void this.runtime.dispatcher.undo(this.origin);
  }

  async actAndWait(
    action: Action,
    spent: readonly (Slot<unknown> | string)[] = [],
    origin = this.origin,
  ): Promise<Outcome> {
    const done = this.runtime.dispatcher.act(origin, action);
    const held = spent
      .map((slot) => (typeof slot === "string" ? slot : slot.key))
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
