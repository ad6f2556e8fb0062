/** A note, through all its renames. Whatever outlasts a moment holds this and not a path, which another note may take. */
export class Place {
  constructor(
    readonly id: number,
    /** Empty for no note at all. Only `Places` changes it. */
    public path: string,
  ) {}

  toJSON(): string {
    return this.path;
  }
}

export const NOWHERE = new Place(0, "");

export class Places {
  /** A note that took a deleted one's path has that one's place too. */
  private byPath = new Map<string, [Place, ...Place[]]>([["", [NOWHERE]]]);
  private made = 0;

  at(path: string): Place {
    const places = this.byPath.get(path) ?? [new Place(++this.made, path)];
    this.byPath.set(path, places);
    return places[0];
  }

  move(from: string, to: string): void {
    const places = this.byPath.get(from);
    if (!places) return;
    this.byPath.delete(from);
    for (const place of places) place.path = to;
    this.byPath.set(to, [...places, ...(this.byPath.get(to) ?? [])]);
  }
}
