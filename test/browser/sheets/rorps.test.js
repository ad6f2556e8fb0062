import { describe, expect, test } from "vitest";
import {
  biffo,
  button,
  countOf,
  enter,
  fence,
  jon,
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
    await words(status).toContain(
      "Biffo rolls Breath vs 8: dice 2, 1, 6 → 6 + 2 charm − 2 Acne = 6, failure Logged in Note",
    );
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
    await app.click("Get hurt");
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
  await app.click("Ranges");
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

describe.each(MODES)("a TMCRPS sheet in %s view", (mode) => {
  test("rolls a Nifty on the known-for skill", async () => {
    const app = await play(note(jon()), { mode });
    await number(app.page, "Difficulty").fill("2");
    await labelOf(button(app.page, "Roll Rapier")).toBe("Roll Rapier, Dexterity, cap +3, +3, 72%");
    await app.loadDice([5, 5]);
    await app.click("Roll Rapier");
    await app
      .log()
      .toEqual(["**Jon** rolls Rapier vs 2: dice +5, −5 → 0 + 3 = 3, **success** by 1. Nifty: A belt gives way"]);
  });

  test("damage bleeds over, lowers the rolled statistic, and ends in passing out", async () => {
    const app = await play(note(jon().replace("Meat: +1", "Meat: +2")), { mode });
    await number(app.page, "Damage").fill("4");
    await app.click("Take damage");
    await app.text().toContain("levels lost: 3\n");
    await words(button(app.page, "Roll Meat")).toContain("−1");
    await number(app.page, "Damage").fill("5");
    await app.click("Take damage");
    await app.page.getByText("Jon has passed out.").waitFor();
    await app.click("Heal 1 level");
    await app.lastLine().toBe("**Jon** heals 1 level: Meat −6 → −5, **comes round**");
  });
});

test("ratings of 0, +0 and below zero are shown and counted with their sign", async () => {
  const app = await play(note(fence("tmcrps-char", "name: Joe\nstats:\n  Luck: 0\n  Wits: +0\n  Will: −3")));
  await words(button(app.page, /^Roll (Luck|Wits|Will)/)).toMatch(/Luck\s*0 42%\nWits\s*0 42%\nWill\s*−3 8%/);
  await app.page.getByText("unlisted, 0").waitFor();
  await app.loadDice([6, 2]);
  await app.click("Roll Will");
  await app.lastLine().toBe("**Joe** rolls Will vs 1: dice +6, −2 → 4 − 3 = 1, **success** by 0");
});

test("an unlisted name rolls at 0 and says so, and a near miss is offered its name", async () => {
  const app = await play(note(jon()));
  await textbox(app.page, "Anything else").fill("Raiper");
  await button(app.page, "Did you mean Rapier?").waitFor();
  await app.loadDice([3, 1]);
  await enter(textbox(app.page, "Anything else"), "Agility");
  await app.lastLine().toBe("**Jon** rolls Agility (unlisted) vs 1: dice +3, −1 → 2 + 0 = 2, **success** by 1");
});

test("Beans are typed, and a house rule's reroll is offered on the result, once", async () => {
  const rules = fence("tmcrps-rules", "bean spends:\n  Second chance: { cost: 1, effect: reroll }");
  const app = await play(note(jon()), { files: { "Rules.md": rules } });
  await enter(number(app.page, "Coffee Beans"), "3");
  await app.loadDice([1, 6, 6, 1]);
  await app.click("Roll Rapier");
  await button(app.page, "Second chance").evaluate((offer) => [offer.click(), offer.click()]);
  await app.lastLine().toContain("dice +6, −1");
  await app.log().toHaveLength(4);
  await app.text().toContain("beans: 2\n");
});

test("a portrait comes from the vault, never from the web, and links in a sheet open", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const sheets = [
    biffo("Biffo", "image: ![[face.svg]]\nnotes: Owes **[[Mum]]** a call."),
    biffo("Zed", "image: http://127.0.0.1:9/zed.png"),
  ];
  const app = await play(note(...sheets), { files: { "face.svg": svg, "Mum.md": "Call me" }, mode: "live" });
  await app.page.getByRole("img", { name: "Portrait of Biffo" }).waitFor();
  await countOf(app.page.locator(".oc-root img")).toBe(1);
  await app.page.getByRole("link", { name: "Mum" }).hover();
  await words(app.page.locator(".hover-popover")).toContain("Call me");
  await app.page.getByRole("link", { name: "Mum" }).click();
  await words(app.pane).toContain("Call me");
});

test("notes that embed their own sheet do not loop", async () => {
  const app = await play(note(biffo("Biffo", "notes: See ![[Note]]")));
  await app.page.getByRole("link", { name: "Note" }).waitFor();
  await countOf(button(app.page, "Roll Breath")).toBe(1);
});

describe.each(MODES)("mistakes in %s view", (mode) => {
  test("are listed with their lines, and fixed with one click each", async () => {
    const app = await play(note(biffo("Biffo", "ouhc: 7").replace("Acne", "Acen")), { mode });
    await words(app.page.getByRole("alert")).toMatch(/Line 16: “ouhc”.*“ouch”/);
    await countOf(button(app.page, "Roll")).toBe(0);
    await app.click("Change to ouch");
    await app.click("Change to Acne");
    await button(app.page, "Roll Breath").waitFor();
    expect(await app.read("Note.md")).toBe(note(biffo("Biffo", "ouch: 7")));
  });

  test("twins roll but are not written to, until one is renamed", async () => {
    const app = await play(note(biffo(), biffo()), { mode });
    await button(app.page, "Roll Breath").first().click();
    await button(app.page, "Lose 1 Ouch").first().click();
    await words(app.page.getByRole("alert")).toContain("twice");
    await app.log().toHaveLength(1);
    await button(app.page, "Rename to Biffo 2").first().click();
    await app.text().toContain(note(biffo(), biffo("Biffo 2")));
  });
});

test("notices leave the sheet working, and an unknown key is kept", async () => {
  const app = await play(note(biffo("Biffo", "yen: 5000\nshoe size: 44")));
  await words(app.page.getByRole("listitem")).toMatch(/Over budget[^]*shoe size/);
  await countOf(app.page.getByRole("alert")).toBe(0);
  await app.click("Lose 1 Ouch");
  await app.text().toContain("shoe size: 44\nouch: 11\n");
});

test.each([
  ["100 KB", fence("rorps-char", `notes: ${"x".repeat(110_000)}`)],
  ["16 levels", fence("rorps-char", `name: ${"[".repeat(40)}`)],
  ["200 combatants", fence("rorps-encounter", "foes: Mime x201")],
  ["100 dice", "`rorps: 101d6`"],
])("the limit of %s is refused by name", async (limit, text) => {
  const app = await play(note(text));
  await words(app.page.getByRole("alert")).toContain(`limit of ${limit}`);
});
