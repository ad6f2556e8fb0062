import { describe, expect, test } from "vitest";
import {
  biffoAndJon,
  button,
  countOf,
  entriesOf,
  labelOf,
  MODES,
  MOOD,
  moodAndLoot,
  note,
  play,
  words,
} from "../fixtures.js";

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

describe.each(MODES)("a pick in %s view", (mode) => {
  test("shows its dice, and its table's mistakes before any click", async () => {
    const app = await play(note("`rorps: [[Tables#Mood]]`"), { mode, files: moodAndLoot, diskDelay: 20 });
    await labelOf(button(app.pane, "Roll")).toBe("Roll Mood, 2d6");
    await app.write("Tables.md", MOOD.replace("7-12", "6-12"));
    await words(app.pane.getByRole("alert")).toContain("6-12");
    await app.write("Tables.md", MOOD.replace("## Mood", "## Temper"));
    await words(app.pane.getByRole("alert")).toContain("no heading");
    await app.write("Tables.md", MOOD);
    await countOf(app.pane.getByRole("alert")).toBe(0);
  });

  test("is copied, written into a table cell with its link, and undone", async () => {
    const stocked = (cell) => note(`| Room | Mood |\n| - | - |\n| Hall | ${cell} |`);
    const app = await play(stocked("`rorps: [[Tables#Mood]]`"), { mode, files: { ...biffoAndJon, ...moodAndLoot } });
    await app.page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
    await app.loadDice([6, 6]);
    await app.click("Roll Mood");
    await app.click("Copy");
    await expect.poll(() => app.page.evaluate(() => window.copied)).toBe("Fond of [[Cast|the cast]]");
    await app.click("Write in place");
    await app.text().toContain(stocked("Fond of [[Cast\\|the cast]]"));
    await app.command("Undo last step");
    await app.text().toContain(stocked("`rorps: [[Tables#Mood]]`"));
  });
});

test("a PDF export prints a pick with its dice", async () => {
  const app = await play(note(), { files: { ...moodAndLoot, "Print.md": "`rorps: [[Tables#Mood]]`" }, diskDelay: 50 });
  expect(await (await app.exportPdf("Print.md")).locator(".oc-inline").textContent()).toBe("Mood 2d6");
});
