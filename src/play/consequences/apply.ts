/** Carries out an effect, by the game's own rules. */
import { Refusal } from "../../index/refusal";
import { bold, line } from "../../markdown/line";
import { findName } from "../../text/names";
import { isFighter } from "../fights/contract";
import { gameOf } from "../game";
import { lootEntry } from "../log/log-entries";
import { publicWords } from "../players/public-text";
import type { Character } from "../sheets/character";
import { setCondition } from "../sheets/conditions";
import type { Transaction } from "../transactions/transaction";
import { ALL, settleAmount } from "./amount";
import type { Effect } from "./effect";
import { fighterFor } from "./subjects";

/** One effect on one character. */
export interface Blow {
  effect: Effect;
  who: Character;
  /** The note that it is done from. If they are in several fights, the nearest counts. */
  path: string;
}

function change(transaction: Transaction, { effect, who }: Blow, amount: number): void {
  const game = gameOf(who);
  const fighter = isFighter(who) ? who : undefined;
  switch (effect.kind) {
    case "damage": {
      const damage = amount === ALL ? (game.consequences.health.left?.(who.again(transaction).sheet) ?? 0) : amount;
      return game.fight.hurt(transaction, who, damage, fighter && { game, block: fighter.encounter });
    }
    case "healing":
      return game.fight.heal(transaction, who, amount);
    case "counter":
      return effect.counter.change(transaction, who, effect.sign * amount);
    case "condition":
      return setCondition(transaction, who, effect.name, effect.present);
    case "loot": {
      if (fighter?.copy) throw new Refusal(`${who.name} is a copy in a fight, and has no sheet to keep things on.`);
      if (amount === 0) return;
      const loot = effect.amount ? { ...effect.loot, name: `${amount} ${effect.loot.name}` } : effect.loot;
      const { name, note } = game.consequences.give(transaction, who, loot);
      return transaction.log(lootEntry(who.again(transaction).name, publicWords(name), note));
    }
  }
}

/** Why an effect changed nothing. */
function noChange(effect: Effect, { sheet }: Character, amount: number): string {
  if (effect.kind === "condition")
    return `is ${findName(sheet.conditions, effect.name) ? "already" : "not"} ${effect.name}`;
  if (amount === 0 || effect.kind !== "counter")
    return effect.kind === "healing" && amount > 0 ? "is unhurt" : "is unchanged";
  return effect.sign > 0 ? `can hold no more ${effect.counter.name}` : `has no ${effect.counter.name} to lose`;
}

function land(transaction: Transaction, blow: Blow, amount: number): void {
  const { effect, who } = blow;
  const past = gameOf(who).consequences.pastChanging?.(who.again(transaction).sheet);
  const logged = transaction.lines.length;
  if (!past) change(transaction, blow, amount);
  if (transaction.lines.length === logged)
    transaction.remark(line`${bold(who.name)} ${past ?? noChange(effect, who, amount)}`);
}

/** Dice are rolled afresh for each character. */
export function applyEffects(transaction: Transaction, blows: Blow[]): void {
  const aimed = blows.map((blow) => {
    const who = blow.who.again(transaction);
    const scope = { vault: transaction, path: transaction.files.currentPath(blow.path) };
    return { ...blow, who: (blow.effect.kind === "damage" && fighterFor(scope, who)) || who };
  });
  const settled = (): (Blow & { amount: number })[] =>
    aimed.map((blow) => {
      const { effect, who } = blow;
      const amount = effect.kind === "condition" ? 1 : settleAmount(transaction, effect.amount ?? 1, who.name);
      return { ...blow, amount };
    });
  // Table dice go to the amounts, if any are rolled, and otherwise to the rolls that the damage calls for.
  const landing = transaction.dice.share(settled);
  transaction.dice.share(() => landing.forEach((blow) => land(transaction, blow, blow.amount)));
}
