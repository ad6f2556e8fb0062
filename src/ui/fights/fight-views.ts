import type { FunctionComponent } from "preact";
import type { Refusal } from "../../index/refusal";
import type { Tactic } from "../../schema/blocks/fight-block";
import type { Fight, Fighter } from "../../play/fights/contract";
import type { GameTypes } from "../../play/sheets/contract";
import type { Action } from "../../play/transactions/transaction";
import type { Slot } from "../view/slots";
import type { ViewMemory } from "../view/view-memory";

export interface RowProps<T extends GameTypes> {
  fight: Fight<T>;
  fighter: Fighter<T>;
}

export interface TurnProps<T extends GameTypes> {
  fight: Fight<T>;
  /** Whoever is up, unless someone is about to make a free attack. */
  attacker: Fighter<T>;
  free: boolean;
}

export interface TargetProps<T extends GameTypes> extends TurnProps<T>, RowProps<T> {
  /** Whether to offer an attack on them. */
  attackable: boolean;
}

export interface ChosenAttack<Attack> {
  choices: Attack;
  /** The slots to clear once the attack is made. */
  spends: Slot<unknown>[];
  /** Why it cannot be made as it is typed. */
  refusal?: Refusal;
}

/** One thing that the forecast lets the referee choose for a combatant. */
export interface TacticChoice {
  key: keyof Tactic;
  label: string;
  value: string;
  options: [string, string][];
}

/** The parts of the tracker that differ between games. */
export interface FightViews<T extends GameTypes> {
  /** The choices of whoever is to attack. */
  Turn: FunctionComponent<TurnProps<T>>;
  /** What can be done to one combatant. */
  Target: FunctionComponent<TargetProps<T>>;
  /** What must be settled about one combatant before the fight goes on. It is drawn under their row. */
  Prompt?: FunctionComponent<RowProps<T>>;
  /** Their ratings, to roll, and their belongings. */
  StatBlock: FunctionComponent<RowProps<T>>;
  /** What a combatant's row says of this round. */
  standing(fighter: Fighter<T>, fight: Fight<T>): string | undefined;
  /** What has been picked in the tracker for this attack. */
  chosenAttack(view: ViewMemory, attacker: Fighter<T>, target: Fighter<T>, fight: Fight<T>): ChosenAttack<T["attack"]>;
  /** What the referee must say before the fight can go on. */
  question?(fight: Fight<T>): { text: string; answers: [string, Action][] } | undefined;
  forecast: {
    /** The label of the choice that the forecast depends on. Its options are numbers, with their texts. */
    control: string;
    options: [string, string][];
    /** Where the block keeps that choice. */
    setting: "damage" | "range";
    assumptions: string;
    tactics(fighter: Fighter<T>): TacticChoice[];
  };
}
