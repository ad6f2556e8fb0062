import { fileNameFor, type PartyBlock } from "../../index/block";
import { languageOf } from "../../index/languages";
import { Refusal } from "../../index/refusal";
import { referenceTo } from "../../index/resolve";
import type { VaultReader } from "../../index/vault-reader";
import { writeFence } from "../../markdown/fence";
import { writeBlock } from "../../schema/write-block";
import { gameOf } from "../game";
import { type NewNote, unusedPath } from "../log/session-notes";
import { membersOf } from "../party/party";
import { blaming } from "../sheets/character";

/** A comment, so that it is not printed. It also keeps the editor's cursor out of the first block. */
const HINT = "%% To print these, choose Export to PDF. Each follows its sheet, and gets a page of its own. %%";

/** A new note beside the party's, with a live handout for each member, present or not. */
export function handoutsNote(vault: VaultReader, party: PartyBlock): NewNote {
  const game = gameOf(party);
  const sheets = blaming(party, () => membersOf(vault, game, party)).flatMap(({ character }) => character.block ?? []);
  if (sheets.length === 0) throw new Refusal("The party has no members to make handouts for.");
  const title = party.name ? fileNameFor(`Handouts for ${party.name}`) : "Handouts";
  const path = unusedPath(vault, party.path, (attempt) => (attempt > 1 ? `${title} ${attempt}` : title));
  const fences = sheets.map((sheet) => {
    const source = writeBlock(game.block("char"), { character: referenceTo({ vault, path }, sheet), view: "handout" });
    return writeFence(languageOf(sheet), source);
  });
  return { path, text: `${[HINT, ...fences].join("\n\n")}\n` };
}
