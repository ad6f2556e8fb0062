import { describe, test } from "vitest";
import { biffo, enter, jon, MODES, note, number, play, select, textbox, valueOf } from "../fixtures.js";

describe.each(MODES)("in %s view", (mode) => {
  test("a number typed after Enter replaces the last, and Escape cancels one", async () => {
    const app = await play(note(biffo()), { mode });
    const { keyboard } = app.page;
    await number(app.page, "Ouch Points").focus();
    for (const [typed, ouch] of [
      ["3", 3],
      ["9", 9],
      ["+2", 11],
      ["4", 4],
    ]) {
      await keyboard.type(typed);
      await keyboard.press("Enter");
      await app.text().toContain(`ouch: ${ouch}\n`);
      await app.settle();
    }
    await keyboard.type("7");
    await keyboard.press("Escape");
    await valueOf(number(app.page, "Ouch Points")).toBe("4");
    await keyboard.press("Tab");
    await app.settle();
    await app.log().toHaveLength(4);
  });
});

test("Enter takes the damage, and buys the gift", async () => {
  const app = await play(note(jon()));
  await enter(number(app.page, "Damage"), "2");
  await app.text().toContain("levels lost: 2");
  await app.click("More");
  await app.click("Advance");
  await select(app.page, "Spend Beans on").selectOption("A gift");
  await enter(textbox(app.page, "Which gift"), "Floats");
  await app.text().toMatch(/gifts:\W+Floats/);
});
