import type { FunctionComponent } from "preact";
import type { Fight, Fighter } from "../../play/fights/contract";
import type { GameTypes } from "../../play/sheets/contract";
import type { Action } from "../../play/transactions/transaction";
import type { Slot } from "../view/slots";
import type { ViewMemory } from "../view/view-memory";

export interface TurnProps<T extends GameTypes> {
  fight: Fight<T>;
  current: Fighter<T>;
}

export interface TargetProps<T extends GameTypes> {
  fight: Fight<T>;
  fighter: Fighter<T>;
  /** Whether to offer an attack on them. */
  attackable: boolean;
}

export interface ChosenAttack<Attack> {
  choices: Attack;
  /** The slots to clear once the attack is made. */
  spends: Slot<unknown>[];
}

/** The parts of the tracker that differ between games. */
export interface FightViews<T extends GameTypes> {
  /** The choices of the combatant whose turn it is. */
  Turn: FunctionComponent<TurnProps<T>>;
  /** What can be done to one combatant. */
  Target: FunctionComponent<TargetProps<T>>;
  /** What a combatant's row says of initiative and of this round. */
  standing(fighter: Fighter<T>, fight: Fight<T>): { initiative?: number; note?: string };
  /** What has been picked in the tracker for this attack. */
  chosenAttack(view: ViewMemory, attacker: Fighter<T>, target: Fighter<T>, fight: Fight<T>): ChosenAttack<T["attack"]>;
  /** What the referee must say before the fight can go on. */
  question?(fight: Fight<T>): { text: string; answers: [string, Action][] } | undefined;
  forecast: {
    /** The label of the choice that the forecast depends on. Its options are numbers, with their texts. */
    control: string;
    options: [string, string][];
    initial: number;
    assumptions: string;
    /** What a combatant is taken to attack with. */
    tactic(fighter: Fighter<T>): string;
  };
}
