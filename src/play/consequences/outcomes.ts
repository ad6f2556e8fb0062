/** The `success` and `failure` of a roll block: Markdown, in which phrases are live. */
import { attempt, Refusal } from "../../index/refusal";
import { type Scope, Unread } from "../../index/vault-reader";
import { codeSpansIn } from "../../markdown/code-spans";
import type { Range } from "../../text/edits";
import type { Game } from "../game";
import { readPhrase, splitPrefix } from "../rolls/phrase";
import { type Consequence, isConsequence } from "./consequence";

/** Those past the limit are drawn as they are in any note. */
const MOST_PHRASES = 20;

export interface WrittenConsequence extends Range {
  consequence: Consequence;
}

function consequenceIn(scope: Scope, games: Game[], code: string): Consequence | undefined {
  const found = splitPrefix(games, code);
  try {
    const prepared = found && attempt(() => readPhrase(scope, found.game, found.rest, games));
    return prepared && !(prepared instanceof Refusal) && isConsequence(prepared) ? prepared : undefined;
  } catch (error) {
    // Only a pick needs the text of a note.
    if (error instanceof Unread) return undefined;
    throw error;
  }
}

/** A broken one is left out. It shows what is wrong with it where it is drawn. */
export const consequencesIn = (scope: Scope, games: Game[], markdown: string): WrittenConsequence[] =>
  [...codeSpansIn(markdown)]
    .filter(({ code }) => splitPrefix(games, code))
    .slice(0, MOST_PHRASES)
    .flatMap(({ code, from, to }) => {
      const consequence = consequenceIn(scope, games, code);
      return consequence ? [{ from, to, consequence }] : [];
    });
