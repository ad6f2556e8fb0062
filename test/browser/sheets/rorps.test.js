import { describe, expect, test } from "vitest";
import {
  biffo,
  button,
  clickInOrder,
  countOf,
  enter,
  labelOf,
  MODES,
  note,
  number,
  play,
  select,
  textbox,
  valueOf,
  withoutLog,
  words,
} from "../fixtures.js";

describe.each(MODES)("a RORPS sheet in %s view", (mode) => {
  test("plays the book's example, and the dice, result and log agree", async () => {
    const app = await play(note(biffo()), { mode });
    await labelOf(button(app.page, "Roll Breath")).toBe("Roll Breath, 3, Refreshing, 70%");
    await number(app.page, "Check Number").fill("8");
    await app.click("Crack a knee");
    await labelOf(button(app.page, "Roll Breath")).toBe("Roll Breath, 3, Refreshing, 42%");
    await app.click("Acne");
    await labelOf(button(app.page, "Roll Breath")).toBe("Roll Breath, 3, Refreshing, 0%");
    await app.loadDice([2, 1, 6]);
    await app.click("Roll Breath");
    await app.log().toEqual(["**Biffo** rolls Breath vs 8: dice 2, 1, 6 → 6 + 2 charm − 2 Acne = 6, **failure**"]);
    const status = app.page.getByRole("status");
    await words(status).toContain("Biffo rolls Breath vs 8: dice 2, 1, 6 → 6 + 2 charm − 2 Acne = 6, failure");
    expect(await status.getByRole("img").evaluateAll((dice) => dice.map((die) => die.ariaLabel))).toEqual([
      "2",
      "1",
      "6, kept",
    ]);
    await countOf(app.page.getByRole("button", { pressed: true })).toBe(0);
    await valueOf(number(app.page, "Check Number")).toBe("8");
    expect(withoutLog(await app.read("Note.md"))).toBe(note(biffo()));
  });

  test("spending Oddity pays first and adds a die, and the special ability eases the check", async () => {
    const app = await play(note(biffo()), { mode });
    await app.click("Spend Oddity");
    await app.click("Special ability");
    await app.loadDice([1, 2, 3, 4]);
    await app.click("Roll Buffness");
    await app
      .log()
      .toEqual([
        "**Biffo** Oddity Points 10 → 9 (for an extra die)",
        "**Biffo** rolls Buffness vs 4: dice 1, 2, 3, 4 → 4, **success** (special ability)",
      ]);
    await valueOf(number(app.page, "Oddity Points")).toBe("9");
  });

  test("a character is hurt by rating, dies, and is clapped back", async () => {
    const app = await play(note(biffo("Biffo", "ouch: 5\noddity: 7")), { mode });
    await clickInOrder(app, "More", "Get hurt");
    await app.click("Damage rating 6,");
    await app.lastLine().toBe("**Biffo** Ouch Points 5 → 0 (Oh My God!), **dead**");
    await app.click("Clap");
    await app.text().toContain("ouch: 12\noddity: 7");
  });

  test("fields commit on Enter and on blur, and the click that blurs still lands", async () => {
    const app = await play(note(biffo()), { mode });
    await enter(number(app.page, "Ouch Points"), "7");
    await app.text().toContain("ouch: 7\n");
    await number(app.page, "Ouch Points").fill("4");
    await button(app.page, "Lose 1 Ouch Point").click({ delay: 150 });
    await app.log().toEqual(["12 → 7", "7 → 4", "4 → 3"].map((change) => `**Biffo** Ouch Points ${change}`));
  });
});

test("a field refuses what is out of range, and goes back", async () => {
  const app = await play(note(biffo()));
  await enter(number(app.page, "Ouch Points"), "40");
  await words(app.page.getByRole("alert")).toBe(
    "Ouch Points must be a whole number from 0 to 12, or a change such as +2 or -3.",
  );
  await valueOf(number(app.page, "Ouch Points")).toBe("12");
  expect(await app.writes()).toEqual([]);
});

