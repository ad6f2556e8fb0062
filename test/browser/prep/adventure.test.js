import { test } from "vitest";
import { button, countOf, note, play, select, textbox } from "../fixtures.js";

test("a new adventure named like one of its notes is finished by trying again after a failed write", async () => {
  const app = await play(note());
  await app.failWrites("Fight/Scenes.md");
  await app.command("New adventure");
  await textbox(app.page, "Title").fill("Fight");
  await app.click("Create");
  await app.page.locator(".oc-failure").waitFor();
  await app.failWrites("Fight/Scenes.md", false);
  await app.click("Create");
  await app.page.getByRole("paragraph").getByText("Write the premise here").waitFor();
  await app.open("Fight/Fight.md");
  await app.click("Start fight");
  await countOf(app.page.locator(".oc-fighter")).toBe(9);
});

test.each(["rorps", "tmcrps"])("a new %s adventure is ready to play", async (game) => {
  const app = await play(note(), { height: 3000 });
  await app.command("New adventure");
  await textbox(app.page, "Title").fill("Soup: the Reckoning?");
  await select(app.page, "Game").selectOption(game);
  await app.click("Create");
  await app.page.getByRole("paragraph").getByText("Write the premise here").waitFor();
  for (const [name, control] of [
    ["Session 1", "Wrap up session"],
    ["Scenes", "Roll for all"],
    ["Fight", "Start fight"],
  ]) {
    await app.open(`Soup the Reckoning/${name}.md`);
    await button(app.page, control).waitFor();
    await countOf(app.page.locator(".oc-trouble, .oc-notices, .oc-bad-phrase")).toBe(0);
  }
  await countOf(app.page.locator(".oc-fighter")).toBe(9);
});
