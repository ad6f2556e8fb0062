import { expect, test } from "vitest";
import {
  biffo,
  button,
  countOf,
  fence,
  group,
  jon,
  note,
  playAtCursor,
  select,
  textbox,
  times,
  words,
} from "../fixtures.js";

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
  await words(group(form, "Odds").locator(".oc-odds")).toBe(" 70%\n 33%");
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
  await words(group(form, "Odds").locator(".oc-odds")).toBe(" 44%");
  await app.click("Insert", form);
  await button(app.page, "Roll, 44%").waitFor();
});

test("with the player's choice, each member picks a rating, and the skill counts", async () => {
  const { app, form } = await openForm("Insert RORPS roll");
  await select(form, "Trait").selectOption("The player's choice");
  await select(form, "Skill").selectOption("charm");
  await select(form, "Check Number").selectOption("Hard (7)");
  await button(group(form, "Odds"), "Roll Breath for Ann, 1 die + 2 charm, 33%").waitFor();
  await app.click("Insert", form);
  await countOf(form).toBe(0);
  await app.loadDice([5]);
  await app.click("Roll Breath for Ann");
  await app.lastLine().toBe("**Ann** rolls Breath vs 7: dice 5 → 5 + 2 charm = 7, **success**");
});

test("the form shows the notice that the block would", async () => {
  const files = { ...cast, "Poppy.md": biffo("Poppy").replace("knee / charm", "nut / cookery") };
  const { form } = await openForm("Insert RORPS roll", "‸", { files });
  await select(form, "Who rolls").selectOption("Ann");
  await select(form, "Skill").selectOption("charm");
  await select(form, "Who rolls").selectOption("Poppy");
  await words(group(form, "Odds")).toContain("“charm” is not a skill of Poppy");
});

test.each([
  [
    "rorps",
    "pool: 4\ncheck: 5",
    "Who rolls: Nobody, just dice; Dice: 4; Check Number: Moderate (5)",
    "Dice",
    "2",
    "pool: 2",
  ],
  [
    "tmcrps",
    "score: +2\nrange: long\ncover: half",
    "Who rolls: Nobody, just a score; Score: 2; Range: long (3); Movement: Not counted; Cover: half (2); Against: Nobody",
    "Movement",
    "running (2)",
    "movement: 2",
  ],
])("the fields of a %s roll with no character are true: %j", async (game, source, fields, label, option, saved) => {
  const { app, form } = await openForm("", `‸\n\n${fence(`${game}-roll`, source)}`);
  await app.click(/^Edit$/, app.pane);
  const chosen = (lists) => lists.map((list) => `${list.ariaLabel}: ${list.selectedOptions[0].text}`).join("; ");
  await expect.poll(() => form.getByRole("combobox").evaluateAll(chosen)).toBe(fields);
  await select(form, label).selectOption(option);
  await app.click("Save", form);
  await app.text().toContain(saved);
  await countOf(form).toBe(0);
  await app.click(/^Edit$/, app.pane);
  await select(form, "Who rolls").selectOption({ index: 1 });
  await app.click("Save", form);
  await app.text().not.toMatch(/pool|score/);
});

test.each([
  [
    "rorps",
    "character: Ann\ntrait: breath\nskill: [charm, melee]\ncheck: 7",
    "Who rolls: Nobody, just dice; Who rolls: Ann",
  ],
  [
    "tmcrps",
    "character: Jon\nroll: Rapier\nagainst: Thug\nagainst roll: Rapier\ndifficulty: 2",
    "Against: Nobody; Against: Thug; Range: long (3); Range: Not a missile",
  ],
])("a choice in a %s roll that is changed back loses no keys", async (game, source, steps) => {
  const roll = fence(`${game}-roll`, `name: Talk\n${source}`);
  const { app, form } = await openForm("", `‸\n\n${roll}`);
  await app.click(/^Edit$/, app.pane);
  for (const [label, option] of steps.split("; ").map((step) => step.split(": ")))
    await select(form, label).selectOption(option);
  await textbox(form, "Name").fill("Chat");
  await app.click("Save", form);
  await app.text().toContain(roll.replace("Talk", "Chat"));
});

