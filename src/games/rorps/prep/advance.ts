/** Finishing a character, session awards, and what Stuff Points and Yen buy. */
import { Refusal } from "../../../index/refusal";
import { bold, count, line } from "../../../markdown/line";
import type { CharacterRef } from "../../../play/sheets/character";
import { setCondition } from "../../../play/sheets/conditions";
import type { Transaction } from "../../../play/transactions/transaction";
import { halvesOf, tidySkill } from "../../../schema/blocks/skill-name";
import { findName, nearMiss, quote, tidy } from "../../../text/names";
import { type Patch, without } from "../../../text/values";
import { purchaseEntry } from "../rolls/log-entries";
import * as points from "../rules/points";
import { MAX_RATING, STUFF_KINDS, TRAIT_NAMES, TRAITS } from "../rules/tables";
import { featureOf, inCreation, realName } from "../sheets/sheet";
import { type Adjust, setOddity, setOuch, setPurse } from "../sheets/vitals";
import type { Rorps, RorpsCharacter, RorpsSheet, Written } from "../types";
import { limits } from "./build";

export type Features = RorpsSheet["features"];

/** How many bought Trait points still need placing. The character can be finished once it is exactly 0. */
export const raisesToPlace = (sheet: RorpsSheet, features: Features): number =>
  inCreation(sheet)
    ? points.unexplainedRaises({ traits: sheet.traits, features: { ...sheet.features, ...features } })
    : 0;

/** The free Trait and skill points that are not yet spent, in words. */
export function unspentPoints(sheet: RorpsSheet): string[] {
  const { traitPoints, skillPoints } = points.creationBudget(sheet);
  const unspent = (spent: number, noun: string): string[] =>
    spent < points.CREATION.free ? [count(points.CREATION.free - spent, noun)] : [];
  return [...unspent(traitPoints, "Trait point"), ...unspent(skillPoints, "skill point")];
}

/** What the player should be told before the character is finished for good. */
export function finishingWarnings(sheet: RorpsSheet): string[] {
  if (!inCreation(sheet)) return [];
  const unspent = unspentPoints(sheet);
  const broken = limits(sheet).flatMap(({ excess, message }) => (excess > 0 ? message : []));
  return unspent.length > 0 ? [`Finishing gives up ${unspent.join(" and ")}, still unspent.`, ...broken] : broken;
}

/** Yen that comes or goes in play is no part of the creation budget. */
export function setYen(transaction: Transaction, who: CharacterRef<Rorps>, adjust: Adjust): void {
  const hero = who.again(transaction);
  const yen = adjust(hero.sheet.yen);
  const startingYen = budgetedYen(hero.sheet);
  setPurse(transaction, hero, "yen", () => yen);
  if (inCreation(hero.sheet) && yen !== hero.sheet.yen)
    hero.save(transaction, { startingYen: yen === startingYen ? undefined : startingYen });
}

/** What was typed on an unfinished sheet, but was gained in play. */
export interface Loot {
  yen: number;
  stuff: string[];
}

export const NO_LOOT: Loot = { yen: 0, stuff: [] };

export const budgetedYen = (sheet: RorpsSheet): number => sheet.startingYen ?? sheet.yen;

export const withoutLoot = (sheet: RorpsSheet, loot: Loot): RorpsSheet => ({
  ...sheet,
  startingYen: Math.max(0, budgetedYen(sheet) - loot.yen),
  stuff: without(sheet.stuff, loot.stuff),
});

export function finishCharacter(
  transaction: Transaction,
  who: CharacterRef<Rorps>,
  features: Features,
  loot = NO_LOOT,
): void {
  const hero = who.again(transaction);
  const { sheet } = hero;
  if (!inCreation(sheet)) return;
  if (raisesToPlace(sheet, features) !== 0)
    throw new Refusal(`Say which of ${hero.name}'s Traits were bought up first.`);
  const stuffPoints = Math.max(0, points.creationBudget(withoutLoot(sheet, loot)).left);
  hero.save(transaction, {
    stuffPoints,
    startingYen: undefined,
    loot: undefined,
    ...(Object.keys(features).length > 0 && { features }),
  });
  transaction.log(line`${bold(hero.name)} is finished, with ${count(stuffPoints, "Stuff Point")} left`);
}

export interface Award {
  stuffPoints: number;
  oddity: number;
  features: Features;
  loot?: Loot;
}

const STUNS = ["knocked out", "fallen"];

/** Returns what was really given, which the limits on points and Oddity can make less than was meant. */
export function award(
  transaction: Transaction,
  who: CharacterRef<Rorps>,
  meant: Award,
  adventureOver: boolean,
): Pick<Award, "stuffPoints" | "oddity"> {
  finishCharacter(transaction, who, meant.features, meant.loot);
  const hero = who.again(transaction);
  const { stuffPoints = 0, oddity, maxOuch } = hero.sheet;
  const balance = points.balanceAfter(stuffPoints, meant.stuffPoints);
  setPurse(transaction, hero, "stuffPoints", () => balance, "session award");
  if (oddity > 0) setOddity(transaction, hero, (current) => current + meant.oddity, "session award");
  const after = hero.again(transaction).sheet;
  if (adventureOver && after.oddity > 0) {
    setOuch(transaction, hero, () => maxOuch, "end of the adventure");
    for (const stun of STUNS) setCondition(transaction, hero, stun, false);
  }
  return { stuffPoints: balance - stuffPoints, oddity: after.oddity - oddity };
}

