import { getFrontMatterInfo, parseYaml, stringifyYaml } from "obsidian-test-mocks/obsidian";

export function createFileManager({ vault, metadataCache }) {
  return {
    getNewFileParent: () => vault.getRoot(),

    /** Obsidian may also update links outside code, as the user prefers. Here it never does. */
    renameFile: (file, newPath) => vault.rename(file, newPath),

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
