import type { App, Component, TFile } from "obsidian";
import { distance } from "../index/candidates";
import { keys, type VaultIndex } from "../index/vault-index";
import { scanNote } from "../markdown/note";
import { startsWords, wordsOf } from "../play/suggestions/word-starts";
import { type KnownTable, knownTable } from "../play/tables/known-tables";
import { tablesIn } from "../play/tables/list-tables";
import type { Notes } from "./notes";

const SLICE_MS = 8;
const READS_AT_ONCE = 50;
/** A note with no bar and no list mark need not be parsed. */
const MAY_HAVE_TABLE = /\||[-*+.)][ \t]/;

/** Every table and list in the vault. It costs nothing until someone searches it, and is then read in the background. */
export class TableIndex {
  /** Resolves when the notes that are being read have been. */
  reading: Promise<void> | undefined;
  /** By the key of each note's text, which is how the index tells of a change. */
  private byNote = new Map<string, { path: string; tables: KnownTable[]; stale: boolean }>();
  private behind = true;
  private stopped = false;

  constructor(
    private app: App,
    owner: Component,
    private vaultIndex: VaultIndex,
    private notes: Notes,
    private logHeading: () => string,
  ) {
    owner.register(() => (this.stopped = true));
    vaultIndex.changes.listen((changed) => {
      for (const key of changed) {
        const known = this.byNote.get(key);
        if (known) known.stale = true;
        if (known ?? key === keys.files) this.behind = true;
      }
    });
  }

  /** Searches what has been read so far, nearest first, and sets about reading the rest. */
  find(typed: string, from: string, most: number): KnownTable[] {
    if (this.behind) this.reading ??= this.readAll(from);
    const wanted = wordsOf(typed);
    const log = this.logHeading();
    const matches = (table: KnownTable): boolean => table.title !== log && startsWords(wanted, table.words);
    // A match in the heading counts for more than one in the note's name.
    const byNoteOnly = ({ title }: KnownTable): number => Number(!startsWords(wanted, wordsOf(title)));
    const here = this.vaultIndex.backupOf(from);
    const isVisible = (path: string): boolean => [undefined, here].includes(this.vaultIndex.backupOf(path));
    return [...this.byNote.values()]
      .map(({ path, tables }) => ({ path, found: tables.filter(matches) }))
      .filter(({ path, found }) => found.length > 0 && isVisible(path) && this.notes.fileAt(path))
      .map(({ path, found }) => ({ found, far: distance(from, path) }))
      .sort((a, b) => a.far - b.far)
      .flatMap(({ found }) => found)
      .slice(0, most)
      .sort((a, b) => byNoteOnly(a) - byNoteOnly(b));
  }

  private async readAll(from: string): Promise<void> {
    const rest = (): Promise<void> => new Promise((resolve) => window.setTimeout(resolve));
    // Whatever asked is drawn first.
    await rest();
    while (this.behind && !this.stopped) {
      this.behind = false;
      for (const [key, { stale, path }] of this.byNote) if (stale && !this.notes.fileAt(path)) this.byNote.delete(key);
      const files = this.app.vault
        .getMarkdownFiles()
        .filter(({ path }) => this.byNote.get(keys.text(path))?.stale ?? true)
        .map((file) => ({ file, far: distance(from, file.path) }))
        .sort((a, b) => a.far - b.far);
      let sliceStart = performance.now();
      while (files.length > 0 && !this.stopped)
        for (const readContents of await Promise.all(
          files.splice(0, READS_AT_ONCE).map(({ file }) => this.read(file)),
        )) {
          readContents();
          if (performance.now() - sliceStart < SLICE_MS) continue;
          await rest();
          sliceStart = performance.now();
        }
    }
    this.reading = undefined;
  }

  /** Gives the slow part, the parsing, to be done when there is time. */
  private async read(file: TFile): Promise<() => void> {
    const { path } = file;
    // Entered before the read, so that a change during it is not missed.
    const entry = { path, tables: this.byNote.get(keys.text(path))?.tables ?? [], stale: false };
    this.byNote.set(keys.text(path), entry);
    const text = this.notes.editedText(path) ?? (await this.app.vault.cachedRead(file).catch(() => ""));
    return () => {
      const note =
        MAY_HAVE_TABLE.test(text) && (this.notes.hasScan(path) ? this.notes.scan(path, text) : scanNote(text));
      entry.tables = note ? tablesIn(note, path).map((table) => knownTable(path, table)) : [];
    };
  }
}
