/** Which note has the running session, and which had the last one. */
import { equal } from "../text/values";
import type { NoteMarks } from "./note-marks";
import type { Place, Places } from "./places";

export interface Session {
  path: string;
  started: string;
}

/** Such as "Session 1 copy" or "Session 1 (2)", beside "Session 1". */
const isNamedAfter = (copy: string, original: string): boolean => copy.startsWith(`${original.replace(/\.md$/, "")} `);

export class SessionMarks {
  /** Where this device first saw the latest session. It only saves asking which note is the copy. */
  home?: { place: Place; started: string };
  private byPath = new Map<string, NoteMarks>();

  constructor(private places: Places) {}

  /** Returns whether that changed anything. */
  set(path: string, marks: NoteMarks = {}): boolean {
    const old = this.byPath.get(path);
    if (marks.started ?? marks.ended) this.byPath.set(path, marks);
    else this.byPath.delete(path);
    return !equal(this.byPath.get(path), old);
  }

  /** Every note that has the mark, copies too. */
  marked(): string[] {
    return [...this.byPath].flatMap(([path, { started }]) => (started ? path : []));
  }

  /** The notes that could be the session's. There are several only if nothing tells a copy from its original. */
  claimants(): string[] {
    return this.latestBy("started");
  }

  running(): Session | undefined {
    const [path = "", rival] = this.claimants();
    const started = this.byPath.get(path)?.started;
    return started && !rival ? { path, started } : undefined;
  }

  anyEnded(): boolean {
    return [...this.byPath.values()].some(({ ended }) => ended);
  }

  /** Call it once the index is whole, after any change. */
  rememberHome(): void {
    const [running, { home }] = [this.running(), this];
    if (running && (running.started !== home?.started || this.byPath.get(home.place.path)?.ended))
      this.home = { place: this.places.at(running.path), started: running.started };
  }

  /** Tells the running session from any other. Empty if none runs. */
  key(): string {
    const running = this.running();
    return running ? `${running.started} ${this.places.at(running.path).id}` : "";
  }

  /** The note of the running session, or else of the one that ended last, among those that `counts`. */
  latest(counts: (path: string) => boolean = () => true): string | undefined {
    const inOrder = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });
    return this.latestBy("started", counts)[0] ?? this.latestBy("ended", counts).sort(inOrder).at(-1);
  }

  /** A sync may bring a copy from the middle of a session after its end. */
  private isLateCopy(path: string): boolean {
    const started = this.byPath.get(path)?.started;
    return (
      !!started && [...this.byPath].some(([other, { ended = "" }]) => ended > started && isNamedAfter(path, other))
    );
  }

  private latestBy(event: "started" | "ended", counts: (path: string) => boolean = () => true): string[] {
    const times = [...this.byPath].flatMap(([path, { [event]: time }]) =>
      time && counts(path) && !this.isLateCopy(path) ? { path, time } : [],
    );
    const last = times.reduce((latest, { time }) => (time > latest ? time : latest), "");
    const paths = times.flatMap(({ path, time }) => (time === last ? path : []));
    const home = paths.filter((path) => path === this.home?.place.path);
    return home.length > 0 ? home : paths.filter((path) => !paths.some((other) => isNamedAfter(path, other)));
  }
}
