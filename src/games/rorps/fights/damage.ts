import { bold, line } from "../../../markdown/line";
import { running } from "../../../play/fights/turns";
import { setCondition } from "../../../play/sheets/conditions";
import type { Transaction } from "../../../play/transactions/transaction";
import * as combat from "../rules/combat";
import { DAMAGE_RATINGS } from "../rules/tables";
import { setOuch } from "../sheets/vitals";
import type { RorpsCharacter } from "../types";
import type { RorpsFight } from "./fight-types";
import { resist, tally } from "./stuns";

/** In a running fight, a stun waits for the rest of the turn's damage. */
export function hurt(transaction: Transaction, stale: RorpsCharacter, damage: number, fight?: RorpsFight): void {
  const target = stale.again(transaction);
  const { ouch } = target.sheet;
  if (damage === 0) return;
  if (ouch === 0) return transaction.log(line`${bold(target.name)} is already dead`);
  const fighter = fight?.state && running(transaction, fight).named(target.name);
  const earlier = fighter ? tally(fighter) : { before: ouch, damage: 0 };
  const { before } = earlier;
  const taken = earlier.damage + damage;
  const threat = (fight?.rules ?? target.rules).stun ? combat.stunThreat(before, taken) : undefined;
  const rating = DAMAGE_RATINGS[damage - 1] ?? `${damage} damage`;
  setOuch(
    transaction,
    target,
    (current) => combat.ouchAfter(current, damage),
    threat === "splat" ? `${rating}, splat` : rating,
  );
  if (fighter) {
    // The roll is for the turn's whole damage, so more damage voids one that was made. A failure stands in its own row.
    const { rolledFor, stunned } = fighter.marks;
    const stands = stunned && rolledFor === threat;
    if (stunned && rolledFor === "fallen" && !stands && earlier.damage > 0)
      setCondition(transaction, fighter, rolledFor, false);
    fighter.mark(transaction, { before, hurt: taken, ...(!stands && { rolledFor: undefined, stunned: undefined }) });
  } else if (threat && threat !== "splat" && !target.game.health(target.sheet, target.rules).down)
    resist(transaction, target.again(transaction), { threat, damage });
}
