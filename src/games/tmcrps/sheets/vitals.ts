/** Changes to Damage Capacity and Beans. */
import { Refusal } from "../../../index/refusal";
import { count } from "../../../markdown/line";
import type { CharacterRef, Editable } from "../../../play/sheets/character";
import { saidToBe } from "../../../play/sheets/conditions";
import type { Action, Transaction } from "../../../play/transactions/transaction";
import { beansEntry, type LevelsEntry, levelsEntry } from "../rolls/log-entries";
import { levelAfter } from "../rules/combat";
import type { Rules, Tmcrps } from "../types";
import { health, levelOf } from "./sheet";

function setLevelsLost(
  transaction: Transaction,
  hero: Editable<Tmcrps>,
  levelsLost: number,
  change: LevelsEntry["change"],
  rules: Rules,
): void {
  const { sheet } = hero;
  const after = { ...sheet, levelsLost };
  const [was, is] = [health(sheet, rules).down, health(after, rules).down];
  const turn = was === is ? undefined : (is ?? "comes round");
  // A changed roll takes its wound back before it deals the new one, and nobody comes round in between.
  const recovery = is ? transaction.twists.findIndex(({ text }) => text === `${hero.name} comes round`) : -1;
  if (recovery >= 0) transaction.twists.splice(recovery, 1);
  if (turn) transaction.twists.push({ text: `${hero.name} ${is ? saidToBe(is) : turn}`, isGood: !is });
  if (levelsLost !== sheet.levelsLost) hero.save(transaction, { levelsLost });
  transaction.log(
    levelsEntry({
      who: hero.name,
      capacity: sheet.damageCapacity,
      before: levelOf(sheet),
      after: levelOf(after),
      change,
      turn,
    }),
  );
}

/** `damage` is final: any divisor has been applied, as `working` may explain. Returns the levels lost. */
export function wound(
  transaction: Transaction,
  who: CharacterRef<Tmcrps>,
  damage: number,
  rules: Rules,
  working = "",
): number {
  const hero = who.again(transaction);
  const level = levelOf(hero.sheet);
  const lost = hero.sheet.levelsLost + level - levelAfter(level, damage);
  setLevelsLost(transaction, hero, lost, { damage, working }, rules);
  return lost - hero.sheet.levelsLost;
}

/** A wound from an attack. Returns how to take it back, should a Bean change the roll. */
export function strike(
  transaction: Transaction,
  target: CharacterRef<Tmcrps>,
  damage: number,
  rules: Rules,
  working: string,
): Action {
  const { levelsLost: older } = target.again(transaction).sheet;
  const levels = wound(transaction, target, damage, rules, working);
  return (later) => {
    const hero = target.again(later);
    const { levelsLost } = hero.sheet;
    // What was healed meanwhile came off this wound, so older ones stay.
    const left = Math.max(Math.min(older, levelsLost), levelsLost - levels);
    if (damage > 0) setLevelsLost(later, hero, left, { takenBack: damage }, rules);
  };
}

export function heal(transaction: Transaction, who: CharacterRef<Tmcrps>, levels: number): void {
  const hero = who.again(transaction);
  const healed = Math.min(levels, hero.sheet.levelsLost);
  if (healed > 0) setLevelsLost(transaction, hero, hero.sheet.levelsLost - healed, {}, hero.rules);
}

/** `changing` holds the totals of a roll that the Beans are spent on. */
export function setBeans(
  transaction: Transaction,
  who: CharacterRef<Tmcrps>,
  adjust: (beans: number) => number,
  cause = "",
  changing?: number[],
): void {
  const hero = who.again(transaction);
  const { beans } = hero.sheet;
  const after = adjust(beans);
  if (after < 0) throw new Refusal(`${hero.name} has only ${count(beans, "Coffee Bean")}.`);
  if (after !== beans) hero.save(transaction, { beans: after });
  if (after !== beans || cause) transaction.log(beansEntry({ who: hero.name, before: beans, after, cause, changing }));
}
