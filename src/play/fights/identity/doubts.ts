/** After an edit that could be a rename or a new foe, the referee says which. */
import { bold, line } from "../../../markdown/line";
import { without } from "../../../text/values";
import type { Transaction } from "../../transactions/transaction";
import { type Fight, type FightRef, isStalled } from "../contract";
import { changeState } from "../fight";
import { running } from "../turns";

export interface Doubt {
  label: string;
  /** What their label starts with. */
  kind: string;
  /** The label of the foe that they may be. */
  was: string;
  /** They have that foe's wounds for now. Otherwise those are kept aside. */
  carried: boolean;
}

/** A doubt lapses once both have wounds, since neither's could be moved without loss. */
export const doubtsIn = ({ rows, waiting, departed, state }: Fight): Doubt[] =>
  [...rows, ...waiting, ...departed].flatMap(({ name: label, kind }) => {
    const was = state?.combatants?.[label]?.was;
    const carried = state?.copies?.[label] !== undefined;
    return was && carried === !state.copies?.[was] ? { label, kind, was, carried } : [];
  });

/** Their place in the round, and what they have used of it. Someone who is up stays where they are. */
function takePlaceOf(transaction: Transaction, { block, state, up }: Fight, label: string, was: string): void {
  if (!state?.order?.includes(was) || up?.name === label) return;
  const marks = without(state.combatants?.[was] ?? {}, ["stamp", "gone", "was", "shown", "arrived"]);
  changeState(transaction, block, {
    order: state.order.filter((other) => other !== label).map((other) => (other === was ? label : other)),
    turn: state.turn === was ? label : state.turn,
    combatants: { [was]: undefined, [label]: marks },
  });
}

/** Answers for every copy of one kind. The wounds go to whoever they belong to, and none is dropped. */
export function settleDoubts(transaction: Transaction, during: FightRef, kind: string, isSame: boolean): void {
  const fight = running(transaction, during);
  const { copies = {}, combatants = {} } = fight.state;
  for (const { label, was, carried } of doubtsIn(fight).filter((doubt) => doubt.kind === kind)) {
    const [from, to] = isSame ? [was, label] : [label, was];
    changeState(transaction, fight.block, { combatants: { [label]: { was: undefined } } });
    transaction.remark(line`${bold(label)} ${isSame ? "is" : "is not"} the foe who was ${bold(was)}`);
    if (carried === isSame) continue;
    changeState(transaction, fight.block, {
      copies: { [from]: undefined, [to]: copies[from] },
      combatants: combatants[to] ? {} : { [to]: { copy: true, stamp: combatants[from]?.stamp, gone: true } },
    });
    if (isSame) takePlaceOf(transaction, running(transaction, during), label, was);
  }
  // The wounds may be more than the new ratings allow.
  const stalled = new Set(fight.rows.filter(isStalled).map(({ name }) => name));
  const rows = running(transaction, during).rows.filter(isStalled);
  const broken = rows.find(({ name }) => !stalled.has(name));
  if (broken) throw broken.refusal;
}