test("Oddity caps the dice, a useless spend is not offered, and 0 is final", async () => {
  const app = await play(note(biffo("Biffo", "oddity: 1")));
  expect(await button(app.page, "Spend Oddity").isDisabled()).toBe(true);
  await app.loadDice([5]);
  await app.click("Roll Buffness");
  await app.lastLine().toBe("**Biffo** rolls Buffness vs 5: dice 5 → 5, **success**");
  await app.click("Lose 1 Oddity Point");
  await app.lastLine().toBe("**Biffo** Oddity Points 1 → 0, **explodes**");
  await expect.poll(() => button(app.page, "Roll Buffness").isDisabled()).toBe(true);
  await countOf(button(app.page, "Clap")).toBe(0);
  await app.click("Gain 1 Oddity Point");
  await words(app.page.getByRole("alert")).toContain("final");
});

test("an empty Check Number gives a total with no verdict", async () => {
  const app = await play(note(biffo()));
  await number(app.page, "Check Number").fill("");
  await app.loadDice([3, 4, 1]);
  await app.click("Roll Breath");
  await app.lastLine().toBe("**Biffo** rolls Breath: dice 3, 4, 1 → 4");
});

test("ranges are folded away, and movement stops at Ouch Points", async () => {
  const app = await play(note(biffo("Biffo", "ouch: 10")));
  await countOf(app.page.getByRole("table")).toBe(0);
  await clickInOrder(app, "More", "Ranges");
  await words(app.page.getByRole("row")).toMatch(/Sprint10\nRun10\nWalk9[^]*Huge1\.56\.5/);
});

test("finishing a character asks which Traits were bought, when the features cannot tell", async () => {
  const app = await play(note(biffo().replace("features:\n  bowel control: Geezer\n", "")));
  await app.page.getByText("7 of 12 Stuff Points left").waitFor();
  await app.click("Finish character");
  await select(app.page, "First Breath").selectOption("Average");
  await app.click("Finish anyway");
  await app.text().toContain("stuff points: 7\nfeatures:\n  breath: Average\n");
  await countOf(button(app.page, "Finish character")).toBe(0);
});

test("table dice are used once, marked, and refused when they do not fit", async () => {
  const app = await play(note(biffo()), { settings: { tableDice: true } });
  await textbox(app.page, "Table dice").fill("2 6");
  await app.click("Acne");
  await app.click("Roll Breath");
  await words(app.page.getByRole("alert")).toBe("This roll takes 3 dice, and Table dice has 2.");
  await textbox(app.page, "Table dice").fill("2 1 6");
  await app.click("Roll Breath");
  await app.log().toEqual(["**Biffo** rolls Breath vs 5: table dice 2, 1, 6 → 6 − 2 Acne = 4, **failure**"]);
  await valueOf(textbox(app.page, "Table dice")).toBe("");
});

test("an unfinished compact sheet can be finished", async () => {
  const app = await play(note(biffo("Biffo", "view: compact")));
  await clickInOrder(app, "Details", "Finish character", "Finish anyway");
  await app.text().toContain("stuff points: 7");
});

test("a Bonus changes the odds and counts for one roll, and one that is no whole number is refused", async () => {
  const app = await play(note(biffo()));
  await number(app.page, "Bonus").fill("1.5");
  await app.click("Roll Breath");
  await words(app.page.getByRole("alert")).toBe("Bonus must be a whole number from −99 to 99.");
  await number(app.page, "Bonus").fill("-1");
  await labelOf(button(app.page, "Roll Breath")).toBe("Roll Breath, 3, Refreshing, 42%");
  await app.loadDice([2, 1, 5]);
  await app.click("Roll Breath");
  await app.log().toEqual(["**Biffo** rolls Breath vs 5: dice 2, 1, 5 → 5 − 1 = 4, **failure**"]);
  await valueOf(number(app.page, "Bonus")).toBe("");
});

test("an NPC's Oddity is in the menu until some of it has gone", async () => {
  const app = await play(note(biffo("Biffo", "npc: true")));
  await app.page.getByRole("meter", { name: "Ouch" }).waitFor();
  await countOf(app.page.getByRole("meter", { name: "Oddity" })).toBe(0);
  await clickInOrder(app, "More", "Oddity Points", "Lose 1 Oddity Point");
  await app.text().toContain("oddity: 9");
  await app.restart();
  await valueOf(number(app.page, "Oddity Points")).toBe("9");
});
