/** The whole contract between a game and the rest, which is written by subject. Its views have `ui/blocks/game-views.ts`. */
import type { GameSyntax } from "../index/languages";
import type { GameAdventures } from "./adventure/contract";
import type { GameFights } from "./fights/contract";
import type { Entry } from "./log/log-entries";
import type { Reader } from "./log/wording";
import type { GamePrep } from "./prep/contract";
import type { GameRolls } from "./rolls/contract";
import type { GameTypes } from "./sheets/contract";

export interface Game<T extends GameTypes = GameTypes> extends GameRolls<T>, GamePrep<T> {
  fight: GameFights<T>;
  adventures: GameAdventures<T>;
  /** One for each kind of this game's log lines that a recap counts. */
  entryReaders(): Reader<Entry>[];
}

/** Blocks and characters name only the part of their game that their own layer knows, but it is always a whole one. */
export const gameOf = ({ game }: { game: GameSyntax }): Game => game as Game;
