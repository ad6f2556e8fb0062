import { fold } from "../text/names";
import { equal } from "../text/values";
import { type Block, blockId, type BlockOf, firstWordOf, folderOf, hasPlaceholders, isNamed } from "./block";
import { Changes } from "./changes";
import { Handles } from "./handles";
import { type GameSyntax, type Kind, languageOf, type Of } from "./languages";
import { earlierVersions, hasSameName } from "./lineage";
import { Meanings } from "./meanings";
import type { NoteMarks } from "./note-marks";
import { Places } from "./places";
import { SessionMarks } from "./session-marks";

export interface NoteContents {
  blocks: Block[];
  marks?: NoteMarks;
  /** The distinct inline rolls in the note, with their prefixes. */
  phrases: string[];
}

/** A block that has not changed is the same object. */
export const sameContents = (a?: NoteContents, b?: NoteContents): boolean =>
  a === b ||
  (equal(a?.marks, b?.marks) &&
    equal(a?.phrases, b?.phrases) &&
    a?.blocks.length === b?.blocks.length &&
    !a?.blocks.some((block, i) => block !== b?.blocks[i]));

/** What can be looked up. A view is redrawn when the answer under a key that it used changes. */
export const keys = {
  id: blockId,
  serial: (serial: number): string => `#${serial}`,
  /** Where the blocks of a backup are filed, in place of `key`. */
  within: <K extends Kind>(folder: string, key: Of<K>): Of<K> => `${folder}\n${key}`,
  named: <K extends Kind>(language: Of<K>, name: string): Of<K> => `${language}=${fold(name)}`,
  firstWord: <K extends Kind>(language: Of<K>, name: string): Of<K> => `${language}~${fold(name)}`,
  inFolder: <K extends Kind>(language: Of<K>, folder: string): Of<K> => `${language}/${folder}`,
  inNote: <K extends Kind>(language: Of<K>, path: string): Of<K> => `${language}@${path}`,
  all: <K extends Kind>(language: Of<K>): Of<K> => language,
  /** Changes when a name comes or goes, and not with every wound. */
  roster: <K extends Kind>(language: Of<K>): Of<K> => `${language}?`,
  /** Changes when the note has been indexed again. */
  note: (path: string): string => `note ${path}`,
  /** Changes with any edit of that note. */
  text: (path: string): string => `text ${path}`,
  /** Changes when the note at that path is renamed. */
  moved: (path: string): string => `moved ${path}`,
  /** Changes when the user settles whom a name means. */
  meanings: "meanings",
  ready: "ready",
  files: "files",
  session: "session",
};

const MOST_DEPARTED = 500;
/** What Syncthing, Dropbox, Nextcloud and Obsidian Sync put in the title of a note that two devices changed at once. */
const CONFLICT_COPY =
  /(?:\.sync-conflict-\d|_conflict-\d|\([^/()]*\bconflict(?:ed copy\b[^/]*|(?: \d[^/()]*)?\)))[^/]*$/i;

export const isConflictCopy = (path: string): boolean => CONFLICT_COPY.test(path);

/** Every block in the vault. */
export class VaultIndex {
  ready = false;
  readonly contentsByPath = new Map<string, NoteContents>();
  readonly places = new Places();
  readonly sessions = new SessionMarks(this.places);
  readonly meanings = new Meanings(this.places);
  readonly handles = new Handles(this.places);
  private byKey = new Map<string, Block[]>();
  private ignoredFolders: string[] = [];
  private serials = 0;
  private handleBySerial = new Map<number | undefined, string>();
  /** Blocks that were cut or deleted lately, and may be pasted or restored. */
  private departed: Block[] = [];

  constructor(
    readonly games: GameSyntax[] = [],
    /** Is marked with the `keys` whose answers change. */
    readonly changes = new Changes(),
  ) {
    changes.listen(
      (changed) => this.ready && (changed.has(keys.session) || changed.has(keys.ready)) && this.sessions.rememberHome(),
    );
  }

  lookUp<K extends Kind = Kind>(key: Of<K>): readonly BlockOf<K>[] {
    return (this.byKey.get(key) ?? []) as BlockOf<K>[];
  }

  /** The keys that a block is filed under. */
  keysOf(block: Block): string[] {
    const language = languageOf(block);
    const own = [keys.id(block), keys.serial(block.serial ?? 0)];
    if (block.kind === "roll" || hasPlaceholders(block)) return own;
    if (block.kind === "rules")
      return isConflictCopy(block.path) ? own : [...own, keys.inFolder(language, folderOf(block.path))];
    if (!isNamed(block) && block.kind === "char") return own;
    const names = isNamed(block)
      ? [keys.named(language, block.name), keys.firstWord(language, firstWordOf(block.name))]
      : [];
    const folder = this.backupOf(block.path);
    const listed = [keys.all(language), ...names].map((key) => (folder ? keys.within(folder, key) : key));
    return [...own, keys.inNote(language, block.path), ...listed];
  }

