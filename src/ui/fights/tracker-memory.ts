/** What the tracker remembers outside the note. */
import * as z from "zod/mini";
import { attempt, Refusal } from "../../index/refusal";
import type { Fight, Fighter } from "../../play/fights/contract";
import type { Action } from "../../play/transactions/transaction";
import { MAX_COMBATANTS } from "../../schema/blocks/counts";
import { wholeIn } from "../controls/fields";
import { lastingSlot, slot, type Slot, slotFamily, toggles } from "../view/slots";
import type { ViewContext } from "../view/view-context";
import type { ViewMemory } from "../view/view-memory";

/** What a view remembers a combatant by. */
export const keyOf = ({ id }: Pick<Fighter, "id">): string => String(id);

/** The keys of the combatants who are ticked. */
export const SELECTED = toggles();

/** The key of the combatant whose stat block is open. */
export const OPEN_ROW = slot("");

/** Who is about to make a free attack, and in whose turn of which round. The offer lapses with that turn. */
export const FREE_ATTACK = lastingSlot<{ by: number; round?: number; up?: number } | undefined>(
  "free attack",
  undefined,
  () => z.object({ by: z.number(), round: z.optional(z.number()), up: z.optional(z.number()) }),
);

export const offerFreeAttack = (view: ViewMemory, { state, up }: Fight, { id }: Fighter): void =>
  view.set(FREE_ATTACK, { by: id, round: state?.round, up: up?.id });

/** Has the free attack that is on offer come back if the step that uses it is undone. */
export function returningOffer(view: ViewMemory, action: Action): Action {
  const offer = view.get(FREE_ATTACK);
  return (transaction) => {
    action(transaction);
    if (offer) transaction.memory.push({ unmake: () => view.keep(FREE_ATTACK, offer) });
  };
}

export function freeAttackerIn(view: ViewMemory, fight: Fight): Fighter | undefined {
  const offer = view.get(FREE_ATTACK);
  if (!offer) return undefined;
  if (offer.round !== fight.state?.round || offer.up !== fight.up?.id) return void view.keep(FREE_ATTACK, undefined);
  return fight.fighters.find(({ id, health }) => id === offer.by && !health.down);
}

const families: ((id: number) => Slot<unknown>)[] = [];

/** A slot for each combatant. */
export function slotOfEach<T>(initial: T): (fighter: Fighter) => Slot<T> {
  const family = slotFamily(initial);
  families.push(family);
  return ({ id }) => family(id);
}

/** What starting a fight clears, so that nothing chosen in the last one carries over. */
export const lastFightsChoices = (): Slot<unknown>[] => [
  SELECTED,
  FREE_ATTACK,
  ...families.flatMap((family) => Array.from({ length: MAX_COMBATANTS }, (_, i) => family(i + 1))),
];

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
