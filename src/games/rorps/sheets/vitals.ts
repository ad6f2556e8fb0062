/** Changes to Ouch and Oddity. */
import { Refusal } from "../../../index/refusal";
import type { Transaction } from "../../../play/transactions/transaction";
import { clamp } from "../../../text/values";
import { meterEntry } from "../rolls/log-entries";
import { FULL_ODDITY } from "../rules/tables";
import type { RorpsCharacter } from "../types";

/** The new value, given the current one. */
export type Adjust = (current: number) => number;

export function setOuch(transaction: Transaction, stale: RorpsCharacter, adjust: Adjust, cause = ""): void {
  const hero = stale.again(transaction);
  const { ouch, maxOuch } = hero.sheet;
  const after = clamp(adjust(ouch), 0, maxOuch);
  if (after === ouch) return;
  hero.save(transaction, { ouch: after });
  transaction.log(meterEntry({ who: hero.name, meter: "ouch", before: ouch, after, cause }));
}

export function setOddity(transaction: Transaction, stale: RorpsCharacter, adjust: Adjust, cause = ""): void {
  const hero = stale.again(transaction);
  const { oddity } = hero.sheet;
  const after = clamp(adjust(oddity), 0, FULL_ODDITY);
  if (after === oddity) return;
  if (oddity === 0) throw new Refusal(`${hero.name} has exploded, which is final. If that was a slip, use Undo.`);
  hero.save(transaction, { oddity: after });
  transaction.log(meterEntry({ who: hero.name, meter: "oddity", before: oddity, after, cause }));
}

export function clap(transaction: Transaction, stale: RorpsCharacter): void {
  const { sheet, name } = stale.again(transaction);
  if (sheet.oddity === 0) throw new Refusal(`${name} has exploded, and no clapping can help.`);
  if (sheet.ouch === 0) setOuch(transaction, stale, () => sheet.maxOuch, "clapped back to life");
}

export function setPurse(
  transaction: Transaction,
  stale: RorpsCharacter,
  key: "yen" | "stuffPoints",
  amount: number,
  cause = "",
): void {
  const hero = stale.again(transaction);
  const before = hero.sheet[key] ?? 0;
  if (amount === before) return;
  hero.save(transaction, { [key]: amount });
  transaction.log(meterEntry({ who: hero.name, meter: key, before, after: amount, cause }));
}
