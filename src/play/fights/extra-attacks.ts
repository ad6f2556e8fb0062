/** Attacks besides one combatant's on their own turn: by copies together, and by anyone out of turn. */
import { Refusal } from "../../index/refusal";
import { bold, line } from "../../markdown/line";
import { equal, without } from "../../text/values";
import { saidToBe } from "../sheets/conditions";
import type { GameTypes } from "../sheets/contract";
import type { Transaction } from "../transactions/transaction";
import type { Fight, Fighter, FighterRef, FightRef, TurnRef } from "./contract";
import { changeState } from "./fight";
import { yetToAct } from "./turn-order";
import { nextTurn, running, stillUp, verdict } from "./turns";

/** Whoever is up, and the copies like them whose turns are still to come. The hidden do not join those in view. */
export function groupOf<T extends GameTypes>(fight: Fight<T>): Fighter<T>[] {
  const { current, game } = fight;
  if (!current?.copy) return [];
  const isFresh = (fighter: Fighter<T>): boolean => game.fight.canAct(fighter, fight) && !game.fight.hasActed(fighter);
  const ratingsOf = ({ template = {} }: Fighter<T>): object => without(template, ["notes", ...game.playState]);
  const isAlike = (other: Fighter<T>): boolean =>
    other.copy &&
    other.kind === current.kind &&
    other.team === current.team &&
    other.hidden === current.hidden &&
    (other.template === current.template || equal(ratingsOf(other), ratingsOf(current)));
  return isFresh(current) ? [current, ...yetToAct(fight).filter((other) => isAlike(other) && isFresh(other))] : [];
}

/** Passes the turn of copies who attacked together, once nothing in it is left to decide. */
export function passIfSettled(transaction: Transaction, during: FightRef): void {
  const fight = running(transaction, during);
  if (!fight.state.passing || fight.game.fight.awaitsChoice?.(fight)) return;
  if (verdict(fight)) changeState(transaction, fight.block, { passing: undefined });
  else nextTurn(transaction, fight.block);
}

/** Plays the turns of a whole group. If the target goes down, those who have yet to strike keep their turns. */
export function attackTogether<T extends GameTypes>(
  transaction: Transaction,
  turn: TurnRef<T>,
  whom: FighterRef<T>,
  choices?: T["attack"],
): void {
  const fight = running(transaction, turn);
  const leader = stillUp(fight, turn);
  const { name: targetName, health } = whom.again(transaction);
  const group = groupOf(fight).filter(({ name }) => name !== targetName);
  fight.game.fight.requireReady?.(fight);
  if (group.length < 2) throw new Refusal(`${leader.name} has nobody left to attack with in this round.`);
  transaction.dice.share(() => {
    for (const member of group) {
      const target = whom.again(transaction);
      if (target.health.down !== health.down) break;
      const attacker = member.again(transaction);
      fight.game.fight.strike(transaction, fight, { attacker, target, choices });
      if (member !== leader) changeState(transaction, fight.block, { combatants: { [member.name]: { acted: true } } });
    }
  });
  changeState(transaction, fight.block, { passing: true });
  passIfSettled(transaction, turn);
}

export function freeAttack<T extends GameTypes>(
  transaction: Transaction,
  during: FightRef<T>,
  who: FighterRef<T>,
  whom: FighterRef<T>,
  choices?: T["attack"],
): void {
  const fight = running(transaction, during);
  const [attacker, target] = [who.again(transaction), whom.again(transaction)];
  if (attacker.health.down) throw new Refusal(`${attacker.name} ${saidToBe(attacker.health.down)}, and cannot act.`);
  fight.game.fight.requireReady?.(fight);
  transaction.log(line`${bold(attacker.name)} gets a free attack`);
  fight.game.fight.strike(transaction, fight, { attacker, target, choices, free: true });
}
