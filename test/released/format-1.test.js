// `format-1/` is a vault as commit 8422a54 left it in mid-evening. Never regenerate or tidy it.
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { button, countOf, entriesOf, play, textbox, words } from "../browser/fixtures.js";
import { readVaultFolder } from "../support/vault.js";

const stored = (name) => path.join(import.meta.dirname, "format-1", name);
const json = (name) => JSON.parse(readFileSync(stored(name), "utf8"));
const files = readVaultFolder(stored("vault"));
const settings = json("data.json");

async function reopen(note) {
  const app = await play("", { files, settings, open: note, height: 2400 });
  await button(app.pane, "Next turn").waitFor();
  await countOf(app.pane.locator(".oc-trouble, .oc-notices")).toBe(0);
  return app;
}

async function wrapUp(app, party) {
  await app.open(party);
  await app.click("Wrap up session", app.pane);
  await app.page.getByLabel("End the session").uncheck();
  await app.click("Wrap up", app.page.getByRole("dialog"));
}

test("opening the vault changes nothing, and keeps the settings and the pin", async () => {
  const app = await play("", { files, settings, layout: json("workspace.json"), open: undefined, height: 2400 });
  await words(app.sidebar).toContain("Repossession day");
  await textbox(app.pane, "Table dice").first().waitFor();
  await words(app.page.locator(".status-bar")).toContain("Session: Night");
  expect(await app.writes()).toEqual([]);
  expect(await app.settings()).toMatchObject(settings);
});

test("the RORPS fight goes on from an unrated hit and a stun that is due, and is recapped", async () => {
  const app = await reopen("Pond/Fight.md");
  await app.click("Damage rating 7,");
  await app
    .log("Night.md")
    .toContain("**[[Cast|Bailiff 1]]** Ouch Points 7 → 0 (The Pain, the Pain!, splat), **dead**");
  await app.loadDice([1, 1]);
  await app.click("Next turn");
  await app.log("Night.md").toContain("**Bailiff 2** is now knocked out");
  await words(app.pane.locator("[aria-current]")).toContain("Goose");

  await app.command("Open player view");
  await words(app.page.locator(".oc-players")).toContain("Bailiff 2");
  expect(await app.page.locator(".oc-players").textContent()).not.toContain("Goose");

  await wrapUp(app, "Pond/Party.md");
  await app.lastLine("Night.md").toMatch(/^Recap for .*Marge Gherkin.*: 4 rolls, 4 successes, 2 damage taken/);
  expect(await app.read("Night.md")).toContain(files["Night.md"]);
});

test("the TMCRPS fight keeps its order, wounds and dodges, and the session ends cleanly", async () => {
  const app = await reopen("Canal/Fight.md");
  await app.click("Next turn");
  await app.loadDice([2, 2, 2, 2]);
  await app.click("Attack Ines");
  await app
    .lastLine("Night.md")
    .toMatch(/Keeper 2.* attacks .*1 − 1 for dodging = 0 .*3 − 1 for dodging = 2, \*\*miss/);
  await app.click("Next turn");
  await words(app.pane.locator("[aria-current]")).toContain("Keeper 1");
  expect(await app.read("Canal/Fight.md")).toContain("Keeper 2: { levels lost: 4 }");

  await wrapUp(app, "Canal/Party.md");
  await app.lastLine("Night.md").toMatch(/^Recap for .*Ines Tarragon.*: \d rolls, \d successes, 3 damage taken/);
  await app.command("End session");
  await app.text("Night.md").toMatch(/^---\ntags: \[session\] # ours\n---\nTonight's notes.\n\n## Dice diary\n/);
  expect(entriesOf(await app.read("Night.md")).at(-1)).toBe("Session ended");
});
