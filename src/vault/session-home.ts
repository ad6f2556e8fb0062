import type { App, Plugin } from "obsidian";
import type { SessionHome } from "../index/session-marks";
import type { VaultIndex } from "../index/vault-index";
import { equal } from "../text/values";

const STORAGE_KEY = "odd-coffee-session";

function storedHome(app: App): SessionHome | undefined {
  const { path, started } = (app.loadLocalStorage(STORAGE_KEY) ?? {}) as Record<string, unknown>;
  return typeof path === "string" && typeof started === "string" ? { path, started } : undefined;
}

/** Keeps the session's home on this device, so that a restart does not hand the session to a copy of its note. */
export function keepSessionHome(vaultIndex: VaultIndex, { app }: Plugin): void {
  const { sessions } = vaultIndex;
  let stored = (sessions.home = storedHome(app));
  sessions.createdAt = (path) => app.vault.getFileByPath(path)?.stat.ctime ?? Infinity;
  vaultIndex.changes.listen(() => {
    if (vaultIndex.ready) sessions.home = sessions.running() ?? sessions.home;
    if (equal(sessions.home, stored)) return;
    stored = sessions.home;
    app.saveLocalStorage(STORAGE_KEY, stored);
  });
}
