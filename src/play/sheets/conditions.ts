import { sameName, tidy } from "../../text/names";
import { conditionEntry } from "../log/log-entries";
import { Transaction } from "../transactions/transaction";
import type { CharacterRef } from "./character";

export function setCondition(transaction: Transaction, who: CharacterRef, condition: string, present: boolean): void {
  const character = who.again(transaction);
  const name = tidy(condition);
  const others = character.sheet.conditions.filter((other) => !sameName(other, name));
  if (!name || present === others.length < character.sheet.conditions.length) return;
  const conditions = present ? [...others, name] : others;
  character.save(transaction, { conditions: conditions.length > 0 ? conditions : undefined });
  transaction.log(conditionEntry(character.name, name, present));
}
