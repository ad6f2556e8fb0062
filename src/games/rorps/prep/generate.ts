import { type Die, pickOne } from "../../../play/dice/dice";
import { pickSome, spread } from "../../../play/prep/generate";
import { CREATION, creationBudget, YEN_PER_POINT } from "../rules/points";
import { MAX_RATING, type Traits } from "../rules/tables";
import { complete, offered } from "../sheets/sheet";
import type { Rules, Written } from "../types";
import * as words from "./words";

/** The book's entries that make fun of real people or groups. Typed by hand they still work. */
const NOT_GENERATED =
  /Amish|Janitor|President|Stern|Immigrant|Pimp|Rabbi|Cosmopolitan|Boyardee|Yuppie|Refugee|Midget|Prosthetic|Barker|Hanson|Cross Eyes|Bow Legged|Malformed|Left Handed|Uncontrollable|Belly|Rear End|Fetish|Addiction|TSRO|Adam/;

/** Trait points, skill points and Ouch Points for each strength of NPC. */
const NPC_POINTS = [
  [6, 3, 4],
  [9, 6, 8],
  [12, 10, 12],
  [15, 14, 20],
];

const kind = (catalogue: Record<string, unknown>, rules: Rules): string[] =>
  Object.keys(offered(catalogue, rules)).filter((name) => !NOT_GENERATED.test(name));

/** The first skill is for fighting, and is at least `lead`. */
function skillsFor(die: Die, total: number, cap: number, lead = 1): Record<string, number> {
  const others = Object.keys(words.SKILL_PATTERNS).filter((real) => !/melee|shooting/.test(real));
  const reals = [pickOne(die, ["melee", "shooting"]), ...pickSome(die, others, Math.floor((total - lead) / 3) || 1)];
  const props = pickSome(die, words.PROPS, reals.length);
  const names = reals.map(
    (real, i) => `${pickOne(die, words.SKILL_PATTERNS[real] ?? []).replace("%", props[i] ?? "")} / ${real}`,
  );
  const skills = Object.fromEntries(names.map((name, i) => [name, i ? 1 : lead]));
  spread(die, skills, total - names.length - lead + 1, () => cap);
  return skills;
}

export function generate(die: Die, rules: Rules, name: string, strength?: number): Written {
  const npc = strength === undefined ? undefined : NPC_POINTS[strength - 1];
  const [traitPoints = CREATION.free, skillPoints = CREATION.free + 2, maxOuch] = npc ?? [];
  const cap = strength === NPC_POINTS.length ? MAX_RATING : CREATION.cap;
  const traits: Traits = { buffness: 1, breath: 1, hairColor: 1, bowelControl: 1 };
  spread(die, traits, traitPoints - 4, () => cap);
  let room = CREATION.mostPoopy;
  const flaws = pickSome(die, kind(rules.poopyStuffs, rules), npc ? 1 : 2).filter((flaw) => {
    const points = rules.poopyStuffs[flaw] ?? 0;
    return points <= room && (room -= points) >= 0;
  });
  const written: Written = {
    name,
    concept: `${pickOne(die, words.MOODS)} ${pickOne(die, words.CALLINGS)}`,
    race: pickSome(die, kind(rules.races, rules), 1)[0],
    traits,
    skills: skillsFor(die, skillPoints, cap, strength),
    poopyStuffs: flaws.length > 0 ? Object.fromEntries(flaws.map((flaw) => [flaw, null])) : undefined,
    stuff: { [pickOne(die, words.WEAPONS)]: pickOne(die, ["small weapon", "weapon", "large weapon"] as const) },
  };
  if (npc) return { ...written, npc: true, view: "compact", maxOuch };
  const [list, itemKind] = pickOne(die, [
    [words.VEHICLES, "vehicle"],
    [words.MINOR_TECH, "minor tech"],
    [words.MAJOR_TECH, "major tech"],
  ] as const);
  written.stuff = { ...written.stuff, [pickOne(die, list)]: itemKind };
  // What is left of the base 10 points is enough for any Stuff, so rerolling one field keeps the rest legal.
  // The character stays in creation, so that edits keep to the budget. What Poopy Stuffs earn is left to spend.
  const { spent } = creationBudget(complete(written, rules));
  return { ...written, yen: (CREATION.stuffPoints - spent) * YEN_PER_POINT };
}
