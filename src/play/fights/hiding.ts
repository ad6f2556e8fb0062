/**
 * Who is kept from the players. A fight's `hidden` list decides for each combatant as they join, and from then on their
 * flag in the roster does. The state has the list as it last stood, so that a name typed in or struck out since then
 * can change the flags.
 */
import { firstWordOf } from "../../index/block";
import { Refusal } from "../../index/refusal";
import { fold, quote } from "../../text/names";
import { own } from "../../text/values";
import { type Entrant, nameIn } from "./entrants";
import { unnumbered } from "./labels";
import { entryName, type Roster } from "./roster";

/** A combatant, someone absent, or an entry whose count is still to be rolled. */
export interface Hideable {
  label: string;
  startingLabel?: string;
  /** Folded. Each means this combatant along with every namesake. */
  names: string[];
  countKey?: string;
  isFoe: boolean;
  hidden: boolean;
}

const keyOf = (entry: string): string => fold(nameIn(entry));

/** What each entry of a `hidden` list means. */
class Meanings {
  private byKey = new Map<string, Hideable[]>();

  constructor(private everyone: Hideable[]) {
    for (const who of everyone)
      for (const key of new Set([fold(who.label), ...who.names])) {
        const named = this.byKey.get(key) ?? [];
        named.push(who);
        this.byKey.set(key, named);
      }
  }

  named = (entry: string): Hideable[] => this.byKey.get(keyOf(entry)) ?? [];

  /** It names nobody, even without its number. */
  isSlip = (entry: string): boolean => this.named(entry).length + this.named(unnumbered(entry)).length === 0;

  /** A slip may be meant for any foe, and so hides them all. */
  hiddenBy(entries: string[]): Set<Hideable> {
    const doubted = entries.some(this.isSlip) ? this.everyone.filter(({ isFoe }) => isFoe) : [];
    return new Set([...entries.flatMap(this.named), ...doubted]);
  }
}

const namesOf = ({ name, reference, character }: Entrant): string[] => [
  name,
  nameIn(reference),
  ...(character instanceof Refusal ? [] : [character.name]),
];

/** A first word is enough, though not for a party member who shares it with a foe's name. */
function namesOfEach(entrants: Entrant[]): Map<Entrant, string[]> {
  const foeNames = new Set(entrants.flatMap((entrant) => (entrant.team === "foes" ? namesOf(entrant).map(fold) : [])));
  return new Map(
    entrants.map((entrant) => {
      const words = namesOf(entrant).map((name) => fold(firstWordOf(name)));
      const names = [...namesOf(entrant), ...(entrant.countKey ? [entrant.countKey] : [])].map(fold);
      return [entrant, [...names, ...words.filter((word) => entrant.team === "foes" || !foeNames.has(word))]];
    }),
  );
}

/** A name under `waiting` that leads nowhere, whose foe may have been given another. */
const holdsBackNobody = ({ waits, character, count, dice }: Entrant): boolean =>
  waits === true && character instanceof Refusal && count === undefined && !dice;

/** The members, in their order, then the uncounted and the absent. */
export function readHiding(list: string[], { members, absent, state }: Roster, uncounted: Entrant[]): Hideable[] {
  const entrants = [...new Set([...members.map(({ entrant }) => entrant), ...uncounted])];
  const names = namesOfEach(entrants);
  const hideable = (entrant: Entrant, label: string, startingLabel: string): Hideable => ({
    label,
    startingLabel,
    names: names.get(entrant) ?? [],
    countKey: entrant.countKey,
    isFoe: entrant.team === "foes",
    hidden: false,
  });
  const listed = [
    ...members.map(({ entrant, label, startingLabel }) => hideable(entrant, label, startingLabel)),
    ...uncounted.map((entrant) => hideable(entrant, entrant.countKey ?? "", entrant.countKey ?? "")),
  ];
  const gone = absent.map((label): Hideable => {
    const name = entryName(own(state?.combatants, label)) ?? unnumbered(label);
    return { label, names: [name, firstWordOf(name)].map(fold), isFoe: false, hidden: false };
  });
  const everyone = [...listed, ...gone];

  const meanings = new Meanings(everyone);
  const earlier = state?.hiddenList ?? [];
  const onList = meanings.hiddenBy(list);
  const added = meanings.hiddenBy(list.filter((entry) => !earlier.includes(entry)));
  const struckOut = meanings.hiddenBy(earlier.filter((entry) => !list.includes(entry)));
  for (const who of everyone) {
    const { hidden, shown } = own(state?.combatants, who.label) ?? {};
    who.hidden = hidden ? onList.has(who) || !struckOut.has(who) : added.has(who) && !shown;
  }
  // A new foe may be a hidden or waiting one whose entry was rewritten.
  const isWary = state !== undefined && (gone.some(({ hidden }) => hidden) || entrants.some(holdsBackNobody));
  for (const [i, who] of listed.entries())
    if (members[i]?.isNew ?? true) who.hidden = onList.has(who) || (isWary && who.isFoe);
  return everyone;
}

