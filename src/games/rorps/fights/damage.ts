import { bold, line } from "../../../markdown/line";
import type { FightRef } from "../../../play/fights/contract";
import { changeState, fighterNamed, rulesOf } from "../../../play/fights/fight";
import type { CharacterRef } from "../../../play/sheets/character";
import { setCondition } from "../../../play/sheets/conditions";
import type { Transaction } from "../../../play/transactions/transaction";
import * as combat from "../rules/combat";
import { DAMAGE_RATINGS } from "../rules/tables";
import { setOuch } from "../sheets/vitals";
import type { Rorps, RorpsMarks } from "../types";
import { inTie } from "./initiative";
import { resist, tally } from "./stuns";

export const NO_HIT: RorpsMarks = { hit: undefined, freeHit: undefined };

/** Hits on someone who has died have nothing left to do. */
function dropHitsOn(transaction: Transaction, { block }: FightRef<Rorps>, victim: string): void {
  const { combatants = {} } = transaction.read(transaction.current(block)).state ?? {};
  for (const [label, { hit }] of Object.entries(combatants)) {
    if (hit !== victim) continue;
    changeState(transaction, block, { combatants: { [label]: NO_HIT } });
    transaction.log(line`The hit by ${bold(label)} on ${bold(victim)} goes unrated`);
  }
}

/**
 * Outside a fight, any stun is rolled at once. During one, it waits for the rest of the turn's damage.
 * `isBlow` says that it comes from an attack on the attacker's own turn.
 */
export function hurt(
  transaction: Transaction,
  who: CharacterRef<Rorps>,
  damage: number,
  during?: FightRef<Rorps>,
  isBlow = false,
): void {
  const target = who.again(transaction);
  const { ouch } = target.sheet;
  if (damage === 0) return;
  if (ouch === 0) return transaction.log(line`${bold(target.name)} is already dead`);
  const fighter = during && fighterNamed(transaction, during, target.name);
  const earlier = fighter ? tally(fighter) : { before: ouch, damage: 0 };
  const { before } = earlier;
  const taken = earlier.damage + damage;
  const { stun } = during ? rulesOf(transaction, during) : target.rules;
  const threat = stun ? combat.stunThreat(before, taken) : undefined;
  const rating = DAMAGE_RATINGS[damage - 1] ?? `${damage} damage`;
  transaction.blows.push({ target, name: rating });
  setOuch(
    transaction,
    target,
    (current) => combat.ouchAfter(current, damage),
    threat === "splat" ? `${rating}, splat` : rating,
  );
  if (during && fighter) {
    // A stun roll is for the turn's whole damage, so more damage calls for a new roll.
    // The exception is a failed roll against the same threat, which stays failed.
    const { rolledFor, stunned } = fighter.marks;
    const stands = stunned && rolledFor === threat;
    if (stunned && rolledFor === "fallen" && !stands && earlier.damage > 0)
      setCondition(transaction, fighter, rolledFor, false);
    const dies = damage >= ouch;
    const wasActing = !fighter.health.down || fighter.marks.lastBlow === true;
    const isTied = inTie(fighter, transaction.read(transaction.current(during.block)));
    fighter.mark(transaction, {
      before,
      hurt: taken,
      ...(isBlow && { struck: true }),
      ...(dies && { lastBlow: (isBlow && isTied && wasActing) || undefined }),
      ...(!stands && { rolledFor: undefined, stunned: undefined }),
    });
    if (dies) dropHitsOn(transaction, during, fighter.name);
  } else if (threat && threat !== "splat" && !target.game.health(target.sheet, target.rules).down)
    resist(transaction, target, { threat, damage });
}
