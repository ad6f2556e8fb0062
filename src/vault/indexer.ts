import { type App, type Component, type TAbstractFile, TFile } from "obsidian";
import type { Block } from "../index/block";
import { finish, NoteReader } from "../index/note-reader";
import { keys, type NoteContents, type VaultIndex } from "../index/vault-index";
import { scanInSteps } from "../markdown/note";
import type { MeaningTracker } from "../play/references/meaning-tracker";
import type { Links } from "./links";
import type { Notes } from "./notes";

/** A third of a frame, which leaves room for a slow last step and for redrawing. */
const SLICE_MS = 5;
const READS_AT_ONCE = 50;
const TYPING_PAUSE_MS = 150;

const isNote = (file: TAbstractFile): file is TFile => file instanceof TFile && file.extension === "md";

/** Keeps the index in step with the vault. */
export class Indexer {
  private noteReader: NoteReader;
  private queue = new Set<string>();
  /** Being read now. A path is taken out when something newer is known of it. */
  private reading = new Set<string>();
  /** Notes with typing that the index has yet to take. Views are told when it does. */
  private typing = new Set<string>();
  private typingTimer = 0;
  private draining: Promise<void> | undefined;
  private started: Promise<void>;
  private stopped = false;
  private sliceStart = 0;

  constructor(
    private app: App,
    private owner: Component,
    private vaultIndex: VaultIndex,
    private notes: Notes,
    private links: Links,
    private meanings: Pick<MeaningTracker, "start">,
  ) {
    this.noteReader = new NoteReader(vaultIndex.games);
    this.follow();
    this.started = new Promise((resolve) => app.workspace.onLayoutReady(() => resolve(this.start())));
    owner.register(() => {
      this.stopped = true;
      window.clearTimeout(this.typingTimer);
    });
  }

  /** Resolves once the index holds everything that is known to have happened. */
  async settled(): Promise<void> {
    await this.started;
    await this.draining;
    this.flushTyping();
  }

  /** Resolves once every note has been read once. */
  ready(): Promise<void> {
    return this.started;
  }

  private follow(): void {
    const { vault, workspace } = this.app;
    this.owner.registerEvent(
      workspace.on("editor-change", (editor, info) => {
        if (!info.file) return;
        this.notes.noteTyping(info.file.path, editor, info);
        this.typing.add(info.file.path);
        window.clearTimeout(this.typingTimer);
        this.typingTimer = window.setTimeout(() => this.flushTyping(), TYPING_PAUSE_MS);
      }),
    );
    this.owner.registerEvent(
      vault.on("rename", (file, oldPath) => {
        // A folder's files may or may not each get an event of their own.
        const inside =
          file instanceof TFile ? [] : vault.getFiles().filter(({ path }) => path.startsWith(`${file.path}/`));
        for (const moved of file instanceof TFile ? [file] : inside)
          this.move(oldPath + moved.path.slice(file.path.length), moved);
      }),
    );
  }

  private async start(): Promise<void> {
    if (this.stopped) return;
    const { vault, metadataCache, workspace } = this.app;
    const changed = (file: TAbstractFile): void => {
      if (!isNote(file)) return;
      this.notes.noteSaved(file.path);
      this.vaultIndex.changes.mark(keys.text(file.path));
      this.refresh(file.path);
    };
    const events = [
      vault.on("modify", changed),
      // An editor may not have had its text yet when it was last asked.
      workspace.on("file-open", (file) => file && isNote(file) && this.refresh(file.path)),
      metadataCache.on("changed", (file) => isNote(file) && this.refresh(file.path)),
      vault.on("create", (file) => {
        this.vaultIndex.changes.mark(keys.files);
        if (isNote(file)) this.vaultIndex.meanings.arrivals.set(file.path, Date.now());
        changed(file);
      }),
      vault.on("delete", (file) => {
        const inside =
          file instanceof TFile
            ? []
            : [...this.vaultIndex.contentsByPath.keys()].filter((path) => path.startsWith(`${file.path}/`));
        for (const path of [file.path, ...inside]) {
          this.update(path, undefined);
          this.vaultIndex.meanings.forgetNote(path);
        }
        this.vaultIndex.changes.mark(keys.text(file.path));
        this.vaultIndex.changes.mark(keys.files);
      }),
    ];
    for (const event of events) this.owner.registerEvent(event);
    const active = workspace.getActiveFile();
    this.queue = new Set(
      [...(active && isNote(active) ? [active] : []), ...vault.getMarkdownFiles()].map((file) => file.path),
    );
    await (this.draining ??= this.drain());
    const learning = this.meanings.start();
    while (!learning.next().done) if (performance.now() - this.sliceStart > SLICE_MS) await this.rest();
    this.vaultIndex.ready = true;
    this.vaultIndex.changes.mark(keys.ready);
  }

