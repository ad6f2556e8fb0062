import { expect, test } from "vitest";
import {
  biffo,
  button,
  countOf,
  enter,
  fence,
  jon,
  labelOf,
  note,
  number,
  play,
  select,
  textbox,
  withoutLog,
  words,
} from "../fixtures.js";

const times = async (count, work) => {
  for (let i = 0; i < count; i++) await work();
};
const onlySheet = async (app) => {
  await expect.poll(() => app.api.characters()).toHaveLength(1);
  return (await app.api.characters())[0].sheet;
};

test("a newcomer builds a legal RORPS character on a phone, by the book's steps", async () => {
  const app = await play(note(), { width: 360, height: 740, mobile: true });
  await app.command("Build a RORPS character");
  const dialog = app.page.getByRole("dialog");
  expect(await button(dialog, "Create").isDisabled()).toBe(true);
  await textbox(dialog, "Name").fill("Zed: the #1 duck");
  await textbox(dialog, "Search races").fill("quack");
  await app.click("Duck");
  await app.click("Next");
  for (const trait of ["Buffness", "Breath"]) await times(3, () => app.click(`Raise ${trait}`));
  expect(await button(dialog, "Raise Hair Color").isDisabled()).toBe(true);
  await app.click("Next");
  await enter(textbox(dialog, "New skill"), "Waddle/stealth");
  await times(3, () => app.click("Raise Waddle"));
  await app.click("Next");
  await textbox(dialog, "Search Poopy Stuffs").fill("flea");
  await app.click("Fleas");
  await app.click("6. Stuff Points");
  await app.click("Raise Hair Color");
  await enter(textbox(dialog, "New Stuff"), "Ladle");
  await dialog.getByText("6 skill points, 8 of 13 Stuff Points left").first().waitFor({ state: "attached" });
  await app.click("Create");
  expect(await onlySheet(app)).toMatchObject({
    name: "Zed: the #1 duck",
    race: "Duck",
    traits: { buffness: 4, breath: 4, hairColor: 2, bowelControl: 1 },
    features: { hairColor: "Blonde" },
    skills: { "Waddle / stealth": 4 },
    poopyStuffs: { Fleas: 3 },
    stuff: { Ladle: "weapon" },
  });
  await app.click("Finish character");
  await words(app.page.getByRole("alert")).toBe("Finishing gives up 6 skill points, still unspent.");
  expect(await app.read("Note.md")).not.toContain("stuff points");
  await app.click("Finish anyway");
  await app.text().toContain("stuff points: 8");
});

test("the TMCRPS builder keeps to the budget, the trades and the caps", async () => {
  const app = await play(note(), {
    mode: "live",
    files: { "Rules.md": fence("tmcrps-rules", "budget: 9\nweapons:\n  Musket: { damage: 4, missile: true }") },
  });
  await app.setCursor("end");
  await app.command("Build a TMCRPS character");
  const dialog = app.page.getByRole("dialog");
  await textbox(dialog, "Name").fill("Pete");
  await times(2, () => app.click("Lower Meat"));
  await app.click("Raise Dexterity");
  await app.click("Next");
  await select(dialog, "Linked statistic").selectOption("Dexterity");
  await enter(textbox(dialog, "New skill"), "Musket");
  await times(2, () => app.click("Raise Musket"));
  expect(await button(dialog, "Raise Musket").isDisabled()).toBe(true);
  await app.click("Next");
  await select(dialog, "Known for").selectOption("Musket");
  await textbox(dialog, "Nifty on double 3").fill("A hat flies off");
  await app.click("Next");
  await enter(textbox(dialog, "New gift"), "Psionic");
  await app.click("Musket: damage 4");
  await select(dialog, "Size").selectOption("5 damage");
  await dialog.getByLabel("Missile", { exact: true }).check();
  await enter(textbox(dialog, "New weapon"), "Cannon");
  await words(dialog.locator(".oc-footer")).toContain("0 of 9 points left");
  await app.click("Create");
  expect(await onlySheet(app)).toMatchObject({
    stats: { Dexterity: 1, Meat: -2 },
    skills: { "Musket / Dexterity": 2 },
    knownFor: "Musket",
    nifties: { 3: "A hat flies off" },
    gifts: ["Psionic"],
    weapons: { Musket: { damage: 4 }, Cannon: { damage: 5, missile: true } },
  });
  await countOf(app.page.locator(".oc-notices")).toBe(0);
});

