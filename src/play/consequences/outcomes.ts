/** The `success` and `failure` of a roll block: Markdown, in which phrases are live. */
import { attempt, Refusal } from "../../index/refusal";
import { type Scope, Unread } from "../../index/vault-reader";
import { commentsIn } from "../../markdown/comments";
import { scanNote } from "../../markdown/note";
import { codeSpansIn } from "../../markdown/note-markup";
import type { Range } from "../../text/edits";
import type { Game } from "../game";
import { withheldIn } from "../players/withheld";
import { readPhrase, splitPrefix } from "../rolls/phrase";
import { type Consequence, isConsequence } from "./consequence";

/** Those past the limit are drawn as they are in any note. */
const MOST_PHRASES = 20;

export interface WrittenConsequence extends Range {
  consequence: Consequence;
}

function readCode(scope: Scope, games: Game[], code: string): ReturnType<typeof readPhrase> | Refusal | undefined {
  const found = splitPrefix(games, code);
  try {
    return found && attempt(() => readPhrase(scope, found.game, found.rest, games));
  } catch (error) {
    // Only a pick needs the text of a note.
    if (error instanceof Unread) return undefined;
    throw error;
  }
}

const phrasesIn = (scope: Scope, games: Game[], markdown: string) =>
  codeSpansIn(markdown)
    .filter(({ code }) => splitPrefix(games, code))
    .slice(0, MOST_PHRASES)
    .map((span) => ({ ...span, read: readCode(scope, games, span.code) }));

/** A broken one is left out. It shows what is wrong with it where it is drawn. */
export const consequencesIn = (scope: Scope, games: Game[], markdown: string): WrittenConsequence[] =>
  phrasesIn(scope, games, markdown).flatMap(({ from, to, read }) =>
    read && !(read instanceof Refusal) && isConsequence(read) ? [{ from, to, consequence: read }] : [],
  );

/** Whether it stands where the players are not shown it, as in a fold. */
export const isWithheld = (markdown: string, { from }: WrittenConsequence): boolean =>
  withheldIn(scanNote(markdown), commentsIn(markdown)).some((range) => range.from <= from && from < range.to);

/** What is wrong with the first phrase that cannot be read. */
export const mistakeIn = (scope: Scope, games: Game[], markdown: string): string | undefined =>
  phrasesIn(scope, games, markdown).flatMap(({ read }) => (read instanceof Refusal ? read.message : []))[0];
