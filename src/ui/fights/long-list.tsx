/**
 * Obsidian rebuilds a block whenever its text changes, which in a fight is at every step. Building a long list's rows
 * costs more than the rest of the step, so the list is passed on to the next drawing, which only updates it.
 */
import { type ComponentChildren, render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CurrentView, useView } from "../view/view-context";

/** The lists whose blocks have just been taken down, each with the id of its view. */
const spares = new Map<HTMLElement, string>();

export function LongList({ children }: { children: ComponentChildren }): VNode {
  const view = useView();
  const holder = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [own = createEl("ol", { cls: "oc-fighters is-long" })] = [...spares].find(([, id]) => id === view.id) ?? [];
    spares.delete(own);
    list.current = own;
    holder.current?.append(own);
    return () => {
      spares.set(own, view.id);
      window.setTimeout(() => spares.delete(own) && render(null, own));
    };
  }, []);
  useLayoutEffect(() => {
    if (list.current) render(<CurrentView.Provider value={view}>{children}</CurrentView.Provider>, list.current);
  });
  return <div ref={holder} />;
}
