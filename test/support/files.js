import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const projectRoot = path.join(import.meta.dirname, "../..");

/** A folder's files by vault path, without hidden ones: text for notes, bytes for the rest. */
export function readVaultFolder(folder) {
  const files = {};
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const fullPath = path.join(entry.parentPath, entry.name);
    const parts = path.relative(folder, fullPath).split(path.sep);
    if (!entry.isFile() || parts.some((part) => part.startsWith("."))) continue;
    files[parts.join("/")] = readFileSync(fullPath, /\.(md|canvas|svg)$/.test(entry.name) ? "utf8" : undefined);
  }
  return files;
}

/** The same files, fit for JSON. */
export function encodeFiles(files) {
  const encode = (content) =>
    content instanceof Uint8Array ? { base64: Buffer.from(content).toString("base64") } : content;
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [name, encode(content)]));
}

export function readBuild(folder = projectRoot) {
  const read = (name) => readFileSync(path.join(folder, name), "utf8");
  if (!existsSync(path.join(folder, "main.js"))) throw new Error(`No main.js in ${folder}. Run "npm run build".`);
  return { code: read("main.js"), styles: read("styles.css"), manifest: JSON.parse(read("manifest.json")) };
}
