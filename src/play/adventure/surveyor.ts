/** Reads an adventure's folder a slice at a time, and after a change only the notes that it bears on. */
import { folderOf } from "../../index/block";
import { isConflictCopy, keys, type VaultIndex } from "../../index/vault-index";
import { type Files, VaultReader } from "../../index/vault-reader";
import { type Note, scanInSteps } from "../../markdown/note";
import { once } from "../../text/values";
import type { Brief, NoteFindings, PartyMember } from "./findings";
import type { Forecasts } from "./forecasts";
import { surveyNote } from "./note-survey";
import { type Overview, overviewOf } from "./overview";
import { surveyParty } from "./people";
import type { Steps } from "./steps";

/** Half a frame. */
const SLICE_MS = 8;
const READS_AT_ONCE = 50;
const TEMPLATE_FOLDER = /(?:^|\/)_?templates?\//i;

/** "Scene 2" comes before "Scene 10". */
const byName = once(() => new Intl.Collator("en", { numeric: true }));

/** What a survey needs of the vault and the window. */
export interface Library {
  vaultIndex: VaultIndex;
  files: Files;
  notePaths(): string[];
  /** Empty for a note that is gone or cannot be read. */
  read(path: string): Promise<string>;
  /** Lets the interface have a turn. */
  rest(): Promise<void>;
}

/** A result, which holds until one of the keys that it `asked` for changes. */
interface Kept<T> {
  asked: Set<string>;
  value?: T;
}

export class Surveyor {
  private brief: Brief;
  private findings = new Map<string, Kept<NoteFindings>>();
  private party = new Map<string, Kept<PartyMember[]>>();
  /** By the key that tells of a change to each. */
  private texts = new Map<string, { text: Promise<string>; note?: Note }>();
  private sliceStart = 0;

  constructor(
    private library: Library,
    /** The note that the adventure block is in. */
    private home: string,
    brief: Omit<Brief, "covers">,
    private forecasts: Forecasts,
  ) {
    this.brief = { ...brief, covers: (path) => this.covers(path) };
  }

  /** Drops what these changes bear on, and returns whether the overview may be out of date. */
  forget(changed: ReadonlySet<string>): boolean {
    let isStale = changed.has(keys.files);
    for (const key of changed) {
      this.texts.delete(key);
      for (const results of [this.findings, this.party])
        for (const [path, { asked }] of results) if (asked.has(key)) isStale = results.delete(path);
    }
    return isStale;
  }

  /** Rejects as soon as `signal` is aborted. What was finished by then is kept for the next call. */
  async survey(signal: AbortSignal): Promise<Overview> {
    const { brief, home } = this;
    this.sliceStart = performance.now();
    const paths = this.library.notePaths().filter((path) => this.covers(path));
    const notes: NoteFindings[] = [];
    for (const [i, path] of paths.sort((a, b) => byName().compare(a, b)).entries()) {
      if (i % READS_AT_ONCE === 0) for (const next of paths.slice(i, i + READS_AT_ONCE)) this.textOf(next);
      notes.push(await this.kept(this.findings, path, (vault) => surveyNote({ vault, path }, brief), signal));
    }
    const party = await this.kept(this.party, home, (vault) => surveyParty({ vault, path: home }, brief.game), signal);
    await this.restIfDue(signal);
    const conflicts = this.library
      .notePaths()
      .filter((path) => path !== home && isConflictCopy(path) && this.holds(path));
    return overviewOf(notes, party, conflicts);
  }

  /** Works out the forecasts that are not known yet, and calls `onEach` as each is finished. */
  async forecast({ scenes }: Overview, signal: AbortSignal, onEach: () => void): Promise<void> {
    for (const plan of scenes.flatMap(({ beats }) => beats.flatMap(({ forecast }) => forecast ?? [])))
      while (!this.forecasts.of(plan)) {
        await this.library.rest();
        signal.throwIfAborted();
        if (this.forecasts.workOn(plan, SLICE_MS)) onEach();
      }
  }

  private holds(path: string): boolean {
    const folder = folderOf(this.home);
    return !folder || path.startsWith(`${folder}/`);
  }

  private covers(path: string): boolean {
    const folder = folderOf(this.home);
    if (!this.holds(path)) return false;
    const { vaultIndex } = this.library;
    const isIgnored = vaultIndex.backupOf(path) !== vaultIndex.backupOf(this.home);
    return !isIgnored && !TEMPLATE_FOLDER.test(path.slice(folder.length));
  }

  private async kept<T>(
    results: Map<string, Kept<T>>,
    path: string,
    work: (vault: VaultReader) => Steps<T>,
    signal: AbortSignal,
  ): Promise<T> {
    const known = results.get(path)?.value;
    if (known) return known;
    const { vaultIndex, files } = this.library;
    const vault = new VaultReader(vaultIndex, files, (wanted) => this.texts.get(keys.text(wanted))?.note);
    // Entered before the work, so that a change during it is not missed.
    const result: Kept<T> = { asked: vault.asked };
    results.set(path, result);
    return (result.value = await this.run(work(vault), signal));
  }

  private async run<T>(steps: Steps<T>, signal: AbortSignal): Promise<T> {
    for (;;) {
      await this.restIfDue(signal);
      const next = steps.next();
      if (next.done) return next.value;
      if (!next.value) continue;
      const entry = this.textOf(next.value);
      entry.note ??= await this.run(scanInSteps(await entry.text), signal);
    }
  }

  private textOf(path: string): { text: Promise<string>; note?: Note } {
    const entry = this.texts.get(keys.text(path)) ?? { text: this.library.read(path) };
    this.texts.set(keys.text(path), entry);
    return entry;
  }

  private async restIfDue(signal: AbortSignal): Promise<void> {
    if (performance.now() - this.sliceStart > SLICE_MS) {
      await this.library.rest();
      this.sliceStart = performance.now();
    }
    signal.throwIfAborted();
  }
}
