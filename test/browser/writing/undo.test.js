import { describe, expect, test } from "vitest";
import { biffo, biffoNote, button, fence, jon, MODES, note, play, select, sheetView } from "../fixtures.js";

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

describe.each(MODES)("in %s view", (mode) => {
  test("Ctrl+Z and then Undo undo nothing twice", async () => {
    const app = await play(note(biffo()), { mode });
    await app.click("Lose 1 Ouch");
    await app.text().toContain("ouch: 11");
    if (mode === "live") {
      await app.setCursor(0, 0);
      await app.page.keyboard.press("Control+z");
    } else await app.write("Note.md", note(biffo()));
    await app.text().toBe(note(biffo()));
    await app.command("Undo last step");
    await expect.poll(() => app.notices()).toContainEqual(expect.stringMatching(/cannot be undone|nothing to undo/));
    expect(await app.read("Note.md")).toBe(note(biffo()));
  });
});

test("the Undo command goes back several steps, across notes, around a later edit", async () => {
  const app = await play(note(sheetView("Biffo"), fence("tmcrps-char", "character: Jon")), {
    files: { ...biffoNote, "Jon.md": jon("Jon", "beans: 2") },
  });
  for (const name of ["Lose 1 Ouch", "Take damage", "Lose 1 Oddity"]) await app.click(name);
  await app.log().toHaveLength(3);
  await app.write("Jon.md", (await app.read("Jon.md")).replace("beans: 2", "beans: 5"));
  for (let i = 0; i < 3; i++) await app.command("Undo last step");
  await app.lastLine().toBe("Undone: **Biffo** Ouch Points 12 → 11");
  expect([await app.read("People/Biffo.md"), await app.read("Jon.md")]).toEqual([
    biffoNote["People/Biffo.md"],
    jon("Jon", "beans: 5"),
  ]);
});

test("Undo passes over a step whose sheet is gone", async () => {
  const app = await play(note(sheetView("Biffo"), jon()), { files: biffoNote });
  await app.click("Take damage");
  await app.click("Lose 1 Ouch");
  await app.log().toHaveLength(2);
  await app.remove("People/Biffo.md");
  await app.command("Undo last step");
  await app.command("Undo last step");
  await app.text().toContain("levels lost: 0");
});

test("each of two quick changes is its own step for Ctrl+Z", async () => {
  const app = await play(note(biffo()), { mode: "live" });
  await button(app.page, "Lose 1 Ouch").dblclick();
  await app.log().toHaveLength(2);
  await app.setCursor(0, 0);
  await app.page.keyboard.press("Control+z");
  await app.text().toContain("ouch: 11");
});
