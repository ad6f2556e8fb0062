/** After a click, shows its result and the next control, moving the page only if it must and no further. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FRESH_MS, ROOT, rootsIn } from "../view/focus";
import type { Report } from "../view/report";

const GAP = 8;

/** The last use of a control. The block may be rebuilt meanwhile, so it holds none of its elements. */
let press: { pane: WeakRef<Element>; place: string; control?: string; at: number; report?: Report } | undefined;

const paneOf = (root: HTMLElement): Element => root.closest(".workspace-leaf-content") ?? root.doc.body;

/** Tells a view from others in its pane, including other drawings of the same block. */
function placeOf(root: HTMLElement): string {
  const { view = "" } = root.dataset;
  return `${rootsIn(paneOf(root), view).indexOf(root)} ${view}`;
}

function scrollerOf(element: Element): HTMLElement | undefined {
  for (let each = element.parentElement; each; each = each.parentElement)
    if (each.scrollHeight > each.clientHeight + 1 && /auto|scroll/.test(each.win.getComputedStyle(each).overflowY))
      return each;
  return undefined;
}

/** Scrolls as little as will show all of the element, or the top of one that cannot fit. */
export function bringIntoView(element: Element): void {
  const scroller = scrollerOf(element);
  if (!scroller || element.getClientRects().length === 0) return;
  const [box, area] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  // The margin is room for whatever is stuck to the top of the screen.
  const margin = parseFloat(element.win.getComputedStyle(element).scrollMarginTop) || 0;
  const [above, below] = [area.top + margin - box.top, box.bottom - Math.min(area.bottom, element.win.innerHeight)];
  if (above > 1) scroller.scrollTop -= above + GAP;
  else if (below > 1) scroller.scrollTop += Math.min(below + GAP, -above);
}

function covers(result: HTMLElement, control: HTMLElement): boolean {
  const [over, under] = [result.getBoundingClientRect(), control.getBoundingClientRect()];
  return !result.contains(control) && over.top < under.bottom - 1 && under.top < over.bottom - 1;
}

/** Moves a control out from under a result that is stuck to the edge of the screen. */
function uncover(result: HTMLElement, control: HTMLElement): void {
  const scroller = scrollerOf(result);
  if (!scroller || !covers(result, control)) return;
  const [over, under] = [result.getBoundingClientRect(), control.getBoundingClientRect()];
  const comesFirst = control.compareDocumentPosition(result) & Node.DOCUMENT_POSITION_FOLLOWING;
  scroller.scrollTop += comesFirst ? under.bottom - over.top + GAP : under.top - over.bottom - GAP;
}

function reveal(result: HTMLElement, root: HTMLElement, control?: string): void {
  const { top, bottom } = root.getBoundingClientRect();
  if (bottom < 0 || top > root.win.innerHeight) return;
  const pressed = [...root.querySelectorAll<HTMLElement>("[data-control]")].find(
    ({ dataset }) => dataset.control === control,
  );
  result.toggleAttribute("data-unstuck", false);
  const sticks = result.win.getComputedStyle(result).position === "sticky";
  // A − or + shows its own result, and has to stay under the finger for the next tap.
  if (pressed?.dataset.taps === "every") return void result.toggleAttribute("data-unstuck", covers(result, pressed));
  const [next] = [...root.querySelectorAll<HTMLElement>("[data-next]:enabled")].sort(
    (a, b) => Number(a.dataset.next) - Number(b.dataset.next),
  );
  // Several controls can make one step, as the damage ratings do.
  const step = next?.closest<HTMLElement>("[data-step]") ?? next;
  if (step) bringIntoView(step);
  // A control that is no step of the turn may well be used again.
  if (next && step === next && pressed && !pressed.dataset.next) bringIntoView(pressed);
  bringIntoView(result);
  // A result may be taller than the screen, and what waits to be applied is at its foot.
  const apply = result.querySelector(".oc-dues button");
  if (apply) bringIntoView(apply);
  if (sticks)
    for (const each of [pressed, step]) if (each) uncover(result, each.closest<HTMLElement>("[data-together]") ?? each);
}

/** Returns the ref for the element that shows `report`. */
export function useKeptInView(report: Report | undefined): RefObject<HTMLSpanElement | null> {
  const ref = useRef<HTMLSpanElement>(null);
  const rootOf = (): HTMLElement | null | undefined => ref.current?.closest<HTMLElement>(`.${ROOT}`);
  useLayoutEffect(() => {
    const root = rootOf();
    const remember = ({ target }: Event): void => {
      const control = (target as HTMLElement).closest<HTMLElement>("[data-control]")?.dataset.control;
      if (root) press = { pane: new WeakRef(paneOf(root)), place: placeOf(root), control, at: Date.now() };
    };
    const types = ["click", "keydown"];
    for (const type of types) root?.addEventListener(type, remember, true);
    return () => types.forEach((type) => root?.removeEventListener(type, remember, true));
  }, []);
  useLayoutEffect(() => {
    if (!report || !press || Date.now() - Math.max(report.at, press.at) > FRESH_MS) return;
    // A press has one result. A later one came from a command, and moves nothing.
    if (report.at >= press.at && (press.report ??= report) !== report) return;
    // A rebuilt block is drawn before it is put in the page.
    ref.current?.win.requestAnimationFrame(() => {
      const [result, root] = [ref.current, rootOf()];
      if (result && root && press?.pane.deref() === paneOf(root) && press.place === placeOf(root))
        reveal(result, root, press.control);
    });
  }, [report]);
  return ref;
}
