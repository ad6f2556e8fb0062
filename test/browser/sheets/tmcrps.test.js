import { describe, test } from "vitest";
import {
  button,
  clickInOrder,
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
  words,
} from "../fixtures.js";

test("an NPC's rerolls are only those that it has", async () => {
  const app = await play(note());
  await app.command("Generate TMCRPS characters");
  await select(app.page, "Strength").selectOption("Pushover");
  await countOf(button(app.page, /^Reroll (gifts|Nifties)/)).toBe(0);
  await button(app.page, "Reroll ratings").waitFor();
});

describe.each(MODES)("a TMCRPS sheet in %s view", (mode) => {
  test("rolls a Nifty on the known-for skill", async () => {
    const app = await play(note(jon()), { mode });
    await number(app.page, "Difficulty").fill("2");
    await labelOf(button(app.page, "Roll Rapier")).toBe("Roll Rapier, Dexterity, +3, 72%");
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

test("an opposed roll is made against a score or a sheet, with a Bonus and no leftover difficulty", async () => {
  const bob = fence("tmcrps-char", "name: Bob\nstats: { Dexterity: +1, Wits: -1 }");
  const app = await play(note(jon()), { files: { "Bob.md": bob } });
  await clickInOrder(app, "More", "Opposed roll");
  await valueOf(number(app.page, "Difficulty")).toBe("");
  await number(app.page, "Their score").fill("2");
  await labelOf(button(app.page, "Roll Dexterity")).toBe("Roll Dexterity, +2, 44%");
  await select(app.page, "Against").selectOption("Bob");
  await labelOf(button(app.page, "Roll Dexterity")).toBe("Roll Dexterity, +2, 56%");
  await select(app.page, "Their rating").selectOption("Wits");
  await number(app.page, "Bonus").fill("1");
  await app.loadDice([1, 4, 3, 2]);
  await app.click("Roll Rapier");
  await app
    .lastLine()
    .toBe(
      "**Jon** rolls Rapier vs **Bob**'s Wits: dice +1, −4 → −3 + 3 + 1 = 1 against dice +3, −2 → 1 − 1 = 0, **Jon wins** by 1",
    );
  await valueOf(number(app.page, "Bonus")).toBe("");
  await app.remove("Bob.md");
  await app.click("Roll Rapier");
  await words(app.page.getByRole("alert")).toContain("The opponent's sheet has gone.");
  await app.click("Stop opposing");
  await labelOf(button(app.page, "Roll Dexterity")).toBe("Roll Dexterity, +2, 72%");
});
