import type { Plugin } from "obsidian";
import { equal } from "../markdown/plain";
import type { Library } from "../play/library";
import type { SessionHome } from "../play/session-marks";

/** Keeps the session's home in the settings, so that a restart does not hand the session to a copy of its note. */
export function keepSessionHome(library: Library, plugin: Plugin & { settings: { session?: SessionHome } }): void {
  const { sessions } = library;
  let stored = (sessions.home = plugin.settings.session);
  sessions.createdAt = (path) => plugin.app.vault.getFileByPath(path)?.stat.ctime ?? Infinity;
  library.watch(() => {
    // Another device's settings have arrived.
    if (!equal(plugin.settings.session, stored)) stored = sessions.home = plugin.settings.session;
    if (library.ready) sessions.home = sessions.running() ?? sessions.home;
    if (equal(sessions.home, stored)) return;
    stored = plugin.settings.session = sessions.home;
    plugin.saveData(plugin.settings).catch(reportError);
  });
}
