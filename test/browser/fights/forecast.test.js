import { expect, test } from "vitest";
import { biffo, countOf, fence, group, note, play, select, valueOf, words } from "../fixtures.js";
import { brawl, cast, weakling } from "./fixtures.js";

test("the forecast opens into exact odds and estimates, follows the foes, and is tuned in its block", async () => {
  const app = await play(note(brawl("[Mime]")), { files: { ...cast, "Mime.md": weakling("Mime", "\nmax ouch: 30") } });
  const chance = async () => {
    await app.page.getByText("From 5,000 simulated fights").waitFor();
    return parseInt((await app.page.locator(".oc-big").textContent()).replace(/[<>]/, ""));
  };
  await words(app.page.locator(".oc-forecast")).toMatch(/^Forecast \S+% to win, about \d+ rounds$/);
  await app.click("Forecast");
  await words(app.page.getByRole("cell").last()).toBe("96% / 56%");
  const usual = await chance();
  // Biffo fights alone, so he needs a clap whenever he loses.
  await words(app.page.locator(".oc-forecast")).toContain(`no clapping. Chance that a clap is needed: ${100 - usual}%`);
  await app.write("Mime.md", weakling("Mime", "\nmax ouch: 45"));
  await expect.poll(chance).toBeLessThan(usual);
  expect(await app.writes()).toEqual([]);
  await select(app.page, "Typical damage").selectOption("10");
  await select(app.page, "Skill of Biffo").selectOption("none");
  await words(app.page.getByRole("cell").last()).toBe("70% / 56%");
  await app.click("One more Mime");
  await app.text().toMatch(/foes: \[Mime x2\][^]*damage: 10[^]*Biffo: \{ skill: none \}/);
  await app.click("One fewer Mime");
  await app.text().toContain("foes: [Mime]");
  await app.click("Start fight");
  await valueOf(select(app.page.locator(".oc-turn"), "Skill")).toBe("");
});

test("a TMCRPS forecast keeps its range and weapons, and has no claps", async () => {
  const fight = "party: [Jon]\nfoes: [{ name: Thug x2 }]\nforecast:\n  range: long";
  const app = await play(note(fence("tmcrps-encounter", fight)), { files: cast });
  await app.click("Forecast");
  await valueOf(select(app.page, "Missile range")).toBe("3");
  await select(app.page, "Weapon of Jon").selectOption("Rapier");
  await app.click("One more Thug");
  await app.text().toMatch(/name: Thug x3[^]*range: long[^]*Jon: \{ weapon: Rapier \}/);
  await countOf(app.page.getByText("clap")).toBe(0);
});

test("the forecast says what it takes dice to be, and makes none for a fallen party", async () => {
  const app = await play(note(brawl("[Mime x1d4]")), { files: cast });
  await app.click("Forecast");
  await words(group(app.page, "Brawl")).toMatch(/1 against 1 to 4 foes.*Mime × 1d4 is taken to be 3/);
  await app.click("One more Mime");
  await app.text().toContain("Mime x1d4+1");
  await app.write("Biffo.md", biffo("Biffo", "ouch: 0"));
  await words(app.page.locator(".oc-forecast")).toBe("There is no forecast, since nobody in the party is standing.");
});
