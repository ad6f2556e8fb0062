/** What has been picked in the tracker for the next attack. */
import type { Fighter } from "../../../../play/fights/contract";
import { choicesOver } from "../../../../ui/fights/attack";
import type { ChosenAttack } from "../../../../ui/fights/fight-views";
import { slotFamily } from "../../../../ui/view/slots";
import type { ViewMemory } from "../../../../ui/view/view-memory";
import { usualAttack, weaponsOf } from "../../fights/weapons";
import type { Attack } from "../../rolls/choices";
import type { Rorps } from "../../types";
import { choicesIn } from "../toggles";

const pickedBy = slotFamily<Partial<Attack>>({});
export const turnToggles = slotFamily<readonly string[]>([]);

/** What has been picked, as far as the sheet still has it. */
export function attackChoices(view: ViewMemory, attacker: Fighter<Rorps>): [Attack, (change: Partial<Attack>) => void] {
  const { sheet } = attacker;
  const usual = usualAttack(attacker);
  const [{ weapon, skill }, choose] = choicesOver(view, pickedBy(attacker.name), usual);
  const chosen = {
    weapon: weaponsOf(sheet).has(weapon) ? weapon : usual.weapon,
    skill: skill?.every((name) => name in sheet.skills) ? skill : usual.skill,
  };
  return [chosen, choose];
}

export function chosenAttack(view: ViewMemory, attacker: Fighter<Rorps>): ChosenAttack<Attack> {
  return view.vault.remember("attack", () => ({
    choices: {
      ...choicesIn(view, turnToggles(attacker.name)),
      ...attackChoices(view, attacker)[0],
    },
    spends: [turnToggles(attacker.name)],
  }));
}
