import type { App, Component } from "obsidian";
import type { Library } from "../index/vault-index";
import { Learner } from "../play/references/meaning-tracker";
import type { Files } from "../index/vault-reader";

const STORAGE_KEY = "odd-coffee-meanings";
/** Storing takes time in line with the vault, so a large one waits longer and stores less often. */
const NOTES_PER_MILLISECOND = 2;

/** Learns what references mean as the library changes, and keeps that on this device across restarts. */
export class StoredMeanings {
  private learner: Learner;
  private storedRevision = 0;
  private timer: number | undefined;

  constructor(
    private app: App,
    owner: Component,
    library: Library,
    files: Files,
  ) {
    this.learner = new Learner(library, files);
    library.watch((dirty) => {
      if (!library.ready) return;
      this.learner.catchUp(dirty);
      if (this.learner.revision === this.storedRevision) return;
      this.timer ??= window.setTimeout(() => this.store(), library.meanings.byNote.size / NOTES_PER_MILLISECOND);
    });
    owner.register(() => this.timer !== undefined && this.store());
  }

  start(): Generator<void> {
    return this.learner.start(this.app.loadLocalStorage(STORAGE_KEY));
  }

  private store(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    this.storedRevision = this.learner.revision;
    this.app.saveLocalStorage(STORAGE_KEY, this.learner.toJSON());
  }
}
