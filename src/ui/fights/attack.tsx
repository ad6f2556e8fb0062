import type { VNode } from "preact";
import type { Fight, Fighter } from "../../play/fights/contract";
import { likelyTarget, opponentsOf } from "../../play/fights/turns";
import { Button, oddsText, withOdds } from "../controls/buttons";
import type { Slot } from "../view/slots";
import type { ViewMemory } from "../view/view-memory";

/** The choices in `picked` laid over the usual ones, and a way to pick more. */
export function choicesOver<C extends object>(
  view: ViewMemory,
  picked: Slot<Partial<C>>,
  usual: C,
): [C, (change: Partial<C>) => void] {
  const earlier = view.get(picked);
  return [{ ...usual, ...earlier }, (change) => view.set(picked, { ...earlier, ...change })];
}

export const CannotAct = ({ fighter }: { fighter: Fighter }): VNode => (
  <span>
    <b>{fighter.name}</b> cannot act: {fighter.health.down}.
  </span>
);

interface AttackButtonProps {
  fight: Fight;
  target: Fighter;
  chance: number | null;
  /** Attacking is the natural next thing to do. */
  expected: boolean;
  disabled: boolean;
  onClick: () => void;
}

export function AttackButton({ fight, target, chance, expected, disabled, onClick }: AttackButtonProps): VNode {
  const attacker = expected ? fight.current : undefined;
  const likely = attacker && likelyTarget(fight, attacker);
  // A hidden opponent never stands out, but the keyboard must get to them when nobody else is left.
  const focused = attacker && (likely ?? opponentsOf(fight, attacker)[0]);
  return (
    <Button
      label={withOdds(`Attack ${target.name}`, chance)}
      control={`Attack ${target.name}`}
      class={`oc-roll ${target === likely && !disabled ? "oc-primary" : ""}`}
      next={target === focused ? 1 : undefined}
      disabled={disabled}
      onClick={onClick}
      verb="Attack"
    >
      {" "}
      <span class="oc-odds">{oddsText(chance)}</span>
    </Button>
  );
}
