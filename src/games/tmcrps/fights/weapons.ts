/** What a combatant can attack and defend with, and what they use unless told otherwise. */
import { numeral } from "../../../markdown/line";
import type { Tactic } from "../../../schema/blocks/fight-block";
import { findName, sameName } from "../../../text/names";
import type { Attack } from "../rolls/choices";
import { ratingLabel } from "../rolls/rolls";
import { RANGES } from "../rules/tables";
import { ratingNames, ratingOf, skillsOf } from "../sheets/sheet";
import type { TmcrpsSheet, Weapon } from "../types";
import type { TmcrpsFighter } from "./fight-types";

export const BARE_HANDS = "Bare hands";
export const BRAWLING = "Brawling";
export const NO_DODGE = "not dodging";
export const USUAL_SHOT = { range: RANGES.short, movement: 0, cover: 0 };
const UNARMED = /brawl|unarmed|fist|punch|boxing|martial|wrestl|grappl|kick|karate|kung|judo|fight|melee/i;
const EVASIVE = /dodg|parry|evad|evasion|shield/i;

const best = (sheet: TmcrpsSheet, skills: string[]): string | undefined =>
  [...skills].sort((a, b) => ratingOf(sheet, b).score - ratingOf(sheet, a).score)[0];

const skillsLike = (sheet: TmcrpsSheet, pattern: RegExp): string[] =>
  skillsOf(sheet).flatMap(({ name }) => (pattern.test(name) ? name : []));

/** Those with a known damage, and bare hands, which count as a small weapon. */
export function weaponsOf(sheet: TmcrpsSheet): Map<string, Required<Weapon>> {
  const carried = Object.entries(sheet.weapons).filter(
    (entry): entry is [string, Required<Weapon>] => entry[1].damage !== undefined,
  );
  const skill = best(sheet, skillsLike(sheet, UNARMED)) ?? BRAWLING;
  return new Map([...carried, [BARE_HANDS, { damage: 0, skill, missile: false }]]);
}

/** What was used last, or else what promises the most damage. */
export function usualWeapon({ sheet, marks }: TmcrpsFighter): string {
  const promise = ([, weapon]: [string, Required<Weapon>]): number =>
    weapon.damage + ratingOf(sheet, weapon.skill).score;
  const names = [...weaponsOf(sheet)].sort((a, b) => promise(b) - promise(a)).map(([name]) => name);
  return findName(names, marks.weapon ?? "") ?? names[0] ?? BARE_HANDS;
}

/** The range is the forecast's. */
export const usualAttack = (fighter: TmcrpsFighter): Attack => ({
  ...USUAL_SHOT,
  range: fighter.encounter.value?.forecast?.range ?? USUAL_SHOT.range,
  weapon: usualWeapon(fighter),
});

/** Whatever they could be told to dodge with. */
export const defencesOf = (sheet: TmcrpsSheet): string[] => [...ratingNames(sheet), BRAWLING];

export function usualDefence({ sheet, marks }: TmcrpsFighter): string {
  const melee = [...weaponsOf(sheet).values()].flatMap((weapon) => (weapon.missile ? [] : weapon.skill));
  const chosen = findName(defencesOf(sheet), marks.defence ?? "");
  return chosen ?? best(sheet, [...melee, ...skillsLike(sheet, EVASIVE)]) ?? NO_DODGE;
}

export const defenceLabel = (sheet: TmcrpsSheet, defence: string): string => {
  const rating = ratingOf(sheet, defence);
  return sameName(defence, NO_DODGE)
    ? "Not dodging"
    : `${ratingLabel(rating)} ${rating.score < 0 ? numeral(rating.score) : `+${rating.score}`}`;
};

export const hasTactic = ({ sheet }: TmcrpsFighter, key: keyof Tactic, chosen: string): boolean =>
  findName(key === "weapon" ? [...weaponsOf(sheet).keys()] : defencesOf(sheet), chosen) !== undefined;
