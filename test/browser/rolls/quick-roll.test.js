import { describe, expect, test } from "vitest";
import { biffo, button, countOf, fence, jon, labelOf, MODES, note, play, quoted, textbox, words } from "../fixtures.js";

const cast = { "Cast.md": note(biffo(), jon()) };
const MOOD = "## Mood\n\n| 2d6 | Mood |\n| - | - |\n| 2-6 | Glum |\n| 7-12 | Fond of [[Cast\\|the cast]] |\n";
const tables = { "Tables.md": `${MOOD}\n## Loot\n\n- Lint\n- Gold\n` };
const options = (app) => app.page.getByRole("listbox").getByRole("option");

async function typeInBlock(lines, keys, wrap = (text) => text) {
  const app = await play(note(wrap(fence("rorps-char", lines))), { mode: "live", files: cast });
  await app.api.characters();
  const written = wrap(lines).split("\n");
  await app.setCursor(2 + written.length, written.at(-1).length);
  await app.page.keyboard.type(keys);
  return app;
}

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
    const app = await play("`rorps: 3 lo`", { mode: "live", files: tables });
    await app.setCursor(0, 12);
    await app.page.keyboard.type("o");
    await words(options(app)).toBe("Loot d2 · Tables");
    await app.page.keyboard.press("Enter");
    await app.text().toBe("`rorps: 3 [[Tables#Loot]]`");
  });
});

test("a slip with no prefix gets the error of its character's game", async () => {
  const app = await play(note(), { files: cast });
  await app.command("Open sidebar");
  await textbox(app.sidebar, "Phrase").fill("Jon rolls Raiper vs 2");
  await words(app.sidebar.getByRole("alert")).toContain("not on Jon's sheet");
  await textbox(app.sidebar, "Phrase").fill("Biffo rolls Braeth vs 2");
  await words(app.sidebar.getByRole("alert")).toContain("not a Trait");
  await app.command("Quick roll");
  await app.page.keyboard.type("Jon rolls Raiper vs 2");
  await words(app.page.locator(".suggestion-empty")).toContain("not on Jon's sheet");
});

test("Quick roll shortens Oddity and the special ability", async () => {
  const app = await play(note(), { files: cast });
  await app.command("Quick roll");
  await app.choose("bif buf + odd + spe vs 6");
  await app.lastLine().toMatch(/Buffness vs 5: dice \d, \d, \d, \d .*special ability/);
  await app.text("Cast.md").toContain("oddity: 9");
});

test("Quick roll finds tables by heading, nearest first, and follows edits", async () => {
  const app = await play(note(), { files: { ...cast, ...tables, "Far/Away.md": "# Moon phases\n\n- Full\n- New\n" } });
  await app.command("Quick roll");
  await app.page.keyboard.type("moo");
  await words(options(app)).toMatch(/^Mood 2d6 · Tables\nMoon phases d2 · Away/);
  await app.loadDice([1, 2]);
  await app.page.keyboard.press("Enter");
  await app.lastLine().toContain("Glum");
  await app.write("Far/Away.md", "# Tides\n\n- High\n- Low\n");
  await app.command("Quick roll");
  await app.page.keyboard.type("2 tid");
  await words(options(app).first()).toContain("2 × Tides");
});

test("a wrong or missing argument gets a plain message, or the default", async () => {
  const app = await play(note(), { files: cast });
  expect(await app.api.odds("rorps: 1 die vs 4", null)).toBeCloseTo(0.5);
  await expect(app.api.roll()).rejects.toThrow("“phrase” must be text");
  await expect(app.api.odds("rorps: 1 die vs 4", 7)).rejects.toThrow("“fromPath” must be text");
  expect((await app.api.check(1, {})).problems).toMatchObject([{ message: expect.stringContaining("“language”") }]);
  expect((await app.api.check("rorps-char")).problems).toMatchObject([
    { message: expect.stringContaining("“source”") },
  ]);
  expect((await app.api.check("rorps-roll", "pool: 2", null)).value).toEqual({ pool: 2 });
});

describe.each(MODES)("a pick in %s view", (mode) => {
  test("shows its dice, and its table's mistakes before any click", async () => {
    const app = await play(note("`rorps: [[Tables#Mood]]`"), { mode, files: tables, diskDelay: 20 });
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
    const app = await play(stocked("`rorps: [[Tables#Mood]]`"), { mode, files: { ...cast, ...tables } });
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
  const app = await play(note(), { files: { ...tables, "Print.md": "`rorps: [[Tables#Mood]]`" }, diskDelay: 50 });
  expect(await (await app.exportPdf("Print.md")).locator(".oc-inline").textContent()).toBe("Mood 2d6");
});
