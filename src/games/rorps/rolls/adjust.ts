/** The toggles of a prepared check. */
import type { RollToggle, Switched } from "../../../play/rolls/adjustment";
import { halvesOf } from "../../../schema/blocks/skill-name";
import { fold } from "../../../text/names";
import type { RorpsSheet } from "../types";
import { type Choices, SPECIAL_ABILITY, SPEND_ODDITY } from "./choices";

function skillToggles(sheet: RorpsSheet | undefined, { skill = [] }: Choices): RollToggle[] {
  const chosen = new Set(skill.map(fold));
  return Object.entries(sheet?.skills ?? {}).map(([name, worth]) => ({
    id: `skill ${name}`,
    name,
    worth,
    isOn: [name, ...halvesOf(name)].some((part) => part !== undefined && chosen.has(fold(part))),
  }));
}

function poopyToggles(sheet: RorpsSheet | undefined, { poopyStuffs = [] }: Choices): RollToggle[] {
  const chosen = new Set(poopyStuffs.map(fold));
  return Object.entries(sheet?.poopyStuffs ?? {}).map(([name, points]) => ({
    id: `poopy ${name}`,
    name,
    worth: -points,
    isOn: chosen.has(fold(name)),
  }));
}

export const togglesOf = (sheet: RorpsSheet | undefined, choices: Choices, canSpend: boolean): RollToggle[] => [
  ...skillToggles(sheet, choices),
  ...poopyToggles(sheet, choices),
  { id: SPECIAL_ABILITY, name: SPECIAL_ABILITY, isOn: choices.specialAbility === true },
  ...(sheet ? [{ id: SPEND_ODDITY, name: SPEND_ODDITY, isOn: choices.spend === true, isIdle: !canSpend }] : []),
];

export function switchedChoices(sheet: RorpsSheet | undefined, choices: Choices, switched: Switched): Choices {
  const after = (id: string, isOn = false): boolean => switched[id] ?? isOn;
  const namesOn = (toggles: RollToggle[]): string[] =>
    toggles.filter(({ id, isOn }) => after(id, isOn)).map(({ name }) => name);
  return {
    skill: namesOn(skillToggles(sheet, choices)),
    poopyStuffs: namesOn(poopyToggles(sheet, choices)),
    specialAbility: after(SPECIAL_ABILITY, choices.specialAbility),
    spend: after(SPEND_ODDITY, choices.spend),
  };
}
