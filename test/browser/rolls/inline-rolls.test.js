import { describe, expect, test } from "vitest";
import {
  biffoAndJon,
  biffoNote,
  button,
  countOf,
  fence,
  jon,
  labelOf,
  MODES,
  note,
  play,
  quoted,
  textbox,
  words,
} from "../fixtures.js";

describe.each(MODES)("in %s view", (mode) => {
  test("inline rolls work in a paragraph, a table and a callout, and not in code", async () => {
    const table = "| Who | Roll |\n| - | - |\n| Jon | `coffee: Jon rolls Rapier vs Average` |";
    const text = note(
      "Go `rorps: Biffo rolls Breath + charm - Acne vs 8` now.",
      table,
      quoted("[!note]\n`rorps: 2d6+1`"),
      fence("text", "`rorps: 1d6`"),
      "End",
    );
    const app = await play(text, { mode, files: { ...biffoNote, "Jon.md": jon() } });
    await expect
      .poll(() => button(app.page, "Roll").evaluateAll((all) => all.map((each) => each.ariaLabel)))
      .toEqual(["Roll Biffo rolls Breath vs 8, 0%", "Roll Jon rolls Rapier vs 1, 83%", "Roll 2d6+1"]);
    await app.loadDice([2, 1, 6, 4, 2, 3, 5]);
    for (const name of ["Roll Biffo", "Roll Jon", "Roll 2d6"]) await app.click(name);
    await app
      .log()
      .toEqual([
        "**Biffo** rolls Breath vs 8: dice 2, 1, 6 → 6 + 2 charm − 2 Acne = 6, **failure**",
        "**Jon** rolls Rapier vs 1: dice +4, −2 → 2 + 3 = 5, **success** by 4",
        "Rolled 2d6+1: dice 3, 5 → 8 + 1 = **9**",
      ]);
    await countOf(button(app.page, "Roll")).toBe(3);
  });
});

test("an inline roll turns back into text when the cursor enters it, and stays text in source mode", async () => {
  const app = await play(note("Go `rorps: 2d6` now"), { mode: "live" });
  await countOf(button(app.page, "Roll")).toBe(1);
  await app.setCursor(2, 8);
  await countOf(button(app.page, "Roll")).toBe(0);
  await app.setCursor(0, 0);
  await countOf(button(app.page, "Roll")).toBe(1);
  await app.setMode("source");
  await countOf(button(app.page, "Roll")).toBe(0);
});

test("inline rolls ask who, pick from weighted tables, and say what is wrong", async () => {
  const tables = "## Trouble\n\n| d6 | What |\n| - | - |\n| 1-5 | Geese |\n| 6 | Taxes |\n";
  const phrases = [
    "rorps: Buffness vs Hard",
    "rorps: [[Tables#Trouble]]",
    "rorps: 2d6 vs 5",
    "tmcrps: Jon rolls Raiper vs 1",
  ];
  const app = await play(note(...phrases.map((phrase) => `\`${phrase}\``)), {
    files: { ...biffoNote, "Tables.md": tables, "Jon.md": jon() },
  });
  await words(app.page.getByRole("alert")).toMatch(/2 dice[^]*Did you mean “Rapier”/);
  await app.click("Roll Buffness");
  await app.choose("bif");
  await app.lastLine().toMatch(/^\*\*Biffo\*\* rolls Buffness vs 7/);
  await app.loadDice([5]);
  await app.click("Roll Trouble");
  await app.lastLine().toMatch(/5 of 6 → \*\*Geese\*\*/);
  await app.click("Roll unlisted");
  await app.lastLine().toContain("Raiper (unlisted)");
  await labelOf(button(app.page, "Roll Rapier")).toBe("Roll Rapier, 83%");
});

test("a slip with no prefix gets the error of its character's game", async () => {
  const app = await play(note(), { files: biffoAndJon });
  await app.command("Open sidebar");
  await textbox(app.sidebar, "Phrase").fill("Jon rolls Raiper vs 2");
  await words(app.sidebar.getByRole("alert")).toContain("not on Jon's sheet");
  await textbox(app.sidebar, "Phrase").fill("Biffo rolls Braeth vs 2");
  await words(app.sidebar.getByRole("alert")).toContain("not a Trait");
  await app.command("Quick roll");
  await app.page.keyboard.type("Jon rolls Raiper vs 2");
  await words(app.page.locator(".suggestion-empty")).toContain("not on Jon's sheet");
});
