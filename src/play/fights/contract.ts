/** What a game decides about its fights. */
import type { Character } from "../sheets/character";
import type { Fight, Fighter } from "./fight";
import type { Battle } from "./forecast";
import type { Step } from "../transactions/transaction";
import type { GameTypes } from "../game";

/** One number of a party member's that the players may see. */
export interface Gauge {
  title: string;
  text: string;
  meter?: { label: string; value: number; most: number; class?: string };
}

export interface FightRules<T extends GameTypes> {
  /** Undefined until it has been rolled. */
  initiative(fighter: Fighter<T>): number | undefined;
  /** The order of those who have no place in the round yet. */
  order(fighters: Fighter<T>[]): Fighter<T>[];
  canAct(fighter: Fighter<T>, fight: Fight<T>): boolean;
  /** Whether someone who is down may yet change the outcome. */
  lastBlowsDue(fight: Fight<T>): boolean;
  /** Called as each round starts, and whenever someone may have joined. */
  takePlaces(step: Step, fight: Fight<T>, newRound: boolean): void;
  /** Settles the turn, or refuses to. `following` is who would be up next in this round. */
  endTurn(step: Step, fight: Fight<T>, following?: Fighter<T>): void;
  /** Marks that last one round. */
  roundMarks: string[];
  /** The current combatant attacks, by default with the remembered choices. */
  attack(step: Step, fight: Fight<T>, target: Fighter<T>, choices?: object): void;
  hurt(step: Step, target: Character<T>, damage: number, fight?: Fight<T>): void;
  heal(step: Step, target: Character<T>, amount: number): void;
  gauges(sheet: T["sheet"]): Gauge[];
  /** `assumed` is the forecast's one control. */
  hitChance(fight: Fight<T>, attacker: Fighter<T>, target: Fighter<T>, assumed: number): number;
  battle(fight: Fight<T>, assumed: number): Battle;
}
