import type { VNode } from "preact";
import type { PublicCharacter } from "../../play/players/public-view";
import { useView } from "../view/view-context";

/** A picture of the vault. One that has been deleted since leaves no trace. */
export function Picture({ path, alt }: { path: string; alt: string }): VNode | null {
  const { app, notes } = useView().services;
  const file = notes.fileAt(path);
  return file ? <img src={app.vault.getResourcePath(file)} alt={alt} /> : null;
}

export const Face = ({ name, portrait }: PublicCharacter): VNode => (
  <span class="oc-face" data-initial={portrait ? undefined : /[\p{L}\p{N}]/u.exec(name)?.[0]}>
    {portrait && <Picture path={portrait} alt={`Portrait of ${name}`} />}
  </span>
);
