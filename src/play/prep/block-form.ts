/** What the small forms for rolls and fights start from, and what saving one does. */
import { type BlockOf, blockOf, noteName, type SheetBlock, titleOf } from "../../index/block";
import type { GameSyntax } from "../../index/languages";
import { Refusal } from "../../index/refusal";
import { referenceTo, roster } from "../../index/resolve";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { line } from "../../markdown/line";
import type { WrittenFight } from "../../schema/blocks/fight-block";
import { writeBlock } from "../../schema/write-block";
import { sameName } from "../../text/names";
import { equal } from "../../text/values";
import { keepingHidden } from "../fights/edited-lists";
import { type Game, gameOf } from "../game";
import { partyOrNobody } from "../party/party";
import type { Transaction } from "../transactions/transaction";
import { changesTo } from "./three-way";

export type FormKind = "roll" | "encounter";

/** A form offers this many of the nearest sheets. Any other can be typed into the block. */
const MOST_OFFERED = 60;

export const nearbyCast = (scope: Scope, game: GameSyntax): SheetBlock[] =>
  roster(scope, game, "char")
    .filter(({ value }) => value)
    .slice(0, MOST_OFFERED);

/** A foe that is a fresh copy. A link with no count would mean the foe's own sheet. */
export function copyOf(scope: Scope, sheet: SheetBlock): string {
  const reference = referenceTo(scope, sheet);
  return reference.startsWith("[[") ? `${reference} x1` : reference;
}

/** The nearest party against the nearest NPC, with the example's stand-ins for whichever the vault lacks. */
export function firstFight(scope: Scope, game: Game): WrittenFight {
  const example = blockOf(game, "encounter", scope.path, game.example("encounter")).value;
  const cast = nearbyCast(scope, game);
  const [party] = partyOrNobody(scope, game).length > 0 ? roster(scope, game, "party") : [];
  const side = party ?? cast.find(({ value }) => !value?.npc);
  const foe = cast.find(({ value }) => value?.npc);
  return {
    party: side ? [referenceTo(scope, side)] : example?.party,
    foes: foe ? [copyOf(scope, foe)] : example?.foes,
  };
}

/** The block as it would be read once it is written. */
export const draftBlock = <K extends FormKind>(game: Game, kind: K, path: string, written: object): BlockOf<K> => ({
  ...blockOf(game, kind, path, writeBlock<object>(game.block(kind), written)),
  isDraft: true,
});

/** Rolls are short and much alike, so one is the same roll only if it has kept its name, or all but one of its keys. */
function isAnotherRoll(opened: BlockOf<FormKind>, now: BlockOf<FormKind>): boolean {
  if (opened.kind !== "roll" || !opened.value || !now.value) return false;
  if (opened.name && sameName(opened.name, now.name ?? "")) return false;
  return Object.keys(changesTo(opened.value, now.value)).length > 1;
}

/** The block that a form was opened on, as it is now. */
export function blockInForm(vault: VaultReader, opened: BlockOf<FormKind>): BlockOf<FormKind> {
  const now = vault.find(opened);
  if (now && !isAnotherRoll(opened, now)) return now;
  throw new Refusal(`${titleOf(opened)} is no longer in ${noteName(opened.path)}.`);
}

/** What the block will say with these edits. `hidden` has no field, and is worked out from the block each time. */
export function withEdits(vault: VaultReader, block: BlockOf<FormKind>, edits: object): { name?: string } {
  const before = vault.read(block);
  const after = { ...before, ...edits };
  return block.kind === "encounter" ? keepingHidden({ vault, path: block.path }, gameOf(block), before, after) : after;
}

/** Writes only the keys that were edited, so that whatever else has changed in the note meanwhile stands. */
export function saveEdits(transaction: Transaction, stale: BlockOf<FormKind>, edits: object): void {
  const block = blockInForm(transaction, stale);
  const before = transaction.read(block);
  const after = withEdits(transaction, block, edits);
  if (equal(before, after)) return;
  if ("state" in before && before.state) throw new Refusal("This fight has started. Change it in the tracker.");
  transaction.replace(block, after);
  transaction.remark(line`${after.name ?? (block.kind === "roll" ? "A roll" : "A fight")} is edited`);
}
