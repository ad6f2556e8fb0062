/** Which note holds the session that a command means, and where a note that follows from it goes. */
import { folderOf } from "../../index/block";
import type { VaultReader } from "../../index/vault-reader";
import { sessionEntry } from "./log-entries";
import { entriesAfter } from "./session-entries";

export const holdsSession = (vault: VaultReader, path: string): boolean =>
  path !== "" && entriesAfter(vault.note(path), sessionEntry("started"), []) !== undefined;

/** The first path beside `neighbour` that no note has, trying the titles for 1, 2 and so on. */
export function unusedPath(vault: VaultReader, neighbour: string, title: (attempt: number) => string): string {
  for (let attempt = 1; ; attempt++) {
    const path = [folderOf(neighbour), `${title(attempt)}.md`].filter(Boolean).join("/");
    if (vault.linkTarget(path, path)?.toLowerCase() !== path.toLowerCase()) return path;
  }
}

/** The number in a title such as "Session 3: the pond". */
export function sessionNumber(title: string): number | undefined {
  const digits = /\bsession[ #_-]*(\d{1,4})(?![\d-]*-\d)(?!\d)/i.exec(title)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
