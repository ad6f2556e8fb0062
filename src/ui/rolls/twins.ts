/** Gives each drawn roll the identity of the one place where it is written, so that identical rolls share nothing. */
import type { Place } from "../../index/places";
import { keys, type VaultIndex } from "../../index/vault-index";
import type { Note } from "../../markdown/note";
import type { Game } from "../../play/game";
import { type Occurrence, Occurrences } from "../../play/rolls/occurrences";
import type { Range } from "../../text/edits";
import { keepLatest } from "../../text/values";
import { arrivalKey, type Texts } from "../../vault/texts";
import { bySurface, type Drawn, isInEditor, isInInnerEditor, placerIn, type Surroundings } from "./placement";
import { storedId } from "./twin-ids";

const MOST_NOTES = 50;

/** A drawn roll. Its twins are the rolls in the same note with the same wording. */
export interface Twin extends Drawn {
  place: Place;
  wording: string;
  /** Identifies the place where it is written. It is negative where that place cannot be found. */
  serial: number;
  /** How many of its twins are written before it. */
  ordinal: number;
  /** It was found in the note's latest text, so the serial is more than a guess. */
  placed: boolean;
  redraw?: () => void;
}

/** The drawn rolls of one wording in one note. */
interface Group {
  twins: Set<Twin>;
  /** What they were all matched with. They need no matching again while the same rolls are written in the same order. */
  matched?: Occurrence[];
}

const sameOrder = (a: Occurrence[], b: Occurrence[]): boolean =>
  a.length === b.length && a.every(({ serial }, i) => serial === b[i]?.serial);

export class Twins {
  /** By note, then by wording. */
  private drawn = new Map<Place, Map<string, Group>>();
  private occurrences = new Map<Place, Occurrences>();
  private unsettled = new Set<Place>();
  private strays = 0;

  constructor(
    private games: Game[],
    private texts: Texts,
    private vaultIndex: VaultIndex,
    /** Called when an edit may have changed what `storedId` gives. */
    private onEdited: () => void,
  ) {
    vaultIndex.changes.listen((changed) => {
      for (const place of this.drawn.keys())
        if (changed.has(keys.text(place.path)) || changed.has(arrivalKey(place.path))) this.settleSoon(place);
    });
  }

  add(element: HTMLElement, place: Place, wording: string, surroundings: Surroundings, redraw?: () => void): Twin {
    const serial = this.occurrences.get(place)?.twins(wording)[0]?.serial ?? 0;
    const twin: Twin = { ...surroundings, element, place, wording, serial, ordinal: 0, placed: false, redraw };
    const groups = this.drawn.get(place) ?? new Map<string, Group>();
    const twins = groups.get(wording)?.twins ?? new Set<Twin>();
    this.drawn.set(place, groups.set(wording, { twins: twins.add(twin) }));
    // Obsidian may attach an element long after it is drawn, or hand it to another twin.
    for (const type of ["pointerdown", "focusin"]) element.addEventListener(type, () => this.confirm(twin), true);
    this.settleSoon(place);
    return twin;
  }

  remove(twin: Twin): void {
    const groups = this.drawn.get(twin.place);
    const twins = groups?.get(twin.wording)?.twins;
    twins?.delete(twin);
    if (twins?.size) groups?.set(twin.wording, { twins });
    else groups?.delete(twin.wording);
    if (groups?.size === 0) this.drawn.delete(twin.place);
    else this.settleSoon(twin.place);
  }

  storedId(id: string): string | undefined {
    return storedId(id, this.vaultIndex.handles, this.occurrences);
  }

  /** How to find the twin in any later version of its note. It finds nothing unless it is sure. */
  finder(twin: Twin): (note: Note) => Range | undefined {
    this.confirm(twin);
    const { wording, serial, placed } = twin;
    const now = this.occurrences.get(twin.place);
    return (note) =>
      placed ? new Occurrences(note, this.games, now).twins(wording).find((each) => each.serial === serial) : undefined;
  }

  /** Waits until the new elements are in the page, but not until they are painted. */
  private settleSoon(place: Place): void {
    if (this.unsettled.has(place)) return;
    this.unsettled.add(place);
    queueMicrotask(() => this.unsettled.delete(place) && this.settle(place));
  }

  /** Matches the twins of one that is being used afresh. */
  private confirm({ place, wording }: Twin): void {
    delete this.drawn.get(place)?.get(wording)?.matched;
    this.settle(place);
  }

  private settle(place: Place): void {
    const groups = this.drawn.get(place);
    if (!groups) return;
    const note = this.texts.latest(place.path);
    const known = note && this.occurrencesIn(place, note);
    const placer = placerIn(note?.text ?? "");
    for (const [wording, group] of groups) {
      const written = known?.twins(wording);
      if (written && group.matched && sameOrder(group.matched, written)) continue;
      const twins = [...group.twins];
      const before = twins.map(({ serial, ordinal }) => ({ serial, ordinal }));
      if (written) this.identify(twins, written, placer(twins, written));
      // Until the text is here, their order in the page is the best guess.
      else for (const shown of bySurface(twins).values()) shown.forEach((twin, i) => (twin.serial = twin.ordinal = i));
      // An editor moves its elements from twin to twin as it scrolls.
      group.matched = twins.every((twin) => twin.placed && !isInEditor(twin)) ? written : undefined;
      for (const [i, { serial, ordinal, redraw }] of twins.entries())
        if (serial !== before[i]?.serial || ordinal !== before[i].ordinal) redraw?.();
    }
  }

  private occurrencesIn(place: Place, note: Note): Occurrences {
    const earlier = this.occurrences.get(place);
    const now = earlier?.note.text === note.text ? earlier : new Occurrences(note, this.games, earlier);
    keepLatest(this.occurrences, place, now, MOST_NOTES);
    if (earlier && now !== earlier) this.onEdited();
    return now;
  }

  private identify(twins: Twin[], written: Occurrence[], places: Map<Drawn, Occurrence>): void {
    const ordinals = new Map(written.map(({ serial }, i) => [serial, i]));
    for (const twin of twins) {
      const found = places.get(twin);
      twin.placed = found !== undefined;
      if (found) twin.serial = found.serial;
      twin.ordinal = ordinals.get(twin.serial) ?? 0;
    }
    if (places.size === twins.length) return;
    // The rest keep what they had, unless that would be shared with a neighbour, or with a twin outside its cell.
    for (const shown of bySurface(twins).values()) {
      const taken = new Set(shown.flatMap(({ placed, serial }) => (placed ? serial : [])));
      for (const twin of shown.filter(({ placed }) => !placed)) {
        const isGuess = twin.serial >= 0 && written.length > 1 && isInInnerEditor(twin);
        if (isGuess || taken.has(twin.serial)) [twin.serial, twin.ordinal] = [-++this.strays, 0];
        taken.add(twin.serial);
      }
    }
  }
}
