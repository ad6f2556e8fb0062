import { Refusal } from "../../../index/refusal";
import type { VaultReader } from "../../../index/vault-reader";
import { count, numeral, signed, term } from "../../../markdown/line";
import { hasLapsed, LAPSED } from "../../../play/consequences/dues/lapsing";
import type { Throw } from "../../../play/dice/dice-cup";
import { successWord } from "../../../play/log/log-entries";
import type { Adjustment, RollSettings } from "../../../play/rolls/adjustment";
import type { Twist } from "../../../play/rolls/headline";
import {
  downOf,
  downWarning,
  outcomeOf,
  type Outcomes,
  outcomeText,
  type Roll,
  versus,
} from "../../../play/rolls/roll";
import type { Action, Result, ShownDie, Transaction } from "../../../play/transactions/transaction";
import { capitalise } from "../../../text/names";
import { own, sum } from "../../../text/values";
import { doubles, meets, rollChance, rollTotal, winChance } from "../rules/roll";
import { type Rating, ratingNames, ratingOf } from "../sheets/sheet";
import { setBeans } from "../sheets/vitals";
import type { TmcrpsCharacter } from "../types";
import { contestEntry, type ContestEntry, type LoggedSide, sideName, type Working } from "./log-entries";

/** One side of a roll. */
export interface Effort {
  hero?: TmcrpsCharacter;
  rating: Rating;
  /** Each with its label in the sum. */
  modifiers: [number, string][];
}

export interface Contest extends Outcomes {
  name?: string;
  actor: Effort;
  against?: Effort;
  difficulty?: number;
  /** What a missile's difficulty is made of, such as " (range: long)". */
  shot?: string;
  /** Makes it an attack. `land` deals a hit's damage, and returns how to take that back. */
  attack?: { target: TmcrpsCharacter; weapon: string; land(transaction: Transaction, margin: number): Action };
}

const modifiersFor = (bonus = 0): Effort["modifiers"] => (bonus ? [[bonus, ""]] : []);

export const effortOf = (hero: TmcrpsCharacter, rating: string, bonus?: number): Effort => ({
  hero,
  rating: ratingOf(hero.sheet, rating),
  modifiers: modifiersFor(bonus),
});

export const bareEffort = (score: number, bonus?: number): Effort => ({
  rating: { name: signed(score), score, kind: "stat", knownFor: false },
  modifiers: modifiersFor(bonus),
});

const bonusOf = ({ modifiers }: Effort): number => sum(modifiers.map(([value]) => value));

const scoreOf = (effort: Effort): number => effort.rating.score + bonusOf(effort);

const modifiersText = ({ modifiers }: Effort): string => modifiers.map(([value, label]) => term(value, label)).join("");

export const ratingLabel = ({ name, kind }: Rating): string => (kind === "unlisted" ? `${name} (unlisted)` : name);

export function chanceOf({ actor, against, difficulty }: Contest): number | null {
  if (against) return winChance(scoreOf(actor), scoreOf(against), difficulty);
  return difficulty === undefined ? null : rollChance(scoreOf(actor), difficulty);
}

interface Rolled {
  total: number;
  working: Working;
  /** What doubles bring, as a sentence to add. */
  twist: string;
  twists: Twist[];
  dice: ShownDie[];
}

export function rolled(effort: Effort, [positive = 1, negative = 1]: number[], whose = ""): Rolled {
  const { hero, rating } = effort;
  const total = rollTotal(positive, negative, scoreOf(effort));
  const terms = term(rating.score) + modifiersText(effort);
  const twists = {
    bad: `Double 1${whose}: something bad happens`,
    good: `Double 6${whose}: something good happens`,
    nifty: `Nifty${whose}: ${own(hero?.sheet.nifties, String(positive)) ?? `none is written for double ${positive}, so make one up`}`,
  };
  const twist = doubles(positive, negative, rating.knownFor);
  return {
    total,
    working: { positive, negative, sum: numeral(positive - negative) + terms, total },
    twist: twist ? `. ${twists[twist]}` : "",
    twists: twist ? [{ text: twists[twist], isGood: twist !== "bad" }] : [],
    dice: [
      { face: positive, look: "positive" },
      { face: negative, look: "negative" },
    ],
  };
}

