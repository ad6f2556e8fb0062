/** From a phrase or a roll block to a roll. */
import { attempt, didYouMean, Refusal, Waiting } from "../../../index/refusal";
import type { Scope } from "../../../index/vault-reader";
import { term as termText } from "../../../markdown/line";
import { MAX_DICE } from "../../../play/dice/dice";
import { tooManyDice } from "../../../play/dice/notation";
import type { Game } from "../../../play/game";
import { findDistinct } from "../../../play/log/heroes";
import { wholeParty } from "../../../play/party/party";
import type { PartyCheck, Side, Term, Word } from "../../../play/rolls/contract";
import { protect, whoRolls } from "../../../play/rolls/phrase";
import {
  barredRoll,
  namesApart,
  type OpenRoll,
  playersChoice,
  type Prepared,
  type RatingChoice,
  type Roll,
  type RollBlock,
  versus,
} from "../../../play/rolls/roll";
import { findCharacter } from "../../../play/sheets/character";
import { houseRules } from "../../../play/sheets/house-rules";
import { type Finding, isError } from "../../../schema/read-block";
import { parseWhole } from "../../../schema/scalar-fields";
import { either, findName, nearMiss, quote, sameName, valueNamed } from "../../../text/names";
import { CHECK_NUMBERS, type Trait, TRAIT_NAMES, TRAITS } from "../rules/tables";
import { bestSkill, skillSpellings } from "../sheets/sheet";
import type { Rorps, RorpsCharacter, Rules, WrittenRoll } from "../types";
import { ODDITY_TERM, SPECIAL_ABILITY_TERM } from "./choices";
import { type Check, checkRoll, extrasOf } from "./rolls";

const TRAITS_BY_NAME: Record<string, Trait> = {
  ...Object.fromEntries(TRAITS.map((trait) => [TRAIT_NAMES[trait], trait])),
  "Hair Colour": "hairColor",
};

/** Each check looks through whole sheets, and no roll names this many. */
const MOST_CHECKED = 50;

interface Slip {
  text: string;
  message: string;
  meant?: string;
}

function slip(text: string, complaint: string, known: string[], otherwise = ""): Slip {
  const meant = nearMiss(known, text);
  return {
    text,
    meant,
    message: `${quote(text)} ${complaint}. ${meant ? `Did you mean ${quote(meant)}?` : otherwise}`.trim(),
  };
}

const refuse = (word: Word, { message, meant }: Slip): Refusal =>
  new Refusal(message, didYouMean(word.typed, meant && protect(meant)));

/** A Poopy Stuff that nobody has heard of is a slip, while one that the character merely lacks counts for nothing. */
function poopySlip(text: string, rules: Rules, rollers: RorpsCharacter[]): Slip | undefined {
  const known = [...rollers.map(({ sheet }) => sheet), rules].flatMap(({ poopyStuffs }) => Object.keys(poopyStuffs));
  return findName(known, text) ? undefined : slip(text, "is not a Poopy Stuff", known);
}

const anyHas = (rollers: RorpsCharacter[], skill: string): boolean =>
  rollers.some(({ sheet }) => bestSkill(sheet, [skill]));

/** A skill that none of the rollers has would be a silent 0. */
function skillSlip(text: string, rollers: RorpsCharacter[]): Slip | undefined {
  const [first, second] = rollers;
  if (!first || anyHas(rollers, text)) return undefined;
  const isPoopy = rollers.some(({ sheet }) => findName(Object.keys(sheet.poopyStuffs), text));
  return slip(
    text,
    `is not a skill of ${second ? "anyone in the party" : first.name}`,
    rollers.flatMap(({ sheet }) => skillSpellings(sheet)),
    isPoopy ? "It is a Poopy Stuff, which takes a minus." : "",
  );
}

function modifiersByName(check: Check): string {
  const { skill = [], poopyStuffs = [], bonus } = check;
  const terms = [...skill.map((name) => ` + ${name}`), ...poopyStuffs.map((name) => ` − ${name}`)];
  if (bonus) terms.push(termText(bonus));
  return [terms.join("").trim(), ...extrasOf(check, check.spend)].filter(Boolean).join(", ");
}

/** Not everyone has the skill. A near miss of one of their own matters only if nobody in the `party` has it. */
function rollBy(character: RorpsCharacter, check: Check, party: () => RorpsCharacter[]): Roll {
  if ((check.action ?? 1) > 1 && !character.rules.extraActions)
    return barredRoll("The house rules allow only one action a turn.");
  const skill = namesApart(check.skill ?? [], (text) => anyHas([character], text));
  for (const text of skill) {
    const { message = "", meant } = skillSlip(text, [character]) ?? {};
    if (meant && !anyHas(party(), text)) throw new Refusal(message, didYouMean(text, protect(meant)));
  }
  return checkRoll(character, { ...check, skill });
}

const openRoll = (check: Check, trait: Trait, rollFor: OpenRoll<Rorps>["rollFor"]): OpenRoll<Rorps> => ({
  title: TRAIT_NAMES[trait] + versus(check.check),
  modifiers: modifiersByName(check),
  rollFor,
});

export function partyCheck({ rating, plus, minus, target }: PartyCheck): OpenRoll<Rorps> {
  const trait = valueNamed(TRAITS_BY_NAME, rating);
  if (!trait) throw new Refusal("Choose what to roll.");
  const check: Check = { trait, check: target, poopyStuffs: minus ? [minus] : [] };
  if (plus === SPECIAL_ABILITY_TERM) check.specialAbility = true;
  else if (plus === ODDITY_TERM) check.spend = true;
  else if (plus) check.skill = [plus];
  return openRoll(check, trait, (member) => checkRoll(member, check));
}

