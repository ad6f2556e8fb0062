import { describe, expect, test } from "vitest";
import { biffo, button, countOf, enter, fence, jon, note, play, select, textbox, words } from "../fixtures.js";

const players = (app) => app.page.locator(".oc-players");
const party = (game, members) => note(fence(`${game}-party`, `members: [${members}]`));

const campaign = (folder, hero) => ({
  [`${folder}/${hero}.md`]: note(biffo(hero)),
  [`${folder}/Party.md`]: party("rorps", hero),
  [`${folder}/Goose.md`]: biffo("Goose", "npc: true"),
  [`${folder}/Fight.md`]: note(fence("rorps-encounter", `name: ${folder} brawl\nparty: [${hero}]\nfoes: [Goose]`)),
  [`${folder}/Scene.md`]: note("`rorps: party takes 1`"),
  [`${folder}/Night.md`]: "",
});
const TWO_CAMPAIGNS = { ...campaign("Moon", "Pia"), ...campaign("Pond", "Biffo") };

async function startIn(app, path) {
  await app.open(path);
  await app.command("Start session here");
  await app.log(path).toContain("Session started");
}

describe("with another campaign's fight left running", () => {
  async function tonight() {
    const app = await play("", { files: TWO_CAMPAIGNS, open: "Moon/Fight.md", width: 1800 });
    await app.click("Start fight");
    await app.click("Player view", app.page.locator(".oc-encounter"));
    await words(players(app)).toContain("Round 1");
    await startIn(app, "Pond/Night.md");
    await app.command("Open sidebar");
    return app;
  }

  test("the player view, the sidebar and commands are with tonight's party, whatever note is open", async () => {
    const app = await tonight();
    await app.open("Moon/Scene.md");
    for (const pane of [players(app), app.sidebar]) {
      await words(pane).toContain("Biffo");
      await words(pane).not.toMatch(/Pia|Round/);
    }
    await app.command("Next turn");
    await expect.poll(() => app.notices()).toContain("No fight is running.");
    await app.write("Moon/Fight.md", (await app.read("Moon/Fight.md")).replace("[Goose]", "[Goose x2]"));
    await textbox(app.sidebar, "Phrase").fill("Goose 2 takes 1");
    await words(app.sidebar.getByRole("alert")).toContain("nor is anyone in a running fight");
    await enter(textbox(app.sidebar, "Phrase"), "party takes 2");
    await app.text("Pond/Biffo.md").toContain("ouch: 10");
    await app.command("Quick roll");
    await app.choose("party takes 1");
    await app.text("Pond/Biffo.md").toContain("ouch: 9");
    await app.command("Note this");
    await words(select(app.page, "Said by").locator("option")).toBe("The referee\nBiffo");
  });

  test("its own notes go on meaning its own party, and a note of neither means tonight's", async () => {
    const app = await tonight();
    await app.open("Moon/Scene.md");
    await app.click("party takes 1");
    await app.text("Moon/Pia.md").toContain("ouch: 11");
    await app.write("Modules/Trap.md", note("`rorps: party takes 3`"));
    await app.open("Modules/Trap.md");
    await app.click("party takes 3");
    await app.text("Pond/Biffo.md").toContain("ouch: 9");
  });
});

test("party never means the other game's while ours has a member missing", async () => {
  const files = { ...TWO_CAMPAIGNS, "Moon/Party.md": party("tmcrps", "Jon") };
  const app = await play("", { files, open: "Moon/Night.md" });
  await app.command("Open sidebar");
  await enter(textbox(app.sidebar, "Phrase"), "party takes 2");
  await words(app.sidebar.locator(".oc-roller")).toContain("has a mistake to fix first");
  expect(await app.writes()).toEqual([]);
});

test("a session in a folder of its own is with the party that it embeds", async () => {
  const files = { ...TWO_CAMPAIGNS, "Moon/Biffo.md": biffo(), "Sessions/One.md": note("![[Pond/Party]]") };
  const app = await play("", { files });
  await startIn(app, "Sessions/One.md");
  await app.command("Open sidebar");
  await app.open("Moon/Scene.md");
  await enter(textbox(app.sidebar, "Phrase"), "Biffo takes 2");
  await app.text("Pond/Biffo.md").toContain("ouch: 10");
});

