import type { ComponentChildren } from "preact";
import type { Patch } from "../markdown/plain";
import type { Character } from "../play/character";
import type { Fight, Fighter } from "../play/fight";
import type { Game, GameTypes } from "../play/game";
import type { Step } from "../play/step";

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

/** The parts of the interface that differ between games. Each is a component, unless it says otherwise. */
export interface GameViews<T extends GameTypes = GameTypes, A = unknown> {
  game: Game<T>;
  /** The label of the field that holds the number to beat. */
  targetLabel: string;
  Sheet(props: { character: Character<T>; compact: boolean }): ComponentChildren;
  /** Meters and their numbers, small enough for a row. */
  Vitals(props: { character: Character<T> }): ComponentChildren;
  /** The ratings, for a row. */
  Ratings(props: { sheet: T["sheet"] }): ComponentChildren;
  FreeRoller(props: { written: T["roll"] }): ComponentChildren;
  Screen(props: { rules: T["rules"]; written: object }): ComponentChildren;

  /** The choices of the combatant whose turn it is. */
  Turn(props: { fight: Fight<T>; current: Fighter<T> }): ComponentChildren;
  /** What can be done to one combatant. `open` says that attacking them is on offer. */
  Target(props: { fight: Fight<T>; fighter: Fighter<T>; open: boolean }): ComponentChildren;
  /** Not a component: what a combatant's row says of initiative and of this round. */
  standing(fighter: Fighter<T>, fight: Fight<T>): { initiative?: number; note?: string };
  forecast: { control: string; options: [string, string][]; initial: number; assumptions: string };

  Builder(props: BuilderProps<T>): ComponentChildren;
  /** Not a component: the points that are left, in words. */
  pointsLeft(sheet: T["sheet"], rules: T["rules"]): string;
  /** Not a component: what a builder starts from. */
  blank(rules: T["rules"]): T["written"];

  wrapUp: {
    initial: A;
    /** The label of the choice that ends the adventure, in a game that has one. */
    ending?: string;
    Award(props: AwardProps<T, A>): ComponentChildren;
    /** Returns the award in words, for the recap. */
    give(step: Step, character: Character<T>, award: A, ending: boolean): string;
  };
}
