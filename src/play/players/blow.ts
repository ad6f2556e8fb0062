import type { Character } from "../sheets/character";

/** Damage that the game has a name for, which the player view shouts. */
export interface Blow {
  target: Character;
  name: string;
}
