import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PLUGIN_FILES, readJson } from "./install.mjs";
import { fail, installPackagesAndBuild, projectRoot } from "./run.mjs";

const inProject = (...parts) => path.join(projectRoot, ...parts);
const { id, version } = readJson(inProject("manifest.json"));
const [tag] = process.argv.slice(2);

if (readJson(inProject("package.json")).version !== version) {
  fail('package.json and manifest.json give different versions. Change versions with "npm version".');
}
if (tag && tag !== version) fail(`The tag is "${tag}", but Obsidian needs it to be exactly "${version}".`);

installPackagesAndBuild();
const { zipSync } = await import("fflate");

rmSync(inProject("dist"), { recursive: true, force: true });
mkdirSync(inProject("dist"));
const contents = Object.fromEntries(PLUGIN_FILES.map((name) => [name, readFileSync(inProject(name))]));
// The zip unpacks straight into a vault's plugins folder.
const zip = zipSync({ [id]: { ...contents, LICENSE: readFileSync(inProject("LICENSE")) } });
for (const [name, bytes] of Object.entries({ ...contents, [`${id}-${version}.zip`]: zip })) {
  writeFileSync(inProject("dist", name), bytes);
  console.log(`dist/${name} (${Math.ceil(bytes.length / 1000)} KB)`);
}
