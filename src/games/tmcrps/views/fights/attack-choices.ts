/** What has been picked in the tracker for the next attack. */
import type { Fight, Fighter } from "../../../../play/fights/contract";
import { bonusIn, bonusOf, choicesOver, slotOfEach } from "../../../../ui/fights/tracker-memory";
import type { ChosenAttack } from "../../../../ui/fights/fight-views";
import type { ViewMemory } from "../../../../ui/view/view-memory";
import { usualAttack, usualDefence, weaponsOf } from "../../fights/weapons";
import type { Attack } from "../../rolls/choices";
import type { Tmcrps } from "../../types";

const pickedBy = slotOfEach<Partial<Attack>>({});

export function weaponChoices(view: ViewMemory, current: Fighter<Tmcrps>): [Attack, (change: Partial<Attack>) => void] {
  const usual = usualAttack(current);
  const [chosen, choose] = choicesOver<Attack>(view, pickedBy(current), usual);
  return [weaponsOf(current.sheet).has(chosen.weapon) ? chosen : { ...chosen, weapon: usual.weapon }, choose];
}

/** A defence that is picked lasts until the attack is made or the round ends. */
export const pickedDefence = slotOfEach<{ round?: number; defence?: string }>({});

export function chosenAttack(
  view: ViewMemory,
  attacker: Fighter<Tmcrps>,
  target: Fighter<Tmcrps>,
  fight: Fight<Tmcrps>,
): ChosenAttack<Attack & { defence: string }> {
  const { bonus, refusal } = bonusIn(view, attacker);
  const weapon = view.vault.remember(
    `attack by ${attacker.name} in ${view.id}`,
    () => weaponChoices(view, attacker)[0],
  );
  const { round, defence } = view.get(pickedDefence(target));
  return {
    choices: { ...weapon, bonus, defence: (round === fight.state?.round && defence) || usualDefence(target) },
    spends: [pickedDefence(target), bonusOf(attacker)],
    refusal,
  };
}
