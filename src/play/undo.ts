import type { TextEdit } from "../markdown/edits";
import { type Line } from "../markdown/line";
import { quote, spellKey } from "../markdown/names";
import { equal, isTable, keysOf, own } from "../markdown/plain";
import type { Block } from "./block";
import { undoneEntry } from "./log-entries";
import { Refusal } from "./refusal";
import type { Result } from "./roll";
import type { Step } from "./step";
import { keys } from "./library";

export interface Change {
  before: Block;
  after: Block;
  /** Turns `after` back into `before`, byte for byte. */
  inverse: TextEdit[];
}

/** What one step wrote. */
export interface Receipt {
  /** The id of the view that the step was taken from. */
  origin: string;
  changes: Change[];
  lines: Line[];
  results: Result[];
}

/** The step's changes no longer stand, so it can never be undone. */
export class Overtaken extends Refusal {}

/** Puts back each field that the step changed, provided that it still holds what the step left in it. */
function revert(now: unknown, before: unknown, after: unknown, overtaken: (key: string) => Error, key = ""): unknown {
  if (equal(before, after)) return now;
  if (equal(now, after)) return before;
  if (!isTable(now) || !isTable(after) || !isTable(before)) throw overtaken(key);
  const parts = keysOf({ ...now, ...before }, after).map((name) => [
    name,
    revert(own(now, name), own(before, name), own(after, name), overtaken, name),
  ]);
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}

export function undo(step: Step, { changes, lines }: Receipt): void {
  for (const { before, after, inverse } of changes) {
    const block = step.current(after);
    const overtaken = (what: string): Error =>
      new Overtaken(
        `That step cannot be undone: ${what} of ${quote(after.name ?? after.kind)} has changed since, or was already put back.`,
      );
    if (step.lookUp(keys.id(block)).length === 0) throw overtaken("the name or place");
    if (block.source === after.source) step.rewrites.set(block, inverse);
    else if (!before.value) throw overtaken("the text");
    else
      step.replace(
        block,
        revert(step.read(block), before.value, after.value, (key) => overtaken(quote(spellKey(key)))) as object,
      );
  }
  step.log(undoneEntry(lines));
}
