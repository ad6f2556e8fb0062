import type { Block, ValueOf } from "../../index/block";
import type { Place } from "../../index/places";
import type { Line } from "../../markdown/line";
import type { Note } from "../../markdown/note";
import type { TextEdit } from "../../text/edits";
import { DiceCup } from "../dice/dice-cup";
import type { Blow } from "../players/blow";
import type { Headline, Twist } from "../rolls/headline";
import { BlockChanges } from "../sheets/block-changes";
import type { Character } from "../sheets/character";

/** Everything a click does. It may be run more than once, so it must do nothing but tell the step. */
export type Action = (transaction: Transaction) => void;

export interface ShownDie {
  face: number;
  look: "kept" | "dropped" | "positive" | "negative" | "plain" | "numbered";
}

/** How many lines of play a log had when this device last wrote to it. */
export interface LogMark {
  note: Place;
  lines: number;
}

export interface Result {
  line: Line;
  headline?: Headline;
  /** The same without a block's title or outcome text, which are the referee's alone. */
  bareLine?: Line;
  /** What was picked or counted, as one line of Markdown for copying or writing in place. */
  markdown?: string;
  roller?: Character;
  /** Who was attacked, or rolled against. */
  opponent?: Character;
  dice: ShownDie[];
  total: number;
  /** Null where there is no verdict. */
  success: boolean | null;
  /** What can still be done about this result, such as spending a Bean to roll again. */
  followUps?: { label: string; action: Action }[];
  /** It was undone, or a follow-up has taken its place. */
  withdrawn?: boolean;
  logMark?: LogMark;
  /** It is from before a restart, and someone in it cannot be found again. */
  isLost?: boolean;
}

/** A change to a note's text outside its blocks, worked out from the text as it is written. */
export interface NoteEdit {
  path: string;
  edit: (note: Note) => TextEdit[];
  /** Undo takes it back, for as long as the text that it wrote can still be found. */
  undoable?: boolean;
  /** How Undo takes it back, where its text is no guide. */
  undo?: (note: Note) => TextEdit[];
}

/** A note that is still to be made. */
export interface NewNote {
  path: string;
  text: string;
}

/** A change to what the plugin holds outside the notes, such as an offer being used up. */
export interface MemoryChange {
  make?: () => void;
  unmake: () => void;
}

export interface Move {
  from: string;
  to: string;
}

/** Collects what an action wants changed and logged. Reading through it sees the changes so far. */
export class Transaction extends BlockChanges {
  dice = new DiceCup();
  /** Changes to a block's text rather than its value. */
  readonly rewrites = new Map<Block, TextEdit[]>();
  readonly noteEdits: NoteEdit[] = [];
  /** Made just before the first write, so that no offer is taken twice, and unmade by a roll-back or Undo. */
  readonly memory: MemoryChange[] = [];
  /** What Undo has to do, beyond putting back what was written. */
  alsoUndo?: Action;
  /** Made before all else is written. Undo leaves them in the vault. */
  readonly newNotes: NewNote[] = [];
  /** Notes to rename, after all else is written. */
  readonly moves: Move[] = [];
  readonly lines: Line[] = [];
  readonly results: Result[] = [];
  /** What befell someone in this step, such as a death, to be shown large. */
  readonly twists: Twist[] = [];
  /** Damage with a name, for the player view. */
  readonly blows: Blow[] = [];
  /** What "Repeat last roll" would roll. */
  repeatable?: Action;
  /** The note that the lines will go to. */
  logPath = "";
  /** The note that the step was taken from. A step that is no part of the story, such as an undo, has none. */
  takenFrom?: string;
  /** The sheets that the step looked at, which are those that its lines may name. */
  readonly sheetsRead = new Set<Block>();

  /** The block that the lines go under, if it is in that note. */
  logUnder?: Block;
  /** Shown with the lines, but kept out of the log. */
  readonly remarks: Line[] = [];
  /** Those of the lines that are only for the log, such as initiative's sums. */
  readonly unshown: Line[] = [];

  override read<B extends Block>(block: B): ValueOf<B> {
    if (block.kind === "char") this.sheetsRead.add(block);
    return super.read(block);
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
