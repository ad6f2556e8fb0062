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

/** Its numbers take the place of the roll's own. */
export interface Adjustment extends Numbers {
  /** The ids of the toggles that differ from how the roll was prepared. */
  flipped: readonly string[];
}

/** What is flipped after one more press. */
export function flip(flipped: readonly string[], { id, isExclusive }: RollToggle): string[] {
  if (flipped.includes(id)) return flipped.filter((other) => other !== id);
  return isExclusive ? [id] : [...flipped, id];
}
