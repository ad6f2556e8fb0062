import type { Transaction } from "../../../play/transactions/transaction";
import * as combat from "../rules/combat";
import { wound } from "../sheets/vitals";
import type { TmcrpsCharacter } from "../types";
import type { TmcrpsFight } from "./fight-types";

export function hurt(transaction: Transaction, target: TmcrpsCharacter, damage: number, fight?: TmcrpsFight): void {
  const { rules } = fight ?? target.again(transaction);
  wound(
    transaction,
    target,
    combat.divideDamage(damage, rules.damageDivisor),
    rules,
    rules.damageDivisor > 1 ? `${damage} ÷ ${rules.damageDivisor}` : "",
  );
}