test("a roll that is no longer a missile loses its cover", async () => {
  const { app, form } = await openForm("", `‸\n\n${fence("tmcrps-roll", "score: +2\nrange: long\ncover: half")}`);
  await app.click(/^Edit$/, app.pane);
  await select(form, "Range").selectOption("Not a missile");
  await select(form, "Difficulty").waitFor();
  await app.click("Save", form);
  await app.text().not.toMatch(/range|cover/);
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

test("Edit mends a roll whose character is gone, asks about a clash, keeps the rest and logs nothing", async () => {
  const roll = fence("rorps-roll", "name: Gate # creaks\ncharacter: Ghost\ntrait: buffness\nbonus: 1\ncheck: Hard");
  const { app, form } = await openForm("", `‸\n\n${roll}`);
  await app.click(/^Edit$/, app.pane);
  await select(form, "Who rolls").selectOption("Ann");
  await select(form, "Trait").selectOption("Breath");
  await textbox(form, "On a success").fill("`rorps: Nobodyy takes 1`");
  await words(form.locator(".oc-warning")).toContain("Nobodyy");
  await textbox(form, "On a success").fill("");
  await app.write("Note.md", (await app.read("Note.md")).replace("trait: buffness", "trait: hair color"));
  await app.click("Keep the note's", form);
  await app.click("Save", form);
  await app.text().toBe(note(`\n\n${roll.replace("Ghost", "Ann").replace("buffness", "hair color")}`));
});

test("Edit changes a fight's foes, and offers none of the party as one", async () => {
  const fight = fence("rorps-encounter", "name: Pond\nparty: [Crew]\nfoes: [Goose x2, Swan]\nhidden: [Swan]");
  const { app, form } = await openForm("", `‸\n\n${fight}`);
  await app.click("More", app.pane);
  await app.click("Edit");
  await app.click("Remove Swan", form);
  await app.click("Lower Goose", form);
  await words(select(form, "Add a foe").locator("option")).toBe("Add a foe…\nSwan");
  await app.click("Save", form);
  await app.text().toContain("name: Pond\nparty: [Crew]\nfoes: [Goose x1]\n```");
});

test("a hidden foe who is removed and added again stays hidden", async () => {
  const fight = fence("rorps-encounter", "name: Pond\nparty: [Crew]\nfoes: [Goose x2, Swan]\nhidden: [Swan]");
  const { app, form } = await openForm("", `‸\n\n${fight}`);
  await app.click("More", app.pane);
  await app.click("Edit");
  await app.click("Remove Swan", form);
  await select(form, "Add someone who waits").selectOption("Swan");
  await app.click("Save", form);
  await app.text().toMatch(/foes: \[Goose x2\]\nhidden: \[Swan\]\nwaiting:\W+Swan x1/);
});

test("a foe who is held back has no count, and can be held back again", async () => {
  const fight = fence("rorps-encounter", "name: Pond\nparty: [Crew]\nfoes: [Goose x2, Swan]\nwaiting: [Swan]");
  const { app, form } = await openForm("", `‸\n\n${fight}`);
  await app.click("More", app.pane);
  await app.click("Edit");
  const waiting = group(form, "Waiting");
  await words(waiting).toContain("held back");
  expect(await waiting.getByRole("button", { name: "Raise Swan" }).count()).toBe(0);
  await app.click("Remove Swan", waiting);
  await select(form, "Add someone who waits").selectOption({ label: "Hold back Swan" });
  await select(form, "Add someone who waits").selectOption({ label: "Another Goose" });
  await app.click("Save", form);
  await app.text().toContain("foes: [Goose x2, Swan]\nwaiting: [Swan, Goose x1]");
});

test("the forecast in a named fight's form is that of the draft", async () => {
  const fight = fence("rorps-encounter", "name: Pond\nparty: [Crew]\nfoes: [Goose x1]");
  const { app, form } = await openForm("", `‸\n\n${fight}`);
  await app.click("More", app.pane);
  await app.click("Edit");
  await words(group(form, "Odds")).toMatch(/9\d% to win/);
  await times(11, () => app.click("Raise Goose", form));
  await words(group(form, "Odds")).toContain("<1% to win");
});

test("Undo takes back a session's start, and then the step before it", async () => {
  const { app, form } = await openForm("Insert RORPS roll");
  await app.click("Insert", form);
  await app.text().toContain("rorps-roll");
  await app.command("Start session here");
  await app.command("Undo last step");
  await expect.poll(async () => String(await app.notices())).toContain("Undone: Session started");
  expect(await app.read("Note.md")).toContain("rorps-roll");
  await app.command("Undo last step");
  await app.text().not.toContain("rorps-roll");
});
