import { expect, test } from "vitest";
import { biffo, button, countOf, fence, note, play, words } from "../fixtures.js";
import { CAST, FAIL, ouchesOf } from "./cast.js";

const ROOF = fence(
  "rorps-roll",
  "name: Roof\ncharacter: Biffo\ntrait: buffness\ncheck: 5\nfailure: You `rorps: take 2`.",
);
const REROLL = "- 23:59 Roof: **Biffo** rolls Buffness vs 5: dice 6, 6, 6 → 6, **success**\n";

async function waiting() {
  const app = await play(note(ROOF), { files: CAST });
  await app.loadDice(FAIL);
  await app.click("Roll,");
  await button(app.pane, "Apply").waitFor();
  return app;
}

const change = async (app, path, edit) => app.write(path, edit(await app.read(path)));

test.each([false, true])("an Apply lapses once another device has rolled again (restart: %s)", async (restarts) => {
  const app = await waiting();
  if (restarts) await app.unload();
  await change(app, "Note.md", (text) => text + REROLL);
  if (restarts) await app.restart();
  await words(app.pane).toContain("has lapsed");
  await countOf(button(app.pane, "Apply")).toBe(0);
  await app.command("Quick roll");
  await app.choose("Otto takes 1");
  await expect.poll(() => ouchesOf(app)).toEqual([12, 12, 11]);
  await countOf(button(app.pane, "Apply")).toBe(0);
});

test("an Apply lapses once a session has taken the log elsewhere", async () => {
  const app = await waiting();
  await app.command("Next session");
  await app.log("Session 1.md").toEqual(["Session started"]);
  await app.open("Note.md");
  await words(app.pane).toMatch(/has lapsed.*Not applied: Biffo takes 2/);
});

test("an Apply outlasts this device's own play, a restart, and prose from another", async () => {
  const app = await waiting();
  await change(app, "Note.md", (text) => text.replace("Intro", "A longer intro"));
  await app.restart();
  await app.open("Cast.md");
  await app.open("Note.md");
  await app.command("Quick roll");
  await app.choose("Otto takes 1");
  await app.log().toHaveLength(2);
  await app.click("Apply: Biffo");
  await expect.poll(() => ouchesOf(app)).toEqual([10, 12, 11]);
});

test("an Apply whose block another device has rewritten meanwhile is said to have lapsed", async () => {
  const app = await waiting();
  await app.unload();
  for (const path of ["Note.md", "Cast.md"]) await change(app, path, (text) => text.replaceAll("Biffo", "Bofo"));
  await app.restart();
  await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining("in Note has lapsed"));
});

test("a sheet that is deleted, and restored after a restart, is the same character", async () => {
  const goose = note(biffo("Goose", "npc: true"));
  const app = await play(note("`rorps: Goose takes 1`"), { files: { "Foes.md": goose } });
  await button(app.pane, "Goose takes 1").waitFor();
  await app.write("Foes.md", "");
  await app.restart();
  await words(app.pane).toContain("No RORPS character");
  await app.write("Foes.md", goose);
  await app.click("Goose takes 1");
  await app.write("Foes.md", (await app.read("Foes.md")).replace("Goose", "Swan"));
  await button(app.pane, "Update to Swan").waitFor();
});

test("a remedy names the note where the name is the same", async () => {
  const app = await play(note("`rorps: Goose takes 1`"), { files: { "Far/Foes.md": biffo("Goose") } });
  await button(app.pane, "Goose takes 1").waitFor();
  await app.write("Near.md", biffo("Goose"));
  await words(button(app.pane, /^(?:Update|Use)/)).toBe("Update to Goose in Far/Foes\nUse Goose in Near");
});

test("the device keeps one key, and drops what fails its check", async () => {
  const app = await waiting();
  const stored = await app.page.evaluate(() => window.app.localStorage);
  expect(Object.keys(stored)).toEqual(["odd-coffee"]);
  const damaged = stored["odd-coffee"].replace('"applied":[false]', '"applied":7');
  await app.restart({ localStorage: { "odd-coffee": damaged } });
  await button(app.pane, "Roll,").waitFor();
  await countOf(button(app.pane, "Apply")).toBe(0);
});
