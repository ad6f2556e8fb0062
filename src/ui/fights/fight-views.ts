import type { FunctionComponent } from "preact";
import type { Fight, Fighter } from "../../play/fights/contract";
import type { GameTypes } from "../../play/sheets/contract";
import type { Action } from "../../play/transactions/transaction";
import type { Slot } from "../view/slots";
import type { ViewMemory } from "../view/view-memory";

/** The parts of the tracker that differ between games. */
export interface FightViews<T extends GameTypes> {
  /** The choices of the combatant whose turn it is. */
  Turn: FunctionComponent<{ fight: Fight<T>; current: Fighter<T> }>;
  /** What can be done to one combatant. `open` says that attacking them is on offer. */
  Target: FunctionComponent<{ fight: Fight<T>; fighter: Fighter<T>; open: boolean }>;
  /** What a combatant's row says of initiative and of this round. */
  standing(fighter: Fighter<T>, fight: Fight<T>): { initiative?: number; note?: string };
  /** What has been picked for this attack, and the memory that making it uses up. */
  chosenAttack(
    view: ViewMemory,
    attacker: Fighter<T>,
    target: Fighter<T>,
    fight: Fight<T>,
  ): { choices: object; spends: Slot<unknown>[] };
  /** What the referee must say before the fight can go on. */
  question?(fight: Fight<T>): { text: string; answers: [string, Action][] } | undefined;
  forecast: {
    control: string;
    options: [string, string][];
    initial: number;
    assumptions: string;
    /** What a combatant is taken to attack with. */
    tactic(fighter: Fighter<T>): string;
  };
}
