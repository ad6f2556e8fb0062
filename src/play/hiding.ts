/** Who an encounter's `hidden` list means, and the list that means a given few. */
import { fold, nearMiss } from "../markdown/names";
import { type Labelled, nameIn } from "./entrants";
import { firstWord, unnumbered } from "./labels";
import { Refusal } from "./refusal";
import type { Seating } from "./seats";

/** A combatant or an empty seat. */
export interface Hideable {
  label: string;
  /** Folded. Each hides this combatant along with every namesake. */
  names: string[];
  hidden: boolean;
}

export interface Hiding {
  everyone: Hideable[];
  /** The `hidden` list, in the labels that everyone has now. */
  entries: string[];
}

const keyOf = (entry: string): string => fold(nameIn(entry));

function namesOf({ entrant: { name, reference, character } }: Labelled): string[] {
  return [name, nameIn(reference), ...(character instanceof Refusal ? [] : [character.name])];
}

/** Where there is doubt about a foe, they are hidden. `shown` says who is let off a name that hides their namesakes. */
export function readHiding(
  typed: string[],
  present: Labelled[],
  { taken, empty, labelNow }: Seating,
  shown: (label: string) => boolean,
): Hiding & { unmatched: string[] } {
  const wanted = new Set(typed.map(keyOf));
  const foeNames = new Set(present.flatMap((who) => (who.entrant.team === "foes" ? namesOf(who).map(fold) : [])));
  const named = [
    ...present.map((who) => {
      const firstWords = namesOf(who).map((name) => fold(firstWord(name)));
      const own = firstWords.filter((word) => who.entrant.team === "foes" || !foeNames.has(word));
      return { label: who.label, seat: taken.get(who.label), names: [...namesOf(who).map(fold), ...own] };
    }),
    ...[...empty].map(([label, seat]) => ({ label, seat, names: [unnumbered(label), firstWord(label)].map(fold) })),
  ];
  const namesNow = new Set(named.flatMap(({ names }) => names));
  const singledOut = new Set(typed.flatMap((entry) => (namesNow.has(keyOf(entry)) ? [] : labelNow(nameIn(entry)))));
  const formerNames = (label = ""): string[] => [unnumbered(label), firstWord(label)].map(fold);
  const outdated = new Set([...taken.values()].flatMap(({ label }) => formerNames(label)));
  const everyone = named.map(({ label, seat, names }) => {
    const former = formerNames(seat?.label).filter(
      (name) => !namesNow.has(name) || name === fold(unnumbered(seat?.label ?? "")),
    );
    const byName = [...names, ...former].some((name) => wanted.has(name));
    return { label, names, hidden: singledOut.has(label) || (byName && !shown(label)) };
  });

  const labels = new Set(present.map(({ label }) => label));
  const presentNames = new Set(everyone.flatMap(({ label, names }) => (labels.has(label) ? names : [])));
  const unmatched = typed.filter(
    (entry) => !presentNames.has(keyOf(entry)) && !outdated.has(keyOf(entry)) && !labels.has(labelNow(nameIn(entry))),
  );
  // A newcomer may be a hidden foe who has been rewritten past recognising.
  const vanished = everyone.some(({ label, hidden }) => hidden && empty.has(label) && !empty.get(label)?.gone);
  const slips = unmatched.filter((entry) => !namesNow.has(keyOf(entry)) && !empty.has(labelNow(nameIn(entry))));
  present.forEach((who, i) => {
    const hideable = everyone[i];
    if (!hideable || who.entrant.team === "party") return;
    const misspelt = slips.some(
      (entry) => nearMiss(hideable.names, unnumbered(nameIn(entry))) && !namesNow.has(keyOf(unnumbered(entry))),
    );
    if (misspelt || (vanished && !taken.has(who.label))) hideable.hidden = true;
  });
  const known = new Set(everyone.map(({ label }) => label));
  const entries = typed.flatMap((entry) => {
    if (namesNow.has(keyOf(entry))) return entry;
    const label = labelNow(nameIn(entry));
    return known.has(label) ? label : outdated.has(keyOf(entry)) ? [] : entry;
  });
  return { everyone, entries, unmatched };
}

/** The list that hides just those who are `hidden`, and the labels that it would hide too without a `shown` mark. */
export function writeHiding({ everyone, entries }: Hiding): { hidden?: string[]; shown: Set<string> } {
  const covers = (list: string[]): ((who: Hideable) => boolean) => {
    const keys = new Set(list.map(keyOf));
    return ({ label, names }) => keys.has(fold(label)) || names.some((name) => keys.has(name));
  };
  const covered = covers(entries);
  const added = everyone.flatMap((who) => (who.hidden && !covered(who) ? who.label : []));
  const hidden = [...new Set([...entries, ...added])];
  const shown = everyone.filter(covers(hidden)).flatMap((who) => (who.hidden ? [] : who.label));
  return { hidden: hidden.length > 0 ? hidden : undefined, shown: new Set(shown) };
}

export function withHidden({ everyone, entries }: Hiding, label: string, hidden: boolean): Hiding {
  const theirs = [fold(label), ...(everyone.find((who) => who.label === label)?.names ?? [])];
  return {
    everyone: everyone.map((who) => (who.label === label ? { ...who, hidden } : who)),
    entries: hidden ? entries : entries.filter((entry) => !theirs.includes(keyOf(entry))),
  };
}
