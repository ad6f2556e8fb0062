/** The whole contract between a game and the rest, which is written by subject. Its views have `ui/blocks/game-views.ts`. */
import type { GameSyntax } from "../index/languages";
import type { GameAdventures } from "./adventure/contract";
import type { GameFights } from "./fights/contract";
import type { Entry, Pieces } from "./log/log-entries";
import type { GamePrep } from "./prep/contract";
import type { GameRolls } from "./rolls/contract";
import type { GameTypes } from "./sheets/contract";

export interface Game<T extends GameTypes = GameTypes> extends GameRolls<T>, GamePrep<T> {
  fight: GameFights<T>;
  adventures: GameAdventures<T>;
  /** What an entry of the log says, if it is one of this game's that a recap counts. */
  readEntry(pieces: Pieces): Entry | undefined;
}

/** Blocks and characters name only the part of their game that their own layer knows, but it is always a whole one. */
export const gameOf = ({ game }: { game: GameSyntax }): Game => game as Game;
