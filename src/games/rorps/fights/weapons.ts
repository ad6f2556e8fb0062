/** What a combatant can attack with, and what they use unless told otherwise. */
import type { Tactic } from "../../../schema/blocks/fight-block";
import { findName } from "../../../text/names";
import type { Attack } from "../rolls/choices";
import { WEAPON_CHECKS, type WeaponKind } from "../rules/tables";
import { bestSkill, realName } from "../sheets/sheet";
import type { RorpsSheet } from "../types";
import type { RorpsFighter } from "./fight-types";

export const BARE_HANDS = "Bare hands";
export const NO_SKILL = "none";
const FIGHTING =
  /melee|combat|fight|brawl|attack|shoot|weapon|martial|sword|gun|archery|wrestl|boxing|punch|fencing|grappl|kick|karate|kung|judo|stab\b|throw|battl|duel|unarmed|slap|bit(?:e|ing)|hitting/i;

export function weaponsOf(sheet: RorpsSheet): Map<string, WeaponKind> {
  const carried = Object.entries(sheet.stuff).filter(
    (entry): entry is [string, WeaponKind] => (entry[1] ?? "") in WEAPON_CHECKS,
  );
  return new Map([...carried, [BARE_HANDS, "weapon"]]);
}

/** What was used last, or else the first weapon and the best fighting skill. */
export function usualAttack({ sheet, marks }: RorpsFighter): Attack {
  const weapons = [...weaponsOf(sheet).keys()];
  const fighting = Object.keys(sheet.skills).filter((skill) => FIGHTING.test(realName(skill)));
  const remembered = bestSkill(sheet, marks.skill ? [marks.skill] : []);
  const skill = remembered ?? (marks.skill === NO_SKILL ? undefined : bestSkill(sheet, fighting));
  return { weapon: findName(weapons, marks.weapon ?? "") ?? weapons[0] ?? BARE_HANDS, skill: skill ? [skill[0]] : [] };
}

export const hasTactic = ({ sheet }: RorpsFighter, key: keyof Tactic, chosen: string): boolean =>
  key === "weapon"
    ? findName([...weaponsOf(sheet).keys()], chosen) !== undefined
    : chosen === NO_SKILL || bestSkill(sheet, [chosen]) !== undefined;
