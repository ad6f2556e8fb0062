import { bold, count, line, type Line, numeral, signed, term } from "../markdown/line";
import { own, sum } from "../markdown/plain";
import { percent } from "../play/dice";
import { type Outcomes, outcomeText, type Result, type Roll, type ShownDie, versus } from "../play/roll";
import type { Throw } from "../play/dice-cup";
import type { Action, Step } from "../play/step";
import type { World } from "../play/world";
import { doubles, meets, rollChance, rollTotal, winChance } from "./rules/roll";
import { type Rating, ratingOf } from "./sheet";
import type { Hero } from "./types";
import { setBeans } from "./vitals";

/** One side of a roll. */
export interface Effort {
  hero?: Hero;
  rating: Rating;
  /** Each with its label in the sum. */
  modifiers: [number, string][];
}

export interface Contest extends Outcomes {
  name?: string;
  actor: Effort;
  against?: Effort;
  difficulty?: number;
  /** Makes it an attack. `land` deals a hit's damage, and returns how to take that back. */
  attack?: { target: Hero; weapon: string; land(step: Step, margin: number): Action };
}

const modifiersFor = (bonus = 0): Effort["modifiers"] => (bonus ? [[bonus, ""]] : []);

export const effortOf = (hero: Hero, rating: string, bonus?: number): Effort => ({
  hero,
  rating: ratingOf(hero.sheet, rating),
  modifiers: modifiersFor(bonus),
});

export const bareEffort = (score: number, bonus?: number): Effort => ({
  rating: { name: signed(score), score, kind: "stat", knownFor: false },
  modifiers: modifiersFor(bonus),
});

const scoreOf = ({ rating, modifiers }: Effort): number => rating.score + sum(modifiers.map(([value]) => value));

export const ratingLabel = ({ name, kind }: Rating): string => (kind === "unlisted" ? `${name} (unlisted)` : name);

export function chanceOf({ actor, against, difficulty }: Contest): number | null {
  if (against) return winChance(scoreOf(actor), scoreOf(against));
  return difficulty === undefined ? null : rollChance(scoreOf(actor), difficulty);
}

interface Rolled {
  total: number;
  working: string;
  /** What doubles bring, as a sentence to add. */
  twist: string;
  dice: ShownDie[];
}

export function rolled(effort: Effort, [positive = 1, negative = 1]: number[], called: string, whose = ""): Rolled {
  const { hero, rating, modifiers } = effort;
  const total = rollTotal(positive, negative, scoreOf(effort));
  const terms = term(rating.score) + modifiers.map(([value, label]) => term(value, label)).join("");
  const twists = {
    bad: `Double 1${whose}: something bad happens`,
    good: `Double 6${whose}: something good happens`,
    nifty: `Nifty${whose}: ${own(hero?.sheet.nifties, String(positive)) ?? `none is written for double ${positive}, so make one up`}`,
  };
  const twist = doubles(positive, negative, rating.knownFor);
  return {
    total,
    working: `${called} +${positive}, −${negative} → ${numeral(positive - negative)}${terms} = ${numeral(total)}`,
    twist: twist ? `. ${twists[twist]}` : "",
    dice: [
      { face: positive, look: "positive" },
      { face: negative, look: "negative" },
    ],
  };
}

const nameOf = (effort: Effort): string => effort.hero?.name ?? effort.rating.name;

function heading({ actor, against, difficulty, attack }: Contest): Line {
  const label = ratingLabel(actor.rating);
  const using = attack?.weapon === label ? label : `${attack?.weapon}, using ${label},`;
  const start = actor.hero
    ? line`${bold(actor.hero.name)} ${attack ? line`attacks ${bold(attack.target.name)} with ${using}` : `rolls ${label}`}`
    : `Rolled ${label}`;
  if (!against) return line`${start}${versus(difficulty)}`;
  return line`${start} vs ${against.hero && !attack ? line`${bold(against.hero.name)}'s ` : ""}${ratingLabel(against.rating)}`;
}

