import type { ComponentChildren } from "preact";
import type { Refusal } from "../../index/refusal";
import { applyRemedy } from "../../play/references/rename";
import { Button } from "../controls/buttons";
import { useView } from "../view/view-context";

/** A button for each action that would put a refusal right. Within a sentence, the labels are shorter. */
export function Remedies({ refusal }: { refusal: Refusal }): ComponentChildren {
  const view = useView();
  return refusal.details.remedies?.map((remedy) => (
    <Button
      label={!view.block && "keep" in remedy ? `Update to ${remedy.name}` : remedy.label}
      onClick={() => view.act((transaction) => applyRemedy(transaction, remedy))}
    />
  ));
}
