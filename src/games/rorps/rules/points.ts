/** Stuff Points: spent at creation, awarded after sessions, spent again in play. */
import { fold } from "../../../text/names";
import { FEATURES, STUFF_PRICES, type StuffKind, type Trait, TRAITS, type Traits, WEAPON_CHECKS } from "./tables";

export const CREATION = { free: 10, stuffPoints: 10, mostPoopy: 5, cap: 4, trait: 4, skill: 2 };
export const YEN_PER_POINT = 100;
export const NEW_SKILL_COST = 3;

export const raiseTraitCost = (rating: number): number => rating * 4;
export const raiseSkillCost = (rating: number): number => rating * 2;

export const priceOf = (kind: StuffKind): { yen: number; points: number } =>
  STUFF_PRICES[kind in WEAPON_CHECKS ? "weapon" : (kind as keyof typeof STUFF_PRICES)];

export const featureAt = (trait: Trait, rating: number): string =>
  FEATURES[trait][Math.min(rating, CREATION.cap) - 1] ?? "";

/** The rating that the first 10 points gave a Trait, going by its feature. */
export const firstRating = (trait: Trait, rating: number, feature?: string): number =>
  FEATURES[trait].indexOf(feature ?? "") + 1 || rating;

export interface Build {
  traits: Traits;
  features: Partial<Record<Trait, string>>;
  skills: Record<string, number>;
  poopyStuffs: Record<string, number>;
  stuff: Record<string, StuffKind | null>;
  yen: number;
  /** What the budget paid for, once `yen` has changed in play. */
  startingYen?: number;
  /** The Stuff that was gained in play. */
  loot?: string[];
}

export interface Budget {
  budget: number;
  spent: number;
  left: number;
  traitPoints: number;
  skillPoints: number;
  poopyPoints: number;
}

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export function creationBudget(build: Build): Budget {
  const traitPoints = total(Object.values(build.traits));
  const skillPoints = total(Object.values(build.skills));
  const poopyPoints = total(Object.values(build.poopyStuffs));
  const loot = new Set(build.loot?.map(fold));
  const prices = Object.entries(build.stuff).map(([name, kind]) =>
    kind && !loot.has(fold(name)) ? priceOf(kind).yen : 0,
  );
  const yen = (build.startingYen ?? build.yen) + total(prices);
  const over = (points: number): number => Math.max(0, points - CREATION.free);
  const budget = CREATION.stuffPoints + Math.min(poopyPoints, CREATION.mostPoopy);
  const spent =
    over(traitPoints) * CREATION.trait + over(skillPoints) * CREATION.skill + Math.ceil(yen / YEN_PER_POINT);
  return { budget, spent, left: budget - spent, traitPoints, skillPoints, poopyPoints };
}

/** How many bought Trait points the features do not account for. Below 0, they leave some of the first 10 out. */
export function unexplainedRaises({ traits, features }: Pick<Build, "traits" | "features">): number {
  const capped = (trait: Trait): number => Math.min(traits[trait], CREATION.cap);
  const first = TRAITS.map((trait) => firstRating(trait, capped(trait), features[trait]));
  return total(first) - Math.min(CREATION.free, total(TRAITS.map(capped)));
}

export const balanceAfter = (stuffPoints: number, award: number): number => Math.max(0, stuffPoints + award);
