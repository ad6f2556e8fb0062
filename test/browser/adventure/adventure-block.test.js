import { expect, test } from "vitest";
import { biffo, countOf, fence, jon, MODES, note, play, words } from "../fixtures.js";

const FRONT = "Pond/Overview.md";
const FIGHT = fence("rorps-encounter", "name: Honk\nparty: [Biffo]\nfoes: [Goose]");
const pond = (more, options) =>
  play("[[Not in the folder]]", {
    open: FRONT,
    ...options,
    files: {
      [FRONT]: note(fence("rorps-adventure", "")),
      "Pond/Party.md": note(fence("rorps-party", "members: [Biffo]"), biffo()),
      "Pond/Cast.md": note(biffo("Goose", "npc: true")),
      "Pond/Scenes/Bank.md": note("`rorps: Breath vs 5`", FIGHT),
      ...more,
    },
  });
const problems = (app) => words(app.page.locator(".oc-mend-list li, .oc-all-clear"));
const link = (app, name) => app.page.locator(".oc-adventure").getByRole("link", { name });

test.each(MODES)("an empty block shows its folder in %s view, with the fight's own forecast", async (mode) => {
  const app = await pond({}, { mode });
  await problems(app).toBe("Nothing to mend");
  await words(app.page.locator(".oc-beat")).toMatch(
    /^Breath vs 5 +best: Biffo 70%\nHonk Goose about \d rounds, party wins \d+%$/,
  );
  await words(app.page.locator(".oc-people li")).toMatch(/^Goose \nBiffo Skills: charm Flaws: Acne$/);
  const forecast = await app.page.locator(".oc-beat.is-fight b").textContent();
  await link(app, "Honk").click();
  await words(app.page.locator(".oc-forecast")).toContain(`${forecast} to win`);
});

test("a TMCRPS adventure lists a check that nobody can pass", async () => {
  const party = fence("tmcrps-party", "members: [Jon]");
  const app = await play(note(fence("tmcrps-adventure", "name: Keelhauled"), party, jon(), "`tmcrps: Willpower vs 4`"));
  await problems(app).toMatch(/^Nobody in the party can pass “Willpower vs 4”. Note, line \d+$/);
  await words(app.page.locator(".oc-adventure .oc-title")).toBe("Keelhauled");
});

test("a problem opens its note at its line", async () => {
  const app = await pond({ "Pond/Lake.md": note("Text", "[[Gone]]") });
  await app.page.evaluate(() => {
    const leaves = Object.getPrototypeOf(window.app.workspace.getLeaf());
    const { openFile } = leaves;
    leaves.openFile = function (file, state) {
      window.opened = [file.path, state.eState.line];
      return openFile.call(this, file, state);
    };
  });
  await link(app, /Gone/).click();
  await app.pane.getByText("Text").waitFor();
  expect(await app.page.evaluate(() => window.opened)).toEqual(["Pond/Lake.md", 4]);
});

test("it follows edits, new notes, renames and deletions, and writes nothing", async () => {
  const app = await pond();
  await problems(app).toBe("Nothing to mend");
  await app.write("Pond/Lake.md", "[[Boat#Oars]]");
  await problems(app).toMatch(/“Boat”, which is not in the vault. Lake, line 1$/);
  await app.write("Boat.md", "# Sails");
  await problems(app).toMatch(/“Oars” in Boat/);
  await app.rename("Pond/Lake.md", "Pond/Mere.md");
  await problems(app).toMatch(/Mere, line 1$/);
  await app.write("Boat.md", "# Oars");
  await problems(app).toBe("Nothing to mend");
  await app.remove("Pond/Cast.md");
  await problems(app).toMatch(/“Goose”.* Bank, line 8$/);
  await app.rename(FRONT, "Elsewhere/Overview.md");
  await problems(app).toBe("Nothing to mend");
  expect(await app.writes()).toEqual([]);
});

test("it is inserted by a command, and follows typing that is not saved yet", async () => {
  const app = await play(note(), { mode: "live" });
  await app.setCursor("end");
  await app.command("Insert RORPS adventure");
  await problems(app).toBe("Nothing to mend");
  await app.setCursor(0, 0);
  await app.page.keyboard.insertText("`rorps: 2 dice vs 9` ");
  await problems(app).toMatch(/^Nobody can pass/);
});

test("a long adventure is listed whole", async () => {
  const scenes = Array.from({ length: 130 }, (_, i) => [`Pond/Room ${i}.md`, "`rorps: Breath vs 4`"]);
  const app = await pond(Object.fromEntries(scenes));
  await countOf(app.page.locator(".oc-scene-name")).toBe(131);
});

test("it reads nothing while its tab is in the background, and catches up afterwards", async () => {
  const app = await pond();
  await problems(app).toBe("Nothing to mend");
  await app.open("Note.md", "reading", { tab: true });
  await app.write("Pond/Lake.md", "[[Gone]]");
  await app.page.waitForTimeout(500);
  await problems(app).not.toContain("Gone");
  await app.closePane();
  await problems(app).toContain("Gone");
});

test("a PDF export waits for the scenes and their forecasts", async () => {
  const app = await pond({}, { open: "Note.md" });
  const printed = await app.exportPdf(FRONT);
  expect(await printed.textContent()).toMatch(/Breath vs 5.*party wins \d+%/);
});