  /** A folder that is listed by its name is ignored wherever it is. */
  ignoredFolderOf(path: string): string | undefined {
    const whole = `/${path.toLowerCase()}`;
    const folder = this.ignoredFolders.find((each) => whole.includes(`/${each}/`));
    return folder && whole.slice(1, whole.indexOf(`/${folder}/`) + folder.length + 1);
  }

  /** The ignored folder that a note is in, or the note itself if it is a sync's conflict copy. */
  backupOf(path: string): string | undefined {
    return isConflictCopy(path) ? path : this.ignoredFolderOf(path);
  }

  /** Names outside these folders never mean what is inside them. */
  ignore(folders: string[]): void {
    const lowerCase = folders.map((folder) => folder.toLowerCase());
    if (equal(lowerCase, this.ignoredFolders)) return;
    const blocks = [...this.contentsByPath.values()].flatMap((contents) => contents.blocks);
    for (const block of blocks) this.file(block, false);
    this.ignoredFolders = lowerCase;
    for (const block of blocks) this.file(block, true);
    for (const block of blocks) this.changes.mark(keys.roster(languageOf(block)));
    for (const [path, contents] of this.contentsByPath) this.markSession(path, contents);
  }

  /**
   * Takes what a note now holds. Blocks that are the same objects as before count as unchanged.
   * `written` gives the new text of blocks that we changed ourselves.
   */
  set(path: string, contents: NoteContents | undefined, written = new Map<Block, string>()): void {
    if (contents && contents === this.contentsByPath.get(path)) return;
    const old = new Set(this.contentsByPath.get(path)?.blocks);
    const now = new Set(contents?.blocks);
    const gone = [...old].filter((block) => !now.has(block));
    const come = [...now].filter((block) => !old.has(block));
    const earlier = earlierVersions(gone, come, written);
    for (const block of come) block.serial ??= (earlier.get(block) ?? this.takeBack(block))?.serial ?? ++this.serials;
    const kept = new Set(earlier.values());
    this.departed = [...this.departed, ...gone.filter((block) => !kept.has(block))].slice(-MOST_DEPARTED);
    this.store(path, contents, gone, come);
  }

  move(from: string, to: string): void {
    const contents = this.contentsByPath.get(from);
    this.places.move(from, to);
    this.meanings.arrivals.delete(from);
    for (const key of [keys.files, keys.text(from), keys.text(to), keys.moved(from)]) this.changes.mark(key);
    if (!contents) return;
    const blocks = contents.blocks.map((block) => ({ ...block, path: to }));
    this.store(from, undefined, contents.blocks, []);
    this.store(to, { ...contents, blocks }, [], blocks);
  }

  /** The departed block that this one is, pasted elsewhere or restored where it was. */
  private takeBack(block: Block): Block | undefined {
    const index = this.departed.findLastIndex(
      (old) => hasSameName(old, block) && (old.path === block.path || old.source === block.source),
    );
    return index < 0 ? undefined : this.departed.splice(index, 1)[0];
  }

  private store(path: string, contents: NoteContents | undefined, gone: Block[], come: Block[]): void {
    for (const block of gone) this.file(block, false);
    for (const block of come) this.file(block, true);
    const listing = (blocks: Block[]): string =>
      blocks.map((block) => [this.keysOf(block).slice(1), block.name, block.anchors]).join("\n");
    if (gone.length !== come.length || listing(gone) !== listing(come))
      for (const block of [...gone, ...come]) this.changes.mark(keys.roster(languageOf(block)));
    this.markSession(path, contents);
    if (contents) this.contentsByPath.set(path, contents);
    else this.contentsByPath.delete(path);
    if (contents) this.meanings.unread.add(path);
    this.changes.mark(keys.note(path));
    for (const block of come) this.moveHandle(block);
  }

  private markSession(path: string, contents: NoteContents | undefined): void {
    if (this.sessions.set(path, this.backupOf(path) ? undefined : contents?.marks)) this.changes.mark(keys.session);
  }

  /** A block that passes through a twin's name as it is typed neither takes the twin's handle nor gives up its own. */
  private moveHandle(block: Block): void {
    const [handle, id] = [this.handleBySerial.get(block.serial), blockId(block)];
    if (handle && this.lookUp(id).length > 1) return;
    const isShared = (other: Block): boolean => other !== block && this.handleBySerial.get(other.serial) === handle;
    if (handle && !this.lookUp(this.handles.spell(handle)).some(isShared)) this.handles.move(handle, id);
    else this.handleBySerial.set(block.serial, this.handles.of(id));
  }

  private file(block: Block, present: boolean): void {
    for (const key of this.keysOf(block)) {
      const blocks = this.byKey.get(key) ?? [];
      if (present) blocks.push(block);
      else blocks.splice(blocks.indexOf(block), 1);
      if (blocks.length > 0) this.byKey.set(key, blocks);
      else this.byKey.delete(key);
      this.changes.mark(key);
    }
  }
}
