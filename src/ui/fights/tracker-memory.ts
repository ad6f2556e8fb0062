/** What the tracker remembers outside the note. */
import * as z from "zod/mini";
import { attempt, Refusal } from "../../index/refusal";
import type { Fight, Fighter } from "../../play/fights/contract";
import { stampOf } from "../../play/fights/identity/seats";
import type { Action } from "../../play/transactions/transaction";
import { equal, own } from "../../text/values";
import { wholeIn } from "../controls/fields";
import { lastingSlot, slot, type Slot, slotFamily, toggles } from "../view/slots";
import type { ViewContext } from "../view/view-context";
import type { ViewMemory } from "../view/view-memory";

/**
 * What a view remembers a combatant by. A label alone would not do: it passes to a namesake when its owner is struck
 * off the list.
 */
export const keyOf = (fighter: Fighter): string =>
  [fighter.seat ?? fighter.name, fighter.team, fighter.copy, fighter.marks.stamp ?? stampOf(fighter)].join("\n");

/** The keys of the combatants who are ticked. */
export const SELECTED = toggles();

/** The key of the combatant whose stat block is open. */
export const OPEN_ROW = slot("");

interface Offer {
  /** The attacker's key. */
  by: string;
  round?: number;
  turn?: string;
  /** The attacker's place in `lineUp`. Neither has a name in it, so both outlast a rename. */
  place?: number;
  lineUp?: string;
}

/** Who is about to make a free attack, and in which turn. The offer lapses with the turn. */
export const FREE_ATTACK = lastingSlot<Offer | undefined>("free attack", undefined, () => {
  const [text, number] = [z.optional(z.string()), z.optional(z.number())];
  return z.object({ by: z.string(), round: number, turn: text, place: number, lineUp: text });
});

/** The round, its order and who is up, with stamps in place of labels. */
function lineUpOf({ state }: Fight): string {
  const { round, turn, order = [], combatants } = state ?? {};
  return [round, ...order.map((label) => [own(combatants, label)?.stamp, label === turn])].join();
}

const offerTo = (fighter: Fighter, fight: Fight): Offer => ({
  by: keyOf(fighter),
  round: fight.state?.round,
  turn: fight.state?.turn,
  place: fight.state?.order?.indexOf(fighter.name),
  lineUp: lineUpOf(fight),
});

export const offerFreeAttack = (view: ViewMemory, fight: Fight, fighter: Fighter): void =>
  view.set(FREE_ATTACK, offerTo(fighter, fight));

/** Has the free attack that is on offer come back if the step that uses it is undone. */
export function returningOffer(view: ViewMemory, action: Action): Action {
  const offer = view.get(FREE_ATTACK);
  return (transaction) => {
    action(transaction);
    if (offer) transaction.memory.push({ unmake: () => view.keep(FREE_ATTACK, offer) });
  };
}

export function freeAttackerIn(view: ViewMemory, fight: Fight): Fighter | undefined {
  const { state, fighters } = fight;
  const offer = view.get(FREE_ATTACK);
  if (!offer) return undefined;
  const sameLineUp = offer.lineUp === lineUpOf(fight);
  if (!sameLineUp && (offer.round !== state?.round || offer.turn !== state?.turn))
    return void view.keep(FREE_ATTACK, undefined);
  const label = sameLineUp ? state?.order?.[offer.place ?? -1] : undefined;
  const attacker = fighters.find((each) => (label === undefined ? keyOf(each) === offer.by : each.name === label));
  if (!attacker || attacker.health.down) return undefined;
  // The names and the line-up may each change, one after the other.
  const renewed = offerTo(attacker, fight);
  if (!equal(renewed, offer)) view.keep(FREE_ATTACK, renewed);
  return attacker;
}

/** A slot for each combatant. */
export function slotOfEach<T>(initial: T): (fighter: Fighter) => Slot<T> {
  const family = slotFamily(initial);
  // Unlike a tick, a choice outlasts an edit to the sheet. It is in plain view before it is used.
  return ({ name, team }) => family(name, team);
}

export const bonusOf = slotOfEach("");

export function bonusIn(view: ViewMemory, attacker: Fighter): { bonus?: number; refusal?: Refusal } {
  const bonus = attempt(() => wholeIn("Bonus", view.get(bonusOf(attacker))));
  return bonus instanceof Refusal ? { refusal: bonus } : { bonus };
}

/** The choices in `picked` laid over the usual ones, and a way to pick more. */
export function choicesOver<C extends object>(
  view: ViewMemory,
  picked: Slot<Partial<C>>,
  usual: C,
): [C, (change: Partial<C>) => void] {
  const earlier = view.get(picked);
  return [{ ...usual, ...earlier }, (change) => view.set(picked, { ...earlier, ...change })];
}

/** Scrolls to a part that a click has just opened, which the last result then has no business covering. */
export function showPart({ element }: ViewContext, selector: string): void {
  element.querySelector(".oc-encounter > .oc-result")?.toggleAttribute("data-unstuck", true);
  element.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

export function openRow(view: ViewContext, fighter: Fighter, open: boolean): void {
  view.set(OPEN_ROW, open ? keyOf(fighter) : "");
  showPart(view, ".oc-fighter.is-open");
}
