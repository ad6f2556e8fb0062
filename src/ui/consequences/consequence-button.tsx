import type { VNode } from "preact";
import type { Consequence } from "../../play/consequences/consequence";
import { withoutLinks } from "../../play/consequences/loot";
import { Button } from "../controls/buttons";
import { useView } from "../view/view-context";
import { askWhom } from "./ask-whom";

interface ChipProps {
  consequence: Consequence;
  onClick: () => void;
  disabled?: boolean;
}

export const ConsequenceChip = ({ consequence, onClick, disabled }: ChipProps): VNode => (
  <Button
    label={withoutLinks(consequence.title)}
    class="oc-chip oc-consequence"
    taps="first"
    title={"subjects" in consequence ? undefined : "Choose who"}
    disabled={disabled}
    onClick={onClick}
  />
);

/** Applies a phrase with each click. With no subject, it first asks who. */
export function ConsequenceButton({ consequence }: { consequence: Consequence }): VNode {
  const view = useView();
  const apply = (): void =>
    "subjects" in consequence ? view.act(consequence.perform) : askWhom(view.services, view.origin, consequence);
  return <ConsequenceChip consequence={consequence} onClick={apply} />;
}