test("editing changes only what was edited, and keeps what happened meanwhile", async () => {
  const text = note(jon("Jon  # our hero", "beans: 2"));
  const app = await play(text);
  await app.click("More");
  await app.click("Edit");
  await app.click("Raise Meat");
  await app.write("Note.md", text.replace("beans: 2", "beans: 4"));
  await app.click("Save");
  await app.log().toEqual(["**Jon** is edited"]);
  expect(withoutLog(await app.read("Note.md"))).toBe(
    text.replace("beans: 2", "beans: 4").replace("Meat: +1", "Meat: +2"),
  );
});

test.each(["RORPS", "TMCRPS"])(
  "the %s generator rerolls one field, and inserts a batch above the log",
  async (game) => {
    const app = await play(note("## Roll log"), { height: 3000 });
    await app.command(`Generate ${game} characters`);
    const body = () => app.page.locator("fieldset > div").allTextContents();
    const [name, before] = [await app.page.locator("legend").textContent(), await body()];
    await app.click("Reroll name");
    await words(app.page.locator("legend")).not.toBe(name);
    expect(await body()).toEqual(before);
    await select(app.page, "Strength").selectOption("Tough");
    await select(app.page, "How many").selectOption("4");
    await app.click("Insert");
    await countOf(app.page.locator(".oc-char.is-compact")).toBe(4);
    await countOf(app.page.locator(".oc-notices")).toBe(0);
    await app.text().toMatch(/```\n\n## Roll log\n$/);
  },
);

test.each([
  ["rorps-char", "name: X\npoo", "name: X\npoopy stuffs: "],
  ["rorps-char", "race: stap", "race: Sentient Stapler"],
  ["rorps-char", "poopy stuffs: [Acne, pits", "poopy stuffs: [Acne, Pitstench"],
  ["rorps-roll", "check: really", "check: Really Hard"],
  ["rorps-roll", "character: bi", "character: Biffo"],
  ["rorps-roll", "character: Biffo\nskill: ch", "character: Biffo\nskill: charm"],
  ["tmcrps-roll", "character: Jon\nroll: sho", "character: Jon\nroll: Shooting"],
])("in %s, %j is completed", async (language, typed, completed) => {
  const files = { "Cast.md": note(biffo(), jon(), fence("rorps-rules", "races:\n  Sentient Stapler: Holds things.")) };
  const app = await play(note(fence(language, typed.slice(0, -1))), { mode: "live", files });
  await app.api.characters();
  const lines = typed.split("\n");
  await app.setCursor(2 + lines.length, lines.at(-1).length - 1);
  await app.page.keyboard.type(typed.at(-1));
  await app.page.locator(".suggestion-item").first().click();
  await app.text().toBe(note(fence(language, completed)));
});

test("an inline roll is completed, and ordinary typing is left alone", async () => {
  const app = await play("", { mode: "live", files: { "Cast.md": biffo() } });
  await app.api.characters();
  await app.setCursor("end");
  await app.page.keyboard.type("race: du");
  await countOf(app.page.locator(".suggestion-item")).toBe(0);
  for (const keys of [" `rorps: bif", " rolls bre", " - "]) {
    await app.page.keyboard.type(keys);
    await app.page.locator(".suggestion-item").first().waitFor();
    if (keys === " - ") await words(app.page.locator(".suggestion-item")).toBe("Acne 2 points");
    await app.page.keyboard.press("Enter");
  }
  await app.text().toBe("race: du `rorps: Biffo rolls Breath - Acne");
});

