#!/usr/bin/env node
import { parseArgs } from "node:util";
import { installPlugin } from "./install.mjs";
import { fail, projectRoot } from "./run.mjs";

const USAGE = `Usage: odd-coffee <vault> [--config-folder <name>]

Installs or updates Odd Coffee in an Obsidian vault, and keeps its settings.

  <vault>                  the folder that holds your notes
  --config-folder <name>   the vault's settings folder, if it is not .obsidian`;

function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { "config-folder": { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length !== 1) fail(`Give one vault folder, in quotes if its path has spaces.\n\n${USAGE}`);

  const target = { source: projectRoot, vault: positionals[0], configFolder: values["config-folder"] };
  const { name, version, folder, wasInstalled } = installPlugin(target);
  console.log(
    wasInstalled
      ? `Updated ${name} to ${version} in ${folder}\nYour settings are kept. Restart Obsidian to use this version.`
      : `Installed ${name} ${version} in ${folder}\nIn Obsidian, turn it on under Settings → Community plugins.`,
  );
}

try {
  main();
} catch (error) {
  fail(error.code?.startsWith("ERR_PARSE_ARGS") ? `${error.message}\n\n${USAGE}` : error.message);
}
