/**
 * A seat is one combatant as the state knows them. Labels follow the lists, which can be edited at any time, so each
 * reading of a fight works out afresh who has which seat.
 */
import { firstWordOf } from "../../../index/block";
import { optional, Refusal } from "../../../index/refusal";
import type { Scope } from "../../../index/vault-reader";
import type { FightState } from "../../../schema/blocks/fight-block";
import { fold, sameName } from "../../../text/names";
import { without } from "../../../text/values";
import { type Character, findCharacter } from "../../sheets/character";
import type { GameSheets } from "../../sheets/contract";
import type { Labelled } from "../entrants";
import { isLabelFor, Labeller, unnumbered } from "../labels";

export interface Seat {
  label: string;
  /** Unknown in a state that was typed by hand. */
  copy?: boolean;
  stamp?: string;
  /** Already missing from the lists when the state was last written. */
  gone?: boolean;
  waits?: boolean;
}

const stamps = new WeakMap<object, string>();

/** A few letters that stand for a character's ratings and gear, whatever their name and wounds. */
export function stampOf({ game, sheet }: Character): string {
  const known = stamps.get(sheet);
  if (known) return known;
  const lasting = without(sheet, ["name", "basedOn", "npc", "view", "notes", ...game.playState]);
  let hash = 0;
  for (const char of JSON.stringify(Object.entries(lasting).sort(([a], [b]) => (a < b ? -1 : 1))))
    hash = (Math.imul(hash, 31) + char.charCodeAt(0)) | 0;
  const letter = (place: number): string => "bcdfghjkmpqrstvw".charAt((hash >>> (place * 4)) & 15);
  const stamp = [0, 1, 2, 3, 4].map(letter).join("");
  stamps.set(sheet, stamp);
  return stamp;
}

function seatsIn({ turn, order = [], copies = {}, combatants = {} }: FightState): Seat[] {
  const seats = new Map<string, Seat>();
  const seat = (label: string, known: Partial<Seat> = {}): void =>
    void seats.set(fold(label), { label, ...seats.get(fold(label)), ...known });
  for (const label of [...order, ...(turn ? [turn] : [])]) seat(label);
  for (const label of Object.keys(copies)) seat(label, { copy: true });
  for (const [label, { copy, stamp, gone, arrived }] of Object.entries(combatants))
    seat(label, { stamp, gone, waits: arrived !== undefined, ...((copy || stamp) && { copy: copy === true }) });
  const numberOf = ({ label }: Seat): number => Number(label.slice(unnumbered(label).length));
  return [...seats.values()].sort((a, b) => numberOf(a) - numberOf(b));
}

type Test = (seat: Seat, who: Labelled) => boolean;

const sameKind: Test = ({ copy }, { entrant }) => copy === undefined || copy === entrant.copy;
const sameLabel: Test = (seat, { label }) => sameName(seat.label, label);
const sameStamp: Test = ({ stamp }, { entrant: { character } }) =>
  !(character instanceof Refusal) && stamp === stampOf(character);
const sameList: Test = ({ waits = false }, { entrant }) => waits === (entrant.waits ?? false);
/** A name that no longer leads anywhere may be only the first word of the label. */
const sameFamily: Test = ({ label }, { entrant: { name, character } }) =>
  isLabelFor(label, name) || (character instanceof Refusal && sameName(firstWordOf(label), name));

/** From the surest sign to the least, among those of one name. */
const SIGNS: Test[][] = [
  [sameStamp, sameList, sameLabel],
  [sameStamp, sameList],
  [sameStamp, sameLabel],
  [sameStamp],
  [sameLabel],
  [],
];

const sheetFor = (scope: Scope, game: GameSheets, { label }: Seat): Character | undefined =>
  optional(() => findCharacter(scope, game, unnumbered(label)));

/** The seat's name still leads to their sheet, as when they are given an alias. */
function hasSheetOf(scope: Scope, game: GameSheets, seat: Seat, { entrant: { character } }: Labelled): boolean {
  const block = sheetFor(scope, game, seat)?.block;
  return block !== undefined && !(character instanceof Refusal) && character.block === block;
}

