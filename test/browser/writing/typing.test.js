import { describe, expect, test } from "vitest";
import { biffo, countOf, note, play, playAtCursor, textbox } from "../fixtures.js";

describe("typing on", () => {
  test("after Create goes under the new sheet", async () => {
    const app = await playAtCursor("Intro\n\n‸");
    await app.command("Build a RORPS character");
    await textbox(app.page, "Name").fill("Marge");
    await app.click("Create");
    await countOf(app.page.getByRole("dialog")).toBe(0);
    await app.page.keyboard.type("Next");
    await app.text().toMatch(/^Intro\n\n```rorps-char\n[^`]+```\nNext$/);
  });

  test.each([
    ["‸", /^---\nodd-coffee-session: .*\n---\nTonight\n\n## Roll log\n/],
    ["Notes\n‸", /\n---\nNotes\nTonight\n## Roll log\n/],
    [`‸${biffo()}`, /\n---\nTonight\n\n```rorps-char\n/],
    [`${biffo()}‸`, /\n```\nTonight\n## Roll log\n/],
  ])("after Start session here stays in the prose (case %#)", async (marked, expected) => {
    const app = await playAtCursor(marked);
    await app.command("Start session here");
    await app.log().toHaveLength(1);
    await app.page.keyboard.type("Tonight");
    await app.text().toMatch(expected);
  });

  test("after a Quick roll in an empty note stays above the log, and Ctrl+Z takes the roll back whole", async () => {
    const app = await playAtCursor("‸");
    await app.command("Quick roll");
    await app.choose("2d6");
    await app.log().toHaveLength(1);
    await app.page.keyboard.type("ducks");
    await app.text().toMatch(/^ducks\n\n## Roll log\n/);
    await app.page.keyboard.press("Control+z");
    await app.page.keyboard.press("Control+z");
    await app.text().toBe("");
  });

  test.each(["Roll 2d6", "Lose 1 Ouch"])("after a click on %s goes into the note", async (name) => {
    const app = await playAtCursor(note("The‸", "`rorps: 2d6`", biffo()));
    await app.click(name);
    await app.log().toHaveLength(1);
    await app.page.keyboard.type(" duck ran");
    await app.text().toContain("\nThe duck ran\n");
    await app.log().toHaveLength(1);
  });

  test("in the editor during a slow write loses nothing", async () => {
    const app = await play(note(biffo()), { diskDelay: 400 });
    await app.page.evaluate(() => {
      const { vault } = window.app;
      const process = vault.process.bind(vault);
      vault.process = (file, change) => process(file, (text) => ((window.isWriting = true), change(text)));
    });
    await app.click("Lose 1 Ouch");
    await app.page.waitForFunction(() => window.isWriting);
    await app.page.evaluate(() => window.host.setMode("source").then(() => window.host.setCursor(0, 5)));
    await app.page.keyboard.type(" to the long story", { delay: 40 });
    await app.log().toHaveLength(1);
    await app.save();
    expect(await app.disk("Note.md")).toMatch(/^Intro to the long story\n[^]*ouch: 11/);
    expect(await app.conflicts()).toEqual([]);
  });
});

test("a selection outlasts a write", async () => {
  const app = await playAtCursor(note(biffo(), "‸Some words"));
  await app.page.keyboard.press("Shift+End");
  await app.click("Lose 1 Ouch");
  await app.log().toHaveLength(1);
  await app.page.keyboard.type("Others");
  await app.text().toContain("```\n\nOthers\n");
});
