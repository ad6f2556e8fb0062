import { test } from "vitest";
import {
  biffo,
  button,
  clickInOrder,
  countOf,
  disabled,
  enter,
  fence,
  jon,
  note,
  number,
  play,
  select,
  textbox,
  words,
} from "../fixtures.js";

test("Advance buys nothing else in place of a purchase that has become too dear", async () => {
  const app = await play(note(biffo("Biffo", "yen: 300\nstuff points: 3")));
  await clickInOrder(app, "More", "Advance");
  await select(app.page, "Something new").selectOption("New vehicle, 300 Yen");
  await enter(number(app.page, "Yen"), "0");
  await disabled(app, /^Buy$/).toBe(true);
  await enter(textbox(app.page, "Called"), "Crack a nee / charm");
  await select(app.page, "Something new").selectOption("New skill, 3 Stuff Points");
  await app.click(/^Buy$/);
  await app.page.getByText("a different skill?").first().waitFor();
  await app.log().toHaveLength(1);
  await app.click("It is different");
  await app.text().toMatch(/Crack a nee \/ charm: 1\n[^]*stuff points: 0/);
});

test("an empty price in Beans buys nothing", async () => {
  const app = await play(note(jon()));
  await clickInOrder(app, "More", "Advance");
  await select(app.page, "Spend Beans on").selectOption("A statistic level");
  await number(app.page, "Beans to spend").fill("");
  await app.click("Raise Meat");
  await app.page.getByText("Say how many Beans").first().waitFor();
  await app.text().toBe(note(jon()));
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
