import { expect, test } from "vitest";
import { button, countOf, fence, group, note, play, select, valueOf, words } from "../fixtures.js";
import { brawl, cast, tick } from "./fixtures.js";

const bonusIn = (app, name) => group(app.page, `Stat block of ${name}`).getByLabel("Bonus");

test("each stat block has its own toggles and bonus", async () => {
  const app = await play(note(brawl("[Mime, JoJo]")), { files: cast, height: 1200 });
  await app.click("Start fight");
  await app.click("Mime, stat block");
  await app.click("Spend Oddity", group(app.page, "Stat block of Mime"));
  await bonusIn(app, "Mime").fill("3");
  await app.click("JoJo, stat block");
  await app.loadDice([4]);
  await app.click("Roll Breath");
  await app.lastLine().toMatch(/^\*\*JoJo\*\* rolls Breath vs 5: dice 4\b[^+]*failure/);
  await app.click("Mime, stat block");
  await app.loadDice([4, 2]);
  await app.click("Roll Breath");
  await app.lastLine().toMatch(/^\*\*Mime\*\* rolls Breath vs 5: dice 4, 2 .*\+ 3 = 7/);
  await valueOf(bonusIn(app, "Mime")).toBe("");
});

test("a new fight starts from the forecast's weapon and range, and not from the last fight's", async () => {
  const duel = fence("tmcrps-encounter", "name: Duel\nparty: [Jon]\nfoes: [{ name: Thug }]");
  const app = await play(note(duel), { files: cast, height: 1400 });
  const start = async () => {
    await app.loadDice([6, 1, 1, 6]);
    await app.click("Start fight");
  };
  await start();
  await select(app.page, "Weapon").selectOption("Bare hands");
  await app.click("End fight");
  await app.click("Forecast");
  await select(app.page, "Weapon of Jon").selectOption("Pistol");
  await app.text().toContain("weapon: Pistol");
  await select(app.page, "Missile range").selectOption("3");
  await app.text().toContain("range:");
  await start();
  await valueOf(select(app.page.locator(".oc-turn"), "Weapon")).toBe("Pistol");
  await valueOf(select(app.page, "Range")).toBe("3");
});

test("someone who is removed is no longer ticked when they come back", async () => {
  const app = await play(note(brawl("[Mime x2]")), { files: cast });
  await app.click("Start fight");
  await tick(app, "Mime 2");
  await app.click("Remove from fight");
  await app.click("More");
  await app.click("Bring back Mime 2");
  await countOf(app.page.getByRole("checkbox")).toBe(3);
  await countOf(app.page.getByRole("checkbox", { checked: true })).toBe(0);
});

test("copies who are waiting have stat blocks, and can arrive together", async () => {
  const app = await play(note(brawl("[JoJo]", "\nwaiting: [Mime x3]")), { files: cast, height: 1200 });
  await app.click("Start fight");
  await app.click("Mime 2, stat block");
  await countOf(button(app.page, "Free attack")).toBe(0);
  await app.click("Roll Breath");
  await app.lastLine().toContain("**Mime 2** rolls Breath");
  await app.click("All 3 arrive together");
  await countOf(button(app.page, "Attack Mime")).toBe(3);
});

test("a count that is dice steps down only while it can still be somebody", async () => {
  const app = await play(note(brawl("[Mime x1d4-2]")), { files: cast, height: 1400 });
  await app.click("Forecast");
  await app.click("One fewer Mime");
  await words(app.page.locator(".oc-fight-bar")).toContain("0 to 1 foe");
  expect(await button(app.page, "One fewer Mime").isDisabled()).toBe(true);
});

test("the form keeps what each entry means, and has those who are waiting", async () => {
  const app = await play(note(brawl('[3 Mime, "[[JoJo]]"]', "\nwaiting: [Mime x2]")), { files: cast, height: 1400 });
  const form = app.page.getByRole("dialog");
  await app.click("More");
  await app.click("Edit");
  await app.click("Raise Mime", group(form, "Foes"));
  await app.click("Raise JoJo", form);
  await words(group(form, "Foes")).not.toContain("on its own sheet");
  await app.click("Lower JoJo", form);
  await words(group(form, "Foes")).toContain("on its own sheet");
  await app.click("Raise Mime", group(form, "Waiting"));
  await app.click("Save", form);
  await app.text().toContain('foes: [Mime x4, "[[JoJo]]"]\nwaiting: [Mime x3]');
});
