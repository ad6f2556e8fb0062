import { type Block, folderOf } from "../../index/block";
import { languageOf } from "../../index/languages";
import { keys } from "../../index/vault-index";
import { bold, line } from "../../markdown/line";
import type { Transaction } from "../transactions/transaction";

export interface HouseRule {
  key: string;
  value: unknown;
  /** The rule and its new value, as the screen words them. */
  label: string;
  choice: string;
}

/** Blocks in one folder must agree, so the rule is changed in each that states it, or else in this one. */
export function setHouseRule(transaction: Transaction, stale: Block, { key, value, label, choice }: HouseRule): void {
  const block = transaction.current(stale);
  const neighbours = transaction.lookUp(keys.inFolder(languageOf(block), folderOf(block.path)));
  const stating = neighbours.filter((other) => key in transaction.read(other));
  for (const other of stating.length > 0 ? stating : [block]) transaction.change(other, { [key]: value });
  transaction.log(line`House rule: ${bold(label)} is now ${choice}`);
}