test("a party shows each member's odds, leaves out the absent, and takes new members", async () => {
  const files = { "Cast.md": note(biffo(), biffo("Zed", "oddity: 1"), biffo("Newt")) };
  const app = await play(note(fence("rorps-party", "name: Crew\nmembers: [Biffo, Zed]")), { files });
  await select(app.page, "Check").selectOption("Breath");
  await select(app.page, "Skill").selectOption("charm");
  await number(app.page, "Check Number").fill("8");
  await labelOf(button(app.page, "Roll for Biffo")).toBe("Roll for Biffo, 42%");
  await labelOf(button(app.page, "Roll for Zed")).toBe("Roll for Zed, 17%");
  await select(app.page, "Flaw").selectOption("Acne");
  await labelOf(button(app.page, "Roll for Zed")).toBe("Roll for Zed, 0%");
  await app.click("Absent: Zed");
  await app.click("Add member");
  await app.choose("newt");
  await app.text().toContain("members: [Biffo, Zed, Newt]\nabsent: [Zed]");
  await button(app.page, "Roll for Newt").waitFor();
  await app.click("Roll for all");
  await app
    .log()
    .toEqual(
      [/Zed\*\* is absent/, /Newt\*\* joins/, /Biffo\*\* rolls Breath vs 8/, /Newt\*\* rolls/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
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

test("RORPS advancement offers what is affordable, and keeps features", async () => {
  const app = await play(note(biffo("Biffo", "yen: 300\nstuff points: 13")));
  await app.click("More");
  await app.click("Advance");
  await app.click("Buy Breath 3 → 4, 12 Stuff Points");
  await app.text().toMatch(/breath: 4[^]*breath: Refreshing[^]*stuff points: 1\n/);
  await countOf(button(app.page, "Buy Buffness")).toBe(0);
  await words(select(app.page, "Something new")).not.toMatch(/New skill|New major/);
  await select(app.page, "Something new").selectOption("New vehicle, 300 Yen");
  await enter(textbox(app.page, "Called"), "Trolley");
  await app.text().toContain("Trolley: vehicle\nyen: 0");
});

test("TMCRPS advancement spends Beans and raises the budget with it", async () => {
  const app = await play(note(jon()), {
    files: { "Rules.md": fence("tmcrps-rules", "bean spends:\n  Training: { cost: 1, effect: stat }") },
  });
  await app.click("More");
  await app.click("Advance");
  await app.click("Raise Meat");
  await app.text().toMatch(/budget: 23[^]*Meat: \+2[^]*beans: 1/);
  await select(app.page, "Spend Beans on").selectOption("Something else");
  await textbox(app.page, "Reason").fill("a lucky rope");
  await app.click(/^Spend$/);
  await app.lastLine().toBe("**Jon** Coffee Beans 1 → 0 (a lucky rope)");
});

test("a rules block is the referee's screen, with house rules marked", async () => {
  const rules = fence("rorps-rules", "stun: true\npoopy stuffs:\n  Fear of Soup: 2");
  const app = await play(note(rules, "```tmcrps-rules\n```", biffo().replace("[Acne]", "[Fear of Soup]")), {
    height: 4000,
  });
  await words(app.page.locator(".oc-house")).toMatch(/^Stun.* house rule\nFear of Soup house rule$/);
  await words(app.page.getByRole("row", { name: /^3 dice/ })).toBe("3 dice96%96%88%70%42%0%0%0%0%");
  await app.page.getByRole("row", { name: "Kinda hard 2" }).waitFor();
  await button(app.page, "Fear of Soup, −2").waitFor();
  await app.click("Races");
  await countOf(app.page.getByRole("table", { name: "Races" }).getByRole("row")).toBe(25);
  await select(app.page, "Attack check").selectOption("By weapon size");
  await select(app.page, "Death").selectOption("At −10");
  await select(app.page, "Damage divisor").selectOption({ label: "2" });
  await app.text().toMatch(/attack check: weapon\n```\n\n```tmcrps-rules\ndeath: "-10"\ndamage divisor: 2\n```/);
  await countOf(app.page.getByRole("table", { name: "Races" })).toBe(1);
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

test("a sheet is copied as Markdown", async () => {
  const app = await play(note(jon()));
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.click("More");
  await app.click("Copy as Markdown");
  await expect
    .poll(() => app.page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^### Jon\n[^]*- \*\*Skills:\*\* Rapier \+3 \(Dexterity\)/);
});

test("the builder saves a name in the spelling that the block will read", async () => {
  const app = await play(note(jon()));
  for (const name of ["More", "Edit", "2. Skills"]) await app.click(name);
  for (const skill of ["AC/DC trivia", "Heave/Meat"]) await enter(textbox(app.page, "New skill"), skill);
  await app.click("Save");
  await app.text().toContain("  AC/DC trivia: 0\n  Heave / Meat: 0\n");
});
