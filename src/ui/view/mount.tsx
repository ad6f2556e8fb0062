import { type ComponentChildren, render } from "preact";
import { Panel } from "./view-context";
import type { Runtime } from "../../app/runtime";
import type { Twin } from "./twins";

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
    private twin?: Twin,
  ) {
    if (twin) twin.redraw = () => this.draw();
    runtime.mounts.add(this);
    this.unwatch = runtime.library.watch((dirty) => {
      const [few, many] = dirty.size < this.asked.size ? [dirty, this.asked] : [this.asked, dirty];
      for (const key of few) if (many.has(key)) return this.draw();
    });
    this.draw();
  }

  draw(): void {
    const { runtime, element, path } = this;
    const world = runtime.texts.world();
    this.asked = world.asked.add(SETTINGS);
    render(this.view(new Panel(runtime, world, path, path, element)), element);
  }

  remove(): void {
    this.unwatch();
    if (this.twin) this.runtime.twins.remove(this.twin);
    if (this.runtime.mounts.delete(this)) render(null, this.element);
  }
}
