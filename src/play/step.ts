import type { TextEdit } from "../markdown/edits";
import { count, type Line } from "../markdown/line";
import type { Note } from "../markdown/note";
import { merge, type Patch } from "../markdown/plain";
import type { Block } from "./block";
import { type Die, realDie } from "./dice";
import { Refusal } from "./refusal";
import type { Result, Roll } from "./roll";
import { World } from "./world";

/** Everything a click does. It may be run more than once, so it must do nothing but tell the step. */
export type Action = (step: Step) => void;

export interface Throw {
  faces: number[];
  /** How the log introduces them. */
  called: "dice" | "table dice";
}

/** Collects what an action wants changed and logged. Reading through it sees the changes so far. */
export class Step extends World {
  die: Die = realDie;
  /** Faces rolled by hand, as typed, for the first throw. */
  tableDice = "";
  readonly values = new Map<Block, object>();
  /** Changes to a block's text rather than its value. */
  readonly rewrites = new Map<Block, TextEdit[]>();
  readonly noteEdits: { path: string; edit: (note: Note) => TextEdit[] }[] = [];
  readonly lines: Line[] = [];
  readonly results: Result[] = [];
  /** What "Repeat last roll" would roll. */
  repeatable?: Roll;
  /** The note that the lines will go to. */
  logPath = "";

  /** Undo names a step by its log lines, and puts back only blocks. */
  get undoable(): boolean {
    return this.lines.length > 0 && this.noteEdits.length === 0;
  }

  override read<V extends object>(block: Block<V>): V {
    return (this.values.get(block) as V | undefined) ?? super.read(block);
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

  /** Logs a roll, and shows its dice. */
  show(result: Result): void {
    this.results.push(result);
    this.log(result.line);
  }

  /** `sides` may give each die a size of its own. */
  throw(dice: number, sides: number | number[] = 6): Throw {
    const sizes = Array.isArray(sides) ? sides : new Array<number>(dice).fill(sides);
    const typed = this.tableDice.trim();
    if (!typed) return { faces: sizes.map((size) => this.die(size)), called: "dice" };
    this.tableDice = "";
    const runTogether = /^\d+$/.test(typed) && sizes.every((size) => size <= 9);
    const faces = (runTogether ? [...typed] : typed.split(/[\s,;/+−–-]+/).filter(Boolean)).map(Number);
    const wrong = faces.findIndex((face, i) => !Number.isInteger(face) || face < 1 || face > (sizes[i] ?? Infinity));
    if (wrong >= 0)
      throw new Refusal(`Table dice must be faces from 1 to ${sizes[wrong] ?? sizes[0]}, with spaces between them.`);
    if (faces.length !== dice)
      throw new Refusal(`This roll takes ${count(dice, "die", "dice")}, and Table dice has ${faces.length}.`);
    return { faces, called: "table dice" };
  }
}
