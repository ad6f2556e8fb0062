import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ResultsElsewhere } from "../rolls/result";

interface LayoutProps {
  top: ComponentChildren;
  /** The only part that scrolls. Its views leave their results to the bottom. */
  children: ComponentChildren;
  bottom: ComponentChildren;
}

/** A result makes the bottom grow. The button that brought it is then kept in view, and not covered. */
export function DeskLayout({ top, children, bottom }: LayoutProps): VNode {
  const middle = useRef<HTMLDivElement>(null);
  const last = useRef<{ pressed?: Element | null; height?: number }>({}).current;
  useLayoutEffect(() => {
    if (!last.pressed || middle.current?.clientHeight === last.height) return;
    last.pressed.scrollIntoView({ block: "nearest" });
    last.pressed = undefined;
  });
  const remember = ({ target }: MouseEvent): void => {
    last.pressed = (target as Element).closest("button");
    last.height = middle.current?.clientHeight;
  };
  return (
    <div class="oc-desk" onClickCapture={remember}>
      {top}
      <div ref={middle} class="oc-desk-middle">
        <ResultsElsewhere.Provider value={true}>{children}</ResultsElsewhere.Provider>
      </div>
      <div class="oc-desk-bottom">{bottom}</div>
    </div>
  );
}
