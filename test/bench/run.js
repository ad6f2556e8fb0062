// Prints every figure in docs/speed.md. Arguments choose sections: `npm run bench -- sheets index`.
import os from "node:os";
import { closeBrowser } from "../support/vault.js";
import adventure from "./adventure.js";
import * as play from "./play.js";
import sheets from "./sheets.js";
import tables from "./tables.js";
import * as vault from "./vault.js";

const sections = { sheets, ...play, tables, adventure, ...vault };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores`);
try {
  for (const name of wanted) {
    if (!sections[name])
      throw new Error(`There is no section "${name}". Choose from ${Object.keys(sections).join(", ")}.`);
    console.log(name);
    await sections[name]();
  }
} finally {
  await closeBrowser();
}
