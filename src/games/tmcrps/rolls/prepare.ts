/** From a phrase or a roll block to a roll. */
import { attempt, didYouMean, Refusal, Waiting } from "../../../index/refusal";
import type { Scope } from "../../../index/vault-reader";
import { term } from "../../../markdown/line";
import { parseLink } from "../../../markdown/links";
import type { Game } from "../../../play/game";
import { findDistinct } from "../../../play/log/heroes";
import type { PartyCheck, Side, Word } from "../../../play/rolls/contract";
import { protect, whoRolls } from "../../../play/rolls/phrase";
import { type OpenRoll, type Prepared, type Roll, type RollBlock, UNLISTED, versus } from "../../../play/rolls/roll";
import { findCharacter } from "../../../play/sheets/character";
import { numberFor, parseWhole } from "../../../schema/scalar-fields";
import { either, nearMiss, quote } from "../../../text/names";
import { missileDifficulty } from "../rules/combat";
import { DIFFICULTIES, WORDINGS } from "../rules/tables";
import { likelyRating, ratingNames, ratingOf } from "../sheets/sheet";
import type { Tmcrps, TmcrpsCharacter, WrittenRoll } from "../types";
import { bareEffort, contestRoll, type Effort, effortOf } from "./rolls";

/** Refuses a near miss of a listed name, which would otherwise be a silent 0. */
function checkedEffort(
  hero: TmcrpsCharacter,
  name: string,
  bonus: number | undefined,
  unlisted: boolean,
  typed = name,
): Effort {
  const meant = unlisted ? undefined : likelyRating(hero.sheet, name);
  if (!meant) return effortOf(hero, name, bonus);
  const message = `${quote(name)} is not on ${hero.name}'s sheet. Did you mean ${quote(meant)}?`;
  throw new Refusal(message, { ...didYouMean(typed, protect(meant)), unlisted: true });
}

/** Each is checked against the whole sheet, and no roll names this many. */
const MOST_RATINGS = 50;

/** The best of these that the character lists, or else the first, unlisted. */
function bestEffort(hero: TmcrpsCharacter, names: string[], bonus: number | undefined, unlisted: boolean): Effort {
  const isListed = (name: string): boolean => ratingOf(hero.sheet, name).kind !== "unlisted";
  // Without brackets, several names arrive as one.
  const apart = names.flatMap((name) => (isListed(name) ? name : name.split(/, ?(?=\S)/)));
  if (apart.length > MOST_RATINGS) throw new Refusal(`A roll can choose among at most ${MOST_RATINGS} ratings.`);
  const efforts = apart.map((name) => checkedEffort(hero, name, bonus, unlisted));
  const [best = effortOf(hero, apart[0] ?? "", bonus)] = efforts
    .filter(({ rating }) => rating.kind !== "unlisted")
    .sort(({ rating: a }, { rating: b }) => b.score - a.score || Number(b.knownFor) - Number(a.knownFor));
  return best;
}

export const difficultyOf = ({ difficulty, range, movement, cover }: WrittenRoll): number | undefined =>
  (range ?? movement ?? cover) === undefined ? difficulty : missileDifficulty(range, movement, cover);

const openTitle = (rating: string, opponent?: TmcrpsCharacter, difficulty?: number): string =>
  opponent ? `${rating} vs ${opponent.name}` : rating + versus(difficulty);

/** Someone who lacks the rating rolls it as unlisted. */
export const partyCheck = ({ rating, target }: PartyCheck): OpenRoll<Tmcrps> => ({
  title: rating + versus(target),
  rollFor: (hero) => contestRoll({ actor: effortOf(hero, rating), difficulty: target }),
});

function bonusIn({ terms }: Side): number {
  return terms.reduce((bonus, { text, minus }) => {
    const number = parseWhole(text);
    if (number === undefined)
      throw new Refusal(`${quote(text)} cannot be added. A roll takes one skill or one statistic, and numbers.`);
    return bonus + (minus ? -number : number);
  }, 0);
}

function effortIn(hero: TmcrpsCharacter, word: Word, bonus: number): Effort {
  const listed = ratingOf(hero.sheet, word.text).kind !== "unlisted";
  if (!listed && !word.quoted && (word.joined || /(?:^| )(?:vs|rolls)|[+−]|^-?\d+$| \d+$/i.test(word.text)))
    throw new Refusal(`${quote(word.text)} is not a name on ${hero.name}'s sheet. Put spaces round “vs”, + and -.`);
  return checkedEffort(hero, word.text, bonus, word.quoted, word.typed);
}

