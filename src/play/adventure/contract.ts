import type { Fighter } from "../fights/contract";
import type { GameTypes } from "../sheets/contract";

/** What a scene can call on, by the names that a roll's `uses` has. */
export interface Talents {
  skills: string[];
  flaws: string[];
}

/** What a game adds to the preparing of adventures. */
export interface GameAdventures<T extends GameTypes = GameTypes> {
  /** The book's advice on making a setting, as Markdown, for a new adventure's front page. */
  settingTips?: string[];
  talents(sheet: T["sheet"]): Talents;
  /** The skills that a combatant fights with, unless they choose others. */
  fightingSkills(fighter: Fighter<T>): string[];
}