  private move(from: string, file: TFile): void {
    this.links.noteRename(from, file.path);
    this.vaultIndex.move(from, file.path);
    this.update(from, undefined);
    if (file.extension !== "md") this.vaultIndex.set(file.path, undefined);
    if (isNote(file)) this.refresh(file.path);
  }

  /** Whether the index's version of a note comes from an editor, and so is newer than the disk's. */
  isAhead(path: string): boolean {
    return !this.typing.has(path) && this.notes.editorOf(path) !== undefined;
  }

  private refresh(path: string): void {
    this.queue.add(path);
    this.draining ??= this.drain();
  }

  /** Takes what has been typed, without waiting for a pause. */
  flushTyping(): void {
    for (const path of this.typing) {
      this.vaultIndex.changes.mark(keys.text(path));
      const text = this.notes.editedText(path);
      if (text === undefined) this.refresh(path);
      else this.update(path, text);
    }
    this.typing.clear();
    // The caller goes on to read, so everything that follows the index must have caught up.
    this.vaultIndex.changes.flush();
  }

  /** Takes a note's text at once. */
  update(path: string, given: string | undefined, written?: Map<Block, string>): void {
    // Text that was read before a rename must not bring the old path back.
    const text = this.notes.fileAt(path) ? given : undefined;
    this.reading.delete(path);
    if (this.typing.delete(path)) this.vaultIndex.changes.mark(keys.text(path));
    const old = this.vaultIndex.contentsByPath.get(path);
    const isParsed = text !== undefined && (this.notes.hasScan(path) || this.noteReader.needsParsing(text));
    const note = isParsed ? this.notes.scan(path, text) : undefined;
    const contents = text === undefined ? undefined : finish(this.noteReader.readContents(path, text, note, old));
    this.vaultIndex.set(path, contents, written);
  }

  private async drain(): Promise<void> {
    // Lets the event that asked for this finish first.
    await Promise.resolve();
    this.sliceStart = performance.now();
    while (this.queue.size > 0 && !this.stopped) {
      const paths: string[] = [];
      for (const path of this.queue) if (paths.push(path) >= READS_AT_ONCE) break;
      for (const path of paths) this.queue.delete(path);
      this.reading = new Set(paths);
      const texts = await Promise.all(paths.map((path) => this.cachedText(path)));
      for (const [i, path] of paths.entries()) {
        const steps = this.readSlowly(path, texts[i]);
        for (let next = steps.next(); ; next = steps.next()) {
          if (next.done && this.reading.has(path)) this.vaultIndex.set(path, next.value);
          if (performance.now() - this.sliceStart > SLICE_MS) await this.rest();
          if (next.done) break;
        }
      }
    }
    this.draining = undefined;
  }

  private async rest(): Promise<void> {
    await new Promise((resolve) => window.setTimeout(resolve));
    this.sliceStart = performance.now();
  }

  private async cachedText(path: string): Promise<string | undefined> {
    const file = this.notes.fileAt(path);
    // One unreadable note must not stop the rest from being indexed.
    return file
      ? (this.notes.editedText(path) ?? (await this.app.vault.cachedRead(file).catch(() => undefined)))
      : undefined;
  }

  private *readSlowly(path: string, text: string | undefined): Generator<void, NoteContents | undefined> {
    if (text === undefined) return undefined;
    const { notes, noteReader } = this;
    const note = notes.hasScan(path)
      ? notes.scan(path, text)
      : noteReader.needsParsing(text)
        ? notes.keep(path, yield* scanInSteps(text))
        : undefined;
    return yield* noteReader.readContents(path, text, note, this.vaultIndex.contentsByPath.get(path));
  }
}
