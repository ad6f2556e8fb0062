import { test } from "vitest";
import { fence, jon, note, play, words } from "../fixtures.js";
import { brawl, cast, rename } from "./fixtures.js";

const RULES = fence("tmcrps-rules", "bean spends:\n  Refill: { cost: 1, effect: reroll }");
const duel = (party, foes) => fence("tmcrps-encounter", `name: Duel\nparty: ${party}\nfoes: ${foes}`);
const fencer = (...details) => jon(...details).replace(/ {2}Pistol.*\n/, "");
const duellists = {
  ...Object.fromEntries(["Ann", "Bo", "Thug", "Spy"].map((name) => [`${name}.md`, fencer(name)])),
  "Rules.md": RULES,
};

test("a Bean is spent by the one who was hit, though an ally has since taken their name", async () => {
  const app = await play(note(duel("[Ann, Bo]", "[Thug]")), { files: duellists });
  await app.loadDice([1, 5, 1, 6, 6, 1, 4, 3, 3, 4, 6, 1]);
  await app.click("Start fight");
  await app.click("Attack Ann");
  await app.text("Ann.md").toContain("levels lost: 4");
  await rename(app, "Ann", "Cy");
  await rename(app, "Bo", "Ann");
  await app.click("Refill");
  await app.text("Cy.md").toContain("levels lost: 0\nbeans: 1");
  await app.text("Ann.md").toBe(fencer("Ann", "levels lost: 0\nbeans: 2\nformerly: [Bo]"));
});

test("a Bean lands its blow on the target, though another foe has since taken their name", async () => {
  const app = await play(note(duel("[Ann]", "[Thug, Spy]")), {
    files: { ...duellists, "Spy.md": fencer("Spy", "gifts: [Sly]") },
  });
  await app.loadDice([6, 1, 1, 5, 1, 6, 3, 4, 4, 3, 6, 1]);
  await app.click("Start fight");
  await app.click("Attack Thug");
  await rename(app, "Thug", "Goon");
  await rename(app, "Spy", "Thug");
  await app.click("Refill");
  await app.text("Ann.md").toContain("beans: 1");
  await app.text().toMatch(/copies:\s+Goon: \{ levels lost: \d+ \}\s+(?!Thug)\S/);
});

test("a free attack waits through renames of its maker and of whoever is up", async () => {
  const app = await play(note(brawl("[Mime x2]")), { files: cast });
  const turn = app.page.locator(".oc-turn");
  await app.click("Start fight");
  await app.click("Mime 2, stat block");
  await app.click("Free attack by Mime 2");
  await rename(app, "Mime", "Clown");
  await words(turn).toContain("Clown 2 makes a free attack");
  await rename(app, "Biffo", "Boffo");
  await app.restart();
  await words(turn).toContain("Clown 2 makes a free attack");
  await app.loadDice([1, 1]);
  await app.click("Attack Boffo");
  await app.lastLine().toContain("**Clown 2** attacks **Boffo**");
  await words(turn).toContain("Boffo is up");
});
