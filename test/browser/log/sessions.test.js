import { expect, test } from "vitest";
import { biffo, button, entriesOf, fence, jon, note, play, words } from "../fixtures.js";

const ROLL = fence("rorps-roll", "name: Sniff\ncharacter: Biffo\ntrait: breath\ncheck: 5");
const PARTY = fence("rorps-party", "name: Crew\nmembers: Biffo");
const files = { "Biffo.md": biffo("Biffo", "stuff points: 0") };

async function wrapUp(app) {
  await app.click("Wrap up");
  await button(app.page.locator(".modal"), /^Wrap up$/).click();
}

test("with the log under the block, a recap counts only the session's rolls", async () => {
  const app = await play(note(ROLL, PARTY), { files, settings: { logPlacement: "under" } });
  await app.loadDice([6, 6, 6, 6, 6, 6]);
  await app.click("Roll,");
  await app.log().toHaveLength(1);
  await app.command("Start session here");
  await app.log().toHaveLength(2);
  await app.click("Roll,");
  await app.log().toHaveLength(3);
  await wrapUp(app);
  await app.text().toContain("Recap for **Biffo**: 1 roll, 1 success, 0 damage taken");
});

test("a session stays in its note when that is copied, renamed and reopened, and is wrapped up after its end", async () => {
  const app = await play(note(ROLL, PARTY), { files: { ...files, "Night.md": "Tonight\n" }, open: "Night.md" });
  await app.command("Start session here");
  await app.log("Night.md").toEqual(["Session started"]);
  await app.write("A.md", await app.read("Night.md"));
  await app.rename("Night.md", "The long night.md");
  await app.settle();
  await app.restart();
  await app.open("Note.md");
  await app.loadDice([6, 6, 6]);
  await app.click("Roll,");
  await app.log("The long night.md").toHaveLength(2);
  await app.command("End session");
  await app.lastLine("The long night.md").toBe("Session ended");
  await wrapUp(app);
  await app.lastLine("The long night.md").toContain("Recap for **Biffo**: 1 roll, 1 success");
  expect(entriesOf(await app.read("A.md"))).toEqual(["Session started"]);
});

test("a roll for someone who is down is warned of, and is no plain success", async () => {
  const app = await play(note(ROLL, "`tmcrps: Jon rolls Rapier vs 1`"), {
    files: { "Biffo.md": biffo("Biffo", "ouch: 0"), "Jon.md": jon("Jon", "levels lost: 7") },
  });
  await words(app.pane).toMatch(/Biffo is dead[^]*Jon is passed out/);
  await app.loadDice([6, 6, 6, 6, 1]);
  await app.click("Roll,");
  await app.lastLine().toContain("**success while dead**");
  await app.click("Roll Jon");
  await app.lastLine().toContain("**success while passed out**");
});
