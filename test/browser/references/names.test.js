import { expect, test } from "vitest";
import {
  biffo,
  biffoNote,
  button,
  fence,
  group,
  note,
  number,
  ouches,
  play,
  sheetView,
  valueOf,
  words,
} from "../fixtures.js";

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
  await app.write("Copy/S.md", note(sheetView("Marge")));
  await app.write("Copy/Marge.md", biffo("Marge", "ouch: 3"));
  await app.open("Copy/S.md");
  await valueOf(number(app.pane, "Ouch Points")).toBe("3");
});

test("each campaign gets its own Biffo, a tie offers both, and a broken one stops the view", async () => {
  const files = {
    "A/Biffo.md": biffo("Biffo", "ouch: 1"),
    "B/Biffo.md": biffo("Biffo", "ouch: 2"),
    "A/Night.md": sheetView("Biffo"),
  };
  const app = await play(note(sheetView("Biffo")), { files });
  await words(app.page.getByRole("alert")).toContain("could be");
  await app.click("Use Biffo in B/Biffo");
  await ouches(app).toEqual(["2"]);
  await app.open("A/Night.md");
  await ouches(app).toEqual(["1"]);
  await app.write("A/Biffo.md", biffo("Biffo", "ouhc: 1"));
  await words(app.page.getByRole("alert")).toContain("has a mistake");
  await app.remove("A/Biffo.md");
  await words(app.page.getByRole("alert")).toContain("used to mean Biffo in A/Biffo, which is gone");
  await app.click("Use Biffo in B/Biffo");
  await ouches(app).toEqual(["2"]);
});

test("an heir is changed, and its parent is not", async () => {
  const app = await play(note(fence("rorps-char", "name: Junior\nbased on: Biffo")), { files: biffoNote });
  await app.click("Lose 1 Ouch");
  await app.text().toContain("based on: Biffo\nouch: 11");
  expect(await app.read("People/Biffo.md")).toBe(biffoNote["People/Biffo.md"]);
});

test("names in Cyrillic, Japanese and either Unicode form resolve and print", async () => {
  const names = ["Биффо", "ビッフォ", "Zoë".normalize("NFD")];
  const app = await play(
    note(...names.map((name) => `\`rorps: ${name.normalize("NFC").toUpperCase()} rolls Breath vs 5\``)),
    { files: { "Cast.md": note(...names.map((name) => biffo(name))) } },
  );
  for (const name of names) await app.click(`Roll ${name}`);
  await app.log().toEqual(names.map((name) => expect.stringContaining(`**${name}** rolls`)));
});

test("Find character opens the sheet's note", async () => {
  const app = await play(note(), { files: biffoNote });
  await app.command("Find character");
  await app.choose("bf");
  await group(app.pane, "Biffo").waitFor();
});
