/** What a game decides about its fights. */
import type { Character } from "../sheets/character";
import type { Fight, Fighter } from "./fight";
import type { Simulation } from "./forecast";
import type { Transaction } from "../transactions/transaction";
import type { GameTypes } from "../game";

/** One number of a party member's that the players may see. */
export interface Gauge {
  title: string;
  text: string;
  meter?: { label: string; value: number; most: number; class?: string };
}

export interface GameFights<T extends GameTypes> {
  /** Undefined until it has been rolled. */
  initiative(fighter: Fighter<T>): number | undefined;
  /** The order of those who have no place in the round yet. */
  order(fighters: Fighter<T>[]): Fighter<T>[];
  canAct(fighter: Fighter<T>, fight: Fight<T>): boolean;
  /** Whether someone who is down may yet change the outcome. */
  lastBlowsDue(fight: Fight<T>): boolean;
  /** Called as each round starts, and whenever someone may have joined. */
  takePlaces(transaction: Transaction, fight: Fight<T>, newRound: boolean): void;
  /** Settles the turn, or refuses to. `following` is who would be up next in this round. */
  endTurn(transaction: Transaction, fight: Fight<T>, following?: Fighter<T>): void;
  /** Marks that last one round. */
  roundMarks: string[];
  /** The current combatant attacks, by default with the remembered choices. */
  attack(transaction: Transaction, fight: Fight<T>, target: Fighter<T>, choices?: object): void;
  hurt(transaction: Transaction, target: Character<T>, damage: number, fight?: Fight<T>): void;
  heal(transaction: Transaction, target: Character<T>, amount: number): void;
  gauges(sheet: T["sheet"]): Gauge[];
  /** `assumed` is the forecast's one control. */
  hitChance(fight: Fight<T>, attacker: Fighter<T>, target: Fighter<T>, assumed: number): number;
  simulation(fight: Fight<T>, assumed: number): Simulation;
}
