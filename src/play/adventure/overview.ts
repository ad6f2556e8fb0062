/** Puts what was found in each note together. */
import type { Talents } from "./contract";
import type { NoteFindings, PartyMember, Person, Trouble } from "./findings";

export interface Overview {
  troubles: Trouble[];
  /** The notes with a check or a fight. */
  scenes: NoteFindings[];
  /** Everyone but the party. */
  cast: Person[];
  /** Each with the skills and flaws that no scene calls on. */
  party: (PartyMember & { unused: Talents })[];
  /** How many notes were read. */
  notes: number;
}

/** A broken block is listed once: at its own line, or at its first mention if it is outside the adventure. */
function troublesIn(notes: NoteFindings[]): Trouble[] {
  const all = notes.flatMap(({ troubles }) => troubles);
  const withOwnTrouble = new Set(all.flatMap(({ place, cause }) => (cause ? [] : place.path)));
  const listed = new Map<string, Trouble>();
  for (const trouble of all) {
    const { place, message, cause } = trouble;
    const key = cause?.message ?? `${place.path}\n${place.line}\n${message}`;
    if (!listed.has(key) && !(cause?.path && withOwnTrouble.has(cause.path))) listed.set(key, trouble);
  }
  return [...listed.values()];
}

function unusedBy({ id, talents }: PartyMember, notes: NoteFindings[]): Talents {
  const isUnused = (name: string): boolean => !notes.some(({ calledOn }) => calledOn.get(id)?.has(name));
  return { skills: talents.skills.filter(isUnused), flaws: talents.flaws.filter(isUnused) };
}

const conflictAt = (path: string): Trouble => ({
  place: { path, line: 1 },
  message: "This note is a sync's conflict copy, and play ignores it. Keep what you need from it, and delete it.",
});

export function overviewOf(notes: NoteFindings[], party: PartyMember[], conflictCopies: string[]): Overview {
  const cast = new Map<string, Person>();
  for (const person of notes.flatMap(({ people }) => people)) if (!cast.has(person.id)) cast.set(person.id, person);
  for (const { id } of party) cast.delete(id);
  return {
    troubles: [...conflictCopies.map(conflictAt), ...troublesIn(notes)],
    scenes: notes.filter(({ beats }) => beats.length > 0),
    cast: [...cast.values()],
    party: party.map((member) => ({ ...member, unused: unusedBy(member, notes) })),
    notes: notes.length,
  };
}
