/**
 * A handle, such as `#12`, stands for one block or inline roll through edits, renames and moves. Views keep their memory
 * under it. It means nothing after a restart, so it is stored spelled out: the note's path, and what is written there.
 */
import type { Place, Places } from "./places";

interface Spot {
  place: Place;
  /** A named block's language and name, or the text of anything else. */
  wording: string;
}

const keyOf = ({ place, wording }: Spot): string => `${place.id}\n${wording}`;

export class Handles {
  private bySpot = new Map<string, string>();
  private spots = new Map<string, Spot>();

  constructor(private places: Places) {}

  /** `spelled` is a path and a wording with a line break between them, as a block's id is. Anything else stays. */
  of(spelled: string): string {
    if (!spelled.includes("\n")) return spelled;
    const spot = this.read(spelled);
    const handle = this.bySpot.get(keyOf(spot)) ?? `#${this.spots.size + 1}`;
    this.put(handle, spot);
    return handle;
  }

  spotOf(handle: string): Spot | undefined {
    return this.spots.get(handle);
  }

  /** The opposite of `of`. */
  spell(handle: string): string {
    const spot = this.spots.get(handle);
    return spot ? `${spot.place.path}\n${spot.wording}` : handle;
  }

  /** From now on, the handle stands for what is written at `spelled`. */
  move(handle: string, spelled: string): void {
    const old = this.spots.get(handle);
    if (old && this.bySpot.get(keyOf(old)) === handle) this.bySpot.delete(keyOf(old));
    this.put(handle, this.read(spelled));
  }

  private put(handle: string, spot: Spot): void {
    this.bySpot.set(keyOf(spot), handle);
    this.spots.set(handle, spot);
  }

  private read(spelled: string): Spot {
    const cut = spelled.indexOf("\n");
    return { place: this.places.at(spelled.slice(0, cut)), wording: spelled.slice(cut + 1) };
  }
}
