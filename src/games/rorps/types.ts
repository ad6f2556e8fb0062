import type { Character } from "../../play/sheets/character";
import type { Sheet } from "../../play/sheets/contract";
import type { RorpsMarks } from "./fights/fight-block";
import type { HintList } from "./hint-list";
import type { Attack } from "./rolls/choices";
import type { WrittenRoll } from "./rolls/roll-block";
import type { Build } from "./rules/points";
import type { WrittenRules } from "./sheets/house-rules-block";
import type { Written } from "./sheets/sheet-block";

export type { RorpsMarks, Written, WrittenRoll, WrittenRules };

/** A character block with its defaults filled in. */
export interface RorpsSheet extends Sheet, Build, Omit<Written, keyof Sheet | keyof Build> {
  /** Absent while the character is being made. */
  stuffPoints?: number;
  ouch: number;
  maxOuch: number;
  oddity: number;
}

/** The catalogues hold the book's entries too. */
export type Rules = Required<WrittenRules>;

export interface Rorps {
  written: Written;
  sheet: RorpsSheet;
  rules: Rules;
  marks: RorpsMarks;
  roll: WrittenRoll;
  attack: Attack;
  hintList: HintList;
}

export type RorpsCharacter = Character<Rorps>;
