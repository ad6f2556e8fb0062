/** Which note takes the log. */
import { folderOf, noteName } from "../../index/block";
import { Refusal } from "../../index/refusal";
import type { Scope, VaultReader } from "../../index/vault-reader";
import { either } from "../../text/names";
import { isNearParty, nearestParties } from "./parties";

/** Recaps from before they had a property are known by their titles. */
const RECAP_TITLE = /^Recap of (?:session \d+|\d{4}-\d\d-\d\d)(?: \(\d+\))?$/;

/** Why a note can hold no log, such as "is for the players". */
export function whyNoLog({ vaultIndex }: VaultReader, path: string): string | undefined {
  const { blocks = [], marks } = vaultIndex.contentsByPath.get(path) ?? {};
  const isHandouts =
    blocks.length > 0 && blocks.every(({ kind, value }) => kind === "char" && value?.view === "handout");
  if (marks?.isForPlayers || isHandouts || RECAP_TITLE.test(noteName(path))) return "is for the players";
  return vaultIndex.backupOf(path) && "is a backup or a template";
}

/** The note of the running session, or else of the last one that this note's party had. */
export function latestSessionAt(scope: Scope): string | undefined {
  const { sessions, games } = scope.vault.vaultIndex;
  const parties = nearestParties(scope, games);
  const isTheirs = (path: string): boolean =>
    parties.length === 0 || parties.some((party) => isNearParty({ ...scope, path }, party));
  return sessions.running()?.path ?? sessions.latest(isTheirs);
}

/**
 * The session's note, or else the one that is looked at. A note that can hold no log passes it on to its party's last
 * session, or to the party's own note. Empty if there is none.
 */
export function logNoteAt({ vault, path }: Scope): string {
  const { vaultIndex } = vault;
  const running = vaultIndex.sessions.running()?.path;
  if (running) return running;
  // An ignored folder is a world of its own, where notes can be tried out.
  if (!whyNoLog(vault, path) || vaultIndex.ignoredFolderOf(path)) return path;
  const beside = { vault, path: `${folderOf(path)}/` };
  return latestSessionAt(beside) ?? nearestParties(beside, vaultIndex.games)[0]?.path ?? "";
}

/** Refuses to log while there is no telling which note has the session. */
export function requireOneSession({ vaultIndex }: VaultReader): void {
  const claimants = vaultIndex.sessions.claimants();
  if (claimants.length > 1)
    throw new Refusal(
      `The session could be in ${either(claimants.map(noteName))}, since one is a copy. Open the right one, and run “Start session here”.`,
    );
}
