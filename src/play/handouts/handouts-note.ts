import { type Block, fileNameFor, firstWordOf, type PartyBlock } from "../../index/block";
import { languageOf } from "../../index/languages";
import { optional, Refusal } from "../../index/refusal";
import { referenceTo, resolve } from "../../index/resolve";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { writeFence } from "../../markdown/fence";
import { writeBlock } from "../../schema/write-block";
import { quote } from "../../text/names";
import { gameOf } from "../game";
import { unusedPath } from "../log/session-notes";
import { membersOf } from "../party/party";
import { publicWords } from "../players/public-text";
import { blaming } from "../sheets/character";
import type { NewNote } from "../transactions/transaction";

/** A comment, so that it is not printed. It also keeps the editor's cursor out of the first block. */
const HINT = "%% To print these, choose Export to PDF. Each follows its sheet, and gets a page of its own. %%";

/** The note may be handed out, so a sheet with anything private in its name is called something else that leads to it. */
function openReference(scope: Scope, sheet: Block): string {
  const name = publicWords(sheet.name ?? "");
  if (name === sheet.name) return referenceTo(scope, sheet);
  const note = scope.vault.files.linkText(sheet.path, scope.path);
  const links = [
    "",
    ...[
      firstWordOf(name),
      ...(sheet.anchors ?? []).filter((anchor) => anchor.startsWith("^") || publicWords(anchor) === anchor),
    ].map((part) => `#${part}`),
  ];
  const reference = [firstWordOf(name), ...links.map((part) => `[[${note}${part}]]`)].find(
    (each) => optional(() => resolve(scope, sheet.game, "char", each)) === sheet,
  );
  if (reference) return reference;
  throw new Refusal(`The comment in the name of ${quote(name)} would be handed out. Move it to the sheet's secrets.`);
}

/** A new note beside the party's, with a live handout for each member, present or not. */
export function handoutsNote(vault: VaultReader, party: PartyBlock): NewNote {
  const game = gameOf(party);
  const sheets = blaming(party, () => membersOf(vault, game, party)).flatMap(({ character }) => character.block ?? []);
  if (sheets.length === 0) throw new Refusal("The party has no members to make handouts for.");
  const name = publicWords(party.name ?? "");
  const title = name ? fileNameFor(`Handouts for ${name}`) : "Handouts";
  const path = unusedPath(vault, party.path, (attempt) => (attempt > 1 ? `${title} ${attempt}` : title));
  const fences = sheets.map((sheet) => {
    const character = openReference({ vault, path }, sheet);
    const source = writeBlock(game.block("char"), { character, view: "handout" });
    return writeFence(languageOf(sheet), source);
  });
  return { path, text: `${[HINT, ...fences].join("\n\n")}\n` };
}
