/** How a prepared roll can be bent at the table, for one throw. */

/** Something of the character's that can be argued into a roll, or out of it. */
export interface RollToggle {
  /** Tells it from a toggle of another kind with the same name. */
  id: string;
  name: string;
  /** What it adds or takes. */
  worth?: number;
  isOn: boolean;
  /** It would change nothing for now. */
  isIdle?: boolean;
  /** Only one such toggle can be on. */
  isExclusive?: boolean;
}

interface Numbers {
  bonus?: number;
  /** The number to beat, before any toggle changes it. */
  target?: number;
}

/** What a roll is set to. */
export interface RollSettings extends Numbers {
  toggles: RollToggle[];
}

/** Whether each toggle that was pressed is now on, by its id. It holds even if the roll is edited meanwhile. */
export type Switched = Readonly<Record<string, boolean>>;

/** Its numbers take the place of the roll's own. */
export interface Adjustment extends Numbers {
  switched: Switched;
}

export function afterPress(switched: Switched, { id, isOn, isExclusive }: RollToggle): Switched {
  if (!isExclusive) return { ...switched, [id]: !isOn };
  return isOn ? {} : { [id]: true };
}
