/** Who acts when. Combatants with the same initiative act at the same moment, in a tie. */
import { changeState } from "../../../play/fights/fight";
import { yetToAct } from "../../../play/fights/turn-order";
import type { Transaction } from "../../../play/transactions/transaction";
import { own } from "../../../text/values";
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

/** The initiative of the turn that is being played. */
export const initiativeNow = ({ state }: Pick<RorpsFight, "state">): number | undefined =>
  own(state?.combatants, state?.turn ?? "")?.initiative;

/** Whether this combatant acts at the same moment as the one whose turn it is. */
export const inTie = (fighter: RorpsFighter, fight: Pick<RorpsFight, "state">): boolean =>
  initiativeOf(fighter) === initiativeNow(fight);

/** Someone felled by a combatant with the same initiative was swinging at that same moment. */
export const actsAnyway = ({ health, marks, sheet }: RorpsFighter, { state }: RorpsFight): boolean =>
  health.down !== undefined && marks.lastBlow === true && sheet.oddity > 0 && !state?.roundOver;

export const canAct = (fighter: RorpsFighter, fight: RorpsFight): boolean =>
  !fighter.health.down || actsAnyway(fighter, fight);

export const actionsLeft = ({ sheet, marks }: RorpsFighter, { rules }: RorpsFight): number =>
  combat.actionsAllowed(sheet.traits, rules.extraActions) - (marks.actions ?? 0);

/** The fallen who have a blow still to strike. */
export function lastBlows(fight: RorpsFight): RorpsFighter[] {
  const { current } = fight;
  const unfinished = current && (current.marks.hit || actionsLeft(current, fight) > 0);
  return [...(unfinished ? [current] : []), ...yetToAct(fight)].filter((each) => actsAnyway(each, fight));
}

/** Whether anyone after the one who is up acts at this same moment. */
export const othersInTie = (fight: RorpsFight): boolean =>
  yetToAct(fight).some((later) => inTie(later, fight) && canAct(later, fight));

/** Whether anyone has yet to strike at this same moment. */
export function tieGoesOn(fight: RorpsFight): boolean {
  const { current } = fight;
  return (current !== undefined && !current.marks.actions && canAct(current, fight)) || othersInTie(fight);
}
