import type { VNode } from "preact";
import { noteName } from "../../index/block";
import { blockView } from "../blocks/block-view";
import { Button } from "../controls/buttons";
import { Icon, IconButton } from "../controls/icons";
import { Root } from "../view/root";
import type { ViewContext } from "../view/view-context";
import { type Pins, withoutPin } from "./pins";

interface PinProps {
  outer: ViewContext;
  id: string;
  pins: Pins;
  onChange: (pins: Pins) => void;
}

/** A pin's name, and while it is unfolded, its sheet or tracker. */
export function PinnedBlock({ outer, id, pins, onChange }: PinProps): VNode {
  const block = outer.vault.blockAt(id);
  const path = outer.vault.vaultIndex.handles.spotOf(id)?.place.path ?? "";
  const name = block?.name ?? noteName(path);
  const isOpen = block !== undefined && pins.unfolded === id;
  return (
    <div class={`oc-pin ${isOpen ? "is-open" : ""}`}>
      <Root view={outer.at(`${id}\npin`)} class="oc-pin-bar">
        {block ? (
          <Button
            label={`Pinned: ${name}`}
            class="oc-quiet"
            expanded={isOpen}
            onClick={() => onChange({ ...pins, unfolded: isOpen ? "" : id })}
          >
            <Icon name={isOpen ? "chevron-down" : "chevron-right"} />
            {name}
          </Button>
        ) : (
          <small>{outer.vault.vaultIndex.ready ? `The pinned block is gone from ${name}.` : "Looking for it…"}</small>
        )}
        <IconButton icon="x" label={`Unpin ${name}`} taps="first" onClick={() => onChange(withoutPin(pins, id))} />
      </Root>
      {isOpen && blockView(outer, block, { inNote: false })}
    </div>
  );
}
