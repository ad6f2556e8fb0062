/** Reads a log back as entries. */
import { type Line, markdownOf } from "../../markdown/line";
import { unlink } from "../../markdown/links";
import { dayOf } from "../../markdown/log";
import { type Logged, logOf } from "../../markdown/log-order";
import { entriesWith, stampOf } from "../../markdown/log-search";
import type { Note } from "../../markdown/note";
import type { Game } from "../game";
import { AND, type Entry, readEntry, readUndone, sessionEntry, sharedReaders } from "./log-entries";
import { readable } from "./wording";

/** `targets` are those of the line's links, and `heroes` are those on record at that line. */
export type Dated = Entry & Pick<Logged, "time" | "heroes"> & { targets: string[] };

/** A line, what it says once it has been made `readable`, and what it means if that is something else. */
type Said = Logged & { said: string; targets: string[]; means?: Entry[] };

/** Play that comes after a longer pause than this belongs to another evening. */
export const SAME_EVENING_MS = 6 * 60 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** A record of the heroes holds until the next, or until a session starts or ends. */
export function withHeroes(log: Logged[]): Logged[] {
  const limits = (["started", "ended"] as const).map((event) => markdownOf(sessionEntry(event)));
  let heroes: string[] | undefined;
  return log.map((logged) => {
    heroes = limits.includes(logged.markdown) ? undefined : (logged.heroes ?? heroes);
    return { ...logged, heroes };
  });
}

/** The lines of the latest step that an "Undone" names. A step's lines are written together, in one minute. */
function undoneStep(kept: Said[], { summary, first, more }: NonNullable<ReturnType<typeof readUndone>>): Said[] {
  // Some of its lines may have been deleted by hand.
  let partly: Said[] = [];
  for (let index = kept.length - 1; index >= 0; index--) {
    const start = kept[index];
    const isCounted = start?.said === first;
    if (!start || !(isCounted || `${summary}${AND}`.startsWith(start.said + AND))) continue;
    const step: Said[] = [];
    let left = `${AND}${summary}${AND}`;
    for (const logged of kept.slice(index)) {
      const at = left.indexOf(AND + logged.said + AND);
      if (logged.run !== start.run || logged.time !== start.time || (isCounted ? step.length > more : at < 0)) break;
      left = left.slice(at + AND.length + logged.said.length);
      step.push(logged);
    }
    if (isCounted ? step.length > more : step.map(({ said }) => said).join(AND) === summary) return step;
    if (step.length > partly.length) partly = step;
  }
  return partly;
}

function renameIn({ said = "" }: Partial<Said> = {}): Extract<Entry, { kind: "renamed" }> | undefined {
  const entry = readEntry(sharedReaders(), said);
  return entry?.kind === "renamed" ? entry : undefined;
}

/** A log less the steps that were undone. */
function standingLines(log: Logged[]): Said[] {
  const kept: Said[] = [];
  const namesUndone = new Set<string>();
  for (const logged of withHeroes(log)) {
    const { markdown, targets } = unlink(logged.markdown);
    const line: Said = { ...logged, said: readable(markdown), targets };
    const undone = readUndone(line.said);
    const rename = namesUndone.size > 0 ? renameIn(line) : undefined;
    // Released versions followed a rename's line with a false one, from a name that had been undone.
    if (rename && namesUndone.has(rename.from) && renameIn(kept.at(-1))?.to === rename.to) line.means = [];
    if (!undone) kept.push(line);
    for (const gone of undone ? undoneStep(kept, undone) : []) {
      const [index, slip] = [kept.lastIndexOf(gone), gone.means ? undefined : renameIn(gone)];
      if (slip) namesUndone.add(slip.to);
      // What has been done under the new name still counts, so undoing that rename is renaming back.
      if (slip && kept.slice(index + 1).some(({ said }) => said.includes(slip.to)))
        kept.push({ ...line, means: [{ ...slip, from: slip.to, to: slip.from }] });
      else kept.splice(index, 1);
    }
  }
  return kept;
}

/** What stands of the log since the day before the last `opening` that stands. Older lines need not be read. */
function linesAround(note: Note, opening: Line): { lines: Said[]; index: number } | undefined {
  const markdown = markdownOf(opening);
  for (const found of entriesWith(note, markdown, { from: 0, to: note.text.length })) {
    if (found.markdown !== markdown) continue;
    const time = Date.parse(stampOf(note, found)) || 0;
    const lines = standingLines(logOf(note, time ? dayOf(new Date(time - DAY_MS)) : ""));
    const index = lines.findLastIndex((logged) => logged.markdown === markdown && logged.time >= time);
    if (index >= 0) return { lines, index };
  }
  return undefined;
}

function entriesOf(lines: Said[], games: Game[]): Dated[] {
  const readers = [...sharedReaders(), ...games.flatMap((game) => game.entryReaders())];
  return lines.flatMap(({ said, means, time, heroes, targets }) =>
    (means ?? [readEntry(readers, said)]).flatMap((entry) => (entry ? { ...entry, time, heroes, targets } : [])),
  );
}

/** What has happened since the last such line as `opening`. Undefined if the note has none. */
export function entriesAfter(note: Note, opening: Line, games: Game[]): Dated[] | undefined {
  const found = linesAround(note, opening);
  return found && entriesOf(found.lines.slice(found.index + 1), games);
}

/** A session that is started again on the same evening carries on, unless it has been wrapped up. */
function latestSession(note: Note, games: Game[]): Dated[] {
  const found = linesAround(note, sessionEntry("started"));
  if (!found) return entriesOf(standingLines(logOf(note)), games);
  const { lines } = found;
  let from = found.index;
  while ((lines[from]?.time ?? NaN) - (lines[from - 1]?.time ?? NaN) <= SAME_EVENING_MS) from--;
  const evening = entriesOf(lines.slice(from), games);
  const isStart = (entry: Dated): boolean => entry.kind === "session" && entry.event === "started";
  const wrappedUp = evening.slice(0, evening.findLastIndex(isStart)).findLastIndex(({ kind }) => kind === "recap");
  return evening.slice(evening.findIndex((entry, i) => i > wrappedUp && isStart(entry)));
}

const sessionsRead = new WeakMap<Note, Map<string, Dated[]>>();

/**
 * What still stands of a note's latest session, in the order that it happened, or of its whole log if it has had none.
 * With no games, only the entries that all games share.
 */
export function sessionEntries(note: Note, games: Game[] = []): Dated[] {
  const key = games.map(({ id }) => id).join();
  const byGames = sessionsRead.get(note) ?? new Map<string, Dated[]>();
  const entries = byGames.get(key) ?? latestSession(note, games);
  sessionsRead.set(note, byGames.set(key, entries));
  return entries;
}
