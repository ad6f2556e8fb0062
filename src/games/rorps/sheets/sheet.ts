import { count } from "../../../markdown/line";
import { publicWords } from "../../../play/players/public-text";
import type { Health } from "../../../play/sheets/contract";
import { overlay } from "../../../play/sheets/house-rules";
import { sheetMarkdown } from "../../../play/sheets/sheet-text";
import { type AddFinding, startAudit } from "../../../schema/audit";
import { halvesOf } from "../../../schema/blocks/skill-name";
import type { Finding } from "../../../schema/read-block";
import { findName, fold, lookUpIn, nearMiss, quote, valueNamed } from "../../../text/names";
import { CREATION, creationBudget, featureAt } from "../rules/points";
import * as book from "../rules/tables";
import type { RorpsSheet, Rules, Written, WrittenRules } from "../types";

const KNOCKED_OUT = "knocked out";

export const houseRules = (written: WrittenRules): Rules =>
  overlay(
    { attackCheck: "5", stun: false, extraActions: true, races: book.RACES, poopyStuffs: book.POOPY_STUFFS, omit: [] },
    written,
  ) as Rules;

/** A catalogue without what the house rules keep out of pickers. */
export function offered<V>(catalogue: Record<string, V>, rules: Rules): Record<string, V> {
  const omitted = new Set(rules.omit.map(fold));
  return Object.fromEntries(Object.entries(catalogue).filter(([name]) => !omitted.has(fold(name))));
}

export function complete(written: Written, rules: Rules): RorpsSheet {
  const maxOuch = written.maxOuch ?? book.FULL_OUCH;
  const specialAbility = written.specialAbility ?? (written.race && valueNamed(rules.races, written.race));
  const pointsOf = lookUpIn(rules.poopyStuffs);
  const poopyStuffs = Object.entries(written.poopyStuffs ?? {}).map(([name, points]): [string, number] => [
    name,
    points ?? pointsOf(name) ?? 0,
  ]);
  return {
    name: "",
    features: {},
    skills: {},
    stuff: {},
    yen: 0,
    ouch: maxOuch,
    oddity: book.FULL_ODDITY,
    conditions: [],
    ...written,
    ...(specialAbility && { specialAbility }),
    traits: { buffness: 1, breath: 1, hairColor: 1, bowelControl: 1, ...written.traits },
    poopyStuffs: Object.fromEntries(poopyStuffs),
    maxOuch,
  };
}

export const inCreation = (sheet: RorpsSheet): boolean => sheet.stuffPoints === undefined && !sheet.npc;

function auditCreation(sheet: RorpsSheet, notice: AddFinding): void {
  const { left, poopyPoints } = creationBudget(sheet);
  if (left < 0) notice([], `Over budget by ${count(-left, "Stuff Point")}.`);
  if (poopyPoints > CREATION.mostPoopy)
    notice(
      ["poopyStuffs"],
      `Poopy Stuffs come to ${poopyPoints} points. A new character may take ${CREATION.mostPoopy}.`,
    );
  for (const trait of book.TRAITS)
    if (sheet.traits[trait] > CREATION.cap)
      notice(["traits", trait], `${book.TRAIT_NAMES[trait]} is above the starting cap of ${CREATION.cap}.`);
  for (const [skill, rating] of Object.entries(sheet.skills))
    if (rating > CREATION.cap)
      notice(["skills", skill], `${quote(skill)} is above the starting cap of ${CREATION.cap}.`);
}

