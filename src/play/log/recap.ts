/** Sums up a session for each character. The log is the only record, so that is what is read. */
import { type Logged, logOf } from "../../markdown/log-order";
import type { Note } from "../../markdown/note";
import { fold } from "../../text/names";
import type { Game } from "../game";
import type { Transaction } from "../transactions/transaction";
import { type Entry, piecesOf, readSharedEntry, readUndone, recapEntry, type Tally } from "./log-entries";

/** Play that comes this long after a session's end belongs to another evening. */
const SAME_EVENING_MS = 6 * 60 * 60 * 1000;

type Dated = Entry & { time: number };
type Rolled = Extract<Entry, { kind: "roll" }>;

/** The lines of the latest step that an "Undone" names. A step's lines are written together, in one minute. */
function undoneStep(
  kept: Logged[],
  named: ReturnType<typeof readUndone>,
): { index: number; lines: number } | undefined {
  let partly: { index: number; lines: number } | undefined;
  for (let index = kept.length - 1; index >= 0; index--) {
    const start = kept[index];
    const wanted = named.find(({ first }) => first === start?.markdown)?.lines;
    if (!wanted) continue;
    const together = kept
      .slice(index, index + wanted)
      .filter(({ run, time }) => run === start?.run && time === start.time);
    if (together.length === wanted) return { index, lines: wanted };
    // Some of its lines may have been deleted by hand.
    partly ??= { index, lines: together.length };
  }
  return partly;
}

/** A note's entries in the order that they happened, less the steps that were undone. */
function standingEntries(note: Note, game: Game): Dated[] {
  const kept: Logged[] = [];
  const read = ({ markdown }: Logged): Entry | undefined => {
    const pieces = piecesOf(markdown);
    return readSharedEntry(pieces) ?? game.readEntry(pieces);
  };
  const undoneRenames = new Map<Logged, Entry>();
  for (const logged of logOf(note)) {
    const named = readUndone(logged.markdown);
    const step = named.length > 0 ? undoneStep(kept, named) : undefined;
    const entry = step && read(kept[step.index] ?? logged);
    // What was done under the new name still counts, so undoing a rename is renaming back.
    if (entry?.kind === "renamed") undoneRenames.set(logged, { ...entry, from: entry.to, to: entry.from });
    else if (step) kept.splice(step.index, step.lines);
    if (!step || undoneRenames.has(logged)) kept.push(logged);
  }
  return kept.flatMap((logged) => {
    const entry = undoneRenames.get(logged) ?? read(logged);
    return entry ? [{ ...entry, time: logged.time }] : [];
  });
}

/** Who a name meant when it was logged. */
interface Player {
  /** The place in the log of their latest recap. */
  recapped: number;
}

/** A roll or a wound, as it finally stood. */
interface Deed extends Tally {
  player: Player;
  place: number;
  time: number;
}

/** What each character did in one note since its latest session started. */
class Ledger {
  /** When the session ended, and at what place in the log. */
  end?: { place: number; time: number };
  private players = new Map<string, Player>();
  private deeds: Deed[] = [];
  private rolls: { entry: Rolled; deeds: Deed[] }[] = [];
  private changing?: number[];

  constructor(entries: Dated[]) {
    const start = entries.findLastIndex((entry) => entry.kind === "session" && entry.event === "started");
    entries.slice(start + 1).forEach((entry, place) => this.add(entry, place));
  }

  /** What no recap has yet counted. */
  uncounted(name: string): Deed[] {
    const player = this.player(name);
    return this.deeds.filter((deed) => deed.player === player && deed.place > player.recapped);
  }

  private player(name = ""): Player {
    const player = this.players.get(fold(name)) ?? { recapped: -1 };
    this.players.set(fold(name), player);
    return player;
  }

  private add(entry: Dated, place: number): void {
    const when = { place, time: entry.time };
    if (entry.kind === "session") this.end = when;
    else if (entry.kind === "recap") this.player(entry.who).recapped = place;
    else if (entry.kind === "renamed") this.rename(entry.from, entry.to);
    else if (entry.kind === "roll changed") this.changing = entry.totals;
    else if (entry.kind === "roll") this.addRoll(entry, when);
    else if (entry.kind === "damage")
      this.deeds.push({ ...when, player: this.player(entry.who), rolls: 0, successes: 0, damage: entry.amount });
    else {
      const player = this.player(entry.who);
      const wound = this.deeds.findLast((deed) => deed.player === player && deed.damage === entry.amount);
      if (wound) wound.damage = 0;
    }
  }

  private rename(from: string, to: string): void {
    const player = this.player(from);
    this.players.delete(fold(from));
    this.players.set(fold(to), player);
  }

  private addRoll(entry: Rolled, when: Pick<Deed, "place" | "time">): void {
    const { changing } = this;
    this.changing = undefined;
    const deeds = entry.sides.map(({ who, succeeded }) => {
      return { ...when, player: this.player(who), rolls: 1, successes: Number(succeeded), damage: 0 };
    });
    if (!changing) {
      this.rolls.push({ entry, deeds });
      this.deeds.push(...deeds);
      return;
    }
    const changed = this.rolls.findLast(
      (roll) =>
        roll.entry.attempt === entry.attempt &&
        roll.entry.totals?.join() === changing.join() &&
        roll.deeds.every(({ player }, i) => player === deeds[i]?.player),
    );
    if (!changed) return;
    changed.entry = entry;
    for (const [i, deed] of changed.deeds.entries()) deed.successes = deeds[i]?.successes ?? 0;
  }
}

function tallyOf(deeds: Deed[]): Tally {
  const total = (key: keyof Tally): number => deeds.reduce((sum, deed) => sum + deed[key], 0);
  return { rolls: total("rolls"), successes: total("successes"), damage: total("damage") };
}

const ledgerOf = (transaction: Transaction, game: Game, path: string): Ledger =>
  new Ledger(path ? standingEntries(transaction.note(path), game) : []);

/** The session that has just ended, if it is still to be wrapped up: its note, and what each character did in it. */
function endedSession(
  transaction: Transaction,
  game: Game,
  names: string[],
  here: Ledger,
): { path: string; deeds: Deed[][] } | undefined {
  const { sessions } = transaction.vaultIndex;
  const path = sessions.running() ? undefined : sessions.home?.path;
  const ledger = path && path !== transaction.logPath ? ledgerOf(transaction, game, path) : here;
  const { end } = ledger;
  if (!end || sessions.running()) return undefined;
  const deeds = names.map((name) => ledger.uncounted(name).filter(({ place }) => place < end.place));
  const playedOn = names.some((name) => here.uncounted(name).some(({ time }) => time > end.time + SAME_EVENING_MS));
  return deeds.flat().length > 0 && !playedOn ? { path: path ?? transaction.logPath, deeds } : undefined;
}

/** `awards` holds each character's award in words, by name. */
export function logRecap(transaction: Transaction, game: Game, awards: Map<string, string>): void {
  const here = ledgerOf(transaction, game, transaction.logPath);
  const ended = endedSession(transaction, game, [...awards.keys()], here);
  if (ended) transaction.logPath = ended.path;
  for (const [i, [name, award]] of [...awards].entries())
    transaction.log(recapEntry(name, tallyOf(ended?.deeds[i] ?? here.uncounted(name)), award));
}
