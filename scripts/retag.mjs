// Run after "npm version", which tags v1.2.3. Obsidian and BRAT look for 1.2.3.
import { spawnSync } from "node:child_process";
import { readJson } from "./install.mjs";
import { run } from "./run.mjs";

const { version } = readJson("package.json");
const npmTag = `v${version}`;

if (spawnSync("git", ["rev-parse", "--verify", `refs/tags/${npmTag}`]).status === 0) {
  run("git", ["tag", "--annotate", "--message", version, version, `${npmTag}^{commit}`]);
  run("git", ["tag", "--delete", npmTag]);
  console.log(`Tagged ${version}. To release it: git push --follow-tags`);
}
