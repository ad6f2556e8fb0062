import { describe, expect, test } from "vitest";
import {
  biffo,
  biffoAndJon,
  countOf,
  fence,
  jon,
  moodAndLoot,
  note,
  play,
  quoted,
  suggestions,
  words,
} from "../fixtures.js";

async function typeInBlock(lines, keys, wrap = (text) => text) {
  const app = await play(note(wrap(fence("rorps-char", lines))), { mode: "live", files: biffoAndJon });
  await app.api.characters();
  const written = wrap(lines).split("\n");
  await app.setCursor(2 + written.length, written.at(-1).length);
  await app.page.keyboard.type(keys);
  return app;
}

test.each([
  ["rorps-char", "name: X\npoo", "name: X\npoopy stuffs: "],
  ["rorps-char", "race: stap", "race: Sentient Stapler"],
  ["rorps-char", "poopy stuffs: [Acne, pits", "poopy stuffs: [Acne, Pitstench"],
  ["rorps-roll", "check: really", "check: Really Hard"],
  ["rorps-roll", "character: bi", "character: Biffo"],
  ["rorps-roll", "character: Biffo\nskill: ch", "character: Biffo\nskill: charm"],
  ["tmcrps-roll", "character: Jon\nroll: sho", "character: Jon\nroll: Shooting"],
])("in %s, %j is completed", async (language, typed, completed) => {
  const files = { "Cast.md": note(biffo(), jon(), fence("rorps-rules", "races:\n  Sentient Stapler: Holds things.")) };
  const app = await play(note(fence(language, typed.slice(0, -1))), { mode: "live", files });
  await app.api.characters();
  const lines = typed.split("\n");
  await app.setCursor(2 + lines.length, lines.at(-1).length - 1);
  await app.page.keyboard.type(typed.at(-1));
  await app.page.locator(".suggestion-item").first().click();
  await app.text().toBe(note(fence(language, completed)));
});

test("an inline roll is completed, and ordinary typing is left alone", async () => {
  const app = await play("", { mode: "live", files: { "Cast.md": biffo() } });
  await app.api.characters();
  await app.setCursor("end");
  await app.page.keyboard.type("race: du");
  await countOf(app.page.locator(".suggestion-item")).toBe(0);
  for (const keys of [" `rorps: bif", " rolls bre", " - "]) {
    await app.page.keyboard.type(keys);
    await app.page.locator(".suggestion-item").first().waitFor();
    if (keys === " - ") await words(app.page.locator(".suggestion-item")).toBe("Acne 2 points");
    await app.page.keyboard.press("Enter");
  }
  await app.text().toBe("race: du `rorps: Biffo rolls Breath - Acne");
});

describe("editor suggestions", () => {
  test.each([
    ["poopy stuffs:", " "],
    ["race:", " Ant"],
    ["race:", " Bubble"],
    ["race:", " Head"],
    ["poopy stuffs:\n  -", " "],
    ["npc:", " "],
  ])("Enter after %j and %j only ends the line", async (lines, keys) => {
    const app = await typeInBlock(lines, keys);
    await app.page.keyboard.press("Enter");
    await app.page.keyboard.type("#");
    const [, body] = /```rorps-char\n([^]*)\n```/.exec(await app.read("Note.md"));
    expect(body.split("\n").map((line) => line.trim())).toEqual([
      ...(lines + keys).split("\n").map((line) => line.trim()),
      "#",
    ]);
  });

  test.each([
    [" Du", ["Tab"], "Duck"],
    [" Du", ["ArrowDown", "Tab"], "Duke of Hazzard"],
    [" Duc", ["ArrowDown", "Enter"], "Duck"],
  ])("after %j, %j chooses %s", async (keys, presses, race) => {
    const app = await typeInBlock("race:", keys, quoted);
    for (const key of presses) await app.page.keyboard.press(key);
    await app.text().toBe(note(quoted(fence("rorps-char", `race: ${race}`))));
  });

  test("a few letters in an inline roll offer a table, and write its link", async () => {
    const app = await play("`rorps: 3 lo`", { mode: "live", files: moodAndLoot });
    await app.setCursor(0, 12);
    await app.page.keyboard.type("o");
    await words(suggestions(app)).toBe("Loot d2 · Tables");
    await app.page.keyboard.press("Enter");
    await app.text().toBe("`rorps: 3 [[Tables#Loot]]`");
  });
});
