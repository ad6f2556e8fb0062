/** Prepared rolls as they have been bent at the table. All of it is in the view's memory, and none in the note. */
import { Refusal } from "../../index/refusal";
import type { Switched } from "../../play/rolls/adjustment";
import type { OpenRoll, Roll } from "../../play/rolls/roll";
import { rollForAll } from "../../play/rolls/roll-for-all";
import type { Character } from "../../play/sheets/character";
import { rollOrRefusal } from "../controls/buttons";
import { wholeIn } from "../controls/fields";
import { type Slot, slotFamily, startingAt } from "../view/slots";
import type { ViewMemory } from "../view/view-memory";

const OPEN = slotFamily(false);
const SWITCHED = slotFamily<Switched>({});
const BONUS = slotFamily<string | undefined>(undefined);
const TARGET = slotFamily<string | undefined>(undefined);

interface Slots {
  open: Slot<boolean>;
  switched: Slot<Switched>;
  /** These two are undefined until they are typed in. */
  bonus: Slot<string | undefined>;
  target: Slot<string | undefined>;
}

export interface Adjusted {
  /** As it was before any adjusting. */
  prepared: Roll;
  /** With a wrong number in a field, it says so and cannot be made. */
  roll: Roll;
  /** Whose row it is, where a view has several. */
  who?: Character;
  isOpen: boolean;
  isChanged: boolean;
  slots: Slots;
  /** What rolling uses up, so that the next roll is the prepared one again. */
  spends: Slot<unknown>[];
}

const keyOf = (who?: Character): string => String(who?.block?.serial ?? who?.name ?? "");

export function adjusted(view: ViewMemory, prepared: Roll, who?: Character): Adjusted {
  const key = keyOf(who);
  const slots = { open: OPEN(key), switched: SWITCHED(key), bonus: BONUS(key), target: TARGET(key) };
  const [switched, bonus, target] = [view.get(slots.switched), view.get(slots.bonus), view.get(slots.target)];
  const { adjustable } = prepared;
  const differs = ([id, isOn]: [string, boolean]): unknown =>
    adjustable?.settings().toggles.some((toggle) => toggle.id === id && toggle.isOn !== isOn);
  const isChanged = Object.entries(switched).some(differs) || (bonus ?? target) !== undefined;
  const bend = (): Roll => {
    if (!adjustable || !isChanged) return prepared;
    const own = adjustable.settings();
    return adjustable.adjusted({
      switched,
      bonus: bonus === undefined ? own.bonus : wholeIn("Bonus", bonus),
      target: target === undefined ? own.target : wholeIn("The number to beat", target),
    });
  };
  const isOpen = adjustable !== undefined && view.get(slots.open);
  return { prepared, roll: rollOrRefusal(bend), who, isOpen, isChanged, slots, spends: Object.values(slots) };
}

/** A number's field, which starts at what the roll was prepared with. */
export const fieldSlot = ({ key }: Slot<string | undefined>, prepared?: number): Slot<string> =>
  startingAt({ key, initial: "" }, String(prepared ?? ""));

/** One roll for everyone, each as their own row has been adjusted. */
export function adjustedForAll(
  view: ViewMemory,
  open: OpenRoll | Refusal,
  characters: Character[],
): Pick<Adjusted, "roll" | "spends"> {
  const rollFor = (character: Character): Roll => {
    if (open instanceof Refusal) throw open;
    return open.rollFor(character);
  };
  const rows = characters.map((each) =>
    adjusted(
      view,
      rollOrRefusal(() => rollFor(each)),
      each,
    ),
  );
  const changed = new Map(rows.filter(({ isChanged }) => isChanged).map(({ who, roll }) => [keyOf(who), roll]));
  return {
    roll: rollForAll(
      {
        title: open instanceof Refusal ? "" : open.title,
        rollFor: (each) => changed.get(keyOf(each)) ?? rollFor(each),
      },
      characters,
    ),
    spends: rows.flatMap(({ spends }) => spends),
  };
}
