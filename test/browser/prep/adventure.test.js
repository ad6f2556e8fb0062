import { expect, test } from "vitest";
import { biffo, button, countOf, fence, note, play, select, textbox } from "../fixtures.js";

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
  await app.page.getByText("Nothing to mend").waitFor();
  await countOf(app.pane.getByRole("heading", { name: "Making the setting" })).toBe(game === "rorps" ? 1 : 0);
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

test("a new adventure goes in the folder that is asked for, with a character for each player", async () => {
  const app = await play(note(), { files: { "Games/Soup/Old.md": "" } });
  await app.command("New adventure");
  await textbox(app.page, "Title").fill("Soup");
  await textbox(app.page, "Folder").fill("games");
  await app.page.getByText("The vault already has Games/Soup.").waitFor();
  await textbox(app.page, "Folder").fill("games/2027/");
  await textbox(app.page, "Players").fill("Ann as Biffo, Bo");
  await app.click("Create");
  await app.page.getByText("Nothing to mend").waitFor();
  expect(await app.read("Games/2027/Soup/Characters/Biffo.md")).toContain("player: Ann");
  await app.open("Games/2027/Soup/Fight.md");
  await countOf(app.page.locator(".oc-fighter.is-party")).toBe(2);
});

test("a new adventure takes an existing party", async () => {
  const files = { "Old/Party.md": note(fence("rorps-party", "name: Regulars\nmembers: [Biffo]"), biffo()) };
  const app = await play(note(), { files });
  await app.command("New adventure");
  await textbox(app.page, "Title").fill("Sequel");
  await select(app.page, "Party").selectOption({ label: "Regulars (Old/Party)" });
  await app.click("Create");
  await app.page.getByText("Nothing to mend").waitFor();
  await app.open("Sequel/Scenes.md");
  await button(app.page, "Roll for Biffo").waitFor();
});
