/** The blocks that are pinned to the sidebar, by their handles. One at most is unfolded. */
export interface Pins {
  pinned: string[];
  unfolded: string;
}

export const NO_PINS: Pins = { pinned: [], unfolded: "" };

export const withPin = ({ pinned }: Pins, id: string): Pins => ({
  pinned: [...new Set([...pinned, id])],
  unfolded: id,
});

export const withoutPin = ({ pinned, unfolded }: Pins, id: string): Pins => ({
  pinned: pinned.filter((other) => other !== id),
  unfolded: unfolded === id ? "" : unfolded,
});

/** From handles to how they are stored, or back. */
export const converted = ({ pinned, unfolded }: Pins, convert: (id: string) => string): Pins => ({
  pinned: [...new Set(pinned.map(convert))],
  unfolded: convert(unfolded),
});

/** Reads what the workspace saved, where `pinned` may also be a single id. Undefined if it says nothing of pins. */
export function savedPins({ pinned, unfolded }: Record<string, unknown>): Pins | undefined {
  if (typeof pinned === "string") return pinned ? withPin(NO_PINS, pinned) : NO_PINS;
  if (!Array.isArray(pinned)) return undefined;
  return {
    pinned: pinned.filter((id) => typeof id === "string"),
    unfolded: typeof unfolded === "string" ? unfolded : "",
  };
}
