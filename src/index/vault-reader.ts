import { sameSource } from "../markdown/fence";
import type { Note } from "../markdown/note";
import { quote } from "../text/names";
import { type Block, blockId, type BlockOf, noteName, type ValueOf } from "./block";
import type { Kind, Of } from "./languages";
import type { Place } from "./places";
import { Refusal, Waiting } from "./refusal";
import { keys, type VaultIndex } from "./vault-index";

export interface Files {
  /** The note that a link leads to. */
  linkTarget(linkPath: string, fromPath: string): string | undefined;
  /** Where a note is now, given a path that it has had. */
  currentPath(path: string): string;
  /** The shortest link text that reaches `path`. */
  linkText(path: string, fromPath: string): string;
}

/** Where names are being read from. */
export interface Scope {
  vault: VaultReader;
  path: string;
}

/** The note's text is needed, and has not been read. */
export class Unread extends Error {
  constructor(readonly path: string) {
    super(path);
  }
}

/** A look at the index that remembers what was asked, so a view knows when to redraw and a write what to reread. */
export class VaultReader {
  readonly asked = new Set<string>();
  readonly pathsRead = new Set<string>();
  /** The note that a sheet or party is embedded in, whose house rules then count too. */
  shownIn?: string;
  /** What was worked out from the blocks. It is dropped when one of them changes. */
  protected memo = new Map<unknown, unknown>();

  constructor(
    readonly vaultIndex: VaultIndex,
    readonly files: Files,
    private noteAt?: (path: string) => Note | undefined,
  ) {}

  lookUp<K extends Kind = Kind>(key: Of<K>, dependency: string = key): readonly BlockOf<K>[] {
    this.asked.add(dependency);
    return this.vaultIndex.lookUp(key);
  }

  linkTarget(linkPath: string, fromPath: string): string | undefined {
    this.asked.add(keys.files);
    return linkPath ? this.files.linkTarget(linkPath, fromPath) : fromPath;
  }

  /** For use later: its path follows the note, even if another takes the old one. */
  placeOf(path: string): Readonly<Place> {
    return this.vaultIndex.places.at(this.files.currentPath(path));
  }

  handleOf(block: Block): string {
    return this.vaultIndex.handles.of(blockId(block));
  }

  blockAt<K extends Kind = Kind>(handle: string, kind?: K): BlockOf<K> | undefined {
    return this.lookUp<K>(this.vaultIndex.handles.spell(handle)).find((block) => !kind || block.kind === kind);
  }

  requireIndex(what: string): void {
    if (this.vaultIndex.ready) return;
    this.asked.add(keys.ready);
    throw new Waiting(`Looking for ${what}…`);
  }

  /** The block as it is now, unless it has left the vault or was never in it. */
  find<B extends Block>(block: B): B | undefined {
    if (block.isDraft) return undefined;
    if (block.path) this.pathsRead.add(block.path);
    const versions = this.lookUp(block.serial ? keys.serial(block.serial) : keys.id(block)) as B[];
    const latest = versions.length === 1 ? versions[0] : versions.find((twin) => sameSource(twin.source, block.source));
    if (latest) this.pathsRead.add(latest.path);
    return latest;
  }

  /** The latest version of a block. One that is in no note stands for itself. */
  current<B extends Block>(block: B): B {
    return this.find(block) ?? block;
  }

  /** What a block says. One with errors stops whatever depends on it. */
  read<B extends Block>(block: B): ValueOf<B> {
    this.asked.add(keys.id(block));
    if (block.path) this.pathsRead.add(block.path);
    if (!block.value) throw brokenBlock(block, block.problems[0]?.message);
    return block.value;
  }

  note(path: string): Note {
    this.asked.add(keys.text(path));
    const note = this.noteAt?.(path);
    if (!note) throw new Unread(path);
    return note;
  }

  remember<T>(key: unknown, work: () => T): T {
    if (!this.memo.has(key)) this.memo.set(key, work());
    return this.memo.get(key) as T;
  }
}

export function brokenBlock(block: Block, cause = ""): Refusal {
  const what = block.kind === "rules" ? "The house rules block" : quote(block.name ?? block.kind);
  return new Refusal(`${what} in ${noteName(block.path)} has a mistake to fix first. ${cause}`, {
    elsewhere: block.path,
    knockOn: true,
  });
}
