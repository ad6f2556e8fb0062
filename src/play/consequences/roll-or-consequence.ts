/** Tells consequences from rolls. In a game where any words can be an unlisted rating, many phrases read as both. */
import { namesakes, visible } from "../../index/candidates";
import { languageOf } from "../../index/languages";
import { optional, Refusal, Waiting } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { findName } from "../../text/names";
import type { Game } from "../game";
import { isOpen, type Prepared } from "../rolls/roll";
import { characterIn } from "../sheets/character";
import { hasNoSubject, type Wording } from "./wording";

const HAS_AMOUNT = /^(?:[+\-−¥￥]?\d|d[\d%]|(?:all|fully)$)/i;

/** Whether a character has a rating of this name. */
function isListed(scope: Scope, game: Game, rating: string): boolean {
  const language = languageOf({ game, kind: "char" });
  const wanted = rating.toLowerCase();
  return visible(scope, keys.all(language), keys.roster(language))
    .filter(({ source }) => source.toLowerCase().includes(wanted))
    .flatMap((block) => optional(() => characterIn(scope.vault, game, block)) ?? [])
    .some(({ sheet }) => findName(game.rollable(sheet).ratings, rating));
}

/** Such as Take Cover, Get Away or Knows What Is What. */
function soundsLikeRating(wording: Wording): boolean {
  const { text, known, typedVerb, words } = wording;
  if (known || HAS_AMOUNT.test(words)) return false;
  if (hasNoSubject(wording) && /(?:s|are|n['’]t)$/i.test(typedVerb)) return !words;
  // After "you", the verb is judged as it is after a name.
  if (hasNoSubject(wording) && text.startsWith(typedVerb)) return true;
  return !/^[a-z]/.test(typedVerb) || !words;
}

/** `roll` is the phrase as a roll reads it. Where that is refused, this decides whose complaint the user sees. */
export function staysRoll(scope: Scope, game: Game, wording: Wording, roll: Prepared | Refusal): boolean {
  if (roll instanceof Waiting) return true;
  const { text } = wording;
  const hasTarget = / (?:vs\.?|versus) /i.test(text);
  if (roll instanceof Refusal) {
    const [, roller] = /^(.*?) rolls /i.exec(text) ?? [];
    if (roller !== undefined && namesakes(scope, game, "char", roller).length > 0) return true;
    if (wording.known) return false;
    return hasNoSubject(wording) ? hasTarget && soundsLikeRating(wording) : hasTarget || roller !== undefined;
  }
  if (!isOpen(roll) || hasTarget) return true;
  const [rating = ""] = text.split(/ [+\-−–] ?/);
  const isAnyones = findName(Object.keys(game.rollWords(game.houseRules({})).ratings), rating) !== undefined;
  return isAnyones || soundsLikeRating(wording) || isListed(scope, game, rating);
}
