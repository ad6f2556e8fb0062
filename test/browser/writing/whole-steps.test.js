import { expect, test } from "vitest";
import { FAIL } from "../consequences/cast.js";
import { biffo, button, countOf, enter, fence, jon, MODES, note, play, textbox, words } from "../fixtures.js";

const NAMES = ["Biffo", "Mabel", "Otto"];
const SHEETS = Object.fromEntries(NAMES.map((name) => [`${name}.md`, note(biffo(name, "stuff points: 0\nouch: 12"))]));
const PARTY = fence("rorps-party", `members: [${NAMES.join(", ")}]`);
const ROOF = fence("rorps-roll", "name: Roof\ntrait: buffness\ncheck: 5\nfailure: You `rorps: take 2`.");

const sheetsOf = (app) => Promise.all(Object.keys(SHEETS).map((path) => app.read(path)));
const each = (app, pattern) => expect.poll(async () => (await sheetsOf(app)).map((text) => pattern.exec(text)[1]));
const noticed = (app, text) => expect.poll(() => app.notices()).toContainEqual(expect.stringContaining(text));
const dialog = (app) => app.page.getByRole("dialog");

async function rollForAll(app) {
  await app.loadDice([...FAIL, ...FAIL, ...FAIL]);
  await app.click("Roll for all");
  await app.log().toHaveLength(3);
}

async function rename(app, from, to) {
  await app.command("Rename character");
  await app.choose(from);
  await enter(textbox(dialog(app), "New name"), to);
}

test.each(["Biffo.md", "Otto.md", "Note.md"])(
  "Apply to all wounds once, though %s could not be written",
  async (path) => {
    const app = await play(note(ROOF), { files: { ...SHEETS, "Party.md": PARTY } });
    await rollForAll(app);
    await app.failWrites(path);
    await app.click("Apply to all");
    await noticed(app, "Nothing was changed.");
    expect(await sheetsOf(app)).toEqual(Object.values(SHEETS));
    await app.failWrites(path, false);
    await app.click("Apply to all");
    await each(app, /ouch: (\d+)/).toEqual(["10", "10", "10"]);
    await app.log().toHaveLength(6);
    await countOf(button(app.page, "Apply")).toBe(0);
  },
);

test("Wrap up pays once after a failed write", async () => {
  const app = await play(note(PARTY), { files: SHEETS });
  await app.click("Wrap up session");
  await app.failWrites("Otto.md");
  await app.click("Wrap up", dialog(app));
  await words(dialog(app)).toContain("Nothing was changed.");
  expect(await sheetsOf(app)).toEqual(Object.values(SHEETS));
  await app.failWrites("Otto.md", false);
  await app.click("Wrap up", dialog(app));
  await app.log().toHaveLength(6);
  const logged = (await app.read("Note.md")).match(/(?<=Stuff Points 0 → )\d+/g);
  await each(app, /stuff points: (\d+)/).toEqual(logged);
});

test("a step that cannot be put back logs what stands, and is not offered again", async () => {
  const app = await play(note(ROOF), { files: { ...SHEETS, "Party.md": PARTY } });
  await rollForAll(app);
  await app.failWrites("Mabel.md");
  await app.page.evaluate(() => window.app.vault.on("modify", ({ path }) => window.host.failWrites(path)));
  await app.click("Apply to all");
  await noticed(app, "Only the change to Biffo was saved.");
  await each(app, /ouch: (\d+)/).toEqual(["10", "12", "12"]);
  await app.lastLine().toBe("Interrupted. Only the change to Biffo was saved.");
  expect((await app.read("Note.md")).match(/\w+\*\* Ouch Points/g)).toEqual(["Biffo** Ouch Points"]);
  await countOf(button(app.page, "Apply")).toBe(0);
});

test("an offer is not made again after the plugin is turned off and on in mid-write", async () => {
  const app = await play(note(ROOF), { files: { ...SHEETS, "Party.md": PARTY }, diskDelay: 60 });
  await rollForAll(app);
  await app.page.evaluate(() => {
    const listener = window.app.vault.on("modify", async () => {
      window.app.vault.offref(listener);
      await window.host.unload();
      await window.host.loadPlugin();
    });
  });
  await app.click("Apply to all");
  await each(app, /ouch: (\d+)/).toEqual(["10", "10", "10"]);
  await app.log().toHaveLength(6);
  await button(app.page, "Roll for all").first().waitFor();
  await app.settle();
  await countOf(button(app.page, "Apply")).toBe(0);
});

test("a Bean spend whose write failed is still on offer", async () => {
  const rules = fence("tmcrps-rules", "bean spends:\n  Refill: { cost: 1, effect: reroll }");
  const app = await play(note("`tmcrps: Jon rolls Meat vs 1`"), { files: { "Jon.md": jon(), "Rules.md": rules } });
  await app.click("Roll Jon");
  await app.failWrites("Jon.md");
  await app.click("Refill");
  await noticed(app, "Nothing was changed.");
  await app.failWrites("Jon.md", false);
  await app.click("Refill");
  await app.text("Jon.md").toContain("beans: 1");
});

test("Next session leaves no note behind if the last session cannot be ended", async () => {
  const app = await play(note(PARTY), { files: SHEETS });
  await app.command("Start session here");
  await app.log().toEqual(["Session started"]);
  await app.failWrites("Note.md");
  await app.command("Next session");
  await noticed(app, "Nothing was changed.");
  expect(await app.files()).not.toContain("Session 2.md");
  await app.failWrites("Note.md", false);
  await app.command("Next session");
  await app.log("Session 2.md").toEqual(["Session started"]);
});

