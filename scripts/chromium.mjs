import { statSync } from "node:fs";
import path from "node:path";
import { fail, run } from "./run.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export const MISSING_CHROMIUM = "The tests need Chromium or Chrome. Put it on PATH, or set CHROMIUM to its full path.";

const isFile = (file) => statSync(file, { throwIfNoEntry: false })?.isFile();

function findOnPath(name) {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, name)).find(isFile);
}

/** The CHROMIUM setting, when there is one, is the only place looked in. */
export function findChromium() {
  const setting = process.env.CHROMIUM;
  if (setting) return isFile(setting) ? path.resolve(setting) : findOnPath(setting);
  return NAMES.map(findOnPath).find(Boolean) ?? USUAL_PLACES.find(isFile);
}

export function installChromiumIfMissing() {
  if (findChromium()) return;
  if (process.env.CHROMIUM) fail(`CHROMIUM is set to "${process.env.CHROMIUM}", but there is no such program.`);
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  if (![...asRoot, "apt-get"].every(findOnPath)) fail(MISSING_CHROMIUM);

  console.log("Chromium was not found. Installing it and Obsidian's font, Inter, with apt-get.");
  const [program, ...aptGet] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  run(program, [...aptGet, "update"]);
  run(program, [...aptGet, "install", "--no-install-recommends", "chromium", "fonts-inter"]);
  if (!findChromium()) fail(MISSING_CHROMIUM);
}
