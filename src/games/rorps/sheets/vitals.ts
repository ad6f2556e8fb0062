/** Changes to Ouch and Oddity. */
import { Refusal } from "../../../index/refusal";
import type { CharacterRef } from "../../../play/sheets/character";
import type { Transaction } from "../../../play/transactions/transaction";
import { clamp } from "../../../text/values";
import { CLAPPED, meterEntry } from "../rolls/log-entries";
import { FULL_ODDITY } from "../rules/tables";
import type { Rorps } from "../types";

/** The new value, given the current one. */
export type Adjust = (current: number) => number;

export function setOuch(transaction: Transaction, who: CharacterRef<Rorps>, adjust: Adjust, cause = ""): void {
  const hero = who.again(transaction);
  const { ouch, maxOuch } = hero.sheet;
  const after = clamp(adjust(ouch), 0, maxOuch);
  if (after === ouch) return;
  hero.save(transaction, { ouch: after });
  transaction.log(meterEntry({ who: hero.name, meter: "ouch", before: ouch, after, cause }));
  if (after === 0) transaction.twists.push({ text: `${hero.name} is dead`, isGood: false });
}

export function setOddity(transaction: Transaction, who: CharacterRef<Rorps>, adjust: Adjust, cause = ""): void {
  const hero = who.again(transaction);
  const { oddity } = hero.sheet;
  const after = clamp(adjust(oddity), 0, FULL_ODDITY);
  if (after === oddity) return;
  if (oddity === 0) throw new Refusal(`${hero.name} has exploded, which is final. If that was a slip, use Undo.`);
  hero.save(transaction, { oddity: after });
  transaction.log(meterEntry({ who: hero.name, meter: "oddity", before: oddity, after, cause }));
  if (after === 0) transaction.twists.push({ text: `${hero.name} explodes`, isGood: false });
}

export function clap(transaction: Transaction, who: CharacterRef<Rorps>): void {
  const { sheet, name } = who.again(transaction);
  if (sheet.oddity === 0) throw new Refusal(`${name} has exploded, and no clapping can help.`);
  if (sheet.ouch === 0) setOuch(transaction, who, () => sheet.maxOuch, CLAPPED);
}

export function setPurse(
  transaction: Transaction,
  who: CharacterRef<Rorps>,
  key: "yen" | "stuffPoints",
  adjust: Adjust,
  cause = "",
): void {
  const hero = who.again(transaction);
  const before = hero.sheet[key] ?? 0;
  const after = adjust(before);
  if (after === before) return;
  hero.save(transaction, { [key]: after });
  transaction.log(meterEntry({ who: hero.name, meter: key, before, after, cause }));
}
