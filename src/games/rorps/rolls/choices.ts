/** What a player can switch on for one roll. */
export interface Choices {
  /** Names that may fit a skill. The best that fits counts. */
  skill?: string[];
  poopyStuffs?: string[];
  specialAbility?: boolean;
  spend?: boolean;
}

/** What is chosen for one attack. */
export interface Attack extends Choices {
  weapon: string;
  bonus?: number;
}

/** The two things besides a skill that can be added to a roll by name. */
export const ODDITY_TERM = "Oddity";
export const SPECIAL_ABILITY_TERM = "special ability";

/** Their toggles. */
export const SPEND_ODDITY = "Spend Oddity";
export const SPECIAL_ABILITY = "Special ability";
