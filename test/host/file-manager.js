import { getFrontMatterInfo, parseYaml, stringifyYaml } from "obsidian-test-mocks/obsidian";
import { prepareLinkUpdates } from "./link-updates.js";

export function createFileManager({ vault, metadataCache, options }) {
  return {
    getNewFileParent: () => vault.getRoot(),

    /** Obsidian may also update links outside code, as the user prefers. */
    async renameFile(file, newPath) {
      const updateLinks = options.updateLinks && prepareLinkUpdates(vault, metadataCache, file);
      await vault.rename(file, newPath);
      if (updateLinks) await updateLinks();
    },

    trashFile: (file) => vault.delete(file),

    generateMarkdownLink: (file, sourcePath, subpath = "", alias = "") =>
      `[[${metadataCache.fileToLinktext(file, sourcePath)}${subpath}${alias && `|${alias}`}]]`,

    /** Goes to disk and through plain values, so it loses comments and collides with unsaved typing. */
    async processFrontMatter(file, change) {
      await vault.process(file, (text) => {
        const { frontmatter, contentStart } = getFrontMatterInfo(text);
        const properties = parseYaml(frontmatter) ?? {};
        change(properties);
        const header = Object.keys(properties).length ? `---\n${stringifyYaml(properties)}---\n` : "";
        return header + text.slice(contentStart);
      });
    },
  };
}
