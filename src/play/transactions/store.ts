/** What steps are carried out on. The functions that use it yield whatever they wait for, so they run on strings too. */
import type { Block } from "../../index/block";
import type { VaultIndex } from "../../index/vault-index";
import type { Files } from "../../index/vault-reader";
import type { Note } from "../../markdown/note";
import type { Proof } from "./edit-plan";
import type { Move, NewNote } from "./transaction";

/** Where notes are kept. */
export interface Store {
  vaultIndex: VaultIndex;
  files: Files;
  /** Undefined for a note that does not exist. */
  read(paths: string[]): (string | undefined)[] | Promise<(string | undefined)[]>;
  scan(path: string, text: string): Note;
  write(path: string, prove: (note: Note) => Proof): unknown;
  /** `made` is told how to take away the note, and each folder that was made for it. */
  create(note: NewNote, made: (remove: () => unknown) => void): unknown;
  rename(move: Move): unknown;
  /** Gives the index a note's text. */
  index(path: string, text: string | undefined, written?: Map<Block, string>): void;
}

export type Work<T> = Generator<unknown, T>;

export function* waitFor<T>(value: T | Promise<T>): Work<T> {
  return (yield value) as T;
}

export const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));
