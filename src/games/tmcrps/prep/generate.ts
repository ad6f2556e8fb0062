import { type Die, pickOne } from "../../../play/dice/dice";
import { pickSome, spread } from "../../../play/prep/generate";
import { halvesOf } from "../../../schema/blocks/skill-name";
import { pointsSpent, skillCap, USUAL_BUDGET } from "../rules/points";
import { MAX_RATING, NIFTY_FACES, type WeaponSize } from "../rules/tables";
import type { Rules, Written } from "../types";
import * as words from "./words";

/** Points for each strength of NPC. */
const NPC_POINTS = [3, 10, 20, 35];

export function generate(die: Die, rules: Rules, name: string, strength?: number): Written {
  const { costs } = rules;
  const npc = strength !== undefined;
  const budget = npc ? (NPC_POINTS[strength - 1] ?? 0) : (rules.budget ?? USUAL_BUDGET);
  const gifts = costs.gift * 2 < budget ? [pickOne(die, words.GIFTS)] : [];
  const left = (stats: number[]): number => budget - pointsSpent(stats, [], gifts.length, costs);

  const [strong = "", weak = ""] = pickSome(
    die,
    Object.keys(words.SKILLS).filter((stat) => stat !== "Dexterity" && stat !== "Meat"),
    2,
  );
  const stats: Record<string, number> = { Dexterity: 0, Meat: 0, [strong]: 0 };
  // One level is paid for by the weakness, and about half of the points go on the rest.
  spread(die, stats, 1 + Math.min(11, Math.floor(left([]) / 2 / Math.max(1, costs.stat))), () => MAX_RATING - 1);
  stats[weak] = -2;
  if (strength === 1) stats.Meat = -2;

  const size = pickOne(die, Object.keys(words.WEAPONS) as WeaponSize[]);
  const weapon = pickOne(die, words.WEAPONS[size]);
  const points = Math.min(60, Math.floor(left(Object.values(stats)) / Math.max(1, costs.skill)));
  const others = ["Dexterity", "Meat", strong].flatMap((stat) =>
    (words.SKILLS[stat] ?? []).map((skill) => `${skill} / ${stat}`),
  );
  const names = [`${weapon} / Dexterity`, ...pickSome(die, others, Math.ceil(points / 2))].slice(
    0,
    Math.max(1, points),
  );
  const skills = Object.fromEntries(names.map((skill) => [skill, Math.min(1, points)]));
  spread(die, skills, points - names.length, (skill) => skillCap(stats[halvesOf(skill)[1] ?? ""]));
  // Strength has to show in a fight, wherever the points fell.
  if (npc) {
    skills[`${weapon} / Dexterity`] = strength - 1;
    stats.Dexterity = Math.max(stats.Dexterity ?? 0, strength - 2);
  }

  const nifties = pickSome(die, words.NIFTIES, NIFTY_FACES.length);
  const written: Written = {
    name,
    concept: `${pickOne(die, words.MOODS)} ${pickOne(die, words.CALLINGS)}`,
    stats,
    skills,
    gifts: gifts.length > 0 ? gifts : undefined,
    weapons: { [weapon]: size },
  };
  if (npc) return { ...written, npc, view: "compact" };
  const knownFor = halvesOf(pickOne(die, Object.keys(skills)))[0];
  return {
    ...written,
    budget,
    knownFor,
    nifties: Object.fromEntries(NIFTY_FACES.map((face, i) => [face, nifties[i] ?? ""])),
  };
}
