import type { WrittenSheet } from "../../schema/blocks/sheet-block";
import { fold } from "../../text/names";
import { equal, type Table } from "../../text/values";
import { type Die, pickOne } from "../dice/dice";
import type { Game } from "../game";
import { FIRST_NAMES, LAST_NAMES } from "./name-words";

/** Up to `number` different options. */
export function pickSome<T>(die: Die, options: readonly T[], number: number): T[] {
  const left = [...options];
  return Array.from({ length: Math.min(number, left.length) }, () => left.splice(die(left.length) - 1, 1)[0] as T);
}

/** Adds `points` to random ratings, stopping early if all reach their caps. */
export function spread<K extends string>(
  die: Die,
  ratings: Record<K, number>,
  points: number,
  capOf: (key: K) => number,
): void {
  for (let spent = 0; spent < points; spent++) {
    const open = (Object.keys(ratings) as K[]).filter((key) => ratings[key] < capOf(key));
    if (open.length > 0) ratings[pickOne(die, open)]++;
  }
}

/** A name that is not taken, with a first word that is also free while any is. */
export function freshName(die: Die, taken: string[]): string {
  const firsts = new Set(taken.map((name) => fold(name.split(" ")[0] ?? "")));
  const wholes = new Set(taken.map(fold));
  const free = FIRST_NAMES.filter((first) => !firsts.has(fold(first)));
  for (let tries = 0; ; tries++) {
    const name = `${pickOne(die, free.length > 0 ? free : FIRST_NAMES)} ${pickOne(die, LAST_NAMES)}${tries > 50 ? ` ${tries}` : ""}`;
    if (!wholes.has(fold(name))) return name;
  }
}

export const STRENGTHS: Record<string, number> = { Pushover: 1, Ordinary: 2, Tough: 3, Boss: 4 };

/** The fields that this character has and that can be rerolled, each with its keys. */
export const rerollsOf = (game: Game, written: WrittenSheet): [string, string[]][] =>
  Object.entries(game.rerolls).filter(([, keys]) => keys.some((key) => (written as Table)[key] !== undefined));

const REROLL_TRIES = 30;

/** `written`, with `keys` from another character of the same kind: one that differs, unless there is no other choice. */
export function reroll(written: WrittenSheet, keys: string[], another: () => WrittenSheet): WrittenSheet {
  for (let tries = 0; tries < REROLL_TRIES; tries++) {
    const fresh = another() as Table;
    const entries = Object.entries({ ...written, ...Object.fromEntries(keys.map((key) => [key, fresh[key]])) });
    const rerolled = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    if (!equal(rerolled, written)) return rerolled;
  }
  return written;
}
