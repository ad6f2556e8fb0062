import { expect, test } from "vitest";
import { biffo, biffoNote, button, countOf, entriesOf, fence, note, play, SNIFF_ROLL, words } from "../fixtures.js";

const PARTY = fence("rorps-party", "name: Crew\nmembers: Biffo");
const biffoWithNoPoints = { "Biffo.md": biffo("Biffo", "stuff points: 0") };

async function wrapUp(app) {
  await app.click("Wrap up");
  await button(app.page.locator(".modal"), /^Wrap up$/).click();
}

test("with the log under the block, a recap counts only the session's rolls", async () => {
  const app = await play(note(SNIFF_ROLL, PARTY), { files: biffoWithNoPoints, settings: { logPlacement: "under" } });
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
  const app = await play(note(SNIFF_ROLL, PARTY), {
    files: { ...biffoWithNoPoints, "Night.md": "Tonight\n" },
    open: "Night.md",
  });
  await app.command("Start session here");
  await app.log("Night.md").toEqual(["Session started"]);
  await app.write("A.md", await app.read("Night.md"));
  await app.rename("Night.md", "The long night.md");
  await app.settle();
  await app.restart();
  await app.open("Note.md");
  await app.loadDice([6, 6, 6]);
  await app.click("Roll,");
  await app.log("The long night.md").toHaveLength(3);
  await app.command("End session");
  await app.lastLine("The long night.md").toBe("Session ended");
  await wrapUp(app);
  await app.lastLine("The long night.md").toContain("Recap for **Biffo**: 1 roll, 1 success");
  expect(entriesOf(await app.read("A.md"))).toEqual(["Session started"]);
});

test("a session takes every line, survives a restart, and leaves the properties as they were", async () => {
  const evening = "---\ntags: [game] # keep\n---\nTonight\n";
  const app = await play(evening, { files: biffoNote });
  await app.command("Start session here");
  await app.text().toMatch(/^---\ntags: \[game\] # keep\nodd-coffee-session: .*\n---\n/);
  await app.open("People/Biffo.md");
  await app.restart();
  await app.page.getByText("Session: Note").waitFor();
  await app.click("Roll Breath");
  await words(app.page.getByRole("status")).toContain("Logged in Note");
  expect(await app.read("People/Biffo.md")).toBe(biffoNote["People/Biffo.md"]);
  await app.command("End session");
  await app.log().toEqual(["Session started", expect.stringContaining("rolls Breath"), "Session ended"]);
  expect((await app.read("Note.md")).startsWith(evening)).toBe(true);
  await countOf(app.page.getByText("Session: Note")).toBe(0);
});

test.each(["stays", "moves during start-up"])(
  "a typed rename is followed after a restart, if its note %s",
  async (fate) => {
    const app = await play(note(biffo("Biffo", "stuff points: 0"), fence("rorps-party", "members: '[[Note]]'")));
    await app.command("Start session here");
    await app.log().toHaveLength(1);
    await app.click("Lose 1 Ouch");
    await app.log().toHaveLength(2);
    await app.write("Note.md", (await app.read("Note.md")).replace("name: Biffo", "name: Cid"));
    await app.settle();
    await app.restart({ cold: true });
    const path = fate === "stays" ? "Note.md" : "Cast/Note.md";
    if (path !== "Note.md") await app.rename("Note.md", path);
    await app.finishStartUp();
    await wrapUp(app);
    await app.text(path).toContain("Recap for **Cid**: 0 rolls, 0 successes, 1 damage taken");
  },
);
