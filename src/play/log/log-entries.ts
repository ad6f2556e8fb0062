/** The entries that are read back from the log, each worded and read here or in its game's `log-entries.ts`. */
import { bold, count, type Line, line, markdownOf, unescape } from "../../markdown/line";

/** One side of a roll. It has no `who` when bare dice were rolled. */
export interface RollSide {
  who?: string;
  succeeded: boolean;
}

/** What an entry says that a recap depends on. */
export type Entry =
  | { kind: "session"; event: "started" | "ended" }
  | { kind: "recap"; who: string }
  | { kind: "renamed"; from: string; to: string }
  /** `totals` and `attempt`, which is what was rolled against what, tell it from other rolls that may be changed. */
  | { kind: "roll"; sides: RollSide[]; totals?: number[]; attempt?: string }
  /** The next roll takes the place of one that had these totals. */
  | { kind: "roll changed"; totals: number[] }
  | { kind: "damage" | "damage taken back"; who: string; amount: number };

/**
 * An entry's text, cut at its bold parts: plain, bold, plain and so on. Users' text is escaped, so it can look like any
 * of our words but can never be bold. That is why names and verdicts are only ever read from the bold parts.
 */
export type Pieces = string[];

export function piecesOf(markdown: string): Pieces {
  const pieces: Pieces = [];
  let from = 0;
  for (const { 0: mark, index } of markdown.matchAll(/\\.|\*\*/g)) {
    if (mark !== "**") continue;
    pieces.push(markdown.slice(from, index));
    from = index + 2;
  }
  return [...pieces, markdown.slice(from)].map(unescape);
}

export const sessionEntry = (event: "started" | "ended"): Line => line`Session ${event}`;

/** A recap follows a character across this entry. */
export const renamedEntry = (from: string, to: string): Line => line`${bold(from)} is renamed ${bold(to)}`;

export interface Tally {
  rolls: number;
  successes: number;
  damage: number;
}

export const recapEntry = (who: string, { rolls, successes, damage }: Tally, award: string): Line =>
  line`Recap for ${bold(who)}: ${count(rolls, "roll")}, ${count(successes, "success", "successes")}, ${damage} damage taken, ${award}`;

/** Reads the entries that both games share. */
export function readSharedEntry([lead, who, text, other]: Pieces): Entry | undefined {
  if (who === undefined) {
    const event = (["started", "ended"] as const).find((each) => lead === markdownOf(sessionEntry(each)));
    return event && { kind: "session", event };
  }
  if (lead === "Recap for ") return { kind: "recap", who };
  return !lead && text === " is renamed " && other ? { kind: "renamed", from: who, to: other } : undefined;
}

/** A verdict that does not pass for a plain success when whoever rolled was down. */
export const successWord = (down?: string): string => (down ? `success while ${down}` : "success");

export const isSuccessWord = (verdict = ""): boolean => verdict === "hit" || verdict.startsWith("success");

/** Names a step by its log lines. */
export const summaryOf = ([first = [], ...more]: Line[]): Line =>
  more.length > 0 ? line`${first} (and ${count(more.length, "more line")})` : first;

/** The entry that takes back the step which logged these lines. */
export const undoneEntry = (lines: Line[]): Line => line`Undone: ${summaryOf(lines)}`;

/** The steps that an "Undone" may name. There are two when a line could itself end like a summary. */
export function readUndone(markdown: string): { first: string; lines: number }[] {
  const summary = /^Undone: (.*)/.exec(markdown)?.[1];
  if (summary === undefined) return [];
  const [, first, more] = /^(.*) \(and (\d+) more lines?\)$/.exec(summary) ?? [];
  return [{ first: summary, lines: 1 }, ...(first ? [{ first: first.trimEnd(), lines: 1 + Number(more) }] : [])];
}

/** `item` is told to the players. */
export const lootEntry = (who: string, item: string, kind = ""): Line =>
  line`${bold(who)} gets ${bold(item)}${kind && ` (${kind})`}`;
