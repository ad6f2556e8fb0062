import { type ComponentChildren, render } from "preact";
import { type Mounted, SETTINGS_KEY } from "./page";
import type { Services } from "./services";
import { ViewContext } from "./view-context";

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const [few, many] = a.size < b.size ? [a, b] : [b, a];
  for (const key of few) if (many.has(key)) return true;
  return false;
}

/** Draws a view in an element, and again whenever something that it asked for changes. */
export class Mount implements Mounted {
  private asked = new Set<string>();
  private stopListening: () => void;

  constructor(
    private services: Services,
    private element: HTMLElement,
    public path: string,
    private content: (view: ViewContext) => ComponentChildren,
  ) {
    const { mounts, changes } = services.page;
    mounts.add(this);
    this.stopListening = changes.listen((changed) => overlap(changed, this.asked) && this.draw());
    this.draw();
  }

  /** Does nothing once it has been removed. */
  draw(): void {
    const { services, element, path } = this;
    if (!services.page.mounts.has(this)) return;
    const { vault } = services.index.scope(path);
    this.asked = vault.asked.add(SETTINGS_KEY);
    render(this.content(new ViewContext(services, vault, path, path, element)), element);
  }

  remove(): void {
    this.stopListening();
    if (this.services.page.mounts.delete(this)) render(null, this.element);
  }
}
