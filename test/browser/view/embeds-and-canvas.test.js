import { describe, expect, test } from "vitest";
import {
  biffo,
  button,
  countOf,
  fence,
  group,
  jon,
  labelOf,
  MODES,
  note,
  number,
  play,
  quoted,
  valueOf,
  words,
} from "../fixtures.js";

const hero = { "People/Biffo.md": `# Sheet\n\n${biffo()}\n^sheet\n` };
const view = (who) => fence("rorps-char", `character: ${who}`);
const ouches = (app) =>
  expect.poll(() => number(app.page, "Ouch Points").evaluateAll((fields) => fields.map((field) => field.value)));

describe.each(MODES)("in %s view", (mode) => {
  test.each([view("Biffo"), view("[[Biffo]]"), "![[Biffo]]", "![[Biffo#Sheet]]", "![[Biffo#^sheet]]"])(
    "%j writes state at home and the log here",
    async (embed) => {
      const app = await play(note(embed), { mode, files: hero });
      await app.click("Lose 1 Ouch");
      await app.log().toEqual(["**Biffo** Ouch Points 12 → 11"]);
      expect(await app.read("People/Biffo.md")).toBe(hero["People/Biffo.md"].replace("ouch: 12", "ouch: 11"));
      await ouches(app).toEqual(["11"]);
    },
  );

  test("every view follows unsaved typing at once", async () => {
    const app = await play(note(view("Biffo"), "![[Biffo]]"), { mode, files: hero });
    await ouches(app).toEqual(["12", "12"]);
    await app.open("People/Biffo.md", "source", { split: true });
    await app.setCursor(hero["People/Biffo.md"].split("\n").indexOf("ouch: 12"), 8);
    await app.page.keyboard.press("Backspace");
    await ouches(app).toEqual(["1", "1"]);
    expect(await app.disk("People/Biffo.md")).toContain("ouch: 12");
  });

  test("an open, embedded note can be moved and renamed, and still be clicked", async () => {
    const app = await play(note("![[Biffo]]", view("Biffo")), { mode, files: hero });
    await button(app.page, "Lose 1 Ouch").first().click();
    await ouches(app).toEqual(["11", "11"]);
    await app.rename("People", "Heroes");
    await app.rename("Note.md", "Tonight.md");
    await button(app.page, "Lose 1 Ouch").first().click();
    await button(app.page, "Lose 1 Ouch").last().click();
    await app.text("Heroes/Biffo.md").toContain("ouch: 9");
    for (let i = 0; i < 3; i++) await button(app.page, "Undo").first().click();
    await app.text("Heroes/Biffo.md").toBe(hero["People/Biffo.md"]);
    await app.log("Tonight.md").toHaveLength(6);
  });

  test("inline rolls work in a paragraph, a table and a callout, and not in code", async () => {
    const table = "| Who | Roll |\n| - | - |\n| Jon | `coffee: Jon rolls Rapier vs Average` |";
    const text = note(
      "Go `rorps: Biffo rolls Breath + charm - Acne vs 8` now.",
      table,
      quoted("[!note]\n`rorps: 2d6+1`"),
      fence("text", "`rorps: 1d6`"),
      "End",
    );
    const app = await play(text, { mode, files: { ...hero, "Jon.md": jon() } });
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

test("a hover preview writes to its own note and logs in the one behind it", async () => {
  const app = await play(note("[[Biffo]]"), { files: hero });
  await app.page.getByRole("link", { name: "Biffo" }).hover();
  await app.click("Lose 1 Ouch", app.page.locator(".hover-popover"));
  await app.log().toHaveLength(1);
  await app.text("People/Biffo.md").toContain("ouch: 11");
});

test("on a canvas, a file card works, and a text card rolls and says why it cannot change", async () => {
  const nodes = [
    { type: "text", text: biffo("Card"), height: 900 },
    { type: "file", file: "People/Biffo.md", x: 620, height: 900 },
  ];
  const app = await play("", {
    files: { ...hero, "Map.canvas": JSON.stringify({ nodes }) },
    open: "Map.canvas",
    width: 1700,
  });
  await app.click("Lose 1 Ouch", group(app.page, "Biffo"));
  await app.log("People/Biffo.md").toHaveLength(1);
  const card = group(app.page, "Card");
  await words(card).toContain("canvas text card");
  await app.click("Roll Breath", card);
  await words(card.getByRole("status")).toMatch(/Card rolls Breath.*Not logged/);
  await app.click("Lose 1 Ouch", card);
  await words(card.getByRole("alert")).toContain("cannot be changed");
  expect(await app.writes()).toHaveLength(1);
});

test("each campaign gets its own Biffo, a tie offers both, and a broken one stops the view", async () => {
  const files = {
    "A/Biffo.md": biffo("Biffo", "ouch: 1"),
    "B/Biffo.md": biffo("Biffo", "ouch: 2"),
    "A/Night.md": view("Biffo"),
  };
  const app = await play(note(view("Biffo")), { files });
  await words(app.page.getByRole("alert")).toContain("could be");
  await app.click("Use Biffo in B/Biffo");
  await ouches(app).toEqual(["2"]);
  await app.open("A/Night.md");
  await ouches(app).toEqual(["1"]);
  await app.write("A/Biffo.md", biffo("Biffo", "ouhc: 1"));
  await words(app.page.getByRole("alert")).toContain("has a mistake");
  await app.remove("A/Biffo.md");
  await words(app.page.getByRole("alert")).toContain("used to mean Biffo in A/Biffo, which is gone");
  await app.click("Use Biffo in B/Biffo");
  await ouches(app).toEqual(["2"]);
});

test("after a rename, links in blocks and inline rolls are offered an update", async () => {
  const text = (name) => note(view(`[[${name}]]`), `\`rorps: [[${name}]] rolls Breath vs 5\``);
  const app = await play(text("Biffo"), { files: hero });
  await ouches(app).toEqual(["12"]);
  await app.rename("People/Biffo.md", "People/Sir Biffo.md");
  await button(app.pane, "Update the link").waitFor();
  await app.click("Update links");
  await app.text().toBe(text("Sir Biffo"));
  await ouches(app).toEqual(["12"]);
});

test("an heir is changed, and its parent is not", async () => {
  const app = await play(note(fence("rorps-char", "name: Junior\nbased on: Biffo")), { files: hero });
  await app.click("Lose 1 Ouch");
  await app.text().toContain("based on: Biffo\nouch: 11");
  expect(await app.read("People/Biffo.md")).toBe(hero["People/Biffo.md"]);
});

test("a change redraws only the blocks that depend on it", async () => {
  const app = await play(note(view("Biffo"), view("Zed")), { files: { ...hero, "Zed.md": biffo("Zed") } });
  await ouches(app).toEqual(["12", "12"]);
  await app.page.evaluate(() => {
    window.draws = [];
    for (const mount of window.host.plugin.built.mounts) {
      const draw = mount.draw.bind(mount);
      mount.draw = () => [draw(), window.draws.push(mount.element.querySelector(".oc-name").textContent)];
    }
  });
  await app.write("Zed.md", biffo("Zed", "ouch: 3"));
  await ouches(app).toEqual(["12", "3"]);
  expect(await app.page.evaluate(() => window.draws)).toEqual(["Zed"]);
});

test("names in Cyrillic, Japanese and either Unicode form resolve and print", async () => {
  const names = ["Биффо", "ビッフォ", "Zoë".normalize("NFD")];
  const app = await play(
    note(...names.map((name) => `\`rorps: ${name.normalize("NFC").toUpperCase()} rolls Breath vs 5\``)),
    { files: { "Cast.md": note(...names.map((name) => biffo(name))) } },
  );
  for (const name of names) await app.click(`Roll ${name}`);
  await app.log().toEqual(names.map((name) => expect.stringContaining(`**${name}** rolls`)));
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
    files: { ...hero, "Tables.md": tables, "Jon.md": jon() },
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

test("quick roll takes a few keys and shows odds, and the roll can be repeated", async () => {
  const app = await play(note(), { files: { ...hero, "Jon.md": jon() } });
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
  expect((await app.notices()).at(-1)).toContain("Logged in Note");
});

test("Find character opens the sheet's note", async () => {
  const app = await play(note(), { files: hero });
  await app.command("Find character");
  await app.choose("bf");
  await group(app.pane, "Biffo").waitFor();
});

test("a session takes every line, survives a restart, and leaves the properties as they were", async () => {
  const evening = "---\ntags: [game] # keep\n---\nTonight\n";
  const app = await play(evening, { files: hero });
  await app.command("Start session here");
  await app.text().toMatch(/^---\ntags: \[game\] # keep\nodd-coffee-session: .*\n---\n/);
  await app.open("People/Biffo.md");
  await app.restart();
  await app.page.getByText("Session: Note").waitFor();
  await app.click("Roll Breath");
  await words(app.page.getByRole("status")).toContain("Logged in Note");
  expect(await app.read("People/Biffo.md")).toBe(hero["People/Biffo.md"]);
  await app.command("End session");
  await app.log().toEqual(["Session started", expect.stringContaining("rolls Breath"), "Session ended"]);
  expect((await app.read("Note.md")).startsWith(evening)).toBe(true);
  await countOf(app.page.getByText("Session: Note")).toBe(0);
});

test("the Undo command goes back several steps, across notes, around a later edit", async () => {
  const app = await play(note(view("Biffo"), fence("tmcrps-char", "character: Jon")), {
    files: { ...hero, "Jon.md": jon("Jon", "beans: 2") },
  });
  for (const name of ["Lose 1 Ouch", "Take damage", "Lose 1 Oddity"]) await app.click(name);
  await app.log().toHaveLength(3);
  await app.write("Jon.md", (await app.read("Jon.md")).replace("beans: 2", "beans: 5"));
  for (let i = 0; i < 3; i++) await app.command("Undo last step");
  await app.lastLine().toBe("Undone: **Biffo** Ouch Points 12 → 11");
  expect([await app.read("People/Biffo.md"), await app.read("Jon.md")]).toEqual([
    hero["People/Biffo.md"],
    jon("Jon", "beans: 5"),
  ]);
});

test("the sidebar pins a sheet, rolls phrases, lists results, and comes back after a restart", async () => {
  const app = await play(note(view("Biffo")), { files: hero, mode: "live" });
  await app.click("More");
  await app.click("Pin");
  await app.click("Lose 1 Ouch", app.sidebar);
  await app.sidebar.getByRole("textbox", { name: "Phrase" }).fill("Biffo rolls Breath vs 5");
  await app.page.keyboard.press("Enter");
  await app.log().toHaveLength(2);
  await words(app.sidebar.locator(".oc-recent")).toMatch(/rolls Breath[^]*12 → 11/);
  await app.rename("People/Biffo.md", "Biffo the Bold.md");
  await app.restart();
  await app.command("Open sidebar");
  await valueOf(number(app.sidebar, "Ouch Points")).toBe("11");
});

test("the API lists characters, gives odds and rolls, and writes nothing", async () => {
  const app = await play(note(fence("rorps-char", "name: Junior\nbased on: Biffo")), { files: hero });
  expect(await app.api.characters()).toMatchObject([
    { system: "rorps", name: "Junior", path: "Note.md", sheet: { traits: { hairColor: 3 }, ouch: 12 } },
    { name: "Biffo", path: "People/Biffo.md" },
  ]);
  expect(await app.api.odds("rorps: Biffo rolls Breath + charm vs 8")).toBe(91 / 216);
  await app.loadDice([2, 1, 6, 3]);
  expect(await app.api.roll("rorps: Biffo rolls Breath + Oddity vs 6", "Note.md")).toEqual({
    dice: [2, 1, 6, 3],
    total: 6,
    success: true,
    text: "Biffo rolls Breath vs 6: dice 2, 1, 6, 3 → 6, success",
  });
  expect(await app.api.check("rorps-char", "name: X\nouhc: 3")).toMatchObject({
    problems: expect.arrayContaining([{ severity: "error", line: 2, message: expect.stringContaining("ouch") }]),
  });
  await expect(app.api.odds("rorps: Nobody rolls Breath vs 5")).rejects.toThrow("No RORPS character is named “Nobody”");
  expect(await app.writes()).toEqual([]);
});

test("Undo passes over a step whose sheet is gone", async () => {
  const app = await play(note(view("Biffo"), jon()), { files: hero });
  await app.click("Take damage");
  await app.click("Lose 1 Ouch");
  await app.log().toHaveLength(2);
  await app.remove("People/Biffo.md");
  await app.command("Undo last step");
  await app.command("Undo last step");
  await app.text().toContain("levels lost: 0");
});

test("table dice in Quick roll are for that roll alone", async () => {
  const app = await play(note(), { files: hero, settings: { tableDice: true } });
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

test("an editor that holds one section of a note is not taken for the whole of it", async () => {
  const app = await play(note(view("Biffo")), { files: hero });
  await ouches(app).toEqual(["12"]);
  await app.page.evaluate(() => {
    const { workspace, vault } = window.app;
    const value = { file: vault.getFileByPath("People/Biffo.md"), editor: { getValue: () => "# Sheet" } };
    Object.defineProperty(workspace, "activeEditor", { get: () => value, set() {} });
  });
  await app.click("Lose 1 Ouch");
  await expect.poll(() => app.disk("People/Biffo.md")).toContain("ouch: 11");
});

test("a note that is being typed in on a canvas is written through that editor", async () => {
  const nodes = [
    { type: "file", file: "People/Biffo.md", height: 900 },
    { type: "text", text: view("Biffo"), x: 620, height: 900 },
  ];
  const files = { "People/Biffo.md": `Top\n\nMiddle\n\n${biffo()}\n`, "Map.canvas": JSON.stringify({ nodes }) };
  const app = await play("", { files, open: "Map.canvas", width: 1700 });
  await app.page.getByText("Middle").dblclick();
  await app.setCursor(2, 6);
  await app.page.keyboard.type(" unsaved");
  await button(app.page, "Lose 1 Ouch")
    .last()
    .evaluate((lose) => lose.click());
  await app.text("People/Biffo.md").toMatch(/Middle unsaved[^]*ouch: 11/);
  expect(await app.conflicts()).toEqual([]);
});

test("the sidebar unpins, and ends the session", async () => {
  const app = await play(note(), { files: hero });
  await app.command("Open sidebar");
  await app.click("Pin a sheet");
  await app.choose("bif");
  await app.click("Unpin");
  await countOf(number(app.sidebar, "Ouch Points")).toBe(0);
  await app.command("Start session here");
  await app.page.locator(".notice").click();
  await app.click("End session");
  await app.log().toEqual(["Session started", "Session ended"]);
});

test("a repeated roll follows its character through a rename", async () => {
  const app = await play(note(view("Biffo")), { files: hero });
  await app.click("Roll Breath");
  await app.log().toHaveLength(1);
  await app.rename("People/Biffo.md", "Biffo.md");
  await app.write("Biffo.md", biffo("Biffo", "oddity: 1"));
  await app.command("Repeat last roll");
  await app.lastLine().toMatch(/: dice \d → /);
});

test("a renamed twin is not taken for its namesake once that one is deleted", async () => {
  const app = await play(note(biffo(), biffo()));
  await button(app.page, "Rename to Biffo 2").first().click();
  await group(app.page, "Biffo 2").waitFor();
  await app.click("Lose 1 Ouch", group(app.page, "Biffo"));
  await app.log().toHaveLength(1);
  const left = note(biffo("Biffo 2", "ouch: 11\noddity: 10"));
  await app.write("Note.md", left);
  await app.command("Undo last step");
  await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining("cannot be undone"));
  expect(await app.read("Note.md")).toBe(left);
});
