import { Refusal } from "../../../index/refusal";
import { count, term } from "../../../markdown/line";
import { successWord } from "../../../play/log/log-entries";
import { downOf, downWarning, type Outcomes, outcomeOf, type Roll, versus } from "../../../play/rolls/roll";
import type { CharacterRef } from "../../../play/sheets/character";
import type { ShownDie, Transaction } from "../../../play/transactions/transaction";
import { capitalise, findName } from "../../../text/names";
import { sum } from "../../../text/values";
import {
  adjustCheckNumber,
  checkChance,
  dicePool,
  failsAutomatically,
  resolveCheck,
  spendAddsDie,
} from "../rules/check";
import { type Trait, TRAIT_NAMES } from "../rules/tables";
import { bestSkill, realName } from "../sheets/sheet";
import { setOddity } from "../sheets/vitals";
import type { Rorps, RorpsCharacter, RorpsSheet } from "../types";
import { switchedChoices, togglesOf } from "./adjust";
import { type Choices, SPECIAL_ABILITY_TERM } from "./choices";
import { checkEntry } from "./log-entries";

export interface Check extends Choices, Outcomes {
  name?: string;
  trait?: Trait;
  /** Dice for a roll with no character. */
  pool?: number;
  action?: number;
  bonus?: number;
  check?: number;
}

interface Plan {
  dice: number;
  spends: boolean;
  bonus: number;
  /** The bonus spelled out. */
  terms: string;
  /** The skill and Poopy Stuffs that count. */
  uses: string[];
  checkNumber?: number;
  /** Why the roll cannot be made. */
  barred?: string;
}

export function planCheck(sheet: RorpsSheet | undefined, check: Check): Plan {
  const terms: [number, string][] = [];
  let [dice, spends] = [check.pool ?? 1, false];
  let barred: string | undefined;
  if (sheet && check.trait) {
    const rating = sheet.traits[check.trait];
    spends = check.spend === true && spendAddsDie(rating, sheet.oddity);
    dice = dicePool(rating, sheet.oddity, spends);
    const skill = bestSkill(sheet, check.skill ?? []);
    if (skill) terms.push([skill[1], realName(skill[0])]);
    for (const [name, points] of Object.entries(sheet.poopyStuffs))
      if (findName(check.poopyStuffs ?? [], name)) terms.push([-points, name]);
    const actions = sheet.traits.bowelControl;
    if ((check.action ?? 1) > actions)
      barred = `Bowel Control ${actions} allows ${sheet.name} only ${count(actions, "action")} a turn.`;
    if (dice === 0) barred = `${sheet.name} has exploded, and has no dice to roll.`;
  }
  if (check.bonus) terms.push([check.bonus, ""]);
  return {
    dice,
    spends,
    barred,
    bonus: sum(terms.map(([value]) => value)),
    terms: terms.map(([value, label]) => term(value, label)).join(""),
    uses: terms.flatMap(([, label]) => label || []),
    checkNumber:
      check.check === undefined ? undefined : adjustCheckNumber(check.check, check.specialAbility, check.action),
  };
}

export const chanceOf = ({ dice, bonus, checkNumber, barred }: Plan): number | null =>
  checkNumber === undefined ? null : barred ? 0 : checkChance(dice, bonus, checkNumber);

const subject = (check: Check, { dice }: Plan): string =>
  check.trait ? TRAIT_NAMES[check.trait] : count(dice, "die", "dice");

interface Wording {
  /** The weapon, or else what stands in place of "Breath". */
  using: string;
  target?: RorpsCharacter;
  success: string;
  failure: string;
}

/** Spends any Oddity, rolls and logs. */
export function makeCheck(
  transaction: Transaction,
  who: CharacterRef<Rorps> | undefined,
  check: Check,
  wording?: Wording,
): { success: boolean | null; spent: boolean } {
  const hero = who?.again(transaction);
  const plan = planCheck(hero?.sheet, check);
  if (plan.barred) throw new Refusal(plan.barred);
  const thrown = transaction.dice.throw(plan.dice);
  const { faces } = thrown;
  // A fight has its own rules for who may roll.
  const down = wording ? undefined : downOf(hero);
  if (hero && plan.spends) setOddity(transaction, hero, (oddity) => oddity - 1, "for an extra die");
  const { highest, total, success } = resolveCheck(faces, plan.bonus, plan.checkNumber);
  const notes = [
    down && !success && `while ${down}`,
    failsAutomatically(highest) && "automatic",
    check.specialAbility && "special ability",
    (check.action ?? 1) > 1 && `action ${check.action}`,
  ];
  const using = wording?.using ?? subject(check, plan);
  const words = wording ?? { success: successWord(down), failure: "failure" };
  const verdict = success === null ? undefined : success ? words.success : words.failure;
  const kept = faces.indexOf(highest);
  const entry = { ...plan, who: hero?.name, target: wording?.target?.name, using, thrown, total, verdict };
  const outcome = outcomeOf(check, success);
  transaction.show({
    line: checkEntry({ ...entry, remarks: [...notes, check.name], outcome }),
    bareLine: checkEntry({ ...entry, remarks: notes }),
    headline: {
      verdict: verdict && capitalise(verdict),
      outcome,
      twists: failsAutomatically(highest) ? [{ text: "Automatic failure", isGood: false }] : [],
    },
    roller: hero,
    opponent: wording?.target,
    dice: faces.map((face, i): ShownDie => ({ face, look: i === kept ? "kept" : "dropped" })),
    total,
    success,
  });
  return { success, spent: plan.spends };
}

/** What changes a check besides the terms of its sum. */
export const extrasOf = ({ specialAbility, action = 1 }: Check, spends = false): string[] => [
  ...(specialAbility ? [SPECIAL_ABILITY_TERM] : []),
  ...(action > 1 ? [`action ${action}`] : []),
  ...(spends ? ["spends 1 Oddity Point"] : []),
];

const EXAMPLE_FACES = [5, 2, 3, 6, 1, 4];

export function checkRoll(hero: RorpsCharacter | undefined, check: Check): Roll {
  const plan = planCheck(hero?.sheet, check);
  const warning = plan.barred ? undefined : downWarning(hero);
  const sheet = hero?.sheet;
  const extras = extrasOf(check, plan.spends);
  const summed = `${count(plan.dice, "die", "dice")}${plan.terms}`;
  return {
    warning,
    barred: plan.barred,
    title: `${hero ? `${hero.name} rolls ` : ""}${subject(check, plan)}${versus(plan.checkNumber)}`,
    detail: plan.barred ?? [summed, ...extras, warning && `but ${warning}`].filter(Boolean).join(", "),
    modifiers: [plan.terms.trim(), ...extras].filter(Boolean).join(", "),
    exampleDice: EXAMPLE_FACES.slice(0, plan.dice).join(" ") + (plan.dice > EXAMPLE_FACES.length ? " …" : ""),
    rollers: [{ character: hero, uses: plan.uses }],
    chance: chanceOf(plan),
    perform: (transaction) => void makeCheck(transaction, hero, check),
    adjustable: {
      settings: () => ({
        toggles: togglesOf(sheet, check, planCheck(sheet, { ...check, spend: true }).spends),
        bonus: check.bonus,
        target: check.check,
      }),
      adjusted: ({ switched, bonus, target }) =>
        checkRoll(hero, { ...check, ...switchedChoices(sheet, check, switched), bonus, check: target }),
    },
  };
}
