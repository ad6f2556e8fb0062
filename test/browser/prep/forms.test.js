import { expect, test } from "vitest";
import { biffo, button, countOf, fence, group, jon, note, playAtCursor, select, textbox, words } from "../fixtures.js";

const cast = {
  "Cast.md": note(
    biffo(),
    biffo("Ann", "ouch: 12").replace("breath: 3", "breath: 1"),
    biffo("Goose", "npc: true"),
    biffo("Swan", "npc: true"),
    fence("rorps-party", "name: Crew\nmembers: [Biffo, Ann]"),
    jon(),
    jon("Thug", "npc: true"),
  ),
};

async function openForm(command, text = "‸", options = {}) {
  const app = await playAtCursor(note(text), { files: cast, ...options });
  if (command) await app.command(command);
  return { app, form: app.page.locator(".modal") };
}

test("a RORPS roll is made from the party's own skills, with each member's odds", async () => {
  const { app, form } = await openForm("Insert RORPS roll");
  await textbox(form, "Name").fill("Charm: the cook");
  await select(form, "Trait").selectOption("Breath");
  await select(form, "Skill").selectOption("charm");
  await select(form, "Check Number").selectOption("Hard (7)");
  await textbox(form, "On a failure").fill("A ladle.\n`rorps: takes 1`");
  await words(group(form, "Odds").locator("b")).toBe("70%\n33%");
  await app.click("Insert", form);
  await app.text().toMatch(/name: "?Charm: the cook"?\n[^]*failure: \|-?\n {2}A ladle.\n {2}`rorps: takes 1`\n/);
  await button(app.page, "Roll for Ann, 33%").waitFor();
});

test("a TMCRPS roll can be opposed", async () => {
  const { app, form } = await openForm("Insert TMCRPS roll");
  await select(form, "Who rolls").selectOption("Jon");
  await select(form, "Rating").selectOption("Rapier");
  await select(form, "Difficulty").selectOption("None");
  await select(form, "Against").selectOption("Thug");
  await words(group(form, "Odds").locator("b")).toBe("44%");
  await app.click("Insert", form);
  await button(app.page, "Roll, 44%").waitFor();
});

test("a fight starts from the nearest party and NPC, and needs both sides", async () => {
  const { app, form } = await openForm("Insert RORPS encounter");
  await app.click("Remove Goose", form);
  await form.getByText("A fight needs someone on each side").waitFor();
  expect(await button(form, "Insert").isDisabled()).toBe(true);
  await select(form, "Add a foe").selectOption("Swan");
  await app.click("Raise Swan", form);
  await words(group(form, "Odds")).toMatch(/\d+%/);
  await app.click("Insert", form);
  await app.text().toMatch(/name: Fight\nparty:\W+Crew\W+foes:\W+Swan x2/);
  await app.command("Insert RORPS encounter");
  await app.click("Insert", form);
  await app.text().toContain("name: Fight 2");
  await countOf(button(app.page, "Start fight")).toBe(2);
});
