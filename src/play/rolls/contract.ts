/** How a game turns a phrase or a roll block into a roll. */
import type { Scope } from "../../index/vault-reader";
import type { GameSheets, GameTypes } from "../sheets/contract";
import type { Prepared, RollBlock } from "./roll";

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

export interface GameRolls<T extends GameTypes = GameTypes> extends GameSheets<T> {
  difficulties: Record<string, number>;
  /** A character can follow "vs". */
  opposed: boolean;
  usualDifficulty: number;
  readPhrase(sides: Side[], scope: Scope): Prepared<T>;
  /** `switches` names what the player has turned on beside the block. */
  readRollBlock(written: T["roll"], scope: Scope, switches: string[]): RollBlock<T>;
}
