import type { VNode } from "preact";
import type { Character } from "../../play/sheets/character";
import { Markdown } from "./note-text";

/** Draw this only inside a fold that the referee has opened. */
export const Secrets = ({ character: { secrets = "", path } }: { character: Character }): VNode => (
  <div class="oc-secrets">
    <Markdown text={secrets} path={path} />
  </div>
);
