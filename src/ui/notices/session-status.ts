import type { Plugin } from "obsidian";
import { noteName } from "../../index/block";
import { keys, type VaultIndex } from "../../index/vault-index";

/** Names the note of the running session in the status bar. */
export function showSessionStatus(vaultIndex: VaultIndex, plugin: Plugin): void {
  let item: HTMLElement | undefined;
  vaultIndex.changes.listen((changed) => {
    if (!changed.has(keys.session)) return;
    const path = vaultIndex.sessions.running()?.path;
    item?.remove();
    if (!path) return;
    item = plugin.addStatusBarItem();
    item.setText(`Session: ${noteName(path)}`);
    item.addClass("mod-clickable");
    item.onclick = () => void plugin.app.workspace.openLinkText(path, "");
  });
}
