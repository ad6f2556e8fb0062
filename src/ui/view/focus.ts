export const ROOT = "oc-root";
const PANE = ".workspace-leaf-content, .popover, .modal";
/** A block that is rebuilt later than this after a press was scrolled to or edited. */
export const FRESH_MS = 1500;
/** In pixels, and less than any block is tall. */
const SAME_PLACE = 40;

interface Held {
  element: HTMLElement;
  root: HTMLElement;
  pane: Element;
  view: string;
  /** Which of the pane's views of that block. */
  index: number;
}

interface Press {
  root: HTMLElement;
  note: Element | null;
  top: number;
  /** The blocks that were in the pane at the time. */
  blocks: Set<Element>;
  at: number;
}

export const rootsIn = (pane: Element, view: string): HTMLElement[] =>
  [...pane.querySelectorAll<HTMLElement>(`.${ROOT}`)].filter((root) => root.dataset.view === view);

const usable = (element: Element): boolean => element.isConnected && !element.matches(":disabled");

const blocksIn = (pane: Element): HTMLElement[] => [...pane.querySelectorAll<HTMLElement>(".oc-block")];

/** Each embed is a note of its own. */
const noteOf = (block: Element): Element | null => block.closest(".cm-content, .markdown-preview-sizer");

/** How far down its note a block is. */
const topOf = (block: Element): number =>
  block.getBoundingClientRect().top - (noteOf(block)?.getBoundingClientRect().top ?? 0);

/** Obsidian rebuilds a block whenever its text changes. This puts the focus back on the same control. */
export class FocusKeeper {
  private held: Held | undefined;
  private press: Press | undefined;
  private observer = new MutationObserver(() => this.restore());

  hold(element: HTMLElement, root: HTMLElement): void {
    const pane = root.closest(PANE) ?? root.ownerDocument.body;
    const view = root.dataset.view ?? "";
    this.held = { element, root, pane, view, index: rootsIn(pane, view).indexOf(root) };
    if (this.press?.root !== root) this.press = undefined;
    this.observer.observe(pane, { childList: true, subtree: true, attributeFilter: ["disabled"] });
  }

  pressed(root: HTMLElement): void {
    if (this.held?.root !== root) return;
    const blocks = new Set(blocksIn(this.held.pane));
    this.press = { root, note: noteOf(root), top: topOf(root), blocks, at: Date.now() };
  }

  /** Called after a blur. A control that is still there, and still its block's, was left on purpose. */
  left(element: HTMLElement): void {
    if (this.held?.element !== element || this.successor()) return;
    if (usable(element) && element.ownerDocument.activeElement !== element) this.release();
  }

  /** Taking the focus back in a pane that the user has left would make it the active one again. */
  paneChanged(active: HTMLElement | undefined): void {
    if (this.held && !active?.contains(this.held.pane)) this.release();
  }

  isOn(view: string, control: string): boolean {
    return this.held?.view === view && this.held.element.isConnected && this.held.element.dataset.control === control;
  }

  release(): void {
    this.held = this.press = undefined;
    this.observer.disconnect();
  }

  /**
   * The new block that stands where the pressed one did. The old element is no guide to that: if the note has an
   * identical block, Obsidian hands it to that one, focus and all.
   */
  private successor(): HTMLElement | undefined {
    const { held, press } = this;
    if (!held || !press || Date.now() - press.at > FRESH_MS) return undefined;
    return blocksIn(held.pane).find(
      (each) =>
        !press.blocks.has(each) && noteOf(each) === press.note && Math.abs(topOf(each) - press.top) < SAME_PLACE,
    );
  }

  private restore(): void {
    if (!this.held) return;
    const { element, pane, view, index } = this.held;
    const { activeElement, body } = pane.ownerDocument;
    const successor = this.successor();
    if (activeElement === element && usable(element) && !successor) return;
    if (activeElement !== body && activeElement !== element) return this.release();
    const roots = rootsIn(pane, view);
    const root = successor ?? (this.held.root.isConnected ? this.held.root : (roots[index] ?? roots[0]));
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
    if (next?.matches("input:not([type=checkbox], [data-settled])")) {
      // Setting the text again is the one way to move the caret to the end of a number field.
      const input = next as HTMLInputElement;
      const { value } = input;
      input.value = "";
      input.value = value;
    }
  }
}
