/** From a phrase or a roll block to a roll. */
import { attempt, didYouMean, Refusal, Waiting } from "../../../index/refusal";
import type { Scope } from "../../../index/vault-reader";
import { numeral, term } from "../../../markdown/line";
import { parseLink } from "../../../markdown/links";
import { identityOf } from "../../../play/consequences/subjects";
import type { Game } from "../../../play/game";
import { findDistinct } from "../../../play/log/heroes";
import { wholeParty } from "../../../play/party/party";
import type { PartyCheck, Side, Word } from "../../../play/rolls/contract";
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
  UNLISTED,
  versus,
} from "../../../play/rolls/roll";
import { findCharacter } from "../../../play/sheets/character";
import { numberFor, parseWhole } from "../../../schema/scalar-fields";
import { either, nearMiss, quote } from "../../../text/names";
import { missileDifficulty } from "../rules/combat";
import { COVERS, DIFFICULTIES, MOVEMENTS, RANGES, WORDINGS } from "../rules/tables";
import { likelyRating, ratingNames, ratingOf } from "../sheets/sheet";
import type { Tmcrps, TmcrpsCharacter, WrittenRoll } from "../types";
import { bareEffort, contestRoll, type Effort, effortOf } from "./rolls";

const isListed = ({ sheet }: TmcrpsCharacter, name: string): boolean => ratingOf(sheet, name).kind !== "unlisted";

/** Whether a name is meant as it stands, however like one of the roller's own it is. */
type IsMeant = (name: string) => boolean;

const listedByParty =
  (scope: Scope, game: Game<Tmcrps>): IsMeant =>
  (name) =>
    wholeParty(scope, game).some((member) => isListed(member, name));

/** Refuses a near miss of a listed name, which would otherwise be a silent 0. */
function checkedEffort(
  hero: TmcrpsCharacter,
  name: string,
  bonus: number | undefined,
  isMeant: IsMeant,
  typed = name,
): Effort {
  const meant = likelyRating(hero.sheet, name);
  if (!meant || isMeant(name)) return effortOf(hero, name, bonus);
  const message = `${quote(name)} is not on ${hero.name}'s sheet. Did you mean ${quote(meant)}?`;
  throw new Refusal(message, { ...didYouMean(typed, protect(meant)), unlisted: true });
}

/** The best of these that the character lists, or else the first, unlisted. */
function bestEffort(hero: TmcrpsCharacter, names: string[], bonus: number | undefined, isMeant: IsMeant): Effort {
  const apart = namesApart(names, (name) => isListed(hero, name));
  const efforts = apart.map((name) => checkedEffort(hero, name, bonus, isMeant));
  const [best = effortOf(hero, apart[0] ?? "", bonus)] = efforts
    .filter(({ rating }) => rating.kind !== "unlisted")
    .sort(({ rating: a }, { rating: b }) => b.score - a.score || Number(b.knownFor) - Number(a.knownFor));
  return best;
}

export const difficultyOf = ({ difficulty, range, movement, cover }: WrittenRoll): number | undefined =>
  (range ?? movement ?? cover) === undefined ? difficulty : missileDifficulty(range, movement, cover);

export const SHOT_WORDS = { range: RANGES, movement: MOVEMENTS, cover: COVERS };

