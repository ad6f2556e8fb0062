import { rootsIn, ROOT } from "./focus";

/** The editor measures a rebuilt block in the next frame, and may correct itself in the ones after. */
const FRAMES = 3;

/**
 * Live Preview forgets the height of a block that it rebuilds, and can scroll away from it.
 * Call this before a write, and what it returns afterwards, to keep the block where it was on screen.
 */
export function keepInPlace(element: HTMLElement): () => void {
  const root = element.querySelector<HTMLElement>(`.${ROOT}`);
  const scroller = element.closest(".cm-scroller");
  if (!root || !scroller) return () => undefined;
  const view = root.dataset.view ?? "";
  const index = rootsIn(scroller, view).indexOf(root);
  const { scrollTop } = scroller;
  const { top } = root.getBoundingClientRect();
  const correct = (framesLeft: number): void => {
    scroller.ownerDocument.defaultView?.requestAnimationFrame(() => {
      const rebuilt = rootsIn(scroller, view)[index];
      const drift = rebuilt
        ? rebuilt.getBoundingClientRect().top - top
        : framesLeft > 1
          ? 0
          : scrollTop - scroller.scrollTop;
      if (Math.abs(drift) > 1) scroller.scrollTop += drift;
      if (framesLeft > 1) correct(framesLeft - 1);
    });
  };
  return () => {
    if (root.isConnected) return;
    // The editor draws only what it takes to be in view, so the block's top is brought there until the next frame.
    if (!rootsIn(scroller, view)[index]) scroller.scrollTop = scrollTop + top - scroller.getBoundingClientRect().top;
    correct(FRAMES);
  };
}
