/** How a game turns a phrase or a roll block into a roll. */
import type { Scope } from "../../index/vault-reader";
import type { GameConsequences } from "../consequences/contract";
import type { GameSheets, GameTypes, Words } from "../sheets/contract";
import type { OpenRoll, Prepared, RollBlock } from "./roll";

export interface Word {
  text: string;
  /** As it stands in the phrase. */
  typed: string;
  quoted: boolean;
  /** It has a separator inside it, so it can only be a name that exists. */
  joined: boolean;
}

export interface Term extends Word {
  minus: boolean;
}

/** One side of a `vs`. */
export interface Side {
  who?: Word;
  first: Word;
  terms: Term[];
}

/** The names that a roll can be made of: what is rolled, what can be added, and what can be taken away. */
export interface RollWords {
  ratings: Words;
  plus: Words;
  minus: Words;
}

/** One check for several characters, as the party's controls set it. Its names come from `RollWords`. */
export interface PartyCheck {
  rating: string;
  plus?: string;
  minus?: string;
  /** The number to beat, if there is one. */
  target?: number;
}

export interface GameRolls<T extends GameTypes = GameTypes> extends GameSheets<T> {
  difficulties: Record<string, number>;
  /** A character can follow "vs". */
  opposed: boolean;
  usualDifficulty: number;
  /** What the game calls the things that a check adds and takes away, if it has any. */
  termLabels?: { plus: string; minus: string };
  /** Without a sheet, only the words that would do for anyone. */
  rollWords(rules: T["rules"], sheet?: T["sheet"]): RollWords;
  partyCheck(check: PartyCheck): OpenRoll<T>;
  /** What a phrase such as "Biffo gains 200 Yen" can do. */
  consequences: GameConsequences<T>;
  readPhrase(sides: Side[], scope: Scope): Prepared<T>;
  /** `switches` names what the player has turned on beside the block. */
  readRollBlock(written: T["roll"], scope: Scope, switches: readonly string[]): RollBlock<T>;
}
