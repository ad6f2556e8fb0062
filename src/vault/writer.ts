import { type App, MarkdownView, type TAbstractFile } from "obsidian";
import { noteName } from "../index/block";
import { Refusal } from "../index/refusal";
import type { VaultIndex } from "../index/vault-index";
import { realDie } from "../play/dice/dice";
import { carryOut, type Rehearsal, rehearse, type Request } from "../play/transactions/carry-out";
import type { Store, Work } from "../play/transactions/store";
import type { Move, NewNote } from "../play/transactions/transaction";
import type { Outcome } from "../play/transactions/write-step";
import type { Indexer } from "./indexer";
import type { Links } from "./links";
import type { Notes } from "./notes";

export type { Outcome };

async function awaitEach<T>(work: Work<T>): Promise<T> {
  let next = work.next();
  while (!next.done)
    next = await Promise.resolve(next.value).then(
      (value) => work.next(value),
      (error: unknown) => work.throw(error),
    );
  return next.value;
}

/** The one way that notes are changed: one action at a time, on freshly read text. */
export class Writer {
  private queue: Promise<unknown> = Promise.resolve();
  private store: Store;

  constructor(
    private app: App,
    vaultIndex: VaultIndex,
    notes: Notes,
    links: Links,
    private indexer: Indexer,
  ) {
    this.store = {
      vaultIndex,
      files: links,
      read: (paths) => Promise.all(paths.map((path) => notes.read(path))),
      scan: (path, text) => notes.scan(path, text),
      write: (path, prove) => notes.write(path, prove),
      create: (note, made) => this.create(note, made),
      rename: (move) => this.rename(move),
      index: (path, text, written) => indexer.update(path, text, written),
    };
  }

  /** Keeps later requests waiting, such as while a button is held down that a write would rebuild. */
  holdFor(pause: Promise<unknown>): void {
    this.queue = this.queue.then(() => pause);
  }

  /** Resolves when every request so far has been carried out. */
  idle(): Promise<unknown> {
    return this.queue;
  }

  /** `report` is called before the next request starts, and before any view is redrawn. */
  submit(request: Omit<Request, "die">, logHeading: string, report: (outcome: Outcome) => void): Promise<Outcome> {
    const done = this.queue.then(async () => {
      await this.catchUp();
      const log = { heading: logHeading, now: new Date() };
      return this.store.vaultIndex.changes.batch(async () => {
        const outcome = await awaitEach(carryOut(this.store, { ...request, die: realDie }, log));
        report(outcome);
        return outcome;
      });
    });
    this.queue = done.catch((error: unknown) => console.error(error));
    return done;
  }

  /** Runs an action on fresh text, and writes nothing. */
  async rehearse(request: Omit<Request, "die">): Promise<Rehearsal> {
    await this.catchUp();
    return awaitEach(rehearse(this.store, { ...request, die: realDie }));
  }

  private async catchUp(): Promise<void> {
    await this.indexer.ready();
    this.indexer.flushTyping();
  }

  private async create({ path, text }: NewNote, made: (remove: () => unknown) => void): Promise<void> {
    const { vault, fileManager } = this.app;
    const removable = (file: TAbstractFile): void => made(() => fileManager.trashFile(file));
    for (const { index } of path.matchAll(/\//g))
      if (!vault.getFolderByPath(path.slice(0, index))) removable(await vault.createFolder(path.slice(0, index)));
    removable(await vault.create(path, text));
  }

  private async rename({ from, to }: Move): Promise<void> {
    const { vault, workspace, fileManager } = this.app;
    const file = vault.getFileByPath(from);
    if (!file) throw new Refusal(`${noteName(from)} is no longer in the vault.`);
    // Obsidian goes on to update its own links on disk, which must not happen beneath unsaved text.
    for (const { view } of workspace.getLeavesOfType("markdown")) if (view instanceof MarkdownView) await view.save();
    await fileManager.renameFile(file, to);
  }
}
