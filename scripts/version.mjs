// Run by "npm version", in the package's folder, after it has changed package.json and before it commits.
import { writeFileSync } from "node:fs";
import { readJson } from "./install.mjs";
import { fail } from "./run.mjs";

const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

const { version } = readJson("package.json");
if (!/^\d+\.\d+\.\d+$/.test(version)) fail(`Obsidian accepts only versions of the form x.y.z, not "${version}".`);

const manifest = readJson("manifest.json");
writeJson("manifest.json", { ...manifest, version });
writeJson("versions.json", { ...readJson("versions.json"), [version]: manifest.minAppVersion });
