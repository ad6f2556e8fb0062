import { expect, test } from "vitest";
import { biffo, enter, fence, note, play, textbox, words } from "../fixtures.js";

const LOG = "Session 1.md";
const files = {
  "Biffo.md": biffo("Biffo", "stuff points: 0"),
  "Mabel.md": biffo("Mabel", "stuff points: 0"),
  [LOG]: "Tonight\n",
};

async function evening() {
  const party = fence("rorps-party", "name: Crew\nmembers: [Biffo, Mabel]");
  const app = await play(note(party, "`rorps: party takes 2`"), { files, open: LOG });
  await app.command("Start session here");
  await app.log(LOG).toEqual(["Session started"]);
  await app.open("Note.md");
  await app.click(/party takes 2/i);
  await app.lastLine(LOG).toMatch(/Mabel.*12 → 10/);
  return app;
}

test("undoing a step for the whole party names each member's part, in the log and on screen", async () => {
  const app = await evening();
  await app.command("Undo last step");
  await app.lastLine(LOG).toBe("Undone: **Biffo** Ouch Points 12 → 10 (Ouch) · **Mabel** Ouch Points 12 → 10 (Ouch)");
  await expect.poll(() => app.notices()).toContainEqual(expect.stringMatching(/Undone: Biffo.*10.*Mabel.*10/));
});

test("words noted after the session's end reach a recap that still tells of a hero who has left", async () => {
  const app = await evening();
  await app.command("End session");
  await app.lastLine(LOG).toBe("Session ended");
  await app.write("Note.md", fence("rorps-party", "name: Crew\nmembers: Mabel"));
  await app.command("Note this");
  await enter(textbox(app.page, "Words"), "Biffo retires");
  await app.lastLine(LOG).toBe("**Noted**: Biffo retires");
  await app.command("Write recap for players");
  await words(app.pane).toMatch(/Biffo retires[^]*Biffo took 2 damage[^]*Mabel took 2 damage/);
});

test("wrapping up ends the session unless told not to, in a step that one Undo takes back", async () => {
  const app = await evening();
  const sheet = await app.read("Biffo.md");
  await app.click("Wrap up session");
  expect(await app.page.getByLabel("End the session").isChecked()).toBe(true);
  await app.click(/^Wrap up$/);
  await app.lastLine(LOG).toBe("Session ended");
  expect(await app.read(LOG)).not.toContain("odd-coffee-session:");

  await app.command("Undo last step");
  await app.lastLine(LOG).toMatch(/^Undone: .*Recap for \*\*Mabel.* · Session ended$/);
  await app.text("Biffo.md").toBe(sheet);
  await app.click("Wrap up session");
  await app.page.getByLabel("End the session").uncheck();
  await app.click(/^Wrap up$/);
  await app.lastLine(LOG).toMatch(/^Recap for \*\*Mabel\*\*: 0 rolls, 0 successes, 2 damage/);
  expect(await app.read(LOG)).toContain("odd-coffee-session:");
});
