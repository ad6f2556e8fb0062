import type { FunctionComponent } from "preact";
import type { Patch } from "../markdown/plain";
import type { Character } from "../play/character";
import type { Fight, Fighter } from "../play/fight";
import type { Game, GameTypes } from "../play/game";
import type { Action, Step } from "../play/step";
import type { Panel } from "./panel";

export interface BuilderProps<T extends GameTypes> {
  /** What the block itself will say. */
  written: T["written"];
  /** The same with inheritance and defaults. */
  sheet: T["sheet"];
  rules: T["rules"];
  edit: (patch: Patch<T["written"]>) => void;
}

export interface AwardProps<T extends GameTypes, A> {
  character: Character<T>;
  award: A;
  onChange: (award: A) => void;
}

/** The parts of the interface that differ between games. */
export interface GameViews<T extends GameTypes = GameTypes, A = unknown> {
  game: Game<T>;
  /** The label of the field that holds the number to beat. */
  targetLabel: string;
  Sheet: FunctionComponent<{ character: Character<T>; compact: boolean }>;
  /** Meters and their numbers, small enough for a row. */
  Vitals: FunctionComponent<{ character: Character<T> }>;
  /** The ratings, for a row. */
  Ratings: FunctionComponent<{ sheet: T["sheet"] }>;
  FreeRoller: FunctionComponent<{ written: T["roll"] }>;
  Screen: FunctionComponent<{ rules: T["rules"]; written: object }>;

  /** The choices of the combatant whose turn it is. */
  Turn: FunctionComponent<{ fight: Fight<T>; current: Fighter<T> }>;
  /** What can be done to one combatant. `open` says that attacking them is on offer. */
  Target: FunctionComponent<{ fight: Fight<T>; fighter: Fighter<T>; open: boolean }>;
  /** What a combatant's row says of initiative and of this round. */
  standing(fighter: Fighter<T>, fight: Fight<T>): { initiative?: number; note?: string };
  /** What has been picked for this attack, and the memory that making it uses up. */
  chosenAttack(panel: Panel, attacker: Fighter<T>, target: Fighter<T>): { choices: object; spends: string[] };
  /** What the referee must say before the fight can go on. */
  question?(fight: Fight<T>): { text: string; answers: [string, Action][] } | undefined;
  forecast: { control: string; options: [string, string][]; initial: number; assumptions: string };

  Builder: FunctionComponent<BuilderProps<T>>;
  /** The points that are left, in words. */
  pointsLeft(sheet: T["sheet"], rules: T["rules"]): string;
  /** What a builder starts from. */
  blank(rules: T["rules"]): T["written"];

  wrapUp: {
    initial: A;
    /** The label of the choice that ends the adventure, in a game that has one. */
    ending?: string;
    Award: FunctionComponent<AwardProps<T, A>>;
    /** Returns the award in words, for the recap. */
    give(step: Step, character: Character<T>, award: A, ending: boolean): string;
  };
}
