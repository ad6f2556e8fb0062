import type { Game } from "../game";

/** What an adventure's notes are read with. */
export interface Brief {
  /** Only this game has scenes and a cast. Whatever is broken is listed for all of `games`. */
  game: Game;
  games: Game[];
  logHeading: string;
  /** Whether a note is one of the adventure's. */
  covers: (path: string) => boolean;
}
