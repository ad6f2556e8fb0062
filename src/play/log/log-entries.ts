/** The entries that are read back from the log, each worded and read here or in its game's `log-entries.ts`. */
import { bold, count, type Line, line, markdownOf, unescape } from "../../markdown/line";

/** One side of a roll. It has no `who` when bare dice were rolled. */
export interface RollSide {
  who?: string;
  succeeded: boolean;
  /** False where nothing was to be beaten. */
  judged: boolean;
  total: number;
  /** The rating that was rolled, or in an attack the weapon. */
  using: string;
  attack: boolean;
}

/** What an entry says that a recap depends on. */
export type Entry =
  | { kind: "session"; event: "started" | "ended" }
  | { kind: "recap"; who: string; award: string }
  | { kind: "renamed"; from: string; to: string }
  /** `totals` and `attempt`, which is what was rolled against what, tell it from other rolls that may be changed. */
  | { kind: "roll"; sides: RollSide[]; totals?: number[]; attempt?: string }
  /** The next roll takes the place of one that had these totals. */
  | { kind: "roll changed"; totals: number[] }
  | { kind: "damage" | "damage taken back"; who: string; amount: number }
  | { kind: "clap"; who: string }
  | { kind: "loot"; who: string; item: string }
  /** Something that is counted, given in play. `unit` is its name for one and for several. */
  | { kind: "money" | "award"; who: string; amount: number; unit: [string, string] }
  | { kind: "noted"; who?: string; words: string }
  | { kind: "players' recap" };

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

/** `item` is told to the players. */
export const lootEntry = (who: string, item: string, kind = ""): Line =>
  line`${bold(who)} gets ${bold(item)}${kind && ` (${kind})`}`;

const NOTED = "Noted";

/** Words for the players' recap: a character's, or else the referee's. */
export const notedEntry = (words: string, who?: string): Line =>
  who === undefined ? line`${bold(NOTED)}: ${words}` : line`${bold(who)} says: “${words}”`;

export const playersRecapEntry = (title: Line): Line => line`Players' recap: ${title}`;

/** Reads the entries that both games share. */
export function readSharedEntry([lead, who, ...rest]: Pieces): Entry | undefined {
  const [text = "", other] = rest;
  if (who === undefined) {
    const event = (["started", "ended"] as const).find((each) => lead === markdownOf(sessionEntry(each)));
    return event && { kind: "session", event };
  }
  if (lead === "Recap for ") return { kind: "recap", who, award: / damage taken, (.*)/.exec(text)?.[1] ?? "" };
  if (lead === "Players' recap: ") return { kind: "players' recap" };
  if (lead) return undefined;
  if (text === " is renamed " && other) return { kind: "renamed", from: who, to: other };
  if (text === " gets " && other) return { kind: "loot", who, item: other };
  if (who === NOTED && text.startsWith(": ")) return { kind: "noted", words: rest.join("").slice(2) };
  const said = /^ says: “(.*)”/.exec(rest.join(""))?.[1];
  return said === undefined ? undefined : { kind: "noted", who, words: said };
}

export const numberIn = (text = ""): number => Number(text.replace("−", "-"));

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
