import { Keymap } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import type { Place } from "../../play/adventure/findings";
import { useView } from "../view/view-context";

/** Opens a note at one of its lines. */
export function PlaceLink({ place: { path, line }, children }: { place: Place; children: ComponentChildren }): VNode {
  const { app, notes } = useView().services;
  const open = (event: MouseEvent): void => {
    // The view's own handler would open the note at its top.
    event.stopPropagation();
    event.preventDefault();
    const file = notes.fileAt(path);
    if (file) void app.workspace.getLeaf(Keymap.isModEvent(event)).openFile(file, { eState: { line: line - 1 } });
  };
  return (
    <a class="internal-link oc-place" href={path} data-href={path} data-control={`link ${path} ${line}`} onClick={open}>
      {children}
    </a>
  );
}