/** The same ratings under a new name are a rename, unless the old name's sheet is still there to be somebody else. */
function hasOwnSheet(scope: Scope, game: GameSheets, seat: Seat): boolean {
  const old = sheetFor(scope, game, seat);
  return old !== undefined && isLabelFor(seat.label, old.name) && stampOf(old) === seat.stamp;
}

/** A new name with new ratings is taken for a newcomer, but may be the foe whose name went in the same edit. */
function pairedOff(everyone: Labelled[], taken: Map<string, Seat>, free: Seat[], listed: string[]): [string, string][] {
  const kinds = new Set(everyone.flatMap(({ label, entrant }) => (taken.has(label) ? fold(entrant.name) : [])));
  const isNew = (name: string): boolean => !kinds.has(fold(name));
  const newcomers = everyone.filter(({ entrant }) => entrant.copy && isNew(entrant.name));
  return free
    .filter(({ label, copy, gone }) => copy && !gone && isNew(label) && isNew(unnumbered(label)))
    .sort((a, b) => listed.indexOf(a.label) - listed.indexOf(b.label))
    .flatMap((seat, i): [string, string][] => (newcomers[i] ? [[newcomers[i].label, seat.label]] : []));
}

export interface Seating {
  /** By each combatant's label. A newcomer has none. */
  taken: Map<string, Seat>;
  /** Seats that nobody in the lists has, by a label that nobody in them has either. */
  empty: Map<string, Seat>;
  /** For each copy who may or may not be a foe that has just left the lists, the label of that foe's seat. */
  lookalikes: Map<string, string>;
  /** From a label in the state to the one that the same combatant has now. */
  labelNow: (label: string) => string;
}

export function seatingOf(scope: Scope, game: GameSheets, everyone: Labelled[], state?: FightState): Seating {
  const free = new Set(state && seatsIn(state));
  const taken = new Map<string, Seat>();
  const seatAll = (test: Test): void => {
    for (const who of everyone) {
      if (taken.has(who.label)) continue;
      for (const seat of free) {
        if (!sameKind(seat, who) || !test(seat, who)) continue;
        taken.set(who.label, seat);
        free.delete(seat);
        break;
      }
    }
  };
  for (const gone of [false, true])
    for (const signs of SIGNS)
      seatAll(
        (seat, who) => (seat.gone ?? false) === gone && signs.every((sign) => sign(seat, who)) && sameFamily(seat, who),
      );
  seatAll((seat, who) => !seat.gone && sameStamp(seat, who) && hasSheetOf(scope, game, seat, who));
  const sure = new Set(taken.keys());
  seatAll((seat, who) => !seat.gone && sameStamp(seat, who) && !hasOwnSheet(scope, game, seat));
  const lookalikes = new Map([
    ...[...taken].flatMap(([label, seat]) => (sure.has(label) ? [] : [[label, seat.label] as const])),
    ...pairedOff(everyone, taken, [...free], Object.keys(state?.combatants ?? {})),
  ]);

  const labels = everyone.map(({ label }) => label);
  const inUse = new Set(labels.map(fold));
  const labeller = new Labeller([...labels, ...[...free].map(({ label }) => label)]);
  const empty = new Map(
    [...free].map((seat) => [inUse.has(fold(seat.label)) ? labeller.plain(unnumbered(seat.label)) : seat.label, seat]),
  );
  const now = new Map([
    ...labels.map((label) => [fold(label), label] as const),
    ...[...taken, ...empty].map(([label, seat]) => [fold(seat.label), label] as const),
  ]);
  return { taken, empty, lookalikes, labelNow: (label) => now.get(fold(label)) ?? label };
}

/** The first of `labels` that has this stamp in the state, or else a namesake's that has. */
export function labelWithStamp(state: FightState | undefined, labels: string[], stamp: string): string | undefined {
  const marks = state?.combatants ?? {};
  const stamped = (label: string): boolean => marks[label]?.stamp === stamp;
  const isNamesake = (other: string): boolean => labels.some((label) => isLabelFor(other, unnumbered(label)));
  return labels.find(stamped) ?? Object.keys(marks).find((other) => stamped(other) && isNamesake(other));
}
