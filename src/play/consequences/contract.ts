/** What a game decides about consequences. Damage and healing are its fight's `hurt` and `heal`. */
import type { Character } from "../sheets/character";
import type { GameTypes } from "../sheets/contract";
import type { Transaction } from "../transactions/transaction";

export interface Unit {
  /** In the plural, as the book has it. */
  name: string;
  /** Every way to type it, in lower case. */
  spelled: RegExp;
}

/** A number that is gained and lost. */
export interface Counter<T extends GameTypes = GameTypes> extends Unit {
  /** Stops at the counter's bounds. */
  change(transaction: Transaction, who: Character<T>, by: number): void;
}

/** `Bleach grenade (small weapon)`, in its two parts. */
export interface Loot {
  name: string;
  note?: string;
}

export interface GameConsequences<T extends GameTypes = GameTypes> {
  /** What is healed. `isDamage` if a point of damage costs just one, and `left` is then the damage that takes it all. */
  health: Unit & { isDamage: boolean; left?(sheet: T["sheet"]): number };
  /** What a character is with no health left. As a mere condition it would mislead. */
  noHealth?: string;
  counters: Counter<T>[];
  /** What good play earns on the spot. `one` is its name in the singular, and `short` fits a narrow button. */
  reward: { one: string; short: string; counter: Counter<T> };
  /** What the table can do for someone who is down, such as "Clap". */
  rescue?: { name: string; act(transaction: Transaction, who: Character<T>): void };
  /** Why nothing can change this character any more, such as "has exploded". */
  pastChanging?(sheet: T["sheet"]): string | undefined;
  /** Adds to a sheet, at no cost to any budget. Returns the thing as the sheet now lists it. */
  give(transaction: Transaction, who: Character<T>, loot: Loot): Loot;
}
