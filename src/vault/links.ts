import type { App } from "obsidian";
import { noteName } from "../index/block";
import type { Files } from "../index/vault-reader";

/** Where links lead, and where renamed notes went. */
export class Links implements Files {
  private renames = new Map<string, string>();

  constructor(private app: App) {}

  noteRename(from: string, to: string): void {
    for (const [old, now] of this.renames) if (now === from) this.renames.set(old, to);
    this.renames.set(from, to);
    this.renames.delete(to);
  }

  /** Obsidian may go on giving a drawn block the path that its note had before a rename. */
  currentPath(path: string): string {
    const moved = this.renames.get(path);
    return moved && !this.app.vault.getFileByPath(path) ? moved : path;
  }

  linkTarget(linkPath: string, fromPath: string): string | undefined {
    return this.app.metadataCache.getFirstLinkpathDest(linkPath, fromPath)?.path;
  }

  linkText(path: string, fromPath: string): string {
    const short = noteName(path);
    // Nothing leads to a note that is still to be made.
    return (this.linkTarget(short, fromPath) ?? path) === path ? short : path.replace(/\.md$/, "");
  }
}
