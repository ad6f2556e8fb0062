import { signed } from "../../../markdown/line";
import { publicWords } from "../../../play/players/public-text";
import type { Health } from "../../../play/sheets/contract";
import { sheetMarkdown } from "../../../play/sheets/sheet-text";
import { halvesOf } from "../../../schema/blocks/skill-name";
import { findName, fold, lookUpIn, nearMiss, sameName, valueNamed } from "../../../text/names";
import { isDead, isOut, LAST_CONSCIOUS_LEVEL } from "../rules/combat";
import { freeLevelsAsPoints, pointsSpent, skillCap } from "../rules/points";
import { COSTS, WEAPON_DAMAGE } from "../rules/tables";
import type { Rules, TmcrpsSheet, Weapon, WeaponDetails, Written, WrittenRules, WrittenWeapon } from "../types";
import { tidyLinked } from "./rating-fields";

export const CAPACITY = "Damage Capacity";

export function houseRules({ freeStats, freeSkills, freeGifts, ...written }: WrittenRules): Rules {
  const costs = { ...COSTS, ...written.costs };
  const free = (freeStats ?? freeSkills ?? freeGifts) !== undefined;
  return {
    death: "story",
    damageDivisor: 1,
    initiative: "once",
    initiativeStat: "Dexterity",
    weapons: {},
    beanSpends: {},
    ...written,
    budget:
      written.budget ?? (free ? freeLevelsAsPoints(freeStats ?? 0, freeSkills ?? 0, freeGifts ?? 0, costs) : undefined),
    costs,
  };
}

export const detailsOf = (weapon?: WrittenWeapon | null): WeaponDetails =>
  typeof weapon === "string" ? { damage: WEAPON_DAMAGE[weapon] } : (weapon ?? {});

export function complete(written: Written, rules: Rules): TmcrpsSheet {
  const listedWeapon = lookUpIn(rules.weapons);
  const weapons = Object.entries(written.weapons ?? {}).map(([name, weapon]): [string, Weapon] => [
    name,
    { skill: name, missile: false, ...detailsOf(listedWeapon(name)), ...detailsOf(weapon) },
  ]);
  // An heir may link an inherited skill differently, and its own spelling comes last.
  const skills = new Map(Object.entries(written.skills ?? {}).map((entry) => [fold(halvesOf(entry[0])[0]), entry]));
  const stats = Object.keys(written.stats ?? {});
  const capacity = written.damageCapacity ?? (findName(stats, CAPACITY) || findName(stats, "Meat")) ?? CAPACITY;
  const budget = written.budget ?? rules.budget;
  return {
    name: "",
    stuff: {},
    levelsLost: 0,
    beans: 0,
    conditions: [],
    ...written,
    stats: written.stats ?? {},
    nifties: written.nifties ?? {},
    gifts: written.gifts ?? [],
    ...(budget !== undefined && { budget }),
    ...(written.knownFor && { knownFor: halvesOf(skills.get(fold(written.knownFor))?.[0] ?? written.knownFor)[0] }),
    skills: Object.fromEntries(skills.values()),
    weapons: Object.fromEntries(weapons),
    damageCapacity: findName(stats, capacity) ?? capacity,
  };
}

export interface Rating {
  name: string;
  /** As it is rolled, after wounds. */
  score: number;
  kind: "stat" | "skill" | "unlisted";
  knownFor: boolean;
}

export interface Skill extends Rating {
  /** As the sheet keys it. */
  key: string;
  stat?: string;
  cap: number;
}

export const fullCapacity = (sheet: TmcrpsSheet): number => valueNamed(sheet.stats, sheet.damageCapacity) ?? 0;
export const levelOf = (sheet: TmcrpsSheet): number => fullCapacity(sheet) - sheet.levelsLost;

export const statsOf = (sheet: TmcrpsSheet): Rating[] =>
  Object.entries(sheet.stats).map(([name, score]) => ({
    name,
    score: name === sheet.damageCapacity ? score - sheet.levelsLost : score,
    kind: "stat",
    knownFor: false,
  }));

export function skillsOf(sheet: TmcrpsSheet): Skill[] {
  const stats = new Map(Object.entries(sheet.stats).map(([name, score]) => [fold(name), score]));
  return Object.entries(sheet.skills).map(([key, score]) => {
    const [name, stat] = halvesOf(key);
    return {
      key,
      name,
      score,
      stat,
      kind: "skill",
      knownFor: name === sheet.knownFor,
      cap: skillCap(stat === undefined ? undefined : (stats.get(fold(stat)) ?? 0)),
    };
  });
}

