import { bold, line } from "../../markdown/line";
import { type Block, folderOf, languageOf } from "../../index/block";
import { keys } from "../../index/vault-index";
import type { Step } from "../transactions/transaction";

export interface HouseRule {
  key: string;
  value: unknown;
  /** The rule and its new value, as the screen words them. */
  label: string;
  choice: string;
}

/** Blocks in one folder must agree, so the rule is changed in each that states it, or else in this one. */
export function setHouseRule(step: Step, stale: Block, { key, value, label, choice }: HouseRule): void {
  const block = step.current(stale);
  const neighbours = step.lookUp(keys.inFolder(languageOf(block), folderOf(block.path)));
  const stating = neighbours.filter((other) => key in step.read(other));
  for (const other of stating.length > 0 ? stating : [block]) step.change(other, { [key]: value });
  step.log(line`House rule: ${bold(label)} is now ${choice}`);
}