test("Wrap up waits for another party's session to end, and says who is left out", async () => {
  const app = await play("", { files: { ...TWO_CAMPAIGNS, "Moon/Party.md": party("rorps", "Pia, Zed") } });
  await startIn(app, "Pond/Night.md");
  await app.open("Moon/Party.md");
  await app.click("Wrap up session");
  const dialog = app.page.getByRole("dialog");
  await words(dialog).toMatch(/Zed is left out.*Another party's session is running in Night/);
  expect(await button(dialog, "Wrap up").isDisabled()).toBe(true);
});

describe("a sequel's house rules", () => {
  const rules = `damage divisor: 4
budget: 3
weapons:
  Harpoon gun: { damage: 5, skill: Shooting }
bean spends:
  Refill: { cost: 1, effect: reroll }`;
  const sheet = jon().replace("budget: 20\n", "").replace("weapons:", "weapons:\n  Harpoon gun:");
  const files = {
    "Saga/Party/Jon.md": note(sheet),
    "Saga/Party/Party.md": party("tmcrps", "Jon"),
    "Saga/Two/Rules.md": fence("tmcrps-rules", rules),
    "Saga/Two/Scene.md": note("`tmcrps: party takes 4`", "`tmcrps: Jon rolls Meat vs 1`"),
    "Saga/Two/Embed.md": note("![[Jon]]"),
    "Saga/Two/View.md": note(fence("tmcrps-char", "character: Jon")),
    "Saga/One/Scene.md": note("`tmcrps: party takes 4`"),
  };
  const lost = (app) => expect.poll(async () => /levels lost: (\d+)/.exec(await app.read("Saga/Party/Jon.md"))[1]);

  async function takeFour(app, scope) {
    await scope.getByRole("spinbutton", { name: "Damage", exact: true }).fill("4");
    await app.click("Take damage", scope);
  }

  test("are obeyed in its notes, and not in the first adventure's", async () => {
    const app = await play("", { files, open: "Saga/Two/Scene.md" });
    await app.click("party takes 4");
    await lost(app).toBe("1");
    await app.click("Roll Jon");
    await button(app.pane, "Refill").waitFor();
    await app.open("Saga/One/Scene.md");
    await app.click("party takes 4");
    await lost(app).toBe("5");
  });

  test.each(["View", "Embed"])("are obeyed by a sheet that is shown there (%s)", async (name) => {
    const app = await play("", { files, open: `Saga/Two/${name}.md` });
    await takeFour(app, app.pane);
    await lost(app).toBe("1");
  });

  test("are obeyed on the sheet itself while its session runs, but for the budget", async () => {
    const app = await play("", { files });
    await startIn(app, "Saga/Two/Scene.md");
    await app.open("Saga/Party/Jon.md");
    await words(app.pane).toContain("damage 5");
    await countOf(app.pane.locator(".oc-notices")).toBe(0);
    await takeFour(app, app.pane);
    await lost(app).toBe("1");
  });
});

test("party blocks with the same members are one party, and stay so", async () => {
  const files = {
    "Saga/Party/Cast.md": note(biffo(), biffo("Otto")),
    "Saga/Party/Party.md": party("rorps", "Biffo"),
    "Saga/Two/Party.md": party("rorps", "'[[Cast#Biffo]]'"),
    "Saga/One/Scene.md": note("`rorps: party takes 1`"),
  };
  const app = await play("", { files, open: "Saga/Two/Party.md" });
  await app.click("Add member");
  await app.choose("Otto");
  await app.click("Absent: Biffo");
  await app.open("Saga/One/Scene.md");
  await app.click("party takes 1");
  await app.log("Saga/One/Scene.md").toEqual([expect.stringMatching(/^\*\*Otto\*\* Ouch Points 12 → 11/)]);
});

test.each(["Write recap for players", "Make handouts"])("after %s, a roll is logged elsewhere", async (command) => {
  const app = await play("", { files: TWO_CAMPAIGNS });
  await startIn(app, "Pond/Night.md");
  await app.command("Quick roll");
  await app.choose("Biffo takes 1");
  await app.command("End session");
  const before = await app.files();
  await app.command(command);
  await expect.poll(async () => (await app.files()).length).toBe(before.length + 1);
  await app.rename(
    (await app.files()).find((path) => !before.includes(path)),
    "Pond/For the chat.md",
  );
  await app.restart({ localStorage: {} });
  const text = await app.read("Pond/For the chat.md");
  await app.command("Quick roll");
  await app.choose("rorps: 2d6");
  await app.lastLine("Pond/Night.md").toContain("2d6");
  await app.command("Start session here");
  await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining("is for the players"));
  expect(await app.read("Pond/For the chat.md")).toBe(text);
});

test("a sync's conflict copies are ignored, and the adventure block names them", async () => {
  const adventure = {
    "Moon/Moon.md": note(fence("rorps-adventure", "")),
    "Moon/Rules.md": fence("rorps-rules", "stun: true"),
  };
  const app = await play("", { files: { ...TWO_CAMPAIGNS, ...adventure } });
  await startIn(app, "Moon/Night.md");
  await app.write("Moon/Pia.sync-conflict-20270104-193000-ABCDEFG.md", await app.read("Moon/Pia.md"));
  await app.write("Moon/A (conflicted copy).md", await app.read("Moon/Night.md"));
  await app.write("Moon/Rules (Conflicted copy phone 202701041930).md", fence("rorps-rules", "stun: false"));
  await app.restart({ localStorage: {} });
  await app.open("Moon/Scene.md");
  await app.click("party takes 1");
  await app.lastLine("Moon/Night.md").toContain("Ouch Points 12 → 11");
  await app.open("Moon/Moon.md");
  await countOf(app.pane.getByText("a sync's conflict copy")).toBe(3);
});

test("a deleted sheet is one row of the sidebar's party, with a remedy", async () => {
  const files = { "Biffo.md": biffo(), "Otto.md": biffo("Otto"), "Party.md": party("rorps", "Biffo, Otto") };
  const app = await play("", { files });
  await app.command("Open sidebar");
  await app.remove("Otto.md");
  await words(app.sidebar.getByRole("alert")).toContain("Otto");
  await button(app.sidebar, "Show rolls of Biffo").waitFor();
  await app.click("Remove from party: Otto");
  await app.text("Party.md").toBe(party("rorps", "Biffo"));
});

test("a folder to ignore is matched by its name, wherever it is", async () => {
  const files = { "Pond/People/Biffo.md": biffo(), "Pond/Backup/Biffo.md": biffo() };
  const app = await play(note("`rorps: Biffo takes 1`"), { files, settings: { ignoredFolders: "Backup" } });
  await app.click("Biffo takes 1");
  await app.text("Pond/People/Biffo.md").toContain("ouch: 11");
});
