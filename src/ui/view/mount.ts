import { type ComponentChildren, render } from "preact";
import type { Runtime } from "../../app/runtime";
import type { Twin } from "../rolls/twins";
import { ViewContext } from "./view-context";

export const SETTINGS = "settings";
/** Draws something with a view, and again whenever what it asked of the index changes. */
export class Mount {
  private asked = new Set<string>();
  private unwatch: () => void;

  constructor(
    private runtime: Runtime,
    private element: HTMLElement,
    public path: string,
    private view: (view: ViewContext) => ComponentChildren,
    private twin?: Twin,
  ) {
    if (twin) twin.redraw = () => this.draw();
    runtime.mounts.add(this);
    this.unwatch = runtime.vaultIndex.watch((dirty) => {
      const [few, many] = dirty.size < this.asked.size ? [dirty, this.asked] : [this.asked, dirty];
      for (const key of few) if (many.has(key)) return this.draw();
    });
    this.draw();
  }

  draw(): void {
    const { runtime, element, path } = this;
    const vault = runtime.texts.vault();
    this.asked = vault.asked.add(SETTINGS);
    render(this.view(new ViewContext(runtime, vault, path, path, element)), element);
  }

  remove(): void {
    this.unwatch();
    if (this.twin) this.runtime.twins.remove(this.twin);
    if (this.runtime.mounts.delete(this)) render(null, this.element);
  }
}
