import { expect, test } from "vitest";
import { biffo, button, countOf, fence, group, note, number, play, textbox, valueOf, words } from "../fixtures.js";

const view = (who) => fence("rorps-char", `character: ${who}`);
const campaigns = { "A/Marge.md": biffo("Marge"), "Old/Marge.md": biffo("Marge"), "A/S.md": note(view("[[Marge]]")) };

test("a renamed note's link does not pass to a namesake, even after a restart, and its mend can be undone", async () => {
  const app = await play("", { files: campaigns, open: "A/S.md" });
  await button(app.pane, "Lose 1 Ouch").waitFor();
  await app.rename("A/Marge.md", "A/Bob's sheet.md");
  await app.restart();
  await words(app.pane.getByRole("alert")).toContain("used to mean Marge in A/Bob's sheet");
  await countOf(button(app.pane, "Lose 1 Ouch")).toBe(0);
  await app.click("Update the links");
  await valueOf(number(app.pane, "Ouch Points")).toBe("12");
  await app.command("Undo last step");
  await app.text("A/S.md").toBe(campaigns["A/S.md"]);
  await words(app.pane.getByRole("alert")).toContain("used to mean");
});

test("Rename character changes the references and the title in one step, and the pin follows", async () => {
  const text = (name) => note(view(`[[${name}]]`), `\`rorps: ${name} rolls Breath vs 5\``);
  const app = await play(text("Biffo"), { files: { "Biffo.md": biffo() }, mode: "live" });
  await app.click("More");
  await app.click("Pin");
  await app.command("Rename character");
  await app.choose("biffo");
  await textbox(app.page, "New name").fill("Boffo");
  await app.page.keyboard.press("Enter");
  await app.text().toContain(text("Boffo"));
  await app.text("Boffo.md").toBe(biffo("Boffo"));
  await group(app.sidebar, "Boffo").waitFor();
  await app.command("Undo last step");
  await app.text("Biffo.md").toBe(biffo());
  await app.text().toContain(text("Biffo"));
  await group(app.sidebar, "Biffo").waitFor();
});

test("after a typed rename, the last roll, the pin and Undo follow the sheet", async () => {
  const app = await play(note(biffo()));
  await app.click("Lose 1 Oddity");
  await app.click("Roll Breath");
  await app.click("More");
  await app.click("Pin");
  await app.log().toHaveLength(2);
  await app.write(
    "Note.md",
    (await app.read("Note.md")).replace("name: Biffo", "name: Zed").replace("breath: 3", "breath: 1"),
  );
  await app.command("Repeat last roll");
  await app.lastLine().toMatch(/^\*\*Zed\*\* rolls Breath vs 5: dice \d → /);
  await group(app.sidebar, "Zed").waitFor();
  for (let i = 0; i < 3; i++) await app.command("Undo last step");
  await app.text().toContain("oddity: 10");
});

test("a note that is renamed while a click is being written is indexed once, and takes the change", async () => {
  const app = await play(note(view("Biffo")), { files: { "Biffo.md": biffo() }, diskDelay: 50 });
  await app.click("Lose 1 Ouch");
  await app.page.waitForTimeout(20);
  await app.rename("Biffo.md", "Moved.md");
  await app.text("Moved.md").toContain("ouch: 11");
  expect((await app.api.characters()).map(({ path }) => path)).toEqual(["Moved.md"]);
});

test("a folder to ignore takes a backup's party out of the running", async () => {
  const campaign = note(biffo(), fence("rorps-party", "members: [Biffo]"));
  const app = await play(note(fence("rorps-roll", "trait: breath")), {
    files: { "A/P.md": campaign, "Backup/P.md": campaign },
  });
  await words(app.pane).toContain("Two parties are equally near");
  await app.writeSettings({ ignoredFolders: "Templates, Backup/" });
  await button(app.pane, "Roll for Biffo").waitFor();
});

test("a campaign that is copied note by note comes to mean its own characters", async () => {
  const app = await play("", { files: { "A/Marge.md": biffo("Marge") } });
  await app.write("Copy/S.md", note(view("Marge")));
  await app.write("Copy/Marge.md", biffo("Marge", "ouch: 3"));
  await app.open("Copy/S.md");
  await valueOf(number(app.pane, "Ouch Points")).toBe("3");
});
