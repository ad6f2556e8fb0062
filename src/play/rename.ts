import { sameName } from "../markdown/names";
import type { Block } from "./block";
import type { WrittenSheet } from "./game";
import { Refusal } from "./refusal";
import { unusedName } from "./resolve";
import type { Step } from "./step";

export function renameCharacter(step: Step, block: Block<WrittenSheet>, name: string): void {
  if (!sameName(name, block.name ?? "") && unusedName(step, block, name) !== name)
    throw new Refusal(`This note already has someone named ${name}.`);
  step.change(block, { name });
}
