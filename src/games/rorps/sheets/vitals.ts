/** Changes to Ouch and Oddity. */
import { clamp } from "../../../text/values";
import { Refusal } from "../../../index/refusal";
import type { Step } from "../../../play/transactions/transaction";
import { meterEntry } from "../rolls/log-entries";
import { FULL_ODDITY } from "../rules/tables";
import type { Hero } from "../types";

/** The new value, given the current one. */
export type Adjust = (current: number) => number;

export function setOuch(step: Step, stale: Hero, adjust: Adjust, cause = ""): void {
  const hero = stale.again(step);
  const { ouch, maxOuch } = hero.sheet;
  const after = clamp(adjust(ouch), 0, maxOuch);
  if (after === ouch) return;
  hero.save(step, { ouch: after });
  step.log(meterEntry({ who: hero.name, meter: "ouch", before: ouch, after, cause }));
}

export function setOddity(step: Step, stale: Hero, adjust: Adjust, cause = ""): void {
  const hero = stale.again(step);
  const { oddity } = hero.sheet;
  const after = clamp(adjust(oddity), 0, FULL_ODDITY);
  if (after === oddity) return;
  if (oddity === 0) throw new Refusal(`${hero.name} has exploded, which is final. If that was a slip, use Undo.`);
  hero.save(step, { oddity: after });
  step.log(meterEntry({ who: hero.name, meter: "oddity", before: oddity, after, cause }));
}

export function clap(step: Step, stale: Hero): void {
  const { sheet, name } = stale.again(step);
  if (sheet.oddity === 0) throw new Refusal(`${name} has exploded, and no clapping can help.`);
  if (sheet.ouch === 0) setOuch(step, stale, () => sheet.maxOuch, "clapped back to life");
}

export function setPurse(step: Step, stale: Hero, key: "yen" | "stuffPoints", amount: number, cause = ""): void {
  const hero = stale.again(step);
  const before = hero.sheet[key] ?? 0;
  if (amount === before) return;
  hero.save(step, { [key]: amount });
  step.log(meterEntry({ who: hero.name, meter: key, before, after: amount, cause }));
}
