import type { Character } from "../../play/sheets/character";
import type { Sheet } from "../../play/sheets/contract";
import type { TmcrpsMarks } from "./fights/fight-block";
import type { HintList } from "./hint-list";
import type { Attack } from "./rolls/choices";
import type { WrittenRoll } from "./rolls/roll-block";
import type { Costs } from "./rules/tables";
import type { BeanSpend, WrittenRules } from "./sheets/house-rules-block";
import type { Ratings } from "./sheets/rating-fields";
import type { Written } from "./sheets/sheet-block";
import type { WeaponDetails, WrittenWeapon } from "./sheets/weapon-field";

export type { BeanSpend, Ratings, TmcrpsMarks, WeaponDetails, Written, WrittenRoll, WrittenRules, WrittenWeapon };

export interface Weapon {
  /** Absent when neither the sheet nor the house rules give it. */
  damage?: number;
  skill: string;
  missile: boolean;
}

type Defaulted = "stats" | "skills" | "nifties" | "gifts" | "stuff" | "levelsLost" | "beans" | "damageCapacity";

/** A character block with its defaults filled in. */
export interface TmcrpsSheet extends Sheet, Omit<Written, keyof Sheet | Defaulted>, Required<Pick<Written, Defaulted>> {
  weapons: Record<string, Weapon>;
}

export interface Rules extends Required<
  Pick<WrittenRules, "death" | "damageDivisor" | "initiative" | "initiativeStat" | "weapons" | "beanSpends">
> {
  budget?: number;
  costs: Costs;
}

export interface Tmcrps {
  written: Written;
  sheet: TmcrpsSheet;
  rules: Rules;
  marks: TmcrpsMarks;
  roll: WrittenRoll;
  attack: Attack;
  hintList: HintList;
}

export type TmcrpsCharacter = Character<Tmcrps>;
