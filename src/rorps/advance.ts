/** Finishing a character, session awards, and what Stuff Points and Yen buy. */
import { bold, count, line, signed } from "../markdown/line";
import { findName, quote, tidy } from "../markdown/names";
import type { Patch } from "../markdown/plain";
import { Refusal } from "../play/refusal";
import { tidySkill } from "../play/skill-name";
import type { Step } from "../play/step";
import * as points from "./rules/points";
import { MAX_RATING, STUFF_KINDS, TRAIT_NAMES, TRAITS } from "./rules/tables";
import { featureOf, inCreation } from "./sheet";
import type { Hero, RorpsSheet, Written } from "./types";
import { setOddity, setOuch } from "./vitals";

export type Features = RorpsSheet["features"];

/** How many bought Trait points still need placing before the character can be finished. */
export const raisesToPlace = (sheet: RorpsSheet, features: Features): number =>
  inCreation(sheet)
    ? points.unexplainedRaises({ traits: sheet.traits, features: { ...sheet.features, ...features } })
    : 0;

export function finishCharacter(step: Step, stale: Hero, features: Features): void {
  const hero = stale.again(step);
  const { sheet } = hero;
  if (!inCreation(sheet)) return;
  if (raisesToPlace(sheet, features) > 0) throw new Refusal(`Say which of ${hero.name}'s Traits were bought up first.`);
  const stuffPoints = Math.max(0, points.creationBudget(sheet).left);
  hero.save(step, { stuffPoints, ...(Object.keys(features).length > 0 && { features }) });
  step.log(line`${bold(hero.name)} is finished, with ${count(stuffPoints, "Stuff Point")} left`);
}

export interface Award {
  stuffPoints: number;
  oddity: number;
  features: Features;
}

/** Returns the award in words, for the recap. */
export function award(
  step: Step,
  stale: Hero,
  { stuffPoints, oddity, features }: Award,
  adventureOver: boolean,
): string {
  finishCharacter(step, stale, features);
  const hero = stale.again(step);
  const before = hero.sheet.stuffPoints ?? 0;
  const after = points.balanceAfter(before, stuffPoints);
  if (after !== before) {
    hero.save(step, { stuffPoints: after });
    step.log(line`${bold(hero.name)} Stuff Points ${before} → ${after} (session award)`);
  }
  const exploded = hero.sheet.oddity === 0;
  if (!exploded) setOddity(step, hero, (current) => current + oddity, "session award");
  if (adventureOver && !exploded) setOuch(step, hero, () => hero.sheet.maxOuch, "end of the adventure");
  return `${signed(stuffPoints)} Stuff Points${oddity && !exploded ? `, ${signed(oddity)} Oddity` : ""}`;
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

export function buy(step: Step, stale: Hero, wanted: Purchase, typed = ""): void {
  const hero = stale.again(step);
  const { sheet } = hero;
  const purchase = purchases(sheet).find(
    ({ label, currency }) => label === wanted.label && currency === wanted.currency,
  );
  if (!purchase) throw new Refusal(`${hero.name} can no longer buy ${quote(wanted.label)}.`);
  const { names, currency, cost } = purchase;
  const name = names === "skills" ? tidySkill(tidy(typed)) : tidy(typed);
  if (names && !name) throw new Refusal("Give it a name first.");
  if (names && findName(Object.keys(sheet[names]), name)) throw new Refusal(`${hero.name} already has ${quote(name)}.`);
  const left = (sheet[currency] ?? 0) - cost;
  hero.save(step, { ...purchase.patch(name), [currency]: left });
  const what = names ? `${purchase.label.toLowerCase()} ${name}` : purchase.label;
  step.log(line`${bold(hero.name)} buys ${what} for ${priceText(purchase)}, leaving ${left}`);
}