function shotOf(written: WrittenRoll): string {
  const parts = Object.entries(SHOT_WORDS).flatMap(([key, words]) => {
    const number = written[key as keyof typeof SHOT_WORDS];
    if (number === undefined) return [];
    return `${key}: ${Object.keys(words).find((word) => words[word] === number) ?? numeral(number)}`;
  });
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

const openTitle = (rating: string, opponent?: TmcrpsCharacter, difficulty?: number): string =>
  opponent ? `${rating} vs ${opponent.name}` : rating + versus(difficulty);

/** A member of the party who is the opponent takes no part on this side. */
const selfOpposed = (roller: TmcrpsCharacter, opponent?: TmcrpsCharacter): Roll | undefined =>
  opponent && identityOf(roller) === identityOf(opponent) ? barredRoll(`${roller.name} is the opponent.`) : undefined;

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

function effortIn(hero: TmcrpsCharacter, word: Word, bonus: number, isMeant?: IsMeant): Effort {
  if (
    !isListed(hero, word.text) &&
    !word.quoted &&
    (word.joined || /(?:^| )(?:vs|rolls)|[+−]|^-?\d+$| \d+$/i.test(word.text))
  )
    throw new Refusal(`${quote(word.text)} is not a name on ${hero.name}'s sheet. Put spaces round “vs”, + and -.`);
  return checkedEffort(hero, word.text, bonus, (name) => word.quoted || isMeant?.(name) === true, word.typed);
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
  const rollBy = (character: TmcrpsCharacter, isMeant?: IsMeant): Roll =>
    contestRoll({ actor: effortIn(character, side.first, bonus, isMeant), against, difficulty });
  if (hero) return rollBy(hero);
  if (side.first.joined || /^\d/.test(side.first.text))
    throw new Refusal(`${quote(side.first.text)} is not a score or a rating. Write “+2”, or “Joe rolls Agility”.`);
  return {
    title: openTitle(side.first.text, against?.hero, difficulty),
    modifiers: bonus ? term(bonus).trim() : "",
    rollFor: (anyone) => selfOpposed(anyone, against?.hero) ?? rollBy(anyone, listedByParty(scope, game)),
  };
}

/** Who rolls: the block's `character`, or the one that its own ratings make. */
export const rollerIn = ({
  character,
  name = "Someone",
  stats,
  skills,
  knownFor,
  nifties,
}: WrittenRoll): WrittenRoll["character"] =>
  character ?? ((stats ?? skills) && { name, stats, skills, knownFor, nifties });

export function readRollBlock(
  game: Game<Tmcrps>,
  written: WrittenRoll,
  scope: Scope,
  switches: readonly string[],
): RollBlock<Tmcrps> {
  const [roll, againstRoll] = [written.roll, written.againstRoll].map((names) => (names?.length ? names : undefined));
  const { score, bonus, success, failure } = written;
  const [difficulty, shot] = [difficultyOf(written), shotOf(written)];
  const unlisted = switches.includes(UNLISTED);
  const [hero, opponent] = [rollerIn(written), written.against].map((side) =>
    side === undefined ? undefined : findDistinct(scope, game, side),
  );
  const hasOwnRatings = hero && written.character === undefined;
  const rollOf = (actor: Effort, ratings?: string[]): Roll => {
    const theirs = againstRoll ?? ratings;
    if (opponent && theirs === undefined) throw new Refusal(`Add “against roll”, to say what ${opponent.name} rolls.`);
    const against = opponent && bestEffort(opponent, theirs ?? [], 0, () => unlisted || (!roll && !againstRoll));
    const name = hasOwnRatings ? undefined : written.name;
    return contestRoll({ actor, against, difficulty, shot, name, success, failure });
  };
  if (score !== undefined) return { prepared: rollOf(bareEffort(score, bonus), roll) };
  const isMeant: IsMeant = (name) => unlisted || (!hero && listedByParty(scope, game)(name));
  const rollBy = (character: TmcrpsCharacter, ratings: string[]): Roll =>
    (hero ? undefined : selfOpposed(character, opponent)) ??
    rollOf(bestEffort(character, ratings, bonus, isMeant), ratings);
  const choicesFor = (character: TmcrpsCharacter): RatingChoice[] =>
    ratingNames(character.sheet).map((rating) => [rating, rollBy(character, [rating])]);
  const titleFor = (rating: string): string => openTitle(rating, opponent, difficulty) + shot;
  if (hero) {
    // The block's own ratings have no sheet to show what is amiss with them.
    const notices = hero.notices.filter(({ path }) => hasOwnRatings && Object.hasOwn(written, path[0] ?? ""));
    return roll
      ? { notices, prepared: rollBy(hero, roll) }
      : { notices, title: titleFor(`${hero.name} rolls any rating`), choices: choicesFor(hero) };
  }
  if (roll) return { prepared: { title: titleFor(either(roll)), rollFor: (anyone) => rollBy(anyone, roll) } };
  if (opponent || (difficulty !== undefined && wholeParty(scope, game).length > 0))
    return { prepared: playersChoice(titleFor("Any rating"), choicesFor) };
  return shot ? { title: `A missile${shot}` } : {};
}
