import type { FunctionComponent } from "preact";
import type { Game } from "../../play/game";
import type { HandoutProps } from "../../play/handouts/for-players";
import type { Character, CharacterRef } from "../../play/sheets/character";
import type { GameTypes } from "../../play/sheets/contract";
import type { Transaction } from "../../play/transactions/transaction";
import type { FightViews } from "../fights/fight-views";
import type { BuilderViews } from "../prep/builder-views";

export interface AwardProps<T extends GameTypes, A> {
  character: Character<T>;
  award: A;
  onChange: (award: A) => void;
}

/** The parts of the interface that differ between games. */
export interface GameViews<T extends GameTypes = GameTypes, A = unknown> extends FightViews<T>, BuilderViews<T> {
  game: Game<T>;
  /** The label of the field that holds the number to beat. */
  targetLabel: string;
  Sheet: FunctionComponent<{ character: Character<T>; compact: boolean }>;
  Handout: FunctionComponent<HandoutProps<T>>;
  /** The ratings, for a row. */
  Ratings: FunctionComponent<{ sheet: T["sheet"] }>;
  FreeRoller: FunctionComponent<{ written: T["roll"] }>;
  Screen: FunctionComponent<{ rules: T["rules"]; written: object }>;

  wrapUp: {
    initial: A;
    /** The label of the choice that ends the adventure, in a game that has one. */
    ending?: string;
    Award: FunctionComponent<AwardProps<T, A>>;
    /** Returns the award in words, for the recap. */
    give(transaction: Transaction, character: CharacterRef<T>, award: A, ending: boolean): string;
  };
}
