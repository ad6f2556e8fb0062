/** The consequences that have buttons of their own. */
import { gameOf } from "../game";
import type { Character } from "../sheets/character";
import type { Action } from "../transactions/transaction";
import { ALL } from "./amount";
import { applyEffects } from "./apply";

export const healAll =
  (characters: Character[]): Action =>
  (transaction) =>
    applyEffects(
      transaction,
      characters.map((who) => ({ who, path: who.path, effect: { kind: "healing", amount: ALL } })),
    );

/** Gives one of what the game rewards good play with. */
export const reward =
  (who: Character): Action =>
  (transaction) => {
    const { counter } = gameOf(who).consequences.reward;
    applyEffects(transaction, [{ who, path: who.path, effect: { kind: "counter", counter, sign: 1, amount: 1 } }]);
  };
