import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

export const PLUGIN_FILES = ["main.js", "manifest.json", "styles.css"];

export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const isFolder = (folder) => existsSync(folder) && statSync(folder).isDirectory();

/** Copies the built plugin from `source` into a vault. It touches no other file, so data.json is kept. */
export function installPlugin({ source, vault, configFolder = ".obsidian" }) {
  if (!isFolder(vault)) throw new Error(`"${vault}" is not a folder.`);
  if (!isFolder(path.join(vault, configFolder))) {
    throw new Error(`"${vault}" is not a vault: it has no ${configFolder} folder. Open it in Obsidian once first.`);
  }
  const missing = PLUGIN_FILES.filter((name) => !existsSync(path.join(source, name)));
  if (missing.length) throw new Error(`The plugin is not built: no ${missing.join(" or ")}. Run "npm run build".`);

  const { id, name, version } = readJson(path.join(source, "manifest.json"));
  const folder = path.resolve(vault, configFolder, "plugins", id);
  const wasInstalled = existsSync(path.join(folder, "main.js"));
  try {
    mkdirSync(folder, { recursive: true });
    for (const file of PLUGIN_FILES) copyFileSync(path.join(source, file), path.join(folder, file));
  } catch (error) {
    throw new Error(`Could not write to "${folder}": ${error.message}`, { cause: error });
  }
  return { id, name, version, folder, wasInstalled };
}
