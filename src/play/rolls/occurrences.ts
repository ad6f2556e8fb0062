/** Tells identical inline rolls and blocks apart, and follows each one as its note is edited. */
import { type GameName, prefixPattern } from "../../index/languages";
import { findCode } from "../../markdown/markup";
import type { FencePlace, Note } from "../../markdown/note";
import { throughNote } from "../../markdown/note-markup";
import { lineEnd, lineStart, type Range } from "../../text/edits";
import { tidy } from "../../text/names";
import { keepLatest } from "../../text/values";

/** How much of its line, on each side, a roll is recognised by. */
const NEIGHBOURHOOD = 80;
const MOST_VANISHED = 100;

interface Spot extends Range {
  wording: string;
  neighbourhood: string;
}

export interface Occurrence extends Spot {
  /** Sets it apart from its twins, and stays the same when they come and go. */
  serial: number;
}

/** Rolls are twins if their wording is the same. In a table, a bar is typed with a backslash and drawn without. */
export const inlineWording = (code: string): string => tidy(code).replaceAll("\\|", "|");

export const blockWording = (language: string, source: string): string => `${language}\n${tidy(source)}`;

function spotAt(text: string, { from, to }: Range, wording: string): Spot {
  const start = Math.max(0, from - NEIGHBOURHOOD);
  const near = text.slice(start, to + NEIGHBOURHOOD);
  return { from, to, wording, neighbourhood: near.slice(lineStart(near, from - start), lineEnd(near, to - start)) };
}

const codeSpots = throughNote((text, blocks) =>
  findCode(text, blocks).map((span) => spotAt(text, span, inlineWording(span.code))),
);

/** Roll blocks, and any other block that is written more than once. The rest are known by their names. */
function mayBeTwins({ fences }: Note, games: GameName[]): FencePlace[] {
  const counts = new Map<string, number>();
  for (const { source } of fences) counts.set(source, (counts.get(source) ?? 0) + 1);
  return fences.filter(
    ({ language, source }) =>
      (language.endsWith("-roll") || counts.get(source) !== 1) && games.some(({ id }) => language.startsWith(`${id}-`)),
  );
}

/** By wording, each with a serial that is yet to be given. */
function rollsIn(note: Note, games: GameName[]): Map<string, Occurrence[]> {
  const rolls = new Map<string, Occurrence[]>();
  const isRoll = new RegExp(`^${prefixPattern(games)}`, "i");
  const spots = [
    ...mayBeTwins(note, games).map((fence) => spotAt(note.text, fence, blockWording(fence.language, fence.source))),
    ...codeSpots(note).filter(({ wording }) => isRoll.test(wording)),
  ];
  for (const { from, to, wording, neighbourhood } of spots) {
    const roll = { from, to, wording, neighbourhood, serial: 0 };
    if (!rolls.get(wording)?.push(roll)) rolls.set(wording, [roll]);
  }
  return rolls;
}

/** How many characters two texts share at their start, and then at their end. */
function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (tail < most - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

function byNeighbourhood<S extends Spot>(spots: S[]): Map<string, S | undefined> {
  const alone = new Map<string, S | undefined>();
  for (const spot of spots) alone.set(spot.neighbourhood, alone.has(spot.neighbourhood) ? undefined : spot);
  return alone;
}

const standAlike = (old: Spot[], now: Spot[]): boolean =>
  old.length === now.length && old.every(({ neighbourhood }, i) => neighbourhood === now[i]?.neighbourhood);

/** The old twin that each new one is. Any that cannot be told is left out. */
function pairUp(old: Occurrence[], now: Spot[], oldText: string, text: string): Map<Spot, Occurrence> {
  const pairs = new Map<Spot, Occurrence>();
  const pairInOrder = (fits: (spot: Spot, within: string) => boolean): void => {
    const taken = new Set(pairs.values());
    const before = old.filter((spot) => !taken.has(spot) && fits(spot, oldText));
    const after = now.filter((spot) => !pairs.has(spot) && fits(spot, text));
    if (before.length === after.length) after.forEach((spot, i) => pairs.set(spot, before[i] as Occurrence));
  };
  const known = byNeighbourhood(old);
  for (const [neighbourhood, spot] of byNeighbourhood(now)) {
    const same = known.get(neighbourhood);
    if (spot && same) pairs.set(spot, same);
  }
  pairInOrder(() => true);
  if (pairs.size === Math.min(old.length, now.length)) return pairs;
  const { head, tail } = sharedEnds(oldText, text);
  pairInOrder(({ to }) => to <= head);
  pairInOrder(({ from }, within) => from >= within.length - tail);
  // A step changes two places, the roll and the log. The twin that came or went is at the first.
  pairInOrder(({ from }) => from > head);
  return pairs;
}

/** The rolls in one version of a note. */
export class Occurrences {
  private byWording: Map<string, Occurrence[]>;
  /** Rolls that were there lately. One that is cut and pasted, or mistyped and mended, is still the same roll. */
  private vanished: Map<string, Occurrence[]>;
  private nextSerial: number;

  constructor(
    readonly note: Note,
    games: GameName[],
    earlier?: Occurrences,
  ) {
    this.byWording = rollsIn(note, games);
    this.vanished = new Map(earlier?.vanished);
    this.nextSerial = earlier?.nextSerial ?? 0;
    for (const [wording, twins] of earlier?.byWording ?? [])
      if (!this.byWording.has(wording)) keepLatest(this.vanished, wording, twins, MOST_VANISHED);
    for (const [wording, twins] of this.byWording) {
      const old = earlier?.byWording.get(wording) ?? this.vanished.get(wording);
      if (!old) this.nextSerial = Math.max(this.nextSerial, twins.length);
      const pairs = old && !standAlike(old, twins) && pairUp(old, twins, earlier?.note.text ?? "", note.text);
      for (const [i, twin] of twins.entries())
        twin.serial = pairs ? (pairs.get(twin)?.serial ?? this.nextSerial++) : (old?.[i]?.serial ?? i);
    }
  }

  /** In the order of the note. */
  twins(wording: string): Occurrence[] {
    return this.byWording.get(wording) ?? [];
  }
}
