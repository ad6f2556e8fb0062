/** A fight as it is read from its block, and what a game decides about it. */
import type { FightBlock } from "../../index/block";
import type { Refusal } from "../../index/refusal";
import type { VaultReader } from "../../index/vault-reader";
import type { FightState, ForecastSettings, Marks, Tactic } from "../../schema/blocks/fight-block";
import type { Finding } from "../../schema/read-block";
import type { Patch } from "../../text/values";
import type { Notation } from "../dice/notation";
import type { Character, CharacterRef, Editable } from "../sheets/character";
import type { GameSheets, GameTypes, Health } from "../sheets/contract";
import type { Transaction } from "../transactions/transaction";
import type { Team } from "./entrants";
import type { Hideable } from "./hiding";
import type { Simulation } from "./simulation";

/** What is known of every combatant, even one whose sheet cannot be read. */
export interface Listed {
  /** Theirs for the whole fight, whatever their label. */
  id: number;
  /** The label in this fight. */
  name: string;
  team: Team;
  hidden: boolean;
  /** Their wounds are kept in the fight, and not on a sheet. */
  copy: boolean;
  marks: Marks;
  /** The name on the sheet, or else in the list. */
  sheetName: string;
  /** The serial of the sheet that they fight on, or are a copy of. */
  sheetSerial?: number;
  /** What their label starts with, which copies of one foe share. */
  kind: string;
}

/** A combatant who can take part. */
export interface Fighter<T extends GameTypes = GameTypes> extends Character<T>, Listed {
  health: Health;
  marks: T["marks"];
  encounter: FightBlock;
  /** What a copy starts from. */
  template?: T["written"];
  /** Changes what the fight remembers about them. */
  mark(transaction: Transaction, patch: Patch<T["marks"]>): void;
  again(vault: VaultReader): Fighter<T> & Editable<T>;
}

/** A combatant who sits out until a mistake is mended. */
export interface Stalled extends Listed {
  refusal: Refusal;
}

export type Row<T extends GameTypes = GameTypes> = Fighter<T> | Stalled;

export const isStalled = (row: Row): row is Stalled => "refusal" in row;

export const isFighter = (character: Character): character is Fighter => "encounter" in character;

/** An entry whose count is still to be rolled. */
export interface Unrolled {
  /** What the result is kept under, such as `Goose x1d4`. */
  key: string;
  name: string;
  team: Team;
  dice: Notation;
  waits?: boolean;
}

export interface Fight<T extends GameTypes = GameTypes> {
  game: FightingGame<T>;
  block: FightBlock;
  rules: T["rules"];
  /** In turn order, without those who have left or are waiting. */
  rows: Row<T>[];
  /** The rows that are not stalled. */
  fighters: Fighter<T>[];
  departed: Row<T>[];
  /** Those who have yet to arrive. */
  waiting: Row<T>[];
  unrolled: Unrolled[];
  /** Absent until the fight starts. It matches the lists, even where they were edited after it was written. */
  state?: FightState;
  hiding: Hideable[];
  /** Whose turn it is. */
  up?: Row<T>;
  /** The same, unless they are stalled. */
  current?: Fighter<T>;
  /** What keeps the fight from starting. */
  mistakes: Refusal[];
  notices: Finding[];
  /** Someone who can be read, by their id, or by their label if they have arrived. */
  named(who: string | number | undefined): Fighter<T> | undefined;
}

/** Like a `CharacterRef`, these hold nothing that can go out of date. `running` looks a fight up in a transaction. */
export type FighterRef<T extends GameTypes = GameTypes> = Pick<Fighter<T>, "again">;
export type FightRef<T extends GameTypes = GameTypes> = Pick<Fight<T>, "game" | "block">;

/** A fight, with whose turn it was when the user chose to act. */
export type TurnRef<T extends GameTypes = GameTypes> = FightRef<T> & { current?: { name: string } };

/** One attack, by someone who may make it. */
export interface Strike<T extends GameTypes = GameTypes> {
  attacker: Fighter<T>;
  target: Fighter<T>;
  /** By default, the remembered ones. */
  choices?: T["attack"];
  /** It is no part of the attacker's turn, and uses up nothing of it. */
  free?: boolean;
}

/** What a game decides about a fight. A whole `Fight` that is passed with a transaction was just read from it. */
export interface GameFights<T extends GameTypes> {
  /** Undefined until it has been rolled. */
  initiative(fighter: Fighter<T>): number | undefined;
  /** The order of those who have no place in the round yet. */
  order(fighters: Fighter<T>[]): Fighter<T>[];
  canAct(fighter: Fighter<T>, fight: Fight<T>): boolean;
  /** Whether someone who is down, or a blow that has yet to do its damage, may still change the outcome. */
  lastBlowsDue(fight: Fight<T>): boolean;
  /** In a game where the fallen can act: what is said of one who is up, and of a fight that ends before they have. */
  lastBlowWords?: { up: string; cutShort: string };
  /** Called as each round starts, and whenever someone may have joined. */
  takePlaces(transaction: Transaction, fight: Fight<T>, newRound: boolean): void;
  /** Settles the turn, or refuses to. `following` is who would be up next in this round. */
  endTurn(transaction: Transaction, fight: Fight<T>, following?: Fighter<T>): void;
  /** Keeps what belongs to this turn alone, for when the marker returns to it. It throws no dice. */
  leaveTurn?(transaction: Transaction, fight: Fight<T>): void;
  /** Takes that up again, once the marker has moved. */
  enterTurn?(transaction: Transaction, during: FightRef<T>): void;
  /** A state that an earlier version wrote, with the marks that now say the same. Any other comes back as it is. */
  upgraded?(state: FightState): FightState;
  /** Marks that last one round. */
  roundMarks: string[];
  /** The current combatant attacks, by default with the remembered choices. */
  attack(transaction: Transaction, turn: TurnRef<T>, target: FighterRef<T>, choices?: T["attack"]): void;
  /** In a group's attack, `fight` is as it was before the first strike. */
  strike(transaction: Transaction, fight: Fight<T>, made: Strike<T>): void;
  /** Whether they have used any of this round's turn. */
  hasActed(fighter: Fighter<T>): boolean;
  /** Refuses while an earlier attack keeps anyone from making another. */
  requireReady?(fight: Fight<T>): void;
  /** Whether the turn holds a choice that passing it would take away. */
  awaitsChoice?(fight: Fight<T>): boolean;
  hurt(transaction: Transaction, target: CharacterRef<T>, damage: number, fight?: FightRef<T>): void;
  heal(transaction: Transaction, target: CharacterRef<T>, amount: number): void;
  /** Whether they have the weapon, skill or defence that the forecast names. */
  hasTactic(fighter: Fighter<T>, key: keyof Tactic, chosen: string): boolean;
  /** The number that the forecast depends on, such as a typical damage or a range. */
  assumed(settings?: ForecastSettings): number;
  hitChance(fight: Fight<T>, attacker: Fighter<T>, target: Fighter<T>, assumed: number): number;
  simulation(fight: Fight<T>, assumed: number): Simulation;
}

export type FightingGame<T extends GameTypes = GameTypes> = GameSheets<T> & { fight: GameFights<T> };
