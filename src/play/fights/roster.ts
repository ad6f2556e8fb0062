/**
 * The roster is `combatants` in a fight's state: everyone who has been in the fight, each with an id, a label and the
 * entry that they came from. An entry with more places than it has combatants brings newcomers, and one with fewer
 * leaves its latest absent. Nobody's id or label changes when the lists do.
 */
import { Refusal } from "../../index/refusal";
import { type FightState, type Marks, RETIRED_MARKS } from "../../schema/blocks/fight-block";
import { fold, sameName } from "../../text/names";
import { own, without } from "../../text/values";
import type { GameTypes } from "../sheets/contract";
import { type Entrant, type Labelled, labelled } from "./entrants";
import { isLabelFor, Labeller, withLabels } from "./labels";

export interface Member<T extends GameTypes = GameTypes> extends Labelled<T> {
  id: number;
  /** The label that a fight started from these lists would give them. */
  startingLabel: string;
  /** The state does not know of them yet. */
  isNew: boolean;
}

export interface Roster<T extends GameTypes = GameTypes> {
  /** In the order of the lists. */
  members: Member<T>[];
  /** The labels of those whom the lists no longer have. They come back as they were, if their entry does. */
  absent: string[];
  /** As it was given, with each label in one spelling. */
  state?: FightState;
}

/** How the roster records an entry. */
const entryMarks = ({ name, team, copy, inPlace }: Entrant): Marks => ({
  sheet: copy ? undefined : name,
  copyOf: copy && !inPlace ? name : undefined,
  writtenAs: inPlace ? name : undefined,
  ally: team === "party" || undefined,
});

export const entryName = ({ sheet, copyOf, writtenAs }: Marks = {}): string | undefined => sheet ?? copyOf ?? writtenAs;

const whoIs = ({ sheet = "", copyOf = "", writtenAs = "" }: Marks): string =>
  [sheet, copyOf, writtenAs].map(fold).join();
const whoAndWhere = (marks: Marks): string => [whoIs(marks), !marks.ally, marks.arrived === undefined].join();
const listing = (entrant: Entrant): Marks => ({ ...entryMarks(entrant), arrived: entrant.waits });

/** Entries that the roster records alike, though they fight on different sheets, are told apart only by their order. */
export function namesakeIn(entrants: Entrant[], differ: (a: Entrant, b: Entrant) => boolean): Entrant | undefined {
  const firsts = new Map<string, Entrant>();
  return entrants.find((entrant) => {
    const key = whoAndWhere(listing(entrant));
    const first = firsts.get(key) ?? entrant;
    firsts.set(key, first);
    return first !== entrant && differ(first, entrant);
  });
}

/** Every label that a state has, once each. */
export function labelsIn({ combatants, copies, order = [], turn }: Partial<FightState> = {}): string[] {
  const labels = [...Object.keys(combatants ?? {}), ...Object.keys(copies ?? {}), ...order, ...(turn ? [turn] : [])];
  const seen = new Set<string>();
  return labels.filter((label) => seen.size < seen.add(fold(label)).size);
}

/** A state that was typed, or written before there were ids, has only labels to go by. */
function couldBe(state: FightState | undefined, label: string, { copy }: Entrant): boolean {
  const marks = own(state?.combatants, label);
  return marks?.copy || own(state?.copies, label) ? copy : !marks?.stamp || !copy;
}

/** Gives each place in the lists to someone who came from that entry, the earliest first, or else to a newcomer. */
export function rosterOf<T extends GameTypes>(entrants: Entrant<T>[], state?: FightState): Roster<T> {
  const places = labelled(entrants);
  const marksOf = (label: string): Marks => own(state?.combatants, label) ?? {};
  const labels = labelsIn(state);
  const ids = new Map<string, number>();
  const used = new Set([0]);
  for (const label of labels) {
    const { id = 0 } = marksOf(label);
    if (entryName(marksOf(label)) && used.size < used.add(id).size) ids.set(label, id);
  }

  const free = new Set(labels.sort((a, b) => (ids.get(a) ?? 0) - (ids.get(b) ?? 0)));
  const holders = new Map<Labelled<T>, string>();
  const vacant = (): Labelled<T>[] => places.filter((place) => !holders.has(place));
  const give = (place: Labelled<T>, label?: string): void =>
    void (label && free.delete(label) && holders.set(place, label));
  // The second key finds an entry that has been moved to another list.
  for (const keyOf of [whoAndWhere, whoIs]) {
    const queues = new Map<string, string[]>();
    for (const label of free) {
      const key = ids.has(label) ? keyOf(marksOf(label)) : "";
      const queue = queues.get(key) ?? [];
      queue.push(label);
      queues.set(key, queue);
    }
    for (const place of vacant()) give(place, queues.get(keyOf(listing(place.entrant)))?.shift());
  }
  const claim = (place: Labelled<T>, fits: (label: string) => boolean): void => {
    const isTheirs = (label: string): boolean => !ids.has(label) && fits(label) && couldBe(state, label, place.entrant);
    give(place, [...free].find(isTheirs));
  };
  for (const place of vacant()) claim(place, (label) => sameName(label, place.label));
  for (const place of vacant()) claim(place, (label) => isLabelFor(label, place.entrant.name));

  const labeller = new Labeller(labels);
  const newLabel = ({ label, entrant: { name, count } }: Labelled<T>): string => {
    if (labeller.claim(label)) return label;
    return count === undefined ? labeller.plain(name) : labeller.numbered(name, 2);
  };
  let lastId = Math.max(...used);
  const members = places.map((place): Member<T> => {
    const held = holders.get(place);
    const label = held === undefined ? newLabel(place) : sameName(held, place.label) ? place.label : held;
    const id = ids.get(held ?? "") ?? ++lastId;
    return { entrant: place.entrant, id, label, startingLabel: place.label, isNew: held === undefined };
  });
  const spellings = new Map([...free, ...members.map(({ label }) => label)].map((label) => [fold(label), label]));
  return {
    members,
    absent: [...free],
    state: state && withLabels(state, (label) => spellings.get(fold(label)) ?? label),
  };
}

/** The state with every member on its roster. A newcomer who cannot be read is not written down until they can be. */
export function enrolled(state: FightState, members: Member[], hidden: Map<string, boolean>): FightState {
  const roster = new Map(Object.entries(state.combatants ?? {}));
  for (const { id, label, entrant, isNew } of members) {
    if (isNew && entrant.character instanceof Refusal) continue;
    const marks = roster.get(label);
    const arrived = entrant.waits && marks?.arrived === true;
    roster.set(label, { ...marks, id, ...entryMarks(entrant), arrived });
  }
  for (const [label, marks] of roster)
    roster.set(label, { ...without(marks, RETIRED_MARKS), hidden: hidden.get(label) || undefined });
  return { ...state, combatants: Object.fromEntries(roster) };
}
