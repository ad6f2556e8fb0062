import { expect, test } from "vitest";
import { biffo, biffoAndJon, biffoNote, jon, moodAndLoot, note, play, suggestions, words } from "../fixtures.js";

test("Quick roll shortens Oddity and the special ability", async () => {
  const app = await play(note(), { files: biffoAndJon });
  await app.command("Quick roll");
  await app.choose("bif buf + odd + spe vs 6");
  await app.lastLine().toMatch(/Buffness vs 5: dice \d, \d, \d, \d .*special ability/);
  await app.text("Cast.md").toContain("oddity: 9");
});

test("Quick roll finds tables by heading, nearest first, and follows edits", async () => {
  const app = await play(note(), {
    files: { ...biffoAndJon, ...moodAndLoot, "Far/Away.md": "# Moon phases\n\n- Full\n- New\n" },
  });
  await app.command("Quick roll");
  await app.page.locator(".prompt input:focus").waitFor();
  await app.page.keyboard.type("moo");
  await words(suggestions(app)).toMatch(/^Mood 2d6 · Tables\nMoon phases d2 · Away/);
  await app.loadDice([1, 2]);
  await app.page.keyboard.press("Enter");
  await app.lastLine().toContain("Glum");
  await app.write("Far/Away.md", "# Tides\n\n- High\n- Low\n");
  await app.command("Quick roll");
  await app.page.keyboard.type("2 tid");
  await words(suggestions(app).first()).toContain("2 × Tides");
});

test("quick roll takes a few keys and shows odds, and the roll can be repeated", async () => {
  const app = await play(note(), { files: { ...biffoNote, "Jon.md": jon() } });
  await app.command("Quick roll");
  await app.page.keyboard.type("bif brea + ch - ac vs 6");
  await words(app.page.locator(".suggestion-item").first()).toMatch(/Biffo rolls Breath vs 6 42%/);
  await app.page.keyboard.press("Enter");
  await app.log().toHaveLength(1);
  await app.command("Repeat last roll");
  await app.log().toEqual(Array(2).fill(expect.stringMatching(/Breath vs 6.*\+ 2 charm − 2 Acne/)));
  await app.command("Quick roll");
  await app.choose("jo rap");
  await app.lastLine().toContain("**Jon** rolls Rapier vs 1");
  expect((await app.notices()).at(-1)).toContain("Jon rolls Rapier vs 1");
});

test("table dice in Quick roll are for that roll alone", async () => {
  const app = await play(note(), { files: biffoNote, settings: { tableDice: true } });
  const dice = app.page.getByRole("textbox", { name: "Table dice" });
  await app.command("Quick roll");
  await dice.fill("4 4 4");
  await app.choose("bif brea");
  await app.lastLine().toContain("table dice 4, 4, 4");
  await app.command("Quick roll");
  await dice.fill("6 6 6");
  await app.page.keyboard.press("Escape");
  await app.loadDice([1, 1, 1]);
  await app.command("Repeat last roll");
  await app.lastLine().toContain(": dice 1, 1, 1");
});

test("Quick roll takes the nearest of two namesakes, and says whose the other is", async () => {
  const app = await play(note(), { files: { "Cast.md": biffo(), "Far/Biffo.md": biffo() } });
  await app.command("Quick roll");
  await app.page.locator(".prompt input:focus").waitFor();
  await app.page.keyboard.type("Biffo rolls Buffness + Oddity vs 4");
  await words(suggestions(app)).toMatch(/^(?!.*Far).*\n.*Far\/Biffo/);
  await app.page.keyboard.press("Enter");
  await app.text("Cast.md").toContain("oddity: 9");
  expect(await app.read("Far/Biffo.md")).not.toContain("oddity: 9");
});
