import type { VNode } from "preact";
import type { PublicCharacter } from "../../play/players/public-view";
import { initialOf } from "../../text/names";
import { useView } from "../view/view-context";

/** A picture of the vault. One that has been deleted since leaves no trace. */
export function Picture({ path, ...rest }: { path: string; alt: string; class?: string }): VNode | null {
  const { app, notes } = useView().services;
  const file = notes.fileAt(path);
  return file ? <img src={app.vault.getResourcePath(file)} {...rest} /> : null;
}

export const Face = ({ name, portrait }: PublicCharacter): VNode => (
  <span class="oc-face" data-initial={portrait ? undefined : initialOf(name)}>
    {portrait && <Picture path={portrait} alt={`Portrait of ${name}`} />}
  </span>
);
