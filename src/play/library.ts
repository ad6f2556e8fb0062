import { fold } from "../markdown/names";
import { type Block, blockId, folderOf, isNamed, languageOf } from "./block";
import { keepLatest } from "../markdown/plain";

export interface Shelf {
  blocks: Block[];
  /** When a session was started in this note. */
  session?: string;
  /** The note has links in its blocks or inline rolls, which a rename can break. */
  linked?: boolean;
}

/** What can be looked up. A view is redrawn when the answer under a key that it used changes. */
export const keys = {
  id: blockId,
  named: (language: string, name: string): string => `${language}=${fold(name)}`,
  firstWord: (language: string, name: string): string => `${language}~${fold(name)}`,
  inFolder: (language: string, folder: string): string => `${language}/${folder}`,
  inNote: (language: string, path: string): string => `${language}@${path}`,
  all: (language: string): string => language,
  /** Changes when a name comes or goes, and not with every wound. */
  roster: (language: string): string => `${language}?`,
  /** Changes with any edit of that note. */
  text: (path: string): string => `text ${path}`,
  ready: "ready",
  files: "files",
  session: "session",
};

function keysOf(block: Block): string[] {
  const language = languageOf(block);
  if (block.kind === "rules") return [keys.id(block), keys.inFolder(language, folderOf(block.path))];
  const listed = [keys.id(block), keys.all(language), keys.inNote(language, block.path)];
  if (!isNamed(block)) return block.kind === "party" ? listed : [keys.id(block)];
  return [...listed, keys.named(language, block.name), keys.firstWord(language, block.name.split(/[\s,]/, 1)[0] ?? "")];
}

const MOST_SUCCESSORS = 500;

/** Every block in the vault. */
export class Library {
  ready = false;
  readonly shelves = new Map<string, Shelf>();
  private byKey = new Map<string, Block[]>();
  private sessions = new Map<string, string>();
  private successors = new Map<string, string>();
  private dirty = new Set<string>();
  private watchers = new Set<(dirty: Set<string>) => void>();

  lookUp(key: string): readonly Block[] {
    return this.byKey.get(key) ?? [];
  }

  /** Records that a write or a rename changed a block's id, since a waiting click or a kept roll may hold the old one. */
  succeed(before: Block, after: Block): void {
    const [from, to] = [blockId(before), blockId(after)];
    // Where a twin still has the old id, that id goes on meaning the twin.
    if (this.byKey.has(from)) return;
    for (const [old, latest] of this.successors) if (latest === from) this.successors.set(old, to);
    keepLatest(this.successors, from, to, MOST_SUCCESSORS);
  }

  /** The id that a block goes by now. */
  idOf(block: Block): string {
    const id = blockId(block);
    return this.byKey.has(id) ? id : (this.successors.get(id) ?? id);
  }

  /** Notes that are marked as the session, the latest first. */
  sessionNotes(): string[] {
    return [...this.sessions].sort((a, b) => b[1].localeCompare(a[1])).map(([path]) => path);
  }

  /** Blocks that are the same objects as before count as unchanged. */
  set(path: string, shelf: Shelf | undefined): void {
    const old = new Set(this.shelves.get(path)?.blocks);
    const now = new Set(shelf?.blocks);
    const gone = [...old].filter((block) => !now.has(block));
    const come = [...now].filter((block) => !old.has(block));
    for (const block of gone) this.file(block, false);
    for (const block of come) this.file(block, true);
    const names = (blocks: Block[]): string => blocks.map((block) => `${languageOf(block)}${block.name}`).join("\n");
    if (names(gone) !== names(come)) for (const block of [...gone, ...come]) this.touch(keys.roster(languageOf(block)));
    if (shelf?.session !== this.sessions.get(path)) this.touch(keys.session);
    if (shelf?.session) this.sessions.set(path, shelf.session);
    else this.sessions.delete(path);
    if (shelf) this.shelves.set(path, shelf);
    else this.shelves.delete(path);
  }

  private file(block: Block, present: boolean): void {
    for (const key of keysOf(block)) {
      const blocks = this.byKey.get(key) ?? [];
      if (present) blocks.push(block);
      else blocks.splice(blocks.indexOf(block), 1);
      if (blocks.length > 0) this.byKey.set(key, blocks);
      else this.byKey.delete(key);
      this.touch(key);
    }
  }

  touch(key: string): void {
    this.dirty.add(key);
  }

  watch(watcher: (dirty: Set<string>) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Tells the watchers of everything that changed since the last call. */
  announce(): void {
    const { dirty } = this;
    if (dirty.size === 0) return;
    this.dirty = new Set();
    for (const watcher of [...this.watchers])
      try {
        if (this.watchers.has(watcher)) watcher(dirty);
      } catch (error) {
        // One view that fails to draw must not stop the index, the writer or the other views.
        reportError(error);
      }
  }
}
