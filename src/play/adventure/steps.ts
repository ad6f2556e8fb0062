import { Unread } from "../../index/vault-reader";

/** Work that can be paused at each `yield`. One that yields a path goes on once that note has been read. */
export type Steps<T = void> = Generator<string | void, T>;

/** Does `work`, and starts it again each time that it turns out to need another note. */
export function* withNotes<T>(work: () => T): Steps<T> {
  for (;;)
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Unread)) throw error;
      yield error.path;
    }
}
