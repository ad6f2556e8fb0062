import type { VNode } from "preact";
import type { Fighter } from "../play/fight";
import { Button, oddsText, withOdds } from "./buttons";
import type { Panel } from "./panel";

/** What has been picked for one combatant's attack, over what is usual for them. */
export function turnChoices<C extends object>(
  panel: Panel,
  fighter: Fighter,
  usual: C,
): [C, (change: Partial<C>) => void] {
  const key = `attack by ${fighter.name}`;
  const picked = panel.get<Partial<C>>(key, {});
  return [{ ...usual, ...picked }, (change) => panel.set(key, { ...picked, ...change })];
}

export const CannotAct = ({ fighter }: { fighter: Fighter }): VNode => (
  <span>
    <b>{fighter.name}</b> cannot act: {fighter.health.down}.
  </span>
);

interface AttackButtonProps {
  target: Fighter;
  chance: number | null;
  /** The remembered target, which stands out. */
  likely: boolean;
  disabled: boolean;
  onClick: () => void;
}

export const AttackButton = ({ target, chance, likely, disabled, onClick }: AttackButtonProps): VNode => (
  <Button
    label={withOdds(`Attack ${target.name}`, chance)}
    control={`Attack ${target.name}`}
    class={`oc-roll ${likely && !disabled ? "oc-primary" : ""}`}
    next={likely ? 1 : undefined}
    disabled={disabled}
    onClick={onClick}
    verb="Attack"
  >
    {" "}
    <span class="oc-odds">{oddsText(chance)}</span>
  </Button>
);
