import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Character } from "../../play/sheets/character";
import { Button } from "../controls/buttons";
import { Icon } from "../controls/icons";
import { Markdown } from "./note-text";

/**
 * Whether it is open is kept here and not in the view's memory, which every drawing of the character shares. Opening it
 * in one pane must not open it in another, or in an export.
 */
export function SecretsFold({ character: { name, secrets, path } }: { character: Character }): VNode | null {
  const [openFor, setOpenFor] = useState("");
  if (!secrets) return null;
  const whose = `${path}\n${name}`;
  const isOpen = openFor === whose;
  return (
    <div class="oc-secrets">
      <Button
        label={`Secrets of ${name}`}
        class="oc-quiet"
        expanded={isOpen}
        onClick={() => setOpenFor(isOpen ? "" : whose)}
      >
        <Icon name={isOpen ? "unlock" : "lock"} /> Secrets
      </Button>
      {isOpen && (
        <div class="oc-fold">
          <Markdown text={secrets} path={path} />
        </div>
      )}
    </div>
  );
}
