import { findName, sameName, tidy } from "../../text/names";
import { conditionEntry } from "../log/log-entries";
import { Transaction } from "../transactions/transaction";
import type { Character, CharacterRef } from "./character";

/** What follows the name of someone who is down, such as "is dead" or "has passed out". */
export const saidToBe = (down: string): string => `${["passed out", "exploded"].includes(down) ? "has" : "is"} ${down}`;

/** Why someone is down, for a place that lists their conditions too, where one of those may say it already. */
export function downBesideConditions({ game, sheet, rules }: Character): string | undefined {
  const { down } = game.health(sheet, rules);
  return down && !findName(sheet.conditions, down) ? down : undefined;
}

export function setCondition(transaction: Transaction, who: CharacterRef, condition: string, present: boolean): void {
  const character = who.again(transaction);
  const name = tidy(condition);
  const others = character.sheet.conditions.filter((other) => !sameName(other, name));
  if (!name || present === others.length < character.sheet.conditions.length) return;
  const conditions = present ? [...others, name] : others;
  character.save(transaction, { conditions: conditions.length > 0 ? conditions : undefined });
  transaction.log(conditionEntry(character.name, name, present));
}
