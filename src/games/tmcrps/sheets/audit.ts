/** What is amiss on a sheet, above all a name that would silently count as an unlisted 0. */
import { count, signed } from "../../../markdown/line";
import { type Audit, startAudit } from "../../../schema/audit";
import type { Finding } from "../../../schema/read-block";
import { parseWhole } from "../../../schema/scalar-fields";
import { writeText } from "../../../schema/write-block";
import { findName, fold, lookUpIn, nearMiss, quote, sameName } from "../../../text/names";
import type { Rules, TmcrpsSheet } from "../types";
import { CAPACITY, likelyRating, ratingOf, skillsOf, spentOn } from "./sheet";

/** Each guess looks through the whole sheet, so only this many are made for one list. */
const MOST_GUESSES = 50;

function reportSlip({ error }: Audit, path: string[], typed: string, meant: string): void {
  error(path, `${quote(typed)} is not on this sheet. Did you mean ${quote(meant)}?`, writeText(meant, true));
}

/** A statistic that the rules look for by name, and that the sheet has only under a misspelling. */
function auditSpelling(sheet: TmcrpsSheet, wanted: string, use: string, { notice }: Audit): void {
  const stats = Object.keys(sheet.stats);
  const typed = ratingOf(sheet, wanted).kind === "unlisted" && nearMiss(stats, wanted);
  if (!typed) return;
  const message = `${quote(typed)} is not ${quote(wanted)}, so ${use} uses an unlisted 0.`;
  notice(["stats", typed], message, writeText(wanted, true), true);
}

function auditCapacity(sheet: TmcrpsSheet, audit: Audit): void {
  const { damageCapacity } = sheet;
  const [path, stats] = [["damageCapacity"], Object.keys(sheet.stats)];
  if (findName(stats, damageCapacity)) return;
  if (parseWhole(damageCapacity) !== undefined)
    return audit.error(path, "“damage capacity” names a statistic, such as Meat. Put the rating itself under “stats”.");
  if (damageCapacity === CAPACITY) {
    for (const name of [CAPACITY, "Meat"]) auditSpelling(sheet, name, "damage", audit);
    const skill = skillsOf(sheet).find(({ name }) => findName([CAPACITY, "Meat"], name));
    if (skill) audit.notice(["skills", skill.key], `${quote(skill.name)} takes damage only if it is under “stats”.`);
    return;
  }
  const meant = nearMiss(stats, damageCapacity);
  if (meant) reportSlip(audit, path, damageCapacity, meant);
  else audit.notice(path, `${quote(damageCapacity)} is not a statistic on this sheet, so Damage Capacity is 0.`);
}

function auditKnownFor(sheet: TmcrpsSheet, audit: Audit): void {
  const { knownFor } = sheet;
  if (!knownFor) {
    if (Object.keys(sheet.nifties).length > 0)
      audit.notice(["nifties"], "Nifties never come up without a skill to be “known for”.");
    return;
  }
  const { kind } = ratingOf(sheet, knownFor);
  if (kind === "skill") return;
  const skills = skillsOf(sheet).map((skill) => skill.name);
  const meant = nearMiss(skills, knownFor);
  if (meant) reportSlip(audit, ["knownFor"], knownFor, meant);
  else if (kind === "stat")
    audit.notice(["knownFor"], `${quote(knownFor)} is a statistic, and Nifties come only from a skill.`);
  else
    audit.notice(["knownFor"], `${quote(knownFor)} is not a skill on this sheet, so no listed skill brings a Nifty.`);
}

function auditSkills(sheet: TmcrpsSheet, { error, notice }: Audit): void {
  const stats = Object.keys(sheet.stats);
  const listed = new Set(stats.map(fold));
  let guesses = 0;
  for (const { key, name, score, stat, cap } of skillsOf(sheet)) {
    const path = ["skills", key];
    if (listed.has(fold(name))) error(path, `${quote(name)} is both a statistic and a skill. Rename one.`);
    const isUnlisted = stat !== undefined && !listed.has(fold(stat));
    const meant = isUnlisted && guesses++ < MOST_GUESSES && nearMiss(stats, stat);
    if (meant) {
      const message = `${quote(stat)} is not on this sheet. Did you mean ${quote(meant)}?`;
      notice(path, message, writeText(`${name} / ${meant}`, true), true);
    } else if (score > cap && !sheet.npc)
      notice(
        path,
        `${quote(name)} is above its cap of ${signed(cap)}, from ${stat}${isUnlisted ? ", which is unlisted" : ""}.`,
      );
  }
}

function auditWeapons(sheet: TmcrpsSheet, rules: Rules, audit: Audit): void {
  const listedWeapon = lookUpIn(rules.weapons);
  let guesses = 0;
  for (const [name, { damage, skill }] of Object.entries(sheet.weapons)) {
    const path = ["weapons", name];
    if (damage === undefined)
      audit.notice(path, `${quote(name)} has no damage yet. Give it a size, or list it in a rules block.`);
    if (ratingOf(sheet, skill).kind !== "unlisted" || guesses++ >= MOST_GUESSES) continue;
    const meant = likelyRating(sheet, skill);
    const unlisted = `${quote(name)} uses ${quote(skill)}, which is unlisted`;
    if (meant && skill !== name && nearMiss([meant], skill)) reportSlip(audit, [...path, "skill"], skill, meant);
    else if (meant) audit.notice(path, `${unlisted}. If you meant ${quote(meant)}, give that as its “skill”.`);
    else if (!sameName(skill, name) && !listedWeapon(name)) audit.notice(path, `${unlisted}, and so counts as 0.`);
  }
}

export function audit(sheet: TmcrpsSheet, rules: Rules): Finding[] {
  const audit = startAudit();
  auditCapacity(sheet, audit);
  auditSpelling(sheet, rules.initiativeStat, "initiative", audit);
  auditKnownFor(sheet, audit);
  auditSkills(sheet, audit);
  auditWeapons(sheet, rules, audit);
  const over = spentOn(sheet, rules) - (sheet.budget ?? Infinity);
  if (over > 0 && !sheet.npc) audit.notice(["budget"], `Over budget by ${count(over, "point")}.`);
  return audit.findings;
}
