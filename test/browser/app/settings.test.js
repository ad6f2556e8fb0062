import { test } from "vitest";
import { biffo, countOf, note, play, textbox } from "../fixtures.js";

test("the settings tab turns on table dice and renames the log", async () => {
  const app = await play(note(biffo()), { settings: { tableDice: "maybe", logHeading: 7 } });
  await countOf(textbox(app.page, "Table dice")).toBe(0);
  await app.command("Open settings");
  await app.page.getByRole("dialog").getByLabel("Table dice").click();
  await app.page.getByRole("dialog").getByLabel("Log heading").fill("Dice diary");
  await app.page.keyboard.press("Escape");
  await textbox(app.page, "Table dice").waitFor();
  await app.click("Roll Breath");
  await app.text().toContain("\n## Dice diary\n");
  await app.writeSettings({ tableDice: false });
  await countOf(textbox(app.page, "Table dice")).toBe(0);
});