function checkNumberIn({ who, first, terms }: Side): number {
  const number = parseWhole(first.text) ?? valueNamed(CHECK_NUMBERS, first.text);
  if (who) throw new Refusal("RORPS has no opposed rolls. Put a Check Number after “vs”.");
  if (number === undefined)
    throw refuse(
      first,
      slip(first.text, "is not a Check Number", Object.keys(CHECK_NUMBERS), "Use a number, or a word such as Hard."),
    );
  if (terms[0]) throw new Refusal(`${quote(terms[0].text)} is left over. Put it before “vs”.`);
  return number;
}

function addTerm(check: Check, term: Term, named: Term[]): void {
  const number = term.quoted ? undefined : parseWhole(term.text);
  const is = (name: string): boolean => !term.minus && !term.quoted && sameName(term.text, name);
  if (number !== undefined) check.bonus = (check.bonus ?? 0) + (term.minus ? -number : number);
  else if (is(SPECIAL_ABILITY_TERM)) check.specialAbility = true;
  else if (is(ODDITY_TERM)) check.spend = true;
  else {
    named.push(term);
    (term.minus ? (check.poopyStuffs ??= []) : (check.skill ??= [])).push(term.text);
  }
}

export function readPhrase(game: Game<Rorps>, [side, against]: Side[], scope: Scope): Prepared<Rorps> {
  if (!side) throw new Refusal("The roll is empty.");
  const { who, first, terms } = side;
  const hero = who && whoRolls(who, (name) => findCharacter(scope, game, name));
  const check: Check = { check: against && checkNumberIn(against) };
  const named: Term[] = [];
  for (const term of terms) addTerm(check, term, named);

  const [, pool, bonus] = /^(\d+) ?(?:dice|die)(?: ?([+\-−–] ?\d+))?$/i.exec(first.text) ?? [];
  if (pool && !hero) {
    if (Number(pool) > MAX_DICE) throw tooManyDice();
    if (Number(pool) < 1) throw new Refusal("Roll at least one die.");
    if (named[0] || check.spend)
      throw new Refusal(`${quote(named[0]?.text ?? "Oddity")} needs a character, as in “Biffo rolls Breath”.`);
    return checkRoll(undefined, {
      ...check,
      pool: Number(pool),
      bonus: (check.bonus ?? 0) + (parseWhole(bonus ?? "") ?? 0),
    });
  }
  check.trait = valueNamed(TRAITS_BY_NAME, first.text);
  const traits = Object.values(TRAIT_NAMES);
  if (!check.trait) throw refuse(first, slip(first.text, "is not a Trait", traits, `Roll ${either(traits)}.`));
  for (const term of named) {
    const found = term.minus
      ? poopySlip(term.text, hero?.rules ?? houseRules(scope, game), hero ? [hero] : [])
      : hero && skillSlip(term.text, [hero]);
    if (found && (hero ?? found.meant)) throw refuse(term, found);
  }
  if (hero) return checkRoll(hero, check);
  return openRoll(check, check.trait, (anyone) => rollBy(anyone, check, () => wholeParty(scope, game)));
}

/** For a named character, a near miss is an error. The party's rolls go on, since a guest may have what they lack. */
function slipsIn(written: WrittenRoll, rules: Rules, rollers: RorpsCharacter[], isNamed: boolean): Finding[] {
  const slipsAt = (key: "skill" | "poopyStuffs", slipsOf: (typed: string) => (Slip | undefined)[]): Finding[] =>
    (written[key] ?? []).slice(0, MOST_CHECKED).flatMap((typed, index) =>
      slipsOf(typed).flatMap((found): Finding[] => {
        if (!found) return [];
        const { text, message, meant } = found;
        const severity = meant && (isNamed || key !== "skill") ? "error" : "notice";
        return [{ severity, path: [key, index], message, mend: meant && typed.replace(text, () => meant) }];
      }),
    );
  return [
    ...slipsAt("poopyStuffs", (typed) => [poopySlip(typed, rules, rollers)]),
    ...slipsAt("skill", (typed) =>
      namesApart([typed], (text) => anyHas(rollers, text)).map((text) => skillSlip(text, rollers)),
    ),
  ];
}

export function readRollBlock(
  game: Game<Rorps>,
  { character, ...written }: WrittenRoll,
  scope: Scope,
): RollBlock<Rorps> {
  const { trait, pool, skill = [], poopyStuffs = [], check } = written;
  if (pool) return { prepared: checkRoll(undefined, written) };
  const found = character === undefined ? undefined : attempt(() => findDistinct(scope, game, character));
  const hero = found instanceof Refusal ? undefined : found;
  const rollers = hero ? [hero] : found ? [] : wholeParty(scope, game);
  const notices = slipsIn(written, hero?.rules ?? houseRules(scope, game), rollers, hero !== undefined);
  if (notices.some(isError) && !(found instanceof Waiting)) throw new Refusal("", { findings: notices });
  if (found instanceof Refusal) throw found;
  const rollOf = (who: RorpsCharacter, each: Trait): Roll => rollBy(who, { ...written, trait: each }, () => rollers);
  if (trait)
    return { notices, prepared: hero ? rollOf(hero, trait) : openRoll(written, trait, (who) => rollOf(who, trait)) };
  const choicesFor = (who: RorpsCharacter): RatingChoice[] =>
    TRAITS.map((each) => [TRAIT_NAMES[each], rollOf(who, each)]);
  if (hero) return { notices, title: `${hero.name} rolls any Trait${versus(check)}`, choices: choicesFor(hero) };
  const isForParty = skill.length + poopyStuffs.length > 0 || (rollers.length > 0 && check !== undefined);
  return isForParty ? { notices, prepared: playersChoice(`Any Trait${versus(check)}`, choicesFor) } : {};
}