export interface Purchase {
  label: string;
  cost: number;
  currency: "stuffPoints" | "yen";
  /** The list that a new thing is added to, under a name that the player gives. */
  names?: "skills" | "stuff";
  patch(name: string): Patch<Written>;
}

/** Everything that the character can legally buy and afford. */
export function purchases(sheet: RorpsSheet): Purchase[] {
  const currency = "stuffPoints";
  const traits = TRAITS.filter((trait) => sheet.traits[trait] < MAX_RATING).map((trait): Purchase => {
    const rating = sheet.traits[trait];
    const patch = { traits: { [trait]: rating + 1 }, features: { [trait]: featureOf(sheet, trait) } };
    return {
      label: `${TRAIT_NAMES[trait]} ${rating} → ${rating + 1}`,
      cost: points.raiseTraitCost(rating),
      currency,
      patch: () => patch,
    };
  });
  const skills = Object.entries(sheet.skills).flatMap(([skill, rating]): Purchase[] => {
    const patch = { skills: { [skill]: rating + 1 } };
    return rating < MAX_RATING
      ? [
          {
            label: `${skill} ${rating} → ${rating + 1}`,
            cost: points.raiseSkillCost(rating),
            currency,
            patch: () => patch,
          },
        ]
      : [];
  });
  const stuff = STUFF_KINDS.flatMap((kind): Purchase[] => {
    const item = {
      label: `New ${kind}`,
      names: "stuff",
      patch: (name: string) => ({ stuff: { [name]: kind } }),
    } as const;
    const price = points.priceOf(kind);
    return [
      { ...item, cost: price.points, currency },
      { ...item, cost: price.yen, currency: "yen" },
    ];
  });
  const all: Purchase[] = [
    ...traits,
    ...skills,
    {
      label: `${points.YEN_PER_POINT} Yen`,
      cost: 1,
      currency,
      patch: () => ({ yen: sheet.yen + points.YEN_PER_POINT }),
    },
    {
      label: "New skill",
      cost: points.NEW_SKILL_COST,
      currency,
      names: "skills",
      patch: (name) => ({ skills: { [name]: 1 } }),
    },
    ...stuff,
  ];
  return all.filter((purchase) => purchase.cost <= (sheet[purchase.currency] ?? 0));
}

export const priceText = ({ cost, currency }: Purchase): string =>
  currency === "yen" ? `${cost} Yen` : count(cost, "Stuff Point");

/** The skill that a new one may be a slip for, going by their first halves. */
export const similarSkill = (sheet: RorpsSheet, typed: string): string | undefined => {
  const skills = Object.keys(sheet.skills);
  const [first, second] = halvesOf(tidySkill(tidy(typed)));
  // Two skills may well do the same job, so what one really is counts only against a name with no other half.
  const compared = (skill: string): string[] => [halvesOf(skill)[0], ...(second ? [] : [realName(skill)])];
  return skills.find((skill) => findName(compared(skill), first) ?? nearMiss(compared(skill), first));
};

/** `certain` says that a name which is much like a skill's is no slip. */
export function buy(
  transaction: Transaction,
  shown: RorpsCharacter,
  wanted: Purchase,
  typed = "",
  certain = false,
): void {
  const hero = shown.again(transaction);
  const { sheet } = hero;
  const purchase = purchases(sheet).find(
    ({ label, currency, cost }) => label === wanted.label && currency === wanted.currency && cost === wanted.cost,
  );
  if (!purchase) throw new Refusal(`${hero.name} can no longer buy ${quote(wanted.label)}.`);
  // The offer was made for the balance on show, so a purchase that is sent twice is bought once.
  if ((sheet[purchase.currency] ?? 0) < (shown.sheet[purchase.currency] ?? 0))
    throw new Refusal(`${hero.name} has just paid for something, so nothing more was bought.`);
  const { names, currency, cost } = purchase;
  const name = names === "skills" ? tidySkill(tidy(typed)) : tidy(typed);
  if (names && !name) throw new Refusal("Give it a name first.");
  if (names && findName(Object.keys(sheet[names]), name)) throw new Refusal(`${hero.name} already has ${quote(name)}.`);
  const similar = names === "skills" && !certain && similarSkill(sheet, name);
  if (similar) throw new Refusal(`${hero.name} already has ${quote(similar)}. Is ${quote(name)} a different skill?`);
  const left = (sheet[currency] ?? 0) - cost;
  hero.save(transaction, { ...purchase.patch(name), [currency]: left });
  const what = names ? `${purchase.label.toLowerCase()} ${name}` : purchase.label;
  transaction.log(purchaseEntry({ who: hero.name, what, cost, currency, left }));
}