/** Each side's two dice, which may have come from different places. */
type Throws = Record<"actor" | "against", Throw>;

function throwFor(transaction: Transaction, { against }: Contest): Throws {
  const { faces, called } = transaction.dice.throwPairs(against ? 2 : 1);
  return { actor: { faces: faces.slice(0, 2), called }, against: { faces: faces.slice(2), called } };
}

/** A roll that has been made, with all that a Bean needs to change it. */
interface Settled {
  contest: Contest;
  throws: Throws;
  totals: number[];
  result: Result;
  /** Takes back the damage of a hit. */
  takeBack?: Action;
}

/** The same ratings and modifiers, under the names that their characters now have. */
function resumed(vault: VaultReader, contest: Contest): Contest {
  const { actor, against, attack } = contest;
  const again = (effort: Effort): Effort => ({ ...effort, hero: effort.hero?.again(vault) });
  return {
    ...contest,
    actor: again(actor),
    against: against && again(against),
    attack: attack && { ...attack, target: attack.target.again(vault) },
  };
}

/** Pays for a bonus on the same dice, or with none for new dice, and settles the roll again. */
function changeRoll(
  transaction: Transaction,
  settled: Settled,
  side: keyof Throws,
  spend: { name: string; cost: number; bonus: number },
): void {
  const { result, throws } = settled;
  const { name, cost, bonus } = spend;
  if (result.withdrawn) throw new Refusal("That roll has been undone or changed, so no Bean was spent on it.");
  if (hasLapsed(transaction, result)) throw new Refusal(LAPSED);
  const contest = resumed(transaction, settled.contest);
  const effort = contest[side];
  if (!effort?.hero) return;
  transaction.memory.push({ make: () => (result.withdrawn = true), unmake: () => (result.withdrawn = false) });
  setBeans(transaction, effort.hero, (beans) => beans - cost, name, settled.totals);
  settled.takeBack?.(transaction);
  if (bonus)
    settle(transaction, { ...contest, [side]: { ...effort, modifiers: [...effort.modifiers, [bonus, name]] } }, throws);
  else settle(transaction, contest, { ...throws, [side]: transaction.dice.throwPairs(1) });
}

/** Bean spends that change a result, for each side that has the Beans. In an attack, only the side that lost needs them. */
function beanFollowUps(transaction: Transaction, settled: Settled): Result["followUps"] {
  const { contest, takeBack } = settled;
  const sides = contest.attack ? ([takeBack ? "against" : "actor"] as const) : (["actor", "against"] as const);
  return sides.flatMap((side) => {
    const hero = contest[side]?.hero?.again(transaction);
    if (!hero) return [];
    return Object.entries(hero.rules.beanSpends).flatMap(([name, { cost, effect = "" }]) => {
      const bonus = effect.startsWith("+") ? Number(effect) : 0;
      if (cost > hero.sheet.beans || (!bonus && effect !== "reroll")) return [];
      return {
        label: `${name}: ${effect} for ${count(cost, "Bean")}${side === "against" ? ` (${hero.name})` : ""}`,
        action: (later: Transaction) => changeRoll(later, settled, side, { name, cost, bonus }),
      };
    });
  });
}

function verdictOf({ actor, against, difficulty, attack, success }: ContestEntry): string | undefined {
  if (success === null) return undefined;
  if (attack) return success ? "Hit" : "Miss";
  if (!against) return success ? capitalise(successWord(actor.down)) : "Failure";
  const winner = actor.total > against.total ? actor : against;
  const verdict = actor.total === against.total ? "Tie" : `${sideName(winner.who, winner === against)} wins`;
  const fallsShort = difficulty !== undefined && !meets(winner.total, difficulty);
  return fallsShort ? `${verdict}, but both fail` : verdict;
}

