/** The kinds of line that are read back from the log in every game. A game's own are in its `log-entries.ts`. */
import { bold, count, type Line, line, markdownOf } from "../../markdown/line";
import { once } from "../../text/values";
import { maybe, number, oneOf, prose, type Reader, reader, strong, text, wording } from "./wording";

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

/** The ways of going down. */
export const FALLS = ["knocked out", "passed out", "dead", "exploded"] as const;
export type Fall = (typeof FALLS)[number];

/** What an entry says that a recap depends on. */
export type Entry =
  | { kind: "session"; event: "started" | "ended" }
  | { kind: "recap"; who: string; award: string }
  | { kind: "renamed"; from: string; to: string }
  /** `attempt`, which is what was rolled against what, tells it from other rolls that may be changed. */
  | { kind: "roll"; sides: RollSide[]; attempt?: string }
  /** The next roll takes the place of one that had these totals. */
  | { kind: "roll changed"; totals: number[] }
  /** A fall need not come of damage. */
  | { kind: "harm"; who: string; damage: number; fall?: Fall }
  | { kind: "damage taken back"; who: string; damage: number }
  /** They are not dead after this, whether or not they were before. */
  | { kind: "clap" | "recovery"; who: string }
  | { kind: "loot"; who: string; item: string }
  /** Something that is counted, gained or lost in play. `unit` is its name for one and for several. */
  | { kind: "money" | "award"; who: string; amount: number; unit: [string, string] }
  | { kind: "noted"; who?: string; words: string }
  | { kind: "players' recap" };

const NOTED = "Noted";

const wordings = once(() => ({
  renamed: wording`${strong("from")} is renamed ${strong("to")}`,
  recap: wording`Recap for ${strong("who")}: ${text("rolls")}, ${number("damage")} damage taken, ${prose("award")}`,
  condition: wording`${strong("who")} is ${oneOf("change", ["now", "no longer"])} ${text("condition")}`,
  loot: wording`${strong("who")} gets ${strong("item")}${maybe` (${text("kind")})`}`,
  noted: wording`${strong("label")}: ${prose("words")}`,
  said: wording`${strong("who")} says: “${prose("words")}”`,
  playersRecap: wording`Players' recap: ${strong("title")}`,
}));

export const sessionEntry = (event: "started" | "ended"): Line => line`Session ${event}`;

export const fightStartEntry = (name: string): Line => line`Fight starts: ${bold(name)}`;

/** A recap follows a character across this entry. */
export const renamedEntry = (from: string, to: string): Line => wordings().renamed.write({ from, to });

export interface Tally {
  rolls: number;
  successes: number;
  damage: number;
}

export const recapEntry = (who: string, { rolls, successes, damage }: Tally, award: string): Line =>
  wordings().recap.write({
    who,
    rolls: `${count(rolls, "roll")}, ${count(successes, "success", "successes")}`,
    damage,
    award,
  });

export const conditionEntry = (who: string, condition: string, present: boolean): Line =>
  wordings().condition.write({ who, condition, change: present ? "now" : "no longer" });

/** `item` is told to the players. */
export const lootEntry = (who: string, item: string, kind?: string): Line => wordings().loot.write({ who, item, kind });

/** Words for the players' recap: a character's, or else the referee's. */
export const notedEntry = (words: string, who?: string): Line =>
  who === undefined ? wordings().noted.write({ label: NOTED, words }) : wordings().said.write({ who, words });

/** `note` is the link's target, if the title can have one. */
export const playersRecapEntry = (title: string, note?: string): Line =>
  wordings()
    .playersRecap.write({ title })
    .map((part) => (typeof part === "string" ? part : { ...part, note }));

export const fallNamed = (words = ""): Fall | undefined => FALLS.find((fall) => fall === words.toLowerCase());

export const sharedReaders = once((): Reader<Entry>[] => {
  const { renamed, recap, condition, loot, noted, said, playersRecap } = wordings();
  return [
    ...(["started", "ended"] as const).map((event): Reader<Entry> => {
      const words = markdownOf(sessionEntry(event));
      return (found) => (found === words ? { kind: "session", event } : undefined);
    }),
    reader(renamed, ({ from, to }) => ({ kind: "renamed", from, to })),
    reader(recap, ({ who, award }) => ({ kind: "recap", who, award })),
    // Any other condition may be the referee's secret.
    reader(condition, ({ who, change, condition: name }) => {
      const fall = fallNamed(name);
      if (change === "now") return fall && { kind: "harm", who, damage: 0, fall };
      return fall === "dead" ? { kind: "recovery", who } : undefined;
    }),
    reader(loot, ({ who, item }) => ({ kind: "loot", who, item })),
    reader(noted, ({ label, words }) => (label === NOTED ? { kind: "noted", words } : undefined)),
    reader(said, ({ who, words }) => ({ kind: "noted", who, words })),
    reader(playersRecap, () => ({ kind: "players' recap" })),
  ];
});

/** What a `readable` line says, by the first reader that knows it. */
export function readEntry(readers: Reader<Entry>[], said: string): Entry | undefined {
  for (const read of readers) {
    const entry = read(said);
    if (entry) return entry;
  }
  return undefined;
}

/** A verdict that does not pass for a plain success when whoever rolled was down. */
export const successWord = (down?: string): string => (down ? `success while ${down}` : "success");

export const isSuccessWord = (verdict = ""): boolean => verdict === "hit" || verdict.startsWith(successWord());

/** Comes between the lines of a step that are named together. */
export const AND = " · ";
const UNDONE = "Undone: ";

/** Names a step by all that it said. */
export const summaryOf = (lines: Line[]): Line => lines.flatMap((parts, i) => (i > 0 ? [AND, ...parts] : parts));

/** The entry that takes back the step which logged these lines. */
export const undoneEntry = (lines: Line[]): Line => [UNDONE, ...summaryOf(lines)];

/** The summary in an "Undone". Released versions named a step's first line, and only counted the `more`. */
export function readUndone(said: string): { summary: string; first?: string; more: number } | undefined {
  if (!said.startsWith(UNDONE)) return undefined;
  const summary = said.slice(UNDONE.length);
  const [, first, more = 0] = /^([^]*) \(and (\d+) more lines?\)$/.exec(summary) ?? [];
  return { summary, first, more: Number(more) };
}
