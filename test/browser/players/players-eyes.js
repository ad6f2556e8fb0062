// Ways to see what the players would.
import { expect } from "vitest";
import { scrollTo } from "../fixtures.js";

/** Keeps every state of the player view, however briefly it was drawn. Gives a function that tells them all. */
export async function watchPlayers(app) {
  await app.page.locator(".oc-players").evaluate(({ parentElement: pane }) => {
    window.seen = [pane.innerHTML];
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(() => window.seen.push(pane.innerHTML)).observe(pane, everything);
  });
  return () => app.page.evaluate(() => window.seen.join());
}

/** Al's sheet, copied as Markdown. */
export async function copied(app) {
  await app.page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  const sheet = await scrollTo(app, app.pane.getByRole("group", { name: /^Al\b/ }).and(app.page.locator(".oc-char")));
  await sheet.getByRole("button", { name: /^More/ }).press("Enter");
  await app.click("Copy as Markdown");
  return app.page.evaluate(() => window.copied);
}

/** The path of the note that a command makes. */
export async function madeBy(app, command) {
  const before = await app.files();
  await app.command(command);
  const made = async () => (await app.files()).find((path) => !before.includes(path));
  await expect.poll(made).toBeDefined();
  return made();
}
