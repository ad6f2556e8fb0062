import type { TextEdit } from "../../text/edits";
import { type Line } from "../../markdown/line";
import type { Note } from "../../markdown/note";
import { merge, type Patch } from "../../text/values";
import { type Block, noteName, titleOf } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { DiceCup } from "../dice/dice-cup";
import type { Result, Roll } from "../rolls/roll";
import { VaultReader } from "../../index/vault-reader";

/** Everything a click does. It may be run more than once, so it must do nothing but tell the step. */
export type Action = (transaction: Transaction) => void;

/** A change to a note's text outside its blocks, worked out from the text as it is written. */
export interface NoteEdit {
  path: string;
  edit: (note: Note) => TextEdit[];
  /** Undo takes it back, for as long as the text that it wrote can still be found. */
  undoable?: boolean;
}

export interface Move {
  from: string;
  to: string;
}

/** Collects what an action wants changed and logged. Reading through it sees the changes so far. */
export class Transaction extends VaultReader {
  dice = new DiceCup();
  readonly values = new Map<Block, object>();
  /** Changes to a block's text rather than its value. */
  readonly rewrites = new Map<Block, TextEdit[]>();
  readonly noteEdits: NoteEdit[] = [];
  /** Run once the changes are written, since the action itself may be run many times. */
  readonly whenWritten: (() => void)[] = [];
  /** Run if the step is undone, to put back what `whenWritten` did. */
  readonly whenUndone: (() => void)[] = [];
  /** Notes to rename, after all else is written. */
  readonly moves: Move[] = [];
  readonly lines: Line[] = [];
  readonly results: Result[] = [];
  /** What "Repeat last roll" would roll. */
  repeatable?: Roll;
  /** The note that the lines will go to. */
  logPath = "";

  /** The block that the lines go under, if it is in that note. */
  logUnder?: Block;
  /** Shown with the lines, but kept out of the log. */
  readonly remarks: Line[] = [];

  override read<V extends object>(block: Block<V>): V {
    return (this.values.get(block) as V | undefined) ?? super.read(block);
  }

  /** What was in the vault and has left it can neither roll nor be changed. */
  override current<V extends object>(block: Block<V>): Block<V> {
    const latest = this.find(block);
    if (!latest && block.serial) throw new Refusal(`${titleOf(block)} is no longer in ${noteName(block.path)}.`);
    return latest ?? block;
  }

  change<V extends object>(block: Block<V>, patch: Patch<V>): void {
    const current = this.current(block);
    this.replace(current, merge(this.read(current), patch));
  }

  replace<V extends object>(block: Block<V>, value: V): void {
    this.values.set(this.current(block), value);
    this.memo.clear();
  }

  log(line: Line): void {
    this.lines.push(line);
  }

  remark(line: Line): void {
    this.remarks.push(line);
  }

  /** Logs a roll, and shows its dice. */
  show(result: Result): void {
    this.results.push(result);
    this.log(result.line);
  }
}