const ratingsBySheet = new WeakMap<TmcrpsSheet, Map<string, Rating>>();

function ratingsOf(sheet: TmcrpsSheet): Map<string, Rating> {
  const ratings =
    ratingsBySheet.get(sheet) ??
    new Map([...statsOf(sheet), ...skillsOf(sheet)].map((rating) => [fold(rating.name), rating]));
  ratingsBySheet.set(sheet, ratings);
  return ratings;
}

export const ratingNames = (sheet: TmcrpsSheet): string[] =>
  [...ratingsOf(sheet).values()].map((rating) => rating.name);

/** Anything that is not on the sheet is 0. */
export function ratingOf(sheet: TmcrpsSheet, typed: string): Rating {
  const name = sameName(typed, CAPACITY) ? sheet.damageCapacity : typed;
  const ratings = ratingsOf(sheet);
  const listed =
    ratings.get(fold(name)) ??
    ratings.get(fold(halvesOf(tidyLinked(name))[0])) ??
    // One with a link or a comment in its name is known by what shows of it.
    [...ratings.values()].find((rating) => sameName(publicWords(rating.name), name));
  const score = sameName(name, sheet.damageCapacity) ? 0 - sheet.levelsLost : 0;
  return listed ?? { name, score, kind: "unlisted", knownFor: sameName(name, sheet.knownFor ?? "") };
}

/** The listed name that an unlisted one was probably meant to be. */
export function likelyRating(sheet: TmcrpsSheet, typed: string): string | undefined {
  if (ratingOf(sheet, typed).kind !== "unlisted") return undefined;
  const names = ratingNames(sheet);
  const lower = typed.toLowerCase();
  return (
    nearMiss(names, typed) ??
    names.find(
      (name) =>
        lower.startsWith(`${name.toLowerCase()} `) || (lower.length >= 3 && name.toLowerCase().startsWith(lower)),
    )
  );
}

export const spentOn = (sheet: Pick<TmcrpsSheet, "stats" | "skills" | "gifts">, rules: Rules): number =>
  pointsSpent(Object.values(sheet.stats), Object.values(sheet.skills), sheet.gifts.length, rules.costs);

/** How many levels can still be lost before passing out, and how many when unhurt. */
export function consciousLevels(sheet: TmcrpsSheet): { value: number; most: number } {
  const most = fullCapacity(sheet) - LAST_CONSCIOUS_LEVEL + 1;
  return { value: Math.max(0, most - sheet.levelsLost), most };
}

export function health(sheet: TmcrpsSheet, rules: Rules): Health {
  const level = levelOf(sheet);
  const down =
    isDead(level, rules.death) || findName(sheet.conditions, "dead") ? "dead" : isOut(level) ? "passed out" : undefined;
  const { value, most } = consciousLevels(sheet);
  return { share: value / most, down };
}

export const weaponText = ({ damage, missile }: WeaponDetails): string =>
  `damage ${damage ?? "?"}${missile ? ", missile" : ""}`;

/** Names the skill too, where that is not the weapon's own name. */
export const weaponNote = (name: string, weapon: WeaponDetails): string =>
  weaponText(weapon) + ((weapon.skill ?? name) === name ? "" : `, ${weapon.skill}`);

export const summaryRows = (sheet: TmcrpsSheet): Record<string, string[]> => ({
  Statistics: Object.entries(sheet.stats).map(([name, score]) => `${name} ${signed(score)}`),
  Skills: skillsOf(sheet).map(({ name, score, stat }) => `${name} ${signed(score)}${stat ? ` (${stat})` : ""}`),
  "Known for": sheet.knownFor ? [sheet.knownFor] : [],
  Nifties: Object.entries(sheet.nifties).map(([face, text]) => `${face}: ${text}`),
  Gifts: sheet.gifts,
  Weapons: Object.entries(sheet.weapons).map(([name, weapon]) => `${name} (${weaponText(weapon)})`),
  Stuff: Object.entries(sheet.stuff).map(([name, note]) => (note ? `${name} (${note})` : name)),
  [CAPACITY]: [`${signed(levelOf(sheet))} of ${signed(fullCapacity(sheet))}`],
  "Coffee Beans": [String(sheet.beans)],
});

export const markdown = (sheet: TmcrpsSheet): string => sheetMarkdown(sheet, [sheet.concept], summaryRows(sheet));
