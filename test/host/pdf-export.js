import { Component } from "obsidian-test-mocks/obsidian";
import { findSections, readFrontmatter } from "./markdown.js";
import { renderMarkdown } from "./render.js";

/**
 * Draws the saved note afresh for printing: light, all at once, and with no section info.
 * Resolves, when every processor has, to a function that ends the export.
 */
export async function renderForExport(app, file) {
  const text = await app.vault.read(file);
  const owner = new Component();
  owner.load();
  const theme = app.theme;
  app.setTheme("light");
  const printEl = document.body.createDiv("print");
  const body = findSections(text).map((section) => section.text);
  await renderMarkdown(app, body.join("\n\n"), printEl.createDiv("markdown-preview-view markdown-rendered"), {
    owner,
    sourcePath: file.path,
    frontmatter: readFrontmatter(text),
  });
  return () => {
    owner.unload();
    printEl.remove();
    app.setTheme(theme);
  };
}
