/** The note that the latest session was started in. It is kept outside the vault, where copying a note cannot reach. */
export interface SessionHome {
  path: string;
  started: string;
}

/** The notes that are marked as the session, and which of them is the real one rather than a copy. */
export class SessionMarks {
  /** Outlives the session, so that wrapping up can find it. */
  home?: SessionHome;
  /** When a note's file was made, in milliseconds. */
  createdAt: (path: string) => number = () => Infinity;
  private marks = new Map<string, string>();

  /** Returns whether that changed anything. */
  set(path: string, started: string | undefined): boolean {
    const changed = started !== this.marks.get(path);
    if (started) this.marks.set(path, started);
    else this.marks.delete(path);
    return changed;
  }

  /** Copies too. */
  marked(): string[] {
    return [...this.marks.keys()];
  }

  /** The latest session. Where no home is known for it, the oldest file is taken for the original. */
  running(): SessionHome | undefined {
    const isHome = ({ path }: SessionHome): number => Number(path === this.home?.path);
    return [...this.marks]
      .map(([path, started]) => ({ path, started }))
      .filter((mark) => !this.isCopy(mark))
      .sort(
        (a, b) =>
          b.started.localeCompare(a.started) ||
          isHome(b) - isHome(a) ||
          this.createdAt(a.path) - this.createdAt(b.path) ||
          a.path.length - b.path.length,
      )[0];
  }

  followRename(from: string, to: string): void {
    if (this.home?.path === from) this.home = { ...this.home, path: to };
  }

  private isCopy({ path, started }: SessionHome): boolean {
    const { home } = this;
    if (!home || path === home.path || started > home.started) return false;
    // A file that is older than its mark is the original, moved while we were not looking.
    return started < home.started || !(this.createdAt(path) < Date.parse(started));
  }
}
