// `format-2/` is a vault as commit b47706b left it in mid-evening, with its local storage. Never regenerate or tidy it.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { button, countOf, group, play, words } from "../browser/fixtures.js";
import { readVaultFolder } from "../support/vault.js";

const stored = (name) => path.join(import.meta.dirname, "format-2", name);
const json = (name) => JSON.parse(readFileSync(stored(name), "utf8"));
const files = readVaultFolder(stored("vault"));
const settings = json("data.json");
const layout = json("workspace.json");
const localStorage = Object.fromEntries(
  Object.entries(json("local-storage.json")).map(([key, value]) => [key, JSON.stringify(value)]),
);

const LOG = "Pond/Session 3.md";
/** Half an hour after the last line. What waits to be applied lapses after a day. */
const LATER_THAT_EVENING = Date.parse("2027-01-03T20:52Z");

function setClock(time) {
  const shift = time - Date.now();
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [new.target.now()]));
    }
    static now = () => super.now() + shift;
  };
}

/** On the device that played it, unless `changes` say otherwise. */
async function reopen(note, changes) {
  const app = await play("", { width: 1800, height: 2400 });
  const devTools = await app.page.context().newCDPSession(app.page);
  await devTools.send("Emulation.setTimezoneOverride", { timezoneId: "UTC" });
  await app.page.addInitScript(setClock, LATER_THAT_EVENING);
  await app.restart({ files, settings, layout, localStorage, ...changes });
  if (note) await app.open(note);
  return app;
}

const playerView = (app) => app.page.locator(".oc-players");

async function wrapUp(app, party) {
  await app.open(party);
  await app.click("Wrap up session", app.pane);
  await app.click("Wrap up", app.page.getByRole("dialog"));
}

test("opening the vault changes nothing, and keeps the settings, the session and the pins", async () => {
  const app = await reopen();
  await button(app.sidebar.locator(".oc-pin.is-open"), "Next turn").waitFor();
  await words(button(app.sidebar, "Pinned:")).toBe("Marge Gherkin\nRepossession day");
  await words(playerView(app)).toContain("Boffo");
  await words(app.page.locator(".status-bar")).toContain("Session: Session 3");
  await app.click("Pinned: Marge Gherkin");
  await button(app.sidebar.locator(".oc-pin.is-open"), "Roll Breath").waitFor();

  for (const note of Object.keys(files).filter((each) => each !== "Pond/Vestry.md")) {
    await app.open(note);
    await countOf(app.page.locator(".oc-trouble, .oc-notices")).toBe(0);
  }
  expect(await app.writes()).toEqual([]);
  expect(await app.settings()).toMatchObject(settings);
});

test("a roll block's Apply still waits for the one who has not had it, and applies once", async () => {
  const app = await reopen("Pond/Roof.md");
  await words(button(app.pane, "Apply")).toContain("Boffo");
  await countOf(button(app.pane, "Apply: Marge")).toBe(0);
  await app.click("Apply: Boffo takes 2", app.pane);
  await app.text("Pond/Boffo.md").toContain("ouch: 5");
  await app.restart();
  await button(app.page, "Roll for all").first().waitFor();
  await countOf(button(app.page, "Apply")).toBe(0);
  expect(await app.read("Pond/Marge.md")).toBe(files["Pond/Marge.md"]);
});

test("a table's Apply still waits, and applies once", async () => {
  const app = await reopen("Pond/Cellar.md");
  await app.click("Apply: Marge Gherkin takes 1", app.pane);
  await app.text("Pond/Marge.md").toContain("ouch: 9");
  await app.restart();
  await button(app.page, "Roll Traps").waitFor();
  await countOf(button(app.page, "Apply")).toBe(0);
});

test("a name that was typed over still stops what refers to it, until it is mended", async () => {
  const app = await reopen("Pond/Vestry.md");
  await words(app.pane).toMatch(/“Vicar” used to mean .*Bishop/);
  await app.click("Update the references", app.pane);
  await app.text("Pond/Vestry.md").toBe(files["Pond/Vestry.md"].replaceAll("Vicar", "Bishop"));
});

test("the RORPS fight goes on with its wounds, and its hidden foe stays hidden", async () => {
  const app = await reopen("Pond/Fight.md");
  await words(app.pane.locator("[aria-current]")).toContain("Goose");
  await app.click("Player view", app.pane);
  await app.open("Pond/Fight.md");
  await app.loadDice(Array(30).fill(6));
  for (const next of ["Bailiff 1", "Bailiff 2", "Boffo"]) {
    await app.click("Next turn", app.pane);
    await words(app.pane.locator("[aria-current]")).toContain(next);
  }
  await app.click("Attack Bailiff 1", app.pane);
  await app.click("Damage rating 1,", app.pane);
  await app.text(LOG).toContain("**Bailiff 1** Ouch Points 5 → 4");
  await words(playerView(app)).toContain("Bailiff 2");
  expect(await playerView(app).textContent()).not.toContain("Goose");
});

test("the TMCRPS fight keeps its order, wounds and dodges, and its hidden foe stays hidden", async () => {
  const app = await reopen("Canal/Fight.md");
  await app.click("Next turn", app.pane);
  await app.loadDice([2, 2, 2, 2]);
  await app.click("Attack Ines", app.pane);
  await app.lastLine(LOG).toMatch(/Keeper 2.* attacks .*1 − 1 for dodging = 0 .*3 − 1 for dodging = 2, \*\*miss/);
  await app.click("Next turn", app.pane);
  await words(app.pane.locator("[aria-current]")).toContain("Eel");
  expect(await app.read("Canal/Fight.md")).toMatch(/Keeper 2.*levels lost: 4/);

  await app.click("Player view", app.pane);
  await words(playerView(app)).toContain("Keeper 2");
  expect(await playerView(app).textContent()).not.toContain("Eel");
});

test.each([
  ["the same device", {}],
  ["another device", { localStorage: {} }],
])("on %s, both recaps count a hero's damage from before their rename, and nothing undone", async (_, device) => {
  const app = await reopen("Pond/Party.md", device);
  await group(app.pane, "Regulars").waitFor();
  await wrapUp(app, "Pond/Party.md");
  await app.text(LOG).toMatch(/Recap for \*\*Boffo\*\*: 3 rolls, 2 successes, 5 damage taken/);
  await app.text(LOG).toMatch(/Recap for \*\*Marge Gherkin\*\*: 3 rolls, 2 successes, 2 damage taken/);
  expect(await app.read(LOG)).toContain(files[LOG].slice(files[LOG].indexOf("Tonight's notes.")));

  await app.open(LOG);
  await app.command("Write recap for players");
  await app.text("Pond/Recap of session 3.md").toMatch(/Boffo.*\b5 damage/);
  expect(await app.read("Pond/Recap of session 3.md")).not.toMatch(/Biffo|Yen|Goose/);
});
