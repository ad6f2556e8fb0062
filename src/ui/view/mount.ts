import { type ComponentChildren, render } from "preact";
import type { Place } from "../../index/places";
import { keys } from "../../index/vault-index";
import { type Mounted, SETTINGS_KEY } from "./page";
import { watchForReturn } from "./out-of-page";
import type { Services } from "./services";
import { ViewContext } from "./view-context";

/** With no more views than this, all are kept drawn, so that none is ever seen out of date for a frame. */
const FEW_VIEWS = 40;

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const [few, many] = a.size < b.size ? [a, b] : [b, a];
  for (const key of few) if (many.has(key)) return true;
  return false;
}

/** Draws a view in an element, and again whenever something that it asked for changes. */
export class Mount implements Mounted {
  private asked = new Set<string>();
  private stopListening?: () => void;

  constructor(
    private services: Services,
    private element: HTMLElement,
    private place: Place,
    private content: (view: ViewContext) => ComponentChildren,
  ) {
    services.page.mounts.add(this);
    this.follow();
  }

  /** Does nothing once it has been removed. */
  draw(): void {
    const { services, element } = this;
    const { path } = this.place;
    if (!services.page.mounts.has(this)) return;
    const { vault } = services.index.scope(path);
    this.asked = vault.asked.add(SETTINGS_KEY).add(keys.moved(path));
    render(this.content(new ViewContext(services, vault, path, "", element)), element);
  }

  remove(): void {
    this.stopListening?.();
    if (this.services.page.mounts.delete(this)) render(null, this.element);
  }

  private follow(): void {
    this.stopListening?.();
    this.stopListening = this.services.page.changes.listen((changed) => {
      if (this.canWait()) this.wait();
      else if (overlap(changed, this.asked)) this.draw();
    });
    this.draw();
  }

  /** A whole pane, or a PDF export, must be current the moment that it is shown. */
  private canWait(): boolean {
    const { services, element } = this;
    return (
      services.page.mounts.size > FEW_VIEWS &&
      !element.isConnected &&
      !element.closest(".print, .workspace-leaf-content")
    );
  }

  /** Costs nothing more until the element is back in the page. */
  private wait(): void {
    this.stopListening?.();
    this.stopListening = watchForReturn(this.element, () => this.follow());
  }
}
