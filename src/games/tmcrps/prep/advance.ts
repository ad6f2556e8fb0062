/** What Beans are spent on away from a roll. */
import { Refusal } from "../../../index/refusal";
import { signed } from "../../../markdown/line";
import type { CharacterRef } from "../../../play/sheets/character";
import type { Transaction } from "../../../play/transactions/transaction";
import { halvesOf } from "../../../schema/blocks/skill-name";
import { findName, nearMiss, quote, tidy, valueNamed } from "../../../text/names";
import { equal, merge, type Patch } from "../../../text/values";
import { skillCap } from "../rules/points";
import { MAX_RATING } from "../rules/tables";
import { tidyLinked } from "../sheets/rating-fields";
import { ratingNames, skillsOf, spentOn } from "../sheets/sheet";
import { heal, setBeans } from "../sheets/vitals";
import type { BeanSpend, Tmcrps, TmcrpsCharacter, TmcrpsSheet, Written } from "../types";
import { withoutStars } from "./build";

const GAINS = ["skill", "stat", "gift"] as const;
export type Gain = (typeof GAINS)[number];

export const isGain = (effect = ""): effect is Gain => (GAINS as readonly string[]).includes(effect);

/** What is on the sheet and has room to rise. */
export function raisable(sheet: TmcrpsSheet, gain: Gain): string[] {
  if (gain === "stat") return Object.keys(sheet.stats).filter((name) => (sheet.stats[name] ?? 0) < MAX_RATING);
  return gain === "skill" ? skillsOf(sheet).flatMap(({ name, score, cap }) => (score < cap ? name : [])) : [];
}

/** What is on the sheet that a name which is not may be a slip for. */
export function similarName(sheet: TmcrpsSheet, gain: Gain, typed: string): string | undefined {
  const slipFor = (known: string[], name = ""): string | undefined =>
    findName(known, name) ? undefined : nearMiss(known, name);
  if (gain === "gift") return slipFor(sheet.gifts, typed);
  const [bare, link] = halvesOf(tidyLinked(tidy(typed)));
  return slipFor(ratingNames(sheet), bare) ?? slipFor(Object.keys(sheet.stats), link);
}

function gainOf(sheet: TmcrpsSheet, gain: Gain, name: string): { patch: Patch<Written>; text: string } {
  if (gain === "gift") {
    if (findName(sheet.gifts, name)) throw new Refusal(`${sheet.name} already has ${quote(name)}.`);
    return { patch: { gifts: [...sheet.gifts, name] }, text: `gift: ${name}` };
  }
  const [bare, link] = halvesOf(tidyLinked(name));
  const skill = skillsOf(sheet).find((each) => findName([each.name], bare));
  const stat = findName(Object.keys(sheet.stats), gain === "stat" ? name : bare);
  if (gain === "stat" ? skill : stat)
    throw new Refusal(`${quote(bare)} is already a ${gain === "stat" ? "skill" : "statistic"}.`);
  const key = gain === "stat" ? (stat ?? name) : (skill?.key ?? tidyLinked(name));
  const score = (gain === "stat" ? valueNamed(sheet.stats, key) : skill?.score) ?? 0;
  const cap =
    gain === "stat"
      ? MAX_RATING
      : (skill?.cap ?? skillCap(link === undefined ? undefined : (valueNamed(sheet.stats, link) ?? 0)));
  if (score >= cap) throw new Refusal(`${quote(bare)} is at its cap of ${signed(cap)}.`);
  return {
    patch: { [gain === "stat" ? "stats" : "skills"]: { [key]: score + 1 } },
    text: `${halvesOf(key)[0]} ${signed(score)} → ${signed(score + 1)}`,
  };
}

/** The budget rises by what the advance costs in points, so a legal character stays legal. */
function advance(
  transaction: Transaction,
  who: CharacterRef<Tmcrps>,
  gain: Gain,
  typed: string,
  certain: boolean,
): string {
  const hero = who.again(transaction);
  const { sheet, rules } = hero;
  // A star would make a skill the known-for one.
  const name = tidy(gain === "skill" ? withoutStars(typed) : typed);
  if (!name) throw new Refusal("Say what is gained first.");
  const similar = !certain && similarName(sheet, gain, name);
  if (similar) throw new Refusal(`${quote(name)} is not on the sheet. Did you mean ${quote(similar)}?`);
  const { patch, text } = gainOf(sheet, gain, name);
  const cost = spentOn(merge<TmcrpsSheet>(sheet, patch as Patch<TmcrpsSheet>), rules) - spentOn(sheet, rules);
  hero.save(transaction, sheet.budget === undefined ? patch : { ...patch, budget: sheet.budget + cost });
  return text;
}

/** `detail` names what is gained, and `certain` says that it is no slip for something on the sheet. */
export function spendBeans(
  transaction: Transaction,
  hero: TmcrpsCharacter,
  reason: string,
  { cost, effect }: BeanSpend,
  detail = "",
  certain = false,
): void {
  // The offer was made for the sheet on show, so a spend that is sent twice is made once.
  if (!equal(hero.again(transaction).sheet, hero.sheet))
    throw new Refusal(`${hero.name}'s sheet has just changed, so nothing more was spent.`);
  const gained = isGain(effect) ? advance(transaction, hero, effect, detail, certain) : "";
  const cause = [reason.trim(), gained].filter(Boolean).join(": ");
  if (!cause) throw new Refusal("Say what the Beans are for first.");
  const levels = Number(/^heal (\d+)/.exec(effect ?? "")?.[1] ?? 0);
  if (levels > 0 && hero.again(transaction).sheet.levelsLost === 0) throw new Refusal(`${hero.name} is not hurt.`);
  setBeans(transaction, hero, (beans) => beans - cost, cause);
  heal(transaction, hero, levels);
}