export function readPhrase(game: Game<Tmcrps>, [side, other]: Side[], scope: Scope): Prepared<Tmcrps> {
  if (!side) throw new Refusal("The roll is empty.");
  const find = (word: Word): TmcrpsCharacter => whoRolls(word, (name) => findCharacter(scope, game, name));
  const hero = side.who && find(side.who);
  const bonus = bonusIn(side);
  const score = hero ? undefined : parseWhole(side.first.text);

  let difficulty: number | undefined;
  let against: Effort | undefined;
  if (other?.who) against = effortIn(find(other.who), other.first, bonusIn(other));
  else if (other) {
    const { first } = other;
    difficulty = parseLink(first.text)
      ? undefined
      : (parseWhole(first.text) ?? numberFor(DIFFICULTIES, first.text, WORDINGS.difficulty));
    const opponent = difficulty === undefined ? attempt(() => find(first)) : undefined;
    if (opponent instanceof Refusal) {
      if (opponent instanceof Waiting || opponent.details.offers?.length || opponent.details.elsewhere) throw opponent;
      const meant = nearMiss(Object.keys(DIFFICULTIES), first.text);
      const hint = meant ? `Did you mean ${quote(meant)}?` : "Use a number, a word such as Average, or a name.";
      throw new Refusal(
        `${quote(first.text)} is neither a difficulty nor a character. ${hint}`,
        didYouMean(first.typed, meant),
      );
    }
    if (opponent && score !== undefined)
      throw new Refusal(`Say what ${opponent.name} rolls, as in ${quote(`${first.typed} rolls Dexterity`)}.`);
    if (opponent) against = effortIn(opponent, side.first, bonusIn(other));
    else if (difficulty !== undefined) difficulty += bonusIn(other);
  }

  if (score !== undefined) return contestRoll({ actor: bareEffort(score, bonus), against, difficulty });
  const rollFor = (character: TmcrpsCharacter): Roll =>
    contestRoll({ actor: effortIn(character, side.first, bonus), against, difficulty });
  if (hero) return rollFor(hero);
  if (side.first.joined || /^\d/.test(side.first.text))
    throw new Refusal(`${quote(side.first.text)} is not a score or a rating. Write “+2”, or “Joe rolls Agility”.`);
  return {
    title: openTitle(side.first.text, against?.hero, difficulty),
    modifiers: bonus ? term(bonus).trim() : "",
    rollFor,
  };
}

export function readRollBlock(
  game: Game<Tmcrps>,
  written: WrittenRoll,
  scope: Scope,
  switches: readonly string[],
): RollBlock<Tmcrps> {
  const [roll, againstRoll] = [written.roll, written.againstRoll].map((names) => (names?.length ? names : undefined));
  const { name, score, bonus, success, failure, stats, skills, knownFor, nifties } = written;
  const unlisted = switches.includes(UNLISTED);
  const own = (stats ?? skills) && { name: name ?? "Someone", stats, skills, knownFor, nifties };
  const who = written.character ?? own;
  const [hero, opponent] = [who, written.against].map((side) =>
    side === undefined ? undefined : findDistinct(scope, game, side),
  );
  const rollOf = (actor: Effort, ratings?: string[]): Roll => {
    const theirs = againstRoll ?? ratings;
    if (opponent && theirs === undefined) throw new Refusal(`Add “against roll”, to say what ${opponent.name} rolls.`);
    const against = opponent && bestEffort(opponent, theirs ?? [], 0, unlisted || (!roll && !againstRoll));
    return contestRoll({
      actor,
      against,
      difficulty: difficultyOf(written),
      name: own ? undefined : name,
      success,
      failure,
    });
  };
  if (score !== undefined) return { prepared: rollOf(bareEffort(score, bonus), roll) };
  const rollBy = (character: TmcrpsCharacter, ratings: string[]): Roll =>
    rollOf(bestEffort(character, ratings, bonus, unlisted), ratings);
  // The block's own ratings have no sheet to show what is amiss with them.
  const notices = who === own ? hero?.notices.filter(({ path }) => Object.hasOwn(written, path[0] ?? "")) : undefined;
  if (hero)
    return roll
      ? { notices, prepared: rollBy(hero, roll) }
      : { notices, choices: ratingNames(hero.sheet).map((rating) => [rating, rollBy(hero, [rating])]) };
  if (opponent && !roll) throw new Refusal(`Add “roll” or “score”, to say what is rolled against ${opponent.name}.`);
  return roll
    ? {
        prepared: {
          title: openTitle(either(roll), opponent, difficultyOf(written)),
          rollFor: (anyone) => rollBy(anyone, roll),
        },
      }
    : {};
}
