import type { VNode } from "preact";
import { optional } from "../../index/refusal";
import { gameOf } from "../../play/game";
import { isOpen, rolling, UNLISTED } from "../../play/rolls/roll";
import { Button } from "../controls/buttons";
import { toggles } from "../view/slots";
import { useView } from "../view/view-context";

export const SWITCHES = toggles();

/** Rolls a near miss of a listed name as it stands, and leaves it ready to roll again. */
export function RollUnlisted(): VNode {
  const view = useView();
  const roll = (): void => {
    const { block } = view;
    view.set(SWITCHES, [UNLISTED]);
    const prepared =
      block?.value && optional(() => gameOf(block).readRollBlock(block.value ?? {}, view, [UNLISTED]).prepared);
    if (prepared && !isOpen(prepared)) view.act(rolling(prepared));
  };
  return <Button label="Roll unlisted" onClick={roll} />;
}
