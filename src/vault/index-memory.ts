/** What the index remembers on this device: what references meant, and where the session was first seen. */
import * as z from "zod/mini";
import type { VaultIndex } from "../index/vault-index";
import type { Files } from "../index/vault-reader";
import { MeaningTracker, storedMeanings } from "../play/references/meaning-tracker";
import { equal } from "../text/values";
import type { DeviceStore } from "./device-store";

/** Storing takes time in line with the vault, so a large one waits longer and stores less often. */
const NOTES_PER_MILLISECOND = 2;

/** Gives the tracker, which is to be started once every note is indexed. */
export function keepIndexMemory(vaultIndex: VaultIndex, files: Files, device: DeviceStore): MeaningTracker {
  const { sessions, places, contentsByPath } = vaultIndex;
  const tracker = new MeaningTracker(vaultIndex, files, device.load("meanings", storedMeanings()));
  let home = device.load("session", z.object({ path: z.string(), started: z.string() }));
  sessions.home = home && { place: places.at(home.path), started: home.started };
  let storedRevision = 0;
  vaultIndex.changes.listen((changed) => {
    if (!vaultIndex.ready) return;
    tracker.catchUp(changed);
    if (tracker.revision !== storedRevision)
      device.storeLater("meanings", () => tracker.toJSON(), contentsByPath.size / NOTES_PER_MILLISECOND);
    storedRevision = tracker.revision;
    const now = sessions.home && { path: sessions.home.place.path, started: sessions.home.started };
    if (!equal(now, home)) device.store("session", (home = now));
  });
  return tracker;
}
