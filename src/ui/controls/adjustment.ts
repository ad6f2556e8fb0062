import { Refusal } from "../../index/refusal";
import { numeral } from "../../markdown/line";

/** A number, a signed one, or one after the other. Phones and word processors make dashes of a minus. */
const TYPED = /^(?:(\d+) ?)?(?:([-+−–—]) ?(\d+))?$/;

interface Counter {
  label: string;
  /** The number that the field showed. */
  shown: number;
  most: number;
  overshoots?: boolean;
}

/**
 * What was typed in a counter's field, as a way from its current number to the new one. `7` sets it, and `+2` adjusts
 * it, as does `9+2` typed after the 9 that it showed. Empty is undefined.
 */
export function adjustmentIn(
  text: string,
  { label, shown, most, overshoots }: Counter,
): ((current: number) => number) | undefined {
  if (!text.trim()) return undefined;
  const [understood, base, sign, amount = 0] = TYPED.exec(text.trim()) ?? [];
  if (!understood || Number(base) > most)
    throw new Refusal(`${label} must be a whole number from 0 to ${most}, or a change such as +2 or -3.`);
  const by = sign === "+" ? Number(amount) : -Number(amount);
  const isRelative = sign !== undefined && (base === undefined || Number(base) === shown);
  return (current) => {
    const next = (isRelative ? current : Number(base)) + by;
    if (overshoots || (next >= 0 && next <= most)) return next;
    throw new Refusal(`${label} would come to ${numeral(next)}, and must be from 0 to ${most}.`);
  };
}
