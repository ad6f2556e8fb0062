import { expect, test } from "vitest";
import { biffo, button, fence, note, play, select } from "../fixtures.js";

test("Ctrl+Z after a roll gives back the Oddity spent in another note, and redo takes it again", async () => {
  const text = note("`rorps: Biffo rolls Breath + Oddity vs 5`");
  const app = await play(text, { files: { "Biffo.md": biffo() }, mode: "live" });
  await app.click("Roll Biffo");
  await app.log().toHaveLength(2);
  await app.setCursor(0, 0);
  await app.page.keyboard.press("Control+z");
  await app.text("Biffo.md").toBe(biffo());
  expect(await app.read("Note.md")).toBe(text);
  await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining("Undone: Biffo Oddity Points 10 → 9"));
  await app.page.keyboard.press("Control+y");
  await app.text("Biffo.md").toContain("oddity: 9");
  await app.log().toHaveLength(2);
  await app.command("Undo last step");
  await app.text("Biffo.md").toBe(biffo());
});

test("Ctrl+Z in a sheet's note is told to the session's log", async () => {
  const app = await play("", { files: { "Biffo.md": note(biffo()) }, mode: "live" });
  await app.command("Start session here");
  await app.open("Biffo.md", "live");
  await app.click("Lose 1 Ouch");
  await app.log().toHaveLength(2);
  await app.setCursor(0, 0);
  await app.page.keyboard.press("Control+z");
  await app.lastLine().toBe("Undone: **Biffo** Ouch Points 12 → 11");
});

test("a house rule chosen from its list, and a one-click fix, are undo steps", async () => {
  const text = note(fence("rorps-rules", "stun: false"), biffo("Biffo", "oddty: 3"));
  const app = await play(text, { height: 3000 });
  await app.click("Change to oddity");
  await button(app.page, "Roll Breath").waitFor();
  await select(app.page, "Stun").selectOption("On");
  await app.lastLine().toBe("House rule: **Stun** is now On");
  await app.command("Undo last step");
  await app.command("Undo last step");
  await app.text().toContain(text);
});