/** Bean spends that change a result, for each side that has the Beans. In an attack, only the side that lost needs them. */
function beanFollowUps(step: Step, contest: Contest, thrown: Throw, takeBack?: Action): Result["followUps"] {
  const sides = contest.attack ? ([takeBack ? "against" : "actor"] as const) : (["actor", "against"] as const);
  return sides.flatMap((side) => {
    const effort = contest[side];
    const hero = effort?.hero?.again(step);
    if (!effort || !hero) return [];
    return Object.entries(hero.rules.beanSpends).flatMap(([name, { cost, effect = "" }]) => {
      const bonus = effect.startsWith("+") ? Number(effect) : 0;
      if (cost > hero.sheet.beans || (!bonus && effect !== "reroll")) return [];
      const action: Action = (later) => {
        setBeans(later, hero, (beans) => beans - cost, name);
        takeBack?.(later);
        if (bonus)
          return settle(
            later,
            { ...contest, [side]: { ...effort, modifiers: [...effort.modifiers, [bonus, name]] } },
            thrown,
          );
        const again = later.dice.throwPairs(1);
        const faces =
          side === "actor" ? [...again.faces, ...thrown.faces.slice(2)] : [...thrown.faces.slice(0, 2), ...again.faces];
        settle(later, contest, { ...again, faces });
      };
      return [
        {
          label: `${name}: ${effect} for ${count(cost, "Bean")}${side === "against" ? ` (${hero.name})` : ""}`,
          action,
        },
      ];
    });
  });
}

export function settle(step: Step, contest: Contest, thrown = step.dice.throwPairs(contest.against ? 2 : 1)): void {
  const { actor, against, difficulty, attack } = contest;
  const mine = rolled(actor, thrown.faces, thrown.called, against ? ` for ${nameOf(actor)}` : "");
  const theirs = against && rolled(against, thrown.faces.slice(2), thrown.called, ` for ${nameOf(against)}`);
  const toBeat = theirs?.total ?? difficulty;
  const margin = mine.total - (toBeat ?? 0);
  const success = toBeat === undefined ? null : theirs ? margin > 0 : meets(mine.total, toBeat);
  const by = ` by ${Math.abs(margin)}`;
  let verdict: Line = [];
  let outcome = success;
  if (attack) verdict = line`, ${bold(success ? "hit" : "miss")}${theirs && margin === 0 ? " on a tie" : by}`;
  else if (against && theirs) {
    verdict =
      margin === 0 ? line`, ${bold("tie")}` : line`, ${bold(`${nameOf(margin > 0 ? actor : against)} wins`)}${by}`;
    if (difficulty !== undefined) {
      const fate = (effort: Effort, total: number): string =>
        `${nameOf(effort)} ${meets(total, difficulty) ? "succeeds" : "fails"}`;
      verdict = line`${verdict}. Difficulty ${numeral(difficulty)}: ${fate(actor, mine.total)}, ${fate(against, theirs.total)}`;
      outcome &&= meets(mine.total, difficulty);
    }
  } else if (success !== null) verdict = line`, ${bold(success ? "success" : "failure")}${by}`;
  const working = mine.working + (theirs ? ` against ${theirs.working}` : "");
  const told = (title = ""): Line =>
    line`${heading(contest)}: ${working}${verdict}${title && ` (${title})`}${mine.twist}${theirs?.twist ?? ""}`;
  const result: Result = {
    line: line`${told(contest.name)}${outcomeText(contest, outcome)}`,
    bareLine: told(),
    roller: actor.hero,
    opponent: attack?.target ?? against?.hero,
    dice: [...mine.dice, ...(theirs?.dice ?? [])],
    total: mine.total,
    success,
  };
  step.show(result);
  result.followUps = beanFollowUps(step, contest, thrown, success ? attack?.land(step, margin) : undefined);
}

function refreshed(world: World, effort: Effort): Effort {
  const hero = effort.hero?.again(world);
  return hero ? { ...effort, hero, rating: ratingOf(hero.sheet, effort.rating.name) } : effort;
}

export function contestRoll(contest: Contest): Roll {
  const { actor, against, difficulty } = contest;
  const side = (effort: Effort): string =>
    (effort.hero ? `${effort.hero.name} rolls ` : "") + ratingLabel(effort.rating);
  const mine = scoreOf(actor);
  const meeting =
    against && difficulty !== undefined
      ? `: ${percent(winChance(mine, scoreOf(against)))} to win, ${percent(rollChance(mine, difficulty))} to meet difficulty ${numeral(difficulty)}, ${percent(winChance(mine, scoreOf(against), difficulty))} for both`
      : "";
  return {
    title: side(actor) + (against ? ` vs ${side(against)}` : versus(difficulty)),
    detail: `${actor.rating.kind === "unlisted" ? "unlisted, " : ""}${signed(mine)}${against ? ` against ${signed(scoreOf(against))}` : ""}${meeting}`,
    chance: chanceOf(contest),
    perform: (step) =>
      settle(step, { ...contest, actor: refreshed(step, actor), against: against && refreshed(step, against) }),
  };
}
