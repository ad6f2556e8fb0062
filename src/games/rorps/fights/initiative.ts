/** Who acts when. Combatants with the same initiative act at the same moment, in a tie. */
import { changeState } from "../../../play/fights/fight";
import { yetToAct } from "../../../play/fights/turn-order";
import type { Transaction } from "../../../play/transactions/transaction";
import { findName } from "../../../text/names";
import * as combat from "../rules/combat";
import type { RorpsFight, RorpsFighter } from "./fight-types";

/** As it was when the round started. */
export const initiativeOf = ({ marks, sheet }: RorpsFighter): number =>
  marks.initiative ?? combat.initiative(sheet.traits);

/** Ties act together, so their order among themselves only has to stay the same. */
export const order = (fighters: RorpsFighter[]): RorpsFighter[] =>
  [...fighters].sort(
    (a, b) =>
      initiativeOf(b) - initiativeOf(a) ||
      Number(a.team === "foes") - Number(b.team === "foes") ||
      (a.team === "foes" ? a.name.length - b.name.length || (a.name < b.name ? -1 : 1) : 0),
  );

/** Initiative is a sum of Traits, so a new round only has to forget the old order. */
export function takePlaces(transaction: Transaction, { block }: RorpsFight, newRound: boolean): void {
  if (newRound) changeState(transaction, block, { order: undefined });
}

/** Whether this combatant acts at the same moment as the one whose turn it is. */
export const inTie = (fighter: RorpsFighter, { state }: RorpsFight): boolean =>
  initiativeOf(fighter) === state?.combatants?.[state.turn ?? ""]?.initiative;

/** Someone felled by a combatant with the same initiative was swinging at that same moment. */
export const actsAnyway = (fighter: RorpsFighter, fight: RorpsFight): boolean =>
  fighter.health.down === "dead" &&
  (fighter.marks.before ?? 0) > 0 &&
  !findName(fighter.sheet.conditions, "knocked out") &&
  inTie(fighter, fight) &&
  fight.fighters.some((other) => other.name !== fighter.name && inTie(other, fight));

export const canAct = (fighter: RorpsFighter, fight: RorpsFight): boolean =>
  !fighter.health.down || actsAnyway(fighter, fight);

export const actionsLeft = ({ sheet, marks }: RorpsFighter, { rules }: RorpsFight): number =>
  combat.actionsAllowed(sheet.traits, rules.extraActions) - (marks.actions ?? 0);

/** The dead who have a blow still to strike. */
export function lastBlows(fight: RorpsFight): RorpsFighter[] {
  const { current } = fight;
  const unfinished = current && (current.marks.hit || actionsLeft(current, fight) > 0);
  return [...(unfinished ? [current] : []), ...yetToAct(fight)].filter((each) => actsAnyway(each, fight));
}

/** Whether anyone still has to act at this same moment. */
export const tieGoesOn = (fight: RorpsFight): boolean =>
  yetToAct(fight).some((later) => inTie(later, fight) && canAct(later, fight));
