import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Block } from "../../index/block";
import type { VaultReader } from "../../index/vault-reader";
import type { Action } from "../../play/transactions/transaction";
import { noteShowing } from "../../vault/active-note";
import type { Origin } from "./dispatcher";
import type { Services } from "./services";
import type { Slot } from "./slots";
import { ViewMemory } from "./view-memory";

/** All that a view knows of its surroundings, for one drawing of it. */
export class ViewContext extends ViewMemory {
  constructor(
    readonly services: Services,
    vault: VaultReader,
    path: string,
    id: string,
    readonly element: HTMLElement,
    /** The block that is drawn, if one is. */
    readonly block?: Block,
  ) {
    super(services.page.viewState, vault, path, id);
  }

  /** A view within this one, with a memory, a result and undo steps of its own. */
  at(id: string, block = this.block, path = this.path): ViewContext {
    return new ViewContext(this.services, this.vault, path, id, this.element, block);
  }

  get origin(): Origin {
    const lookedAt = this.vault.placeOf(noteShowing(this.services.app, this.element, this.path));
    return { id: this.id, block: this.block, lookedAt };
  }

  /** Carries out an action and shows its result in this view. `spends` are the slots that it uses up. */
  act(action: Action, ...spends: Slot<unknown>[]): void {
    void this.services.dispatcher.act(this.origin, action, spends);
  }
}

export const CurrentView = createContext<ViewContext | undefined>(undefined);

export function useView(): ViewContext {
  const view = useContext(CurrentView);
  if (!view) throw new Error("A control was drawn outside a Root.");
  return view;
}
