import type { Outcomes } from "../../play/rolls/roll";
import type { Character } from "../../play/sheets/character";
import type { Sheet } from "../../play/sheets/contract";
import type { Marks } from "../../schema/blocks/fight-block";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import type { DeathRule } from "./rules/combat";
import type { Costs, WeaponSize } from "./rules/tables";

export interface WeaponDetails {
  damage?: number;
  skill?: string;
  missile?: boolean;
}

export type WrittenWeapon = WeaponSize | WeaponDetails;

export interface Weapon {
  /** Absent when neither the sheet nor the house rules give it. */
  damage?: number;
  skill: string;
  missile: boolean;
}

export interface Ratings {
  stats?: Record<string, number>;
  /** Keyed `Skill`, or `Skill / Statistic` to link it. */
  skills?: Record<string, number>;
  knownFor?: string;
  nifties?: Record<string, string>;
}

export interface Written extends WrittenSheet, Ratings {
  budget?: number;
  gifts?: string[];
  /** Null takes its numbers from the house rules. */
  weapons?: Record<string, WrittenWeapon | null>;
  stuff?: Record<string, string | null>;
  damageCapacity?: string;
  levelsLost?: number;
  beans?: number;
}

export interface TmcrpsSheet
  extends
    Sheet,
    Required<
      Pick<Written, "stats" | "skills" | "nifties" | "gifts" | "stuff" | "levelsLost" | "beans" | "damageCapacity">
    > {
  budget?: number;
  knownFor?: string;
  weapons: Record<string, Weapon>;
}

export interface BeanSpend {
  cost: number;
  /** `reroll`, `+N`, `heal N`, `skill`, `stat`, `gift` or `none`. */
  effect?: string;
}

export interface WrittenRules {
  budget?: number;
  freeStats?: number;
  freeSkills?: number;
  freeGifts?: number;
  costs?: Partial<Costs>;
  death?: DeathRule;
  damageDivisor?: number;
  initiative?: "once" | "every round";
  initiativeStat?: string;
  weapons?: Record<string, WrittenWeapon>;
  beanSpends?: Record<string, BeanSpend>;
}

export interface Rules extends Required<
  Pick<WrittenRules, "death" | "damageDivisor" | "initiative" | "initiativeStat" | "weapons" | "beanSpends">
> {
  budget?: number;
  costs: Costs;
}

/** The three parts of a missile's difficulty. */
export interface Shot {
  range?: number;
  movement?: number;
  cover?: number;
}

export interface WrittenRoll extends Outcomes, Ratings, Shot {
  name?: string;
  character?: string | Written;
  roll?: string;
  score?: number;
  against?: string | Written;
  againstRoll?: string;
  bonus?: number;
  difficulty?: number;
}

export interface TmcrpsMarks extends Marks {
  defence?: string;
  /** This round. */
  dodges?: number;
  attacked?: boolean;
}

export interface Tmcrps {
  written: Written;
  sheet: TmcrpsSheet;
  rules: Rules;
  marks: TmcrpsMarks;
  roll: WrittenRoll;
}

export type TmcrpsCharacter = Character<Tmcrps>;