export function settle(transaction: Transaction, contest: Contest, throws = throwFor(transaction, contest)): void {
  const { actor, against, difficulty, attack } = contest;
  const side = (effort: Effort, { faces, called }: Throw): Rolled & LoggedSide => ({
    ...rolled(effort, faces, against ? ` for ${sideName(effort.hero?.name, effort === against)}` : ""),
    called,
    who: effort.hero?.name,
    rating: ratingLabel(effort.rating),
    // A fight has its own rules for who may roll.
    down: attack ? undefined : downOf(effort.hero),
  });
  const mine = side(actor, throws.actor);
  const theirs = against && side(against, throws.against);
  const met = difficulty === undefined ? null : meets(mine.total, difficulty);
  const success = theirs ? mine.total > theirs.total && met !== false : met;
  const entry: ContestEntry = {
    actor: mine,
    against: theirs,
    difficulty,
    attack: attack && { target: attack.target.name, weapon: attack.weapon },
    success,
  };
  const result: Result = {
    line: contestEntry({ ...entry, title: contest.name, outcome: outcomeText(contest, success) }),
    bareLine: contestEntry(entry),
    headline: {
      verdict: verdictOf(entry),
      outcome: outcomeOf(contest, success),
      twists: [...mine.twists, ...(theirs?.twists ?? [])],
      opposing: theirs?.total,
    },
    roller: actor.hero,
    opponent: attack?.target ?? against?.hero,
    dice: [...mine.dice, ...(theirs?.dice ?? [])],
    total: mine.total,
    success,
  };
  transaction.show(result);
  const takeBack = success ? attack?.land(transaction, mine.total - (theirs?.total ?? difficulty ?? 0)) : undefined;
  const totals = theirs ? [mine.total, theirs.total] : [mine.total];
  result.followUps = beanFollowUps(transaction, { contest, throws, totals, result, takeBack });
}

function refreshed(vault: VaultReader, effort: Effort): Effort {
  const hero = effort.hero?.again(vault);
  return hero ? { ...effort, hero, rating: ratingOf(hero.sheet, effort.rating.name) } : effort;
}

/** A roll takes one rating, so each of the others is a toggle that takes its place. */
function settingsOf({ actor, difficulty }: Contest): RollSettings {
  const { hero, rating } = actor;
  const ratings = hero ? ratingNames(hero.sheet).map((name) => ratingOf(hero.sheet, name)) : [];
  return {
    toggles: ratings.map(({ name, score }) => ({
      id: name,
      name,
      worth: score,
      isOn: name === rating.name,
      isExclusive: true,
    })),
    bonus: bonusOf(actor),
    target: difficulty,
  };
}

function adjusted(contest: Contest, { switched, bonus, target }: Adjustment): Contest {
  const [instead] = Object.keys(switched);
  const { hero, rating } = contest.actor;
  const actor = {
    hero,
    rating: hero && instead ? ratingOf(hero.sheet, instead) : rating,
    modifiers: modifiersFor(bonus),
  };
  return { ...contest, actor, difficulty: target, shot: target === contest.difficulty ? contest.shot : "" };
}

export function contestRoll(contest: Contest): Roll {
  const { actor, against, difficulty, shot = "" } = contest;
  const side = (effort: Effort): string =>
    (effort.hero ? `${effort.hero.name} rolls ` : "") + ratingLabel(effort.rating);
  const mine = scoreOf(actor);
  const meeting = against && difficulty !== undefined ? `, difficulty ${numeral(difficulty)}` : "";
  const warning = downWarning(actor.hero, against?.hero);
  return {
    warning,
    title: side(actor) + (against ? ` vs ${side(against)}` : versus(difficulty)) + shot,
    detail: `${actor.rating.kind === "unlisted" ? "unlisted, " : ""}${signed(mine)}${against ? ` against ${signed(scoreOf(against))}` : ""}${meeting}${warning ? `, but ${warning}` : ""}`,
    modifiers: [
      modifiersText(actor),
      against?.modifiers.length && `${modifiersText(against)} for ${sideName(against.hero?.name, true)}`,
    ]
      .filter(Boolean)
      .join(",")
      .trim(),
    exampleDice: against ? "4 1 2 5" : "+4 -1",
    rollers: [actor, against].flatMap((each) => (each ? { character: each.hero, uses: [each.rating.name] } : [])),
    chance: chanceOf(contest),
    adjustable: {
      settings: () => settingsOf(contest),
      adjusted: (adjustment) => contestRoll(adjusted(contest, adjustment)),
    },
    perform: (transaction) =>
      settle(transaction, {
        ...contest,
        actor: refreshed(transaction, actor),
        against: against && refreshed(transaction, against),
      }),
  };
}
