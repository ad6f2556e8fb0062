import { expect, test } from "vitest";
import { projectRoot, readVaultFolder } from "../../support/files.js";
import {
  biffo,
  button,
  countOf,
  enter,
  fence,
  group,
  jon,
  labelOf,
  note,
  number,
  play,
  select,
  textbox,
  valueOf,
  words,
} from "../fixtures.js";

const clickAll = async (app, ...names) => {
  for (const name of names) await app.click(name);
};
const footer = (app) => words(app.page.locator(".oc-footer"));
const disabled = (app, name) => expect.poll(() => button(app.page, name).isDisabled());

test("what is typed but not added is previewed, and survives a change of step and Save", async () => {
  const app = await play(note(jon()));
  await clickAll(app, "More", "Edit");
  await textbox(app.page, "New statistic").fill("Wits");
  await words(group(app.page, "Preview")).toContain("Wits");
  await app.click("2. Skills");
  await select(app.page, "Linked statistic").selectOption("Wits");
  await textbox(app.page, "New skill").fill("Rapier / Dexterity");
  await app.click("4. Gifts");
  await footer(app).toContain("“Rapier” is already on the sheet");
  await disabled(app, "Save").toBe(true);
  await app.click("2. Skills");
  await valueOf(textbox(app.page, "New skill")).toBe("Rapier / Dexterity");
  await textbox(app.page, "New skill").fill("Chess");
  await app.click("4. Gifts");
  await textbox(app.page, "New weapon").fill("Mop");
  await app.click("Save");
  await app.text().toMatch(/Wits: 0\n[^]*Rapier \/ Dexterity: \+3[^]*Chess \/ Wits: 0\n[^]*Mop: medium\n/);
});

test("unticking a Poopy Stuff that paid for something blocks Save until it is put back", async () => {
  const app = await play(note(biffo("Biffo", "yen: 700").replace("[Acne]", "{ Fear of Soup: 2 }")));
  await clickAll(app, "More", "Edit", "4. Poopy", "Fear of Soup:");
  await footer(app).toContain("2 Stuff Points over budget");
  await disabled(app, "Save").toBe(true);
  await app.click("Fear of Soup:");
  await disabled(app, "Save").toBe(false);
});

test("Edit shows a finished character's real rating, and keeps the feature", async () => {
  const sheet = biffo("Biffo", "stuff points: 0").replace("buffness: 3", "buffness: 4");
  const app = await play(note(sheet.replace("bowel control: Geezer", "buffness: Boxer")));
  await clickAll(app, "More", "Edit", "2. Traits");
  await words(app.page.locator(".oc-item b").first()).toBe("4");
  await clickAll(app, "Raise Buffness", "Save");
  await app.text().toMatch(/buffness: 5\n[^]*buffness: Boxer\n/);
});

test("Create keeps a race as it was typed, and refuses a name that the note has", async () => {
  const app = await play(note(biffo()));
  await app.command("Build a RORPS character");
  await textbox(app.page, "Name").fill("biffo");
  await footer(app).toContain("Note already has someone named biffo");
  await disabled(app, "Create").toBe(true);
  await textbox(app.page, "Name").fill("Perry");
  await textbox(app.page, "Race").pressSequentially("Duck-billed Platypus");
  await app.click("Create");
  await app.text().toContain("name: Perry\nrace: Duck-billed Platypus\n");
});

test("an open Edit follows its note, and asks about a value that changed in both", async () => {
  const text = note(jon());
  const app = await play(text);
  await clickAll(app, "More", "Edit", "Raise Meat");
  await app.write("Note.md", text.replace("Meat: +1", "Meat: 0").replace("Willpower: -2", "Willpower: -3"));
  await footer(app).toContain("“Meat” was changed to “0” in the note");
  await app.rename("Note.md", "Moved.md");
  await clickAll(app, "Keep my change", "Save");
  await app.text("Moved.md").toContain("Meat: +2\n  Willpower: -3");
});

test("Advance buys nothing else in place of a purchase that has become too dear", async () => {
  const app = await play(note(biffo("Biffo", "yen: 300\nstuff points: 3")));
  await clickAll(app, "More", "Advance");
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
  await clickAll(app, "More", "Advance");
  await select(app.page, "Spend Beans on").selectOption("A statistic level");
  await number(app.page, "Beans to spend").fill("");
  await app.click("Raise Meat");
  await app.page.getByText("Say how many Beans").first().waitFor();
  await app.text().toBe(note(jon()));
});

test("an unfinished compact sheet can be finished", async () => {
  const app = await play(note(biffo("Biffo", "view: compact")));
  await clickAll(app, "More", "Finish character", "Finish anyway", "Advance");
  await app.text().toContain("stuff points: 7");
});

test("wrapping up charges no loot to the budget, and bad roleplaying costs a point", async () => {
  const app = await play(note(biffo(), fence("rorps-party", "name: Crew\nmembers: Biffo")));
  await app.click("More");
  await enter(number(app.page, "Yen"), "500");
  await app.text().toContain("yen: 500");
  await app.click("Wrap up session");
  await select(app.page, "Roleplaying").selectOption("Bad");
  await app.page.getByLabel("Whiffle bat was found in play").check();
  await app.click(/^Wrap up$/);
  await app.text().toContain("yen: 500\nstuff points: 7\n");
  await app.lastLine().toMatch(/−1 Stuff Point$/);
});

test("an NPC's rerolls are only those that it has", async () => {
  const app = await play(note());
  await app.command("Generate TMCRPS characters");
  await select(app.page, "Strength").selectOption("Pushover");
  await countOf(button(app.page, /^Reroll (gifts|Nifties)/)).toBe(0);
  await button(app.page, "Reroll ratings").waitFor();
});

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

test("the tour's odds rise with the skill and sink with the flaw", async () => {
  const app = await play(String(readVaultFolder(`${projectRoot}/examples`)["Start here.md"]));
  const tansy = app.page.locator(".oc-char").first();
  await labelOf(button(tansy, "Roll Breath")).toMatch(/70%$/);
  await app.click("Talk a cloud", tansy);
  await labelOf(button(tansy, "Roll Breath")).toMatch(/96%$/);
  await app.click("Two Left Feet", tansy);
  await labelOf(button(tansy, "Roll Breath")).toMatch(/88%$/);
});
