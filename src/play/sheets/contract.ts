/** What a game says about its characters. */
import type { GameSyntax } from "../../index/languages";
import type { Marks } from "../../schema/blocks/fight-block";
import type { WrittenRollBlock } from "../../schema/blocks/roll-block";
import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import type { Finding } from "../../schema/read-block";
import type { Public } from "../players/public-text";

/** A character with inheritance and defaults applied. */
export interface Sheet extends WrittenSheet {
  name: string;
  conditions: string[];
}

export interface GameTypes {
  written: WrittenSheet;
  sheet: Sheet;
  rules: object;
  /** What a fight remembers about each combatant. */
  marks: Marks;
  /** A roll block's value. */
  roll: WrittenRollBlock;
  /** What is chosen for one attack. */
  attack: { weapon: string };
  /** The names of the lists of words that its fields suggest. */
  hintList: string;
}

export interface Health {
  /** From 1 when unhurt to 0 when down. */
  share: number;
  /** Why the character cannot act, if so. */
  down?: string;
  /** What the table is asked to do about it, where that brings the character back. */
  plea?: string;
}

/** One number that changes in play, with its meter if it has a maximum. */
export interface Gauge {
  title: string;
  text: string;
  meter?: { label: string; value: number; most: number; class?: string };
}

/** Words to suggest, each with a short note about it. */
export type Words = Record<string, string>;

export interface GameSheets<T extends GameTypes = GameTypes> extends GameSyntax {
  /** Never set. It lets the compiler work out `T` from a game. */
  types?: T;
  /** Keys that are neither inherited nor copied. */
  playState: string[];
  /** Keys that are read as maps but inherited as lists. */
  listKeys: string[];
  /** House rules that stay with a sheet, wherever it is played. */
  creationRules: string[];
  houseRules(written: object): T["rules"];
  complete(written: T["written"], rules: T["rules"]): T["sheet"];
  audit(sheet: T["sheet"], rules: T["rules"]): Finding[];
  health(sheet: T["sheet"], rules: T["rules"]): Health;
  markdown(sheet: Public<T["sheet"]>, rules: T["rules"]): string;
  /** What a character can roll, and what a phrase can add to that. */
  rollable(sheet: T["sheet"]): { ratings: string[]; modifiers: string[] };
  /** The numbers that a row shows of a character: in the party, in a fight, and to the players. */
  gauges(sheet: T["sheet"]): Gauge[];
  /** The words of a list that one of the game's fields names in its `hints`. */
  hints(list: T["hintList"], rules: T["rules"], sheet?: T["sheet"]): Words;
}
