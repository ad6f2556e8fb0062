import { expect, test } from "vitest";
import { biffo, button, enter, fence, jon, note, number, play, select, times } from "../fixtures.js";

test("wrapping up charges no loot to the budget, and bad roleplaying costs a point", async () => {
  const app = await play(note(biffo(), fence("rorps-party", "name: Crew\nmembers: Biffo")));
  await app.click("More");
  await app.click("Yen");
  await enter(number(app.page, "Yen"), "500");
  await app.text().toContain("yen: 500");
  await app.click("Wrap up session");
  await select(app.page, "Roleplaying").selectOption("Bad");
  await app.page.getByLabel("Whiffle bat was found in play").check();
  await app.click(/^Wrap up$/);
  await app.text().toContain("yen: 500\nstuff points: 7\n");
  await app.lastLine().toMatch(/−1 Stuff Point$/);
});

test("wrapping up RORPS awards, heals and recaps in one step that can be undone", async () => {
  const sheet = biffo("Biffo", "ouch: 12\noddity: 8");
  const app = await play(
    note(fence("rorps-char", "character: Biffo"), fence("rorps-party", "name: Crew\nmembers: Biffo")),
    { files: { "Biffo.md": sheet } },
  );
  await app.loadDice([6, 1, 1, 1, 1, 1]);
  for (const name of ["Roll Breath", "Roll Breath", "Lose 1 Ouch", "Wrap up session", "More Oddity"])
    await app.click(name);
  await select(app.page, "Roleplaying").selectOption("Super");
  await select(app.page, "CM laughed").selectOption("A lot");
  await app.page.getByLabel("Not paying attention").check();
  await app.page.getByLabel("The adventure is over").check();
  await app.click(/^Wrap up$/);
  await app.lastLine().toBe("Recap for **Biffo**: 2 rolls, 1 success, 1 damage taken, +3 Stuff Points, +1 Oddity");
  expect(await app.read("Biffo.md")).toBe(biffo("Biffo", "ouch: 12\noddity: 9\nstuff points: 10"));
  await app.command("Undo last step");
  await app.text("Biffo.md").toBe(sheet.replace("ouch: 12", "ouch: 11"));
});

test("wrapping up TMCRPS gives 1 to 5 Beans", async () => {
  const app = await play(note(fence("tmcrps-party", "members: Jon")), { files: { "Jon.md": jon() } });
  await app.click("Wrap up session");
  await times(3, () => app.click("More Beans"));
  expect(await button(app.page, "More Beans").isDisabled()).toBe(true);
  await app.click(/^Wrap up$/);
  await app.text("Jon.md").toContain("beans: 7");
});
