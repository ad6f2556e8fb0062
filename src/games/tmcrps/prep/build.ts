/** The edits that the builder makes, and the limits that a character keeps to. */
import { count, signed } from "../../../markdown/line";
import { type Building, type Choices, type Draft, type Edit, type Limit, refuseTaken } from "../../../play/prep/draft";
import { halvesOf } from "../../../schema/blocks/skill-name";
import { findName, fold, quote, tidy, valueNamed } from "../../../text/names";
import { merge } from "../../../text/values";
import { skillCap, USUAL_BUDGET } from "../rules/points";
import { WEAPON_DAMAGE } from "../rules/tables";
import { tidyLinked } from "../sheets/rating-fields";
import { detailsOf, ratingNames, skillsOf, spentOn } from "../sheets/sheet";
import type { Rules, Tmcrps, TmcrpsSheet, Written, WrittenWeapon } from "../types";

/** The labels of the lists beside a new skill or weapon. */
export const LINK = "Linked statistic";
export const SIZE = "Size";
export const MISSILE = "Missile";
export const WEAPON_SKILL = "Weapon skill";

export const USUAL_SIZE = "medium";
export const SIZES = Object.fromEntries([
  ...Object.keys(WEAPON_DAMAGE).map((size) => [size, size]),
  ...[4, 5, 6, 7, 8].map((damage) => [`${damage} damage`, { damage }]),
]) as Record<string, WrittenWeapon>;

export function limits(sheet: TmcrpsSheet, rules: Rules): Limit[] {
  if (sheet.npc) return [];
  const over = spentOn(sheet, rules) - (sheet.budget ?? Infinity);
  return [
    { id: "budget", excess: over, message: `That is ${count(over, "point")} over budget.` },
    ...skillsOf(sheet).map(({ name, score, cap }) => ({
      id: `skill ${fold(name)}`,
      excess: score - cap,
      message: `${quote(name)} is above its cap of ${signed(cap)}.`,
    })),
  ];
}

export const stepBudget =
  (by: number): Edit<Tmcrps> =>
  ({ written, sheet, rules }) =>
    merge(written, { budget: Math.max(0, (sheet.budget ?? spentOn(sheet, rules)) + by) });

export const stepRating =
  (list: "stats" | "skills", key: string, by: number): Edit<Tmcrps> =>
  ({ written, sheet }) =>
    merge(written, { [list]: { [key]: (sheet[list][key] ?? 0) + by } });

/** What named the statistic or skill goes with it, unless an inherited one takes its place. */
export const removeRating =
  (list: "stats" | "skills", key: string): Edit<Tmcrps> =>
  ({ written, inherited }) => {
    const bare = (each: string): string => (list === "skills" ? halvesOf(each)[0] : each);
    const remains = findName(Object.keys(inherited[list] ?? {}).map(bare), bare(key));
    const pointer = list === "skills" ? "knownFor" : "damageCapacity";
    const dangles = !remains && findName([bare(key)], written[pointer] ?? "");
    return merge(written, { [list]: { [key]: undefined }, ...(dangles && { [pointer]: undefined }) });
  };

/** An heir with no gifts has to say so, or it would inherit them again. */
const withGifts = ({ written, inherited }: Draft<Tmcrps>, gifts: string[]): Written =>
  merge(written, { gifts: gifts.length > 0 || inherited.gifts ? gifts : undefined });

export const removeGift =
  (gift: string): Edit<Tmcrps> =>
  (draft) =>
    withGifts(
      draft,
      draft.sheet.gifts.filter((other) => other !== gift),
    );

/** A choice counts only while what it names is still on the sheet. */
export const pickedStat = (sheet: TmcrpsSheet, choices: Choices): string | undefined =>
  findName(Object.keys(sheet.stats), choices[LINK] ?? "");

export const pickedSkill = (sheet: TmcrpsSheet, choices: Choices): string | undefined =>
  skillsOf(sheet).find(({ name }) => name === choices[WEAPON_SKILL])?.name;

/** Ticking a weapon again brings back what the sheet said about it. */
export const toggleHouseWeapon =
  (name: string, choices: Choices): Edit<Tmcrps> =>
  ({ written, original, sheet }) => {
    const held = findName(Object.keys(written.weapons ?? {}), name);
    if (held) return merge(written, { weapons: { [held]: undefined } });
    const skill = pickedSkill(sheet, choices);
    return merge(written, { weapons: { [name]: valueNamed(original.weapons, name) ?? (skill ? { skill } : null) } });
  };

export const withoutStars = (skill: string): string => tidy(skill.replace(/[*★☆⭐]\ufe0f?/g, ""));

function addSkill({ written, sheet }: Draft<Tmcrps>, typed: string, choices: Choices): Written {
  // A star would make it the known-for skill, which has a step of its own.
  const [name, link = pickedStat(sheet, choices)] = halvesOf(tidyLinked(withoutStars(typed)));
  refuseTaken(findName(ratingNames(sheet), name));
  const stat = link && (findName(Object.keys(sheet.stats), link) ?? link);
  const cap = skillCap(stat ? (valueNamed(sheet.stats, stat) ?? 0) : undefined);
  return name ? merge(written, { skills: { [stat ? `${name} / ${stat}` : name]: Math.min(0, cap) } }) : written;
}

function addWeapon({ written, sheet }: Draft<Tmcrps>, name: string, choices: Choices): Written {
  refuseTaken(findName(Object.keys(sheet.weapons), name));
  const size = SIZES[choices[SIZE] ?? USUAL_SIZE];
  const [skill, missile] = [pickedSkill(sheet, choices), choices[MISSILE] ? true : undefined];
  return merge(written, { weapons: { [name]: skill || missile ? { ...detailsOf(size), skill, missile } : size } });
}

export const building: Building<Tmcrps> = {
  blank: (rules) => ({ budget: rules.budget ?? USUAL_BUDGET, stats: { Dexterity: 0, Meat: 0 } }),
  limits,
  additions: {
    statistic: {
      add({ written, sheet }, name) {
        refuseTaken(findName(ratingNames(sheet), name));
        return merge(written, { stats: { [name]: 0 } });
      },
    },
    skill: { add: addSkill },
    gift: {
      add(draft, name) {
        refuseTaken(findName(draft.sheet.gifts, name));
        return withGifts(draft, [...draft.sheet.gifts, name]);
      },
    },
    weapon: { add: addWeapon },
  },
};
