import type { ComponentChildren } from "preact";
import type { Refusal } from "../play/refusal";
import { Button } from "./buttons";
import { usePanel } from "./panel";

/** A button for each step that would put a refusal right. */
export function Remedies({ refusal }: { refusal: Refusal }): ComponentChildren {
  const panel = usePanel();
  return refusal.details.remedies?.map(({ label, action }) => (
    <Button label={label} onClick={() => panel.act(action)} />
  ));
}
