/** Whom the players know of, and so which rolls they may see. Whatever cannot be read counts as unknown. */
import { type Block, blockId, type BlockOf, type FightBlock, firstWordOf } from "../../index/block";
import { type GameSyntax, type Kind, languageOf } from "../../index/languages";
import { optional } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import { keys } from "../../index/vault-index";
import type { VaultReader } from "../../index/vault-reader";
import { fold } from "../../text/names";
import { type Fight, isFighter, isStalled, type Row } from "../fights/contract";
import { fightAsItIs } from "../fights/fight";
import { gameOf } from "../game";
import { isRunning } from "../place/where";
import type { Character } from "../sheets/character";
import type { Result } from "../transactions/transaction";

export const allOf = <K extends Kind>(vault: VaultReader, game: GameSyntax, kind: K): readonly BlockOf<K>[] =>
  vault.lookUp(keys.all(languageOf({ game, kind })));

export const readable = (vault: VaultReader, block: FightBlock): Fight | undefined =>
  optional(() => fightAsItIs(vault, gameOf(block), block));

const rowsOf = (fight: Fight | undefined): Row[] => (fight ? [...fight.rows, ...fight.departed] : []);

/** Whether a sheet takes part in this row, itself or as the model for a copy. */
const isRowOf = (sheet: Block, row: Row): boolean =>
  isStalled(row) ? row.sheetName === sheet.name : row.block !== undefined && blockId(row.block) === blockId(sheet);

/** Hiding and waiting count only while their fight runs. */
function mayBeHidden(vault: VaultReader, sheet: Block): boolean {
  return allOf(vault, sheet.game, "encounter")
    .filter(isRunning)
    .some((block) => {
      if (!/hid|wait/i.test(block.source)) return false;
      const fight = readable(vault, block);
      const unseen = fight && [...rowsOf(fight).filter((row) => row.hidden), ...fight.waiting];
      if (unseen) return unseen.some((row) => isRowOf(sheet, row) && (row.team === "party" || !row.copy));
      const from = block.source.search(/hid|wait/i);
      return from >= 0 && fold(block.source.slice(from)).includes(fold(firstWordOf(sheet.name ?? "")));
    });
}

/** Whether a running fight keeps them from the players, and shows nobody else of their sheet. */
export function isHidden(vault: VaultReader, character: Character): boolean {
  const { block, game } = character;
  const fights = allOf(vault, game, "encounter")
    .filter(isRunning)
    .flatMap((fight) => readable(vault, fight) ?? []);
  const isTheirs = (row: Row): boolean =>
    isFighter(character) ? row.name === character.name : !!block && row.sheetSerial === block.serial;
  const rows = fights.flatMap(rowsOf).filter(isTheirs);
  return rows.length > 0 && rows.every(({ hidden }) => hidden);
}

function inPartyBlock(vault: VaultReader, sheet: Block): boolean {
  const { game } = sheet;
  return allOf(vault, game, "party").some(({ value, path }) =>
    value?.members?.some((typed) => optional(() => resolve({ vault, path }, game, "char", typed)) === sheet),
  );
}

/** A sheet is the party's if it has a player, or is listed on the party's side and is not known as anything else. */
export function standingOf(
  vault: VaultReader,
  { block, sheet: { npc, player } }: Character,
): "party" | "seen" | undefined {
  const sheet = block && vault.current(block);
  if (!sheet || mayBeHidden(vault, sheet)) return undefined;
  const fights = allOf(vault, sheet.game, "encounter");
  const rowsIn = (fight: FightBlock): Row[] =>
    rowsOf(readable(vault, fight)).filter((row) => !row.copy && isRowOf(sheet, row));
  const [fighting] = fights.filter(isRunning).flatMap(rowsIn);
  if (fighting) return fighting.team === "party" ? "party" : "seen";
  if (npc) return undefined;
  const listed =
    player ??
    (inPartyBlock(vault, sheet) ||
      fights.some((fight) => rowsIn(fight).some(({ team, hidden }) => team === "party" && !hidden)));
  return listed ? "party" : undefined;
}

/** Whether the players know of someone, as one of their own or as a combatant whom they can see. */
export function knownAs(vault: VaultReader, character: Character): "party" | "seen" | undefined {
  if (!isFighter(character)) return standingOf(vault, character);
  const fight = readable(vault, character.encounter);
  const fighter = fight?.state && fight.named(character.name);
  if (fighter) return fighter.hidden || fighter.sheetName !== character.sheetName ? undefined : "seen";
  return character.team === "party" && !character.copy ? standingOf(vault, character) : undefined;
}

/** A roll is public if it is the party's, or made in the open in a fight, and names nobody else who is unknown. */
export function isPublic(vault: VaultReader, { roller, opponent, bareLine }: Result): boolean {
  if (!roller || !bareLine) return false;
  const known = knownAs(vault, roller);
  const open = known === "party" || (known === "seen" && isFighter(roller));
  return open && (!opponent || knownAs(vault, opponent) !== undefined);
}
