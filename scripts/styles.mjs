// Obsidian loads one stylesheet, so the build joins every .css file under src/ into the root styles.css.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { projectRoot } from "./run.mjs";

const NOTICE = '/* Generated from the .css files under src/. Edit those, then run "npm run build". */\n';

/** Of two equally specific rules the later wins, so subjects come after what they build on, and games come last. */
function rank(file) {
  if (file.startsWith("src/ui/view/")) return 0;
  if (file.startsWith("src/ui/controls/")) return 1;
  return file.startsWith("src/games/") ? 3 : 2;
}

/** The text of styles.css, given each stylesheet's text by its path in the project. */
export function joinStyles(sources) {
  const byPath = Object.keys(sources).sort();
  const parts = byPath.sort((a, b) => rank(a) - rank(b)).map((file) => `/* ${file} */\n\n${sources[file].trim()}\n`);
  return [NOTICE, ...parts].join("\n").replaceAll("\r\n", "\n");
}

/** Each stylesheet's text, by its path in the project. */
export function readStyles() {
  const files = readdirSync(path.join(projectRoot, "src"), { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .map((file) => `src/${file.replaceAll(path.sep, "/")}`);
  return Object.fromEntries(files.map((file) => [file, readFileSync(path.join(projectRoot, file), "utf8")]));
}

export function writeStyles(sources) {
  const file = path.join(projectRoot, "styles.css");
  const text = joinStyles(sources);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}