test.each(["Note this", "Rename character"])("Enter in %s does not reach the note", async (command) => {
  const app = await play("Tonight\n", { files: SHEETS, mode: "live" });
  await app.command("Start session here");
  await app.log().toHaveLength(1);
  await app.setCursor(0, 0);
  if (command === "Note this") {
    await app.command(command);
    await enter(textbox(dialog(app), "Words"), "A goose");
  } else await rename(app, "Otto", "Bert");
  await app.log().toHaveLength(2);
  await app.text().toMatch(/^---\nodd-coffee-session/);
  await countOf(dialog(app)).toBe(0);
});

test("Enter in Note this, opened from the sidebar, does not open it again", async () => {
  const app = await play("Tonight\n");
  await app.command("Open sidebar");
  await app.click("Note this", app.sidebar);
  await enter(textbox(dialog(app), "Words"), "A goose");
  await app.log().toHaveLength(1);
  await app.settle();
  await countOf(dialog(app)).toBe(0);
});

test("Enter in a dialog that starts with a button presses nothing", async () => {
  const app = await play(note(jon(), fence("tmcrps-party", "members: Jon")));
  await app.click("Wrap up session");
  await dialog(app).waitFor();
  await app.page.keyboard.press("Enter");
  await app.click("Wrap up", dialog(app));
  await app.text().toContain("beans: 4");
});

test.each(["Bofo", "Mabel"])("a rename to %s that is undone leaves no trace in the next", async (undone) => {
  const app = await play(note("`rorps: Biffo takes 2`", "`rorps: Mabel takes 1`"), {
    files: {
      "A/Biffo.md": SHEETS["Biffo.md"],
      "Mabel.md": SHEETS["Mabel.md"],
      "Party.md": PARTY.replace(", Otto", ""),
    },
  });
  await rename(app, "Biffo", undone);
  await app.log().toHaveLength(1);
  await app.command("Undo last step");
  await app.log().toHaveLength(2);
  await rename(app, "Biffo", "Boffo");
  await app.log().toEqual([expect.anything(), expect.anything(), "**Biffo** is renamed **Boffo**"]);
  await app.click("Mabel takes 1");
  await app.text("Mabel.md").toContain("ouch: 11");
});

test("the sidebar's Undo takes back the steps in order, whichever views they came from", async () => {
  const app = await play("", { files: { ...SHEETS, "Party.md": PARTY, "Otto.md": note(biffo("Otto", "oddity: 5")) } });
  await app.command("Open sidebar");
  await enter(textbox(app.sidebar, "Phrase"), "Biffo takes 1");
  await app.click("Give 1 Oddity Point to Otto", app.sidebar);
  await enter(textbox(app.sidebar, "Phrase"), "Biffo takes 2");
  await app.log().toHaveLength(3);
  for (const undone of ["11 → 9", "5 → 6", "12 → 11"]) {
    await app.click("Undo", app.sidebar);
    await app.lastLine().toMatch(new RegExp(`^Undone: .*${undone}`));
  }
});

test("Give to… stays with its earlier result, and comes back with Undo", async () => {
  const app = await play("", { files: { ...SHEETS, "Party.md": PARTY, "Loot.md": "- Rope\n" } });
  await app.command("Open sidebar");
  await enter(textbox(app.sidebar, "Phrase"), "[[Loot]]");
  await button(app.sidebar, "Give to…").waitFor();
  await enter(textbox(app.sidebar, "Phrase"), "2d6");
  await countOf(button(app.sidebar, "Give to…")).toBe(0);
  await app.click("Undo", app.sidebar);
  await countOf(button(app.sidebar, "Give to…")).toBe(1);
  await app.click("Heal the party", app.sidebar);
  await enter(textbox(app.sidebar, "Phrase"), "2d6");
  await app.click("Earlier results");
  await app.click("Give to…", app.sidebar);
  await app.choose("Otto");
  await app.text("Otto.md").toContain("Rope");
  await countOf(button(app.sidebar, "Give to…")).toBe(0);
});

test.each(MODES)("the next session shows nothing of the last one's awards (%s)", async (mode) => {
  const app = await play("", { files: { ...SHEETS, "Party.md": note(PARTY) }, mode });
  await app.command("Start session here");
  await app.open("Party.md", mode);
  await app.click("Wrap up session");
  await app.click("Wrap up", dialog(app));
  await words(app.pane).toContain("Recap for");
  await app.command("Next session");
  await app.log("Session 2.md").toEqual(["Session started"]);
  await button(app.pane, "Wrap up session").waitFor();
  await words(app.pane).not.toContain("Recap for");
  await countOf(button(app.pane, "Undo")).toBe(0);
});

test("Ctrl+Z past a session's start says so", async () => {
  const app = await play("Tonight\n", { mode: "live" });
  await app.command("Start session here");
  await app.log().toHaveLength(1);
  await app.setCursor("end");
  await app.page.keyboard.press("Control+z");
  await noticed(app, "Undone: Session started");
  expect(await app.read("Note.md")).toBe("Tonight\n");
});

test.each([
  ["{{map}}", "would become a template"],
  ["__proto__", "would not read back"],
])("loot named %s is refused, and not logged", async (loot, reason) => {
  const text = note(`\`rorps: Biffo gets ${loot}\``);
  const app = await play(text, { files: SHEETS });
  await app.click("Biffo gets");
  await words(app.pane).toContain(reason);
  expect([await app.read("Note.md"), await app.read("Biffo.md")]).toEqual([text, SHEETS["Biffo.md"]]);
});

test("a name with a bar is refused while a roll in a table's cell would get it", async () => {
  const app = await play(note("| Trap |\n| - |\n| `rorps: Biffo takes 1` |"), { files: SHEETS });
  await rename(app, "Biffo", "A | B");
  await words(dialog(app)).toContain("a bar would split its cell");
  expect(await app.writes()).toEqual([]);
});
