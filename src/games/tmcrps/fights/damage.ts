import type { FightRef } from "../../../play/fights/contract";
import { fightOf } from "../../../play/fights/fight";
import type { CharacterRef } from "../../../play/sheets/character";
import type { Transaction } from "../../../play/transactions/transaction";
import * as combat from "../rules/combat";
import { wound } from "../sheets/vitals";
import type { Tmcrps } from "../types";

/** During a fight, the house rules are the fight's and not the sheet's. */
export function hurt(
  transaction: Transaction,
  target: CharacterRef<Tmcrps>,
  damage: number,
  during?: FightRef<Tmcrps>,
): void {
  const { rules } = during ? fightOf(transaction, during.game, during.block) : target.again(transaction);
  wound(
    transaction,
    target,
    combat.divideDamage(damage, rules.damageDivisor),
    rules,
    rules.damageDivisor > 1 ? `${damage} ÷ ${rules.damageDivisor}` : "",
  );
}