export function audit(sheet: RorpsSheet, rules: Rules): Finding[] {
  const { findings, error, notice } = startAudit();
  const { race, ouch, maxOuch } = sheet;
  const pointsOf = lookUpIn(rules.poopyStuffs);
  const known = Object.keys(rules.poopyStuffs);
  if (ouch > maxOuch)
    error(
      ["ouch"],
      `Ouch Points run from 0 to ${maxOuch}, not ${ouch}. Set “max ouch” to allow more.`,
      String(maxOuch),
    );
  for (const [name, points] of Object.entries(sheet.poopyStuffs)) {
    if (findings.length > 20) break;
    const listed = pointsOf(name);
    const meant = listed ? undefined : nearMiss(known, name);
    const path = ["poopyStuffs", name];
    const [, head, number] = /^(.*\S) ([1-5])$/.exec(name) ?? [];
    if (points === 0 && head) error(path, `Put a colon between ${quote(head)} and its points.`, `${head}: ${number}`);
    else if (points === 0 && meant)
      error(path, `${quote(name)} is not a Poopy Stuff. Did you mean ${quote(meant)}?`, meant);
    else if (points === 0)
      error(path, `${quote(name)} is not in the book, so it needs its points, as in ${quote(`${name}: 2`)}.`);
    else if (meant) notice(path, `${quote(name)} counts as a Poopy Stuff of its own, not as ${quote(meant)}.`);
    else if (listed && listed !== points)
      notice(path, `${quote(name)} is usually worth ${listed}. Here it counts as ${points}.`);
  }
  for (const [name, kind] of Object.entries(sheet.stuff)) {
    const [, thing, tail = ""] = (kind === null && /^(.*\S) (?:\(|[-–—=] )([^()]+)\)?$/.exec(name)) || [];
    const meant = thing && findName(book.STUFF_KINDS, tail);
    if (meant)
      notice(["stuff", name], `${quote(name)} counts as loot. Its kind goes after a colon.`, `${thing}: ${meant}`);
  }
  if (race && !sheet.specialAbility) {
    const meant = nearMiss(Object.keys(rules.races), race);
    notice(
      ["race"],
      `${quote(race)} is not a known race. ${meant ? `Did you mean ${quote(meant)}?` : "Give it a “special ability”."}`,
      meant,
    );
  }
  if (inCreation(sheet)) auditCreation(sheet, notice);
  return findings;
}

export function health({ ouch, maxOuch, oddity, conditions }: RorpsSheet): Health {
  const down = oddity === 0 ? "exploded" : ouch === 0 ? "dead" : findName(conditions, KNOCKED_OUT) && KNOCKED_OUT;
  return { share: ouch / maxOuch, down, plea: down === "dead" ? "Everybody clap!" : undefined };
}

export const featureOf = (sheet: RorpsSheet, trait: book.Trait): string =>
  sheet.features[trait] ?? featureAt(trait, sheet.traits[trait]);

/** The half of a skill's name that says what it really is. */
export const realName = (skill: string): string => halvesOf(skill).at(-1) ?? skill;

export const skillSpellings = (sheet: RorpsSheet): string[] =>
  Object.keys(sheet.skills).flatMap((skill) => [skill, ...(halvesOf(skill) as string[])]);

/** The best skill that any of these names fits, by its whole name or either half, as typed or as shown. */
export function bestSkill(sheet: RorpsSheet, names: string[]): [string, number] | undefined {
  if (names.length === 0) return undefined;
  const wanted = new Set(names.map(fold));
  const fits = Object.entries(sheet.skills).filter(([skill]) =>
    [skill, ...halvesOf(skill)].some((part = "") => wanted.has(fold(part)) || wanted.has(fold(publicWords(part)))),
  );
  return fits.sort((a, b) => b[1] - a[1])[0];
}

export const summaryRows = (sheet: RorpsSheet): Record<string, string[]> => ({
  Traits: book.TRAITS.map((trait) => `${book.TRAIT_NAMES[trait]} ${sheet.traits[trait]} (${featureOf(sheet, trait)})`),
  "Ouch Points": [`${sheet.ouch} of ${sheet.maxOuch}`],
  "Oddity Points": [`${sheet.oddity} of ${book.FULL_ODDITY}`],
  "Special ability": sheet.specialAbility ? [sheet.specialAbility] : [],
  Skills: Object.entries(sheet.skills).map(([skill, rating]) => `${skill} ${rating}`),
  "Poopy Stuffs": Object.entries(sheet.poopyStuffs).map(([name, points]) => `${name} ${points}`),
  Stuff: Object.entries(sheet.stuff).map(([name, kind]) => (kind ? `${name} (${kind})` : name)),
  Yen: [String(sheet.yen)],
  "Stuff Points": sheet.stuffPoints === undefined ? [] : [String(sheet.stuffPoints)],
});

export const markdown = (sheet: RorpsSheet): string =>
  sheetMarkdown(sheet, [sheet.race, sheet.concept], summaryRows(sheet));
