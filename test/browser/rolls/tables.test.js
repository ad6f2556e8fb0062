import { expect, test } from "vitest";
import { button, entriesOf, play } from "../fixtures.js";

const TABLES = `## Sea
| 2d6 | Met |
|-|-|
| 2-6 | Fog |
| 7+ | \`dice: 1d4\` _wet_ [[Goose\\|geese]] |

## Torn
| d6 | Met |
|-|-|
| 1-2 | Fog |
| 4-6 | Rain |
`;

test("a pick shows its trouble before a click, and its links lead on from the result and the log", async () => {
  const files = { "Tables.md": TABLES, "Goose.md": "Honk" };
  const app = await play("Intro\n\n`rorps: [[Tables#Sea]]`\n\n`rorps: [[Tables#Torn]]`\n", { files });
  await expect.poll(() => app.pane.getByRole("alert").textContent()).toContain("no row for 3");
  await app.loadDice([3, 4, 2]);
  await button(app.pane, /^Roll Sea/).click();
  await expect
    .poll(async () => entriesOf(await app.read("Note.md")))
    .toEqual(["Sea: dice 3, 4 → 7 on 2d6 → **2 wet [[Goose|geese]]**"]);
  await app.pane.locator(".oc-result").getByRole("link", { name: "geese" }).click();
  await expect.poll(() => app.page.evaluate(() => window.app.workspace.getActiveFile().path)).toBe("Goose.md");
});
