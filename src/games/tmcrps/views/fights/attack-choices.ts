/** What has been picked in the tracker for the next attack. */
import type { Fight, Fighter } from "../../../../play/fights/contract";
import { bonusIn, bonusOf, choicesOver, slotOfEach } from "../../../../ui/fights/tracker-memory";
import type { ChosenAttack } from "../../../../ui/fights/fight-views";
import { type Slot, slotFamily } from "../../../../ui/view/slots";
import type { ViewMemory } from "../../../../ui/view/view-memory";
import { USUAL_SHOT, usualDefence, usualWeapon, weaponsOf } from "../../fights/weapons";
import type { Attack } from "../../rolls/choices";
import type { Tmcrps } from "../../types";

const pickedBy = slotOfEach<Partial<Attack>>({});

export function weaponChoices(view: ViewMemory, current: Fighter<Tmcrps>): [Attack, (change: Partial<Attack>) => void] {
  const usual = usualWeapon(current);
  const [chosen, choose] = choicesOver<Attack>(view, pickedBy(current), { ...USUAL_SHOT, weapon: usual });
  return [weaponsOf(current.sheet).has(chosen.weapon) ? chosen : { ...chosen, weapon: usual }, choose];
}

const defences = slotFamily<string | undefined>(undefined);

/** A defence that is picked lasts until the attack is made or the round ends. */
export const defenceOf = ({ name }: Fighter<Tmcrps>, { state }: Fight<Tmcrps>): Slot<string | undefined> =>
  defences(name, state?.round ?? 0);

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
  return {
    choices: { ...weapon, bonus, defence: view.get(defenceOf(target, fight)) ?? usualDefence(target) },
    spends: [defenceOf(target, fight), bonusOf(attacker)],
    refusal,
  };
}
