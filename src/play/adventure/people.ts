import { blockId } from "../../index/block";
import { optional } from "../../index/refusal";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { lineNumber } from "../../text/edits";
import { fold } from "../../text/names";
import type { Game } from "../game";
import { partyAt } from "../party/party";
import type { Character } from "../sheets/character";
import { fenceOf } from "../transactions/edit-plan";
import type { PartyMember, Person, Place } from "./findings";
import { type Steps, withNotes } from "./steps";

/** Those who are written in place, with no sheet, are known by name alone. */
export const idOf = ({ block, name }: Character): string => (block ? blockId(block) : fold(name));

export const personAt = (character: Character, place: Place): Person => ({
  id: idOf(character),
  name: character.name,
  concept: character.sheet.concept,
  place,
});

export function placeOfSheet(vault: VaultReader, { block, path }: Character): Place {
  const note = vault.note(path);
  return { path, line: lineNumber(note.text, (block && fenceOf(note, block))?.from ?? 0) };
}

/** Nobody, if the party cannot be read. That is listed where it matters. */
export function* surveyParty(scope: Scope, game: Game): Steps<PartyMember[]> {
  const members: PartyMember[] = [];
  for (const character of optional(() => partyAt(scope, game)) ?? []) {
    const place = yield* withNotes(() => placeOfSheet(scope.vault, character));
    members.push({ ...personAt(character, place), talents: game.adventures.talents(character.sheet) });
  }
  return members;
}
