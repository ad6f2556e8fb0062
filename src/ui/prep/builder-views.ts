import type { FunctionComponent } from "preact";
import type { Building, Choices, Draft, Edit } from "../../play/prep/draft";
import type { Character } from "../../play/sheets/character";
import type { GameTypes } from "../../play/sheets/contract";

/** The names of new things, which are kept from the moment that they are typed. */
export interface Typing {
  typed: Record<string, string>;
  choices: Choices;
  type: (noun: string, text: string) => void;
  choose: (label: string, value: string) => void;
  canAdd: (noun: string) => boolean;
  add: (noun: string) => void;
  addAll: () => void;
}

export interface BuilderProps<T extends GameTypes> {
  draft: Draft<T>;
  edit: (edit: Edit<T>) => void;
  allows: (edit: Edit<T>) => boolean;
  typing: Typing;
}

export interface RollFormProps<T extends GameTypes> {
  written: T["roll"];
}

/** The parts of the character builder and the roll's form that differ between games. */
export interface BuilderViews<T extends GameTypes> {
  building: Building<T>;
  Builder: FunctionComponent<BuilderProps<T>>;
  /** The sheet in a few labelled rows, for the generator. */
  summary(sheet: T["sheet"]): Record<string, string[]>;
  /** The points that are left, in words. */
  pointsLeft(sheet: T["sheet"], rules: T["rules"]): string;
  RollForm: FunctionComponent<RollFormProps<T>>;
  /** The roll that a new form starts with. */
  firstRoll(party: Character<T>[]): T["roll"];
}
