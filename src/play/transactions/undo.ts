/** Puts back what a step wrote, as far as it still stands. */
import { type Block, noteName } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { restorePassages } from "../../markdown/passages";
import type { TextEdit } from "../../text/edits";
import { quote, spellKey } from "../../text/names";
import { equal, isTable, keysOf, own, type Table } from "../../text/values";
import type { Change } from "./edit-plan";
import type { Move, NoteEdit, Transaction } from "./transaction";
import type { NoteWrite, Outcome } from "./write-step";

/** Something that the step wrote has changed since, so the step cannot be undone as things stand. */
export class Overtaken extends Refusal {
  constructor(readonly what: string) {
    super(`That step cannot be undone: ${what} has changed since, or was already put back.`);
  }
}

const OVERTAKEN = Symbol("overtaken");

/** Puts back each part that the step changed, provided that it still holds what the step left in it. */
function revert(now: unknown, before: unknown, after: unknown): unknown {
  if (equal(before, after)) return now;
  if (equal(now, after)) return before;
  if (!isTable(now) || !isTable(after) || !isTable(before)) return OVERTAKEN;
  const parts = revertEach(now, before, after);
  return parts.some(([, value]) => value === OVERTAKEN) ? OVERTAKEN : Object.fromEntries(parts);
}

const revertEach = (now: Table, before: Table, after: Table): [string, unknown][] =>
  keysOf({ ...now, ...before }, after)
    .map((key): [string, unknown] => [key, revert(own(now, key), own(before, key), own(after, key))])
    .filter(([, value]) => value !== undefined);

const nameOf = ({ name, kind, path }: Block): string => (name ? quote(name) : `the ${kind} block in ${noteName(path)}`);

type Reversal = () => void;

function reverseChange(transaction: Transaction, { before, after, inverse }: Change): Reversal {
  const block = transaction.find(after);
  if (!block) throw new Overtaken(`the place of ${nameOf(after)}`);
  if (block.source === after.source) return () => transaction.rewrites.set(block, inverse);
  if (!before.value || !after.value) throw new Overtaken(`the text of ${nameOf(block)}`);
  const parts = revertEach({ ...transaction.read(block) }, { ...before.value }, { ...after.value });
  const [key] = parts.find(([, value]) => value === OVERTAKEN) ?? [];
  if (key) throw new Overtaken(`${key === "state" ? "the state" : quote(spellKey(key))} of ${nameOf(block)}`);
  return () => transaction.replace(block, Object.fromEntries(parts));
}

function reverseProse(transaction: Transaction, { place: { path }, passages, reversible }: NoteWrite): Reversal[] {
  const restore = ({ text }: { text: string }): TextEdit[] => {
    const edits = restorePassages(text, passages);
    if (!edits) throw new Overtaken(`what it wrote in ${noteName(path)}`);
    return edits;
  };
  const opposites: NoteEdit[] = reversible.map(({ edit, undo = edit }) => ({ path, edit: undo, undo: edit }));
  if (passages.length > 0) opposites.push({ path, edit: restore });
  return opposites.map((opposite) => {
    opposite.edit(transaction.note(path));
    return () => transaction.noteEdits.push({ ...opposite, undoable: true });
  });
}

function reverseMove(transaction: Transaction, { from, to }: Move): Reversal {
  const holder = transaction.linkTarget(from, to);
  if (transaction.linkTarget(to, to) !== to || holder === from) throw new Overtaken(`the title of ${noteName(to)}`);
  return () => transaction.moves.push({ from: to, to: from });
}

/** Tells the step nothing unless all of it can be put back. */
export function takeBack(transaction: Transaction, { writes, moves }: Pick<Outcome, "writes" | "moves">): void {
  const reversals = [
    ...writes.flatMap(({ changes }) => changes.map((change) => reverseChange(transaction, change))),
    ...writes.flatMap((write) => reverseProse(transaction, write)),
    ...moves.map((move) => reverseMove(transaction, move)),
  ];
  for (const reverse of reversals) reverse();
}
