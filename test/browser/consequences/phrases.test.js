import { expect, test } from "vitest";
import { button, countOf, enter, MODES, note, play, suggestions, textbox, words } from "../fixtures.js";
import { CAST, ouchesOf, sheetOf } from "./cast.js";

test.each(MODES)("an inline consequence is one step, which Undo takes back (%s)", async (mode) => {
  const app = await play(note("Rocks fall: `rorps: party takes 1d6 damage`."), { files: CAST, mode });
  await app.loadDice([1, 2, 3]);
  await app.click("party takes 1d6 damage");
  await expect.poll(() => ouchesOf(app)).toEqual([11, 10, 9]);
  await app.text().toContain("Ouch Points 12 → 9");
  await app.click("Undo");
  await app.text("Cast.md").toBe(CAST["Cast.md"]);
});

test("with no subject it asks who, and Repeat last roll does not deal it again", async () => {
  const app = await play(note("`rorps: 1d6` `rorps: takes 2`"), { files: CAST });
  await app.click("Roll 1d6");
  await app.click("takes 2");
  await suggestions(app).filter({ hasText: "Mabel" }).click();
  await expect.poll(() => ouchesOf(app)).toEqual([12, 10, 12]);
  await app.command("Repeat last roll");
  await app.lastLine().toContain("Rolled 1d6");
  expect(await ouchesOf(app)).toEqual([12, 10, 12]);
});

test("Quick roll and the sidebar's roller take consequences, and scripts do not", async () => {
  const app = await play(note(), { files: CAST });
  await app.command("Quick roll");
  await app.choose("jon gains 2 beans");
  await expect.poll(async () => (await sheetOf(app, "Jon")).beans).toBe(4);
  await app.command("Open sidebar");
  await enter(textbox(app.sidebar, "Phrase"), "Otto is soggy");
  await expect.poll(async () => (await sheetOf(app, "Otto")).conditions).toEqual(["soggy"]);
  for (const call of [app.api.roll, app.api.odds])
    await expect(call("rorps: Otto takes 3")).rejects.toThrow("is a consequence");
});

test("a misspelled subject is named, with the likely one on offer", async () => {
  const app = await play(note("`rorps: Mabbel takes 3`"), { files: CAST });
  await words(app.pane.getByRole("alert")).toContain("Did you mean “Mabel”?");
  await countOf(button(app.pane, "Mabel takes 3")).toBe(1);
});
