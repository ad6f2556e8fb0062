/** A source of chance: a whole number from 1 to `sides`. Rules take one, so tests and forecasts can pass their own. */
export type Die = (sides?: number) => number;

export const MAX_DICE = 100;

export const realDie: Die = (sides = 6) => {
  const draw = sides <= 256 ? new Uint8Array(1) : new Uint32Array(1);
  const span = 256 ** draw.BYTES_PER_ELEMENT;
  for (;;) {
    const value = crypto.getRandomValues(draw)[0] ?? 0;
    // Values past the last whole multiple of `sides` would favour the low faces.
    if (value < span - (span % sides)) return (value % sides) + 1;
  }
};

/** The same faces for the same seed (a 32-bit linear congruential generator, of which the high bits are used). */
export function seededDie(seed: number): Die {
  const state = Int32Array.of(seed);
  return (sides = 6) => {
    const next = (state[0] = (Math.imul(state[0] ?? 0, 1664525) + 1013904223) | 0);
    return (((next >>> 2) / 2 ** 30) * sides + 1) | 0;
  };
}

/** Hands out a fresh die on each call, which first repeats what the earlier ones rolled. */
export function replayable(die: Die): () => Die {
  const drawn = new Map<string, number>();
  return () => {
    let index = 0;
    return (sides = 6) => {
      const key = `${index++}/${sides}`;
      const face = drawn.get(key) ?? die(sides);
      drawn.set(key, face);
      return face;
    };
  };
}

export const pickOne = <T>(die: Die, options: readonly T[]): T => options[die(options.length) - 1] as T;

/** A chance as a percentage that claims certainty only when there is certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
