/** What a game decides about its fights. */
import type { Character } from "./character";
import type { Fight, Fighter } from "./fight";
import type { Battle } from "./forecast";
import type { Step } from "./step";
import type { GameTypes } from "./game";

export interface FightRules<T extends GameTypes> {
  order(fighters: Fighter<T>[], stored: string[]): Fighter<T>[];
  canAct(fighter: Fighter<T>, fight: Fight<T>): boolean;
  /** Called as the fight starts, on each new round, and when someone joins. */
  takePlaces(step: Step, fight: Fight<T>, newRound: boolean): void;
  /** Called before the turn passes. */
  endTurn(step: Step, fight: Fight<T>): void;
  /** Marks that last one round. */
  roundMarks: string[];
  /** The current combatant attacks, by default with the remembered choices. */
  attack(step: Step, fight: Fight<T>, target: Fighter<T>, choices?: object): void;
  hurt(step: Step, target: Character<T>, damage: number, fight?: Fight<T>): void;
  heal(step: Step, target: Character<T>, amount: number): void;
  /** `assumed` is the forecast's one control. */
  hitChance(fight: Fight<T>, attacker: Fighter<T>, target: Fighter<T>, assumed: number): number;
  battle(fight: Fight<T>, assumed: number): Battle;
}
