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

  throw(dice: number, sides = 6): Throw {
    const typed = this.tableDice.trim();
    if (!typed) return { faces: Array.from({ length: dice }, () => this.die(sides)), called: "dice" };
    this.tableDice = "";
    const words = sides <= 9 && /^\d+$/.test(typed) ? [...typed] : typed.split(/[\s,;/+−–-]+/).filter(Boolean);
    const faces = words.map(Number);
    if (faces.some((face) => !Number.isInteger(face) || face < 1 || face > sides))
      throw new Refusal(`Table dice must be faces from 1 to ${sides}, with spaces between them.`);
    if (faces.length !== dice)
      throw new Refusal(`This roll takes ${count(dice, "die", "dice")}, and Table dice has ${faces.length}.`);
    return { faces, called: "table dice" };
  }
}
