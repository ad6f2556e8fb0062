import { visible } from "../../index/candidates";
import { languageOf } from "../../index/languages";
import { attempt, optional, Refusal } from "../../index/refusal";
import { keys } from "../../index/vault-index";
import type { Scope } from "../../index/vault-reader";
import { nearMiss, quote, tidy } from "../../text/names";
import { isConsequence } from "../consequences/consequence";
import { readConsequence } from "../consequences/read-consequence";
import { wordingOf } from "../consequences/wording";
import { fightAsItIs } from "../fights/fight";
import { isLabelFor } from "../fights/labels";
import type { Game } from "../game";
import { readPhrase, splitPrefix } from "../rolls/phrase";
import type { Prepared } from "../rolls/roll";
import type { Brief } from "./findings";

export interface PhraseReading {
  game: Game;
  /** Without its prefix. */
  phrase: string;
  /** Absent for a sound consequence. */
  roll?: Prepared | Refusal;
}

/** Whether one of the adventure's fights will have a copy with this label, such as Goose 2. */
function isFutureCopy(scope: Scope, { covers }: Brief, game: Game, label: string): boolean {
  return visible(scope, keys.all(languageOf({ game, kind: "encounter" }))).some((block) => {
    const fight = covers(block.path) ? optional(() => fightAsItIs(scope.vault, game, block)) : undefined;
    return (
      [...(fight?.rows ?? []), ...(fight?.waiting ?? [])].some(({ copy, name }) => copy && isLabelFor(name, label)) ||
      fight?.unrolled.some(({ name }) => isLabelFor(label, name))
    );
  });
}

/** A consequence can fall on a copy only while its fight runs, so beforehand it is read without that subject. */
function withoutCopies(scope: Scope, brief: Brief, game: Game, phrase: string): Prepared | Refusal | undefined {
  const wording = optional(() => wordingOf(scope, game, phrase));
  if (!wording || wording.subject === "party") return undefined;
  const subject = wording.subject.filter(({ text }) => !isFutureCopy(scope, brief, game, text));
  if (subject.length === wording.subject.length) return undefined;
  return attempt(() => readConsequence(scope, game, { ...wording, subject }));
}

/** One of `words` that was mistyped. A word that starts otherwise, such as “toffee”, is a word of its own. */
export function slipFor(words: string[], typed: string): string | undefined {
  const meant = nearMiss(words, typed);
  return meant?.[0] === typed[0]?.toLowerCase() ? meant : undefined;
}

/** Why inline code that was meant for a roll is drawn as plain code. */
export function whyUndrawn({ games }: Brief, code: string, isUnclosed = false): string | undefined {
  if (splitPrefix(games, code)) return isUnclosed ? `${quote(tidy(code))} has no backtick to close it.` : undefined;
  const [, prefix] = /^(\w+):\s*\S/.exec(code) ?? [];
  const meant =
    prefix &&
    slipFor(
      games.flatMap(({ prefixes }) => prefixes),
      prefix,
    );
  return meant && `${quote(`${prefix}:`)} starts no roll. Did you mean ${quote(`${meant}:`)}?`;
}

/**
 * Undefined for inline code that is none of ours. A prefix alone is how one writes about phrases.
 * `playedIn` is the note that calls on the table, if the code is in one.
 */
export function readCode(scope: Scope, brief: Brief, code: string, playedIn?: string): PhraseReading | undefined {
  const { game, rest } = splitPrefix(brief.games, code) ?? {};
  if (!game || !rest) return undefined;
  const phrase = tidy(rest);
  const asWritten = attempt(() => readPhrase(scope, game, rest, brief.games, playedIn));
  const read = (asWritten instanceof Refusal && withoutCopies(scope, brief, game, phrase)) || asWritten;
  return { game, phrase, roll: read instanceof Refusal || !isConsequence(read) ? read : undefined };
}
