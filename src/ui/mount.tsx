import { type ComponentChildren, render } from "preact";
import { World } from "../play/world";
import { Panel } from "./panel";
import type { Runtime } from "./runtime";

export const SETTINGS = "settings";
/** Draws something with a panel, and again whenever what it asked of the library changes. */
export class Mount {
  private asked = new Set<string>();
  private unwatch: () => void;

  constructor(
    private runtime: Runtime,
    private element: HTMLElement,
    public path: string,
    private view: (panel: Panel) => ComponentChildren,
  ) {
    runtime.mounts.add(this);
    this.unwatch = runtime.library.watch((dirty) => {
      const [few, many] = dirty.size < this.asked.size ? [dirty, this.asked] : [this.asked, dirty];
      for (const key of few) if (many.has(key)) return this.draw();
    });
    this.draw();
  }

  draw(): void {
    const { runtime, element, path } = this;
    const world = new World(runtime.library, runtime.links);
    this.asked = world.asked.add(SETTINGS);
    render(this.view(new Panel(runtime, world, path, path, element)), element);
  }

  remove(): void {
    this.unwatch();
    if (this.runtime.mounts.delete(this)) render(null, this.element);
  }
}
