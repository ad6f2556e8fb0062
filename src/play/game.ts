/** The contract between a game and everything else. Its views have one more, in `ui/game-views.ts`. */
import type { Field } from "../schema/field";
import type { Finding } from "../schema/read-block";
import type { Die } from "./dice/dice";
import type { Marks } from "./fights/fight";
import type { GameFights } from "./fights/contract";
import type { Entry, Pieces } from "./log/log-entries";
import type { Side } from "./rolls/phrase";
import type { Prepared, RollBlock } from "./rolls/roll";
import type { Scope } from "../index/vault-reader";

export const KINDS = ["char", "roll", "encounter", "party", "rules"] as const;
export type Kind = (typeof KINDS)[number];

/** What a character block may say in either game. */
export interface WrittenSheet {
  name?: string;
  /** Makes the block a live view of that character. */
  character?: string;
  basedOn?: string;
  player?: string;
  concept?: string;
  image?: string;
  npc?: boolean;
  view?: "full" | "compact";
  conditions?: string[];
  notes?: string;
}

/** A character with inheritance and defaults applied. */
export interface Sheet extends WrittenSheet {
  name: string;
  conditions: string[];
}

export interface GameTypes {
  written: WrittenSheet;
  sheet: Sheet;
  rules: object;
  /** What a fight remembers about each combatant. */
  marks: Marks;
  /** A roll block's value. */
  roll: { name?: string; success?: string; failure?: string };
}

export interface Health {
  /** From 1 when unhurt to 0 when down. */
  share: number;
  /** Why the character cannot act, if so. */
  down?: string;
}

/** What has to be known of a game before any of its code is evaluated. */
export interface GameName {
  id: string;
  title: string;
  /** What inline rolls start with. */
  prefixes: string[];
}

export const prefixPattern = (games: GameName[]): string =>
  `(?:${games.flatMap((game) => game.prefixes).join("|")})\\s*:`;

export interface Game<T extends GameTypes = GameTypes> extends GameName {
  block(kind: Kind): Field<object>;
  /** A block to start from, which works as it stands. */
  example(kind: Kind, characterName?: string): string;

  /** Keys that are neither inherited nor copied. */
  playState: string[];
  /** Keys that are read as maps but inherited as lists. */
  listKeys: string[];
  houseRules(written: object): T["rules"];
  complete(written: T["written"], rules: T["rules"]): T["sheet"];
  audit(sheet: T["sheet"], rules: T["rules"]): Finding[];
  health(sheet: T["sheet"], rules: T["rules"]): Health;
  markdown(sheet: T["sheet"], rules: T["rules"]): string;
  /** `strength` runs from 1 for an extra to 4 for a boss. Without it, a legal new player character. */
  generate(die: Die, rules: T["rules"], name: string, strength?: number): T["written"];
  /** The fields that can be rerolled, each with the keys that must change together. */
  rerolls: Record<string, string[]>;

  /** What a character can roll, and what a phrase can add to that. */
  rollable(sheet: T["sheet"]): { ratings: string[]; modifiers: string[] };
  difficulties: Record<string, number>;
  /** A character can follow "vs". */
  opposed: boolean;
  usualDifficulty: number;
  readPhrase(sides: Side[], scope: Scope): Prepared<T>;
  /** `switches` names what the player has turned on beside the block. */
  readRollBlock(written: T["roll"], scope: Scope, switches: string[]): RollBlock<T>;
  /** The words behind a field's `hints`, where they depend on the house rules or a character. */
  hints(list: string, rules: T["rules"], sheet?: T["sheet"]): Record<string, string> | undefined;
  /** What an entry of the log says, if it is one of this game's that a recap counts. */
  readEntry(pieces: Pieces): Entry | undefined;

  fight: GameFights<T>;
}
