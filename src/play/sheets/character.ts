import { type Block, blockId, type SheetBlock } from "../../index/block";
import type { Place } from "../../index/places";
import { Refusal } from "../../index/refusal";
import { resolve } from "../../index/resolve";
import { brokenBlock, type Scope, type VaultReader } from "../../index/vault-reader";
import { type Finding, isError } from "../../schema/read-block";
import { quote } from "../../text/names";
import { type Patch, without } from "../../text/values";
import { BlockChanges } from "./block-changes";
import type { GameSheets, GameTypes } from "./contract";
import { overlay, rulesInPlay } from "./house-rules";

/**
 * What an action is told of a character. The note may have changed since the view was drawn, so there is no sheet to
 * read here, and nothing to save with, until `again` has looked the character up in the transaction.
 */
export interface CharacterRef<T extends GameTypes = GameTypes> {
  /** The same character as things now stand. */
  again(vault: VaultReader): Editable<T>;
}

/** Someone who can roll, as they were when read: a sheet in a note, a copy in a fight, or lines in a roll block. */
export interface Character<T extends GameTypes = GameTypes> extends CharacterRef<T> {
  game: GameSheets<T>;
  name: string;
  sheet: T["sheet"];
  /** For the referee alone. They are kept out of `sheet`, so that nothing made from a sheet can give them away. */
  secrets?: string;
  /** The house rules where the character is being played. */
  rules: T["rules"];
  path: string;
  notices: Finding[];
  /** The character's own block, if there is one. */
  block?: SheetBlock<T["written"]>;
}

/** A character who has just been looked up. Only `again` gives one. */
export interface Editable<T extends GameTypes = GameTypes> extends Character<T> {
  save(changes: BlockChanges, patch: Patch<T["written"]>): void;
}

/** Adds the means to save to the character's own block. */
export const savingToBlock = <C extends Character>(character: C): C & Pick<Editable, "save"> => ({
  ...character,
  save(changes, patch) {
    if (!character.block) throw new Refusal(`${quote(character.sheet.name)} has no sheet to keep changes on.`);
    changes.change<SheetBlock>(character.block, patch);
  },
});

const MAX_ANCESTORS = 50;

/** What is written, laid over everything that it is based on. */
export function inherit<T extends GameTypes>(
  scope: Scope,
  game: GameSheets<T>,
  written: T["written"],
  heirs: Block[] = [],
): T["written"] {
  const about = written.basedOn;
  if (!about) return written;
  const parent = resolve(scope, game, "char", about, heirs.at(-1));
  const loop = heirs.findIndex((heir) => blockId(heir) === blockId(parent));
  if (loop >= 0) {
    const names = [...heirs.slice(loop), parent].map((block) => block.name).join(" → ");
    throw new Refusal(`“based on” goes round in a cycle: ${names}.`, { about });
  }
  if (heirs.length > MAX_ANCESTORS)
    throw new Refusal(`“based on” runs past the limit of ${MAX_ANCESTORS} ancestors.`, { about });
  const ancestry = inherit({ ...scope, path: parent.path }, game, scope.vault.read(parent), [...heirs, parent]);
  const replaced = game.listKeys.filter((key) => key in written);
  return overlay(without(ancestry, ["name", "formerly", "secrets", ...game.playState, ...replaced]), written);
}

/** A character who lives inside another block. `written` has already inherited. */
export function characterFrom<T extends GameTypes>(
  scope: Scope,
  game: GameSheets<T>,
  written: T["written"],
  playedAt?: string,
): Character<T> {
  const rules = rulesInPlay(scope, game, playedAt);
  const sheet = game.complete(without(written, ["secrets", "formerly"]), rules);
  const findings = game.audit(sheet, rules);
  const error = findings.find(isError);
  if (error) {
    // House rules that are not yet indexed may put it right.
    scope.vault.requireIndex("the house rules");
    throw new Refusal(`${sheet.name}: ${error.message}`, { findings });
  }
  const character: Character<T> = {
    game,
    name: sheet.name,
    sheet,
    secrets: written.secrets,
    rules,
    path: scope.path,
    notices: findings,
    again: () => savingToBlock(character),
  };
  return character;
}

/** The character of a block, for drawing that block: its own mistakes are thrown as findings. */
export function ownCharacter<T extends GameTypes>(
  vault: VaultReader,
  game: GameSheets<T>,
  block: SheetBlock<T["written"]>,
  playedAt = block.path,
): Character<T> {
  const scope = { vault, path: block.path };
  const place = vault.vaultIndex.places.at(playedAt);
  const byPlace = vault.remember(block, () => new Map<Place, Character<T>>());
  const character = byPlace.get(place) ?? {
    ...characterFrom(scope, game, inherit(scope, game, vault.read(block), [block]), playedAt),
    block,
    again: (later: VaultReader) => savingToBlock(characterIn(later, game, later.current(block), place.path)),
  };
  byPlace.set(place, character);
  return character;
}

/** Runs `work` on a block that something else depends on, so that its mistakes point at it. */
export function blaming<R>(block: Block, work: () => R): R {
  try {
    return work();
  } catch (error) {
    const own = error instanceof Refusal && (error.details.findings ?? error.details.about);
    throw own ? brokenBlock(block, error.message) : error;
  }
}

/** `playedAt` is the note whose house rules they follow, if that is not their own. */
export const characterIn = <T extends GameTypes>(
  vault: VaultReader,
  game: GameSheets<T>,
  block: Block,
  playedAt?: string,
): Character<T> => blaming(block, () => ownCharacter(vault, game, block as SheetBlock<T["written"]>, playedAt));

/** Someone named, linked, or written in place. */
export function findCharacter<T extends GameTypes>(
  scope: Scope,
  game: GameSheets<T>,
  who: string | T["written"],
): Character<T> {
  if (typeof who === "string") return characterIn(scope.vault, game, resolve(scope, game, "char", who), scope.path);
  try {
    return characterFrom(scope, game, { npc: true, ...inherit(scope, game, who) });
  } catch (error) {
    throw error instanceof Refusal && error.details.findings ? new Refusal(error.message, { about: who.name }) : error;
  }
}
