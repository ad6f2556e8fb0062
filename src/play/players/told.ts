/** What a result tells the players when it is sent: its picks, or its outcome. */
import type { Scope } from "../../index/vault-reader";
import { inert } from "../../markdown/line";
import { codeSpansIn } from "../../markdown/note-markup";
import { applyEdits } from "../../text/edits";
import { consequencesIn } from "../consequences/outcomes";
import type { Game } from "../game";
import { splitPrefix } from "../rolls/phrase";
import type { Character } from "../sheets/character";
import { standingOf } from "./known";
import { publicWords } from "./public-text";

/** A phrase is often part of its sentence. What befalls the heroes is said in words, and any other leaves a gap. */
export function withPhrasesInWords(scope: Scope, games: Game[], markdown: string, rollers: Character[]): string {
  const isHero = (character: Character): boolean => standingOf(scope.vault, character) === "party";
  const said = consequencesIn(scope, games, markdown).filter(({ consequence }) =>
    ("subjects" in consequence ? consequence.subjects : rollers).every(isHero),
  );
  const edits = codeSpansIn(markdown).flatMap(({ code, from, to }) => {
    const title = said.find((each) => each.from === from)?.consequence.title;
    return splitPrefix(games, code) ? { from, to, insert: title ? inert(publicWords(title)) : "…" } : [];
  });
  return applyEdits(markdown, edits);
}
