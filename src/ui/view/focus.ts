export const ROOT = "oc-root";
const PANE = ".workspace-leaf-content, .popover, .modal";

interface Held {
  element: HTMLElement;
  pane: Element;
  view: string;
  /** Which of the pane's views of that block. */
  index: number;
}

export const rootsIn = (pane: Element, view: string): HTMLElement[] =>
  [...pane.querySelectorAll<HTMLElement>(`.${ROOT}`)].filter((root) => root.dataset.view === view);

const usable = (element: Element): boolean => element.isConnected && !element.matches(":disabled");

/** Obsidian rebuilds a block whenever its text changes. This puts the focus back on the same control. */
export class FocusKeeper {
  private held: Held | undefined;
  private observer = new MutationObserver(() => this.restore());

  hold(element: HTMLElement, root: HTMLElement): void {
    const pane = root.closest(PANE) ?? root.ownerDocument.body;
    const view = root.dataset.view ?? "";
    this.held = { element, pane, view, index: rootsIn(pane, view).indexOf(root) };
    this.observer.observe(pane, { childList: true, subtree: true, attributeFilter: ["disabled"] });
  }

  /** Called after a blur. A control that is still there was left on purpose. */
  left(element: HTMLElement): void {
    if (this.held?.element === element && usable(element) && element.ownerDocument.activeElement !== element)
      this.release();
  }

  /** Taking the focus back in a pane that the user has left would make it the active one again. */
  paneChanged(active: HTMLElement | undefined): void {
    if (this.held && !active?.contains(this.held.pane)) this.release();
  }

  isOn(view: string, control: string): boolean {
    return this.held?.view === view && this.held.element.isConnected && this.held.element.dataset.control === control;
  }

  release(): void {
    this.held = undefined;
    this.observer.disconnect();
  }

  rename(renamed: (id: string) => string): void {
    if (this.held) this.held.view = renamed(this.held.view);
  }

  private restore(): void {
    if (!this.held) return;
    const { element, pane, view, index } = this.held;
    const { activeElement, body } = pane.ownerDocument;
    if (activeElement === element && usable(element)) return;
    if (activeElement !== body && activeElement !== element) return this.release();
    const roots = rootsIn(pane, view);
    const root = roots[index] ?? roots[0];
    if (!root) return;
    const same = [...root.querySelectorAll<HTMLElement>("[data-control]")].find(
      (other) => other.dataset.control === element.dataset.control && usable(other),
    );
    // Where the control has done its job and gone, the one that comes next takes over.
    const next =
      same ??
      [...root.querySelectorAll<HTMLElement>("[data-next]:enabled")].sort(
        (a, b) => Number(a.dataset.next) - Number(b.dataset.next),
      )[0];
    (next ?? root).focus({ preventScroll: true });
    if (next?.matches("input:not([type=checkbox])")) {
      // Setting the text again is the one way to move the caret to the end of a number field.
      const input = next as HTMLInputElement;
      const { value } = input;
      input.value = "";
      input.value = value;
    }
  }
}