export function namingNobody(everyone: Hideable[], list: string[]): string[] {
  const meanings = list.length > 0 ? new Meanings(everyone) : undefined;
  return list.filter((entry) => meanings?.named(entry).length === 0);
}

/** What is said of each entry that names nobody. */
export function strayEntries(everyone: Hideable[], list: string[]): string[] {
  const allHidden = everyone.every(({ isFoe, hidden }) => hidden || !isFoe);
  const effectOf = (entry: string): string => {
    if (!new Meanings(everyone).isSlip(entry)) return "That hides nobody for now";
    return allHidden ? "Every foe is hidden until you mend it" : "Any new foe starts hidden until you mend it";
  };
  return namingNobody(everyone, list).map((entry) => `Nobody here is named ${quote(entry)}. ${effectOf(entry)}.`);
}

/** The list, with an entry added for each who is hidden and not on it. Undefined if it is empty. */
export function withAllHidden(everyone: Hideable[], list: string[] = []): string[] | undefined {
  const hidden = everyone.filter((who) => who.hidden && who.startingLabel !== undefined);
  const onList = hidden.length > 0 ? new Meanings(everyone).hiddenBy(list) : undefined;
  const entryFor = ({ countKey, label }: Hideable): string =>
    countKey && everyone.every((other) => other.countKey !== countKey || other.hidden) ? countKey : label;
  const entries = new Set([...list, ...hidden.filter((who) => !onList?.has(who)).map(entryFor)]);
  return entries.size > 0 ? [...entries] : undefined;
}

/** The list that hides just those who are `hidden`, as nearly as names can, with what it can keep of the old one. */
export function listHiding(everyone: Hideable[], list: string[] = []): string[] | undefined {
  const meanings = new Meanings(everyone);
  return withAllHidden(
    everyone,
    list.filter((entry) => meanings.named(entry).every(({ hidden }) => hidden)),
  );
}

const afresh = (everyone: Hideable[]): Hideable[] =>
  everyone.flatMap((who) => (who.startingLabel ? { ...who, label: who.startingLabel } : []));

/** The list for the next time that the fight is started, when labels are given afresh. */
export function listAfterFight(everyone: Hideable[], list: string[] = []): string[] | undefined {
  const respelled = (entry: string): string =>
    everyone.some(({ names }) => names.includes(keyOf(entry)))
      ? entry
      : (everyone.find(({ label }) => label === entry)?.startingLabel ?? entry);
  return listHiding(afresh(everyone), list.map(respelled));
}

/** The list once the other lists are edited. Each of `everyone` has the label that they had among `earlier`, if any. */
export function listAfterEdit(earlier: Hideable[], everyone: Hideable[], list: string[]): string[] | undefined {
  const [then, now] = [new Meanings(earlier), new Meanings(afresh(everyone))];
  // An entry that is left with nobody would hide every foe.
  const kept = list.filter((entry) => then.isSlip(entry) || !now.isSlip(entry));
  const wasLabel = (entry: string): boolean => then.named(entry).some(({ names }) => !names.includes(keyOf(entry)));
  const named = new Set([...now.hiddenBy(kept.filter((entry) => !wasLabel(entry)))].map(({ label }) => label));
  return listAfterFight(
    everyone.map((who) => ({ ...who, hidden: who.hidden || named.has(who.startingLabel ?? "") })),
    kept,
  );
}
