import { many } from "./inputs.js";
import { inVault, median, report, untilWritten } from "./measure.js";

const tableOf = (rows) =>
  `## Loot\n\n| d${rows} | Find |\n|-|-|\n${many(rows, (i) => `| ${i + 1} | A **damp** [[Hat ${i}]] |\n`).join("")}`;

/** The first pick has to read the table. */
async function firstPick(text) {
  return inVault({ files: { "Note.md": "Intro", "T.md": text, "Small.md": tableOf(6) }, open: "Note.md" }, (app) =>
    app.page.evaluate(async () => {
      const { api } = window.host.plugin;
      await api.roll("rorps: [[Small#Loot]]");
      const began = performance.now();
      await api.roll("rorps: [[T#Loot]]");
      return performance.now() - began;
    }),
  );
}

export default async function tables() {
  for (const rows of [2_000, 20_000]) {
    const text = tableOf(rows);
    report(`first pick from ${rows} rows`, await firstPick(text), "ms", rows / 20);
    const files = { "Note.md": "Intro\n\n`rorps: [[T#Loot]]`\n", "T.md": text };
    const times = await inVault({ files, open: "Note.md", mode: "reading" }, async (app) => {
      await app.page.locator(".oc-chip").waitFor();
      return untilWritten(app.page, () => document.querySelector(".mod-active .oc-chip").click(), 11);
    });
    report(`click to written note, a pick from ${rows} rows`, median(times), "ms", rows / 125);
  }
  for (const marks of [4_000, 40_000])
    report(`a row of ${marks} stray marks`, await firstPick(`## Loot\n\n|X|\n|-|\n|${"a *b".repeat(marks)}|`), "ms");
}
