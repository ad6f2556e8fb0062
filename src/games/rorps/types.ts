import type { Outcomes } from "../../play/rolls/roll";
import type { Character } from "../../play/sheets/character";
import type { Sheet } from "../../play/sheets/contract";
import type { Marks } from "../../schema/blocks/fight-block";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import type { AttackCheck, Stun } from "./rules/combat";
import type { Build } from "./rules/points";
import type { StuffKind, Trait, Traits } from "./rules/tables";
import type { Purse } from "./sheets/purse";

export interface Written extends WrittenSheet, Purse {
  race?: string;
  specialAbility?: string;
  traits?: Partial<Traits>;
  features?: Partial<Record<Trait, string>>;
  skills?: Record<string, number>;
  /** Null takes its points from the book or the house rules. */
  poopyStuffs?: Record<string, number | null>;
  stuff?: Record<string, StuffKind | null>;
  ouch?: number;
  maxOuch?: number;
  oddity?: number;
}

export interface RorpsSheet extends Sheet, Build {
  race?: string;
  specialAbility?: string;
  /** Absent while the character is being made. */
  stuffPoints?: number;
  ouch: number;
  maxOuch: number;
  oddity: number;
}

export interface WrittenRules {
  attackCheck?: AttackCheck;
  stun?: boolean;
  races?: Record<string, string>;
  poopyStuffs?: Record<string, number>;
  omit?: string[];
}

/** The catalogues hold the book's entries too. */
export type Rules = Required<WrittenRules>;

export interface WrittenRoll extends Outcomes {
  name?: string;
  character?: string | Written;
  trait?: Trait;
  pool?: number;
  skill?: string[];
  poopyStuffs?: string[];
  specialAbility?: boolean;
  action?: number;
  bonus?: number;
  check?: number;
}

export interface RorpsMarks extends Marks {
  skill?: string;
  /** Taken so far this turn. */
  actions?: number;
  spentOddity?: boolean;
  /** Damage taken this turn, and Ouch Points before it. */
  hurt?: number;
  before?: number;
  /** The stun already rolled against this turn. */
  rolledFor?: Stun;
  /** That roll failed, and gave the condition. */
  stunned?: boolean;
}

export interface Rorps {
  written: Written;
  sheet: RorpsSheet;
  rules: Rules;
  marks: RorpsMarks;
  roll: WrittenRoll;
}

export type RorpsCharacter = Character<Rorps>;
