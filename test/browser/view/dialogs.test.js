import { expect, test } from "vitest";
import { biffo, button, countOf, focused, note, play, textbox, valueOf } from "../fixtures.js";

const WAYS_OUT = {
  "a tap outside": (page) => page.mouse.click(5, 5),
  Escape: (page) => page.keyboard.press("Escape"),
  "the close button": (page) => page.locator(".modal-close-button").click(),
};

test.each([
  ["Build a RORPS character", "Name", "a tap outside"],
  ["Build a TMCRPS character", "Name", "Escape"],
  ["New adventure", "Title", "the close button"],
])("%s asks before what was typed in %s is lost to %s", async (command, field, wayOut) => {
  const app = await play(note(), { height: 800 });
  await app.command(command);
  await textbox(app.page, field).fill("Marge");
  await WAYS_OUT[wayOut](app.page);
  await focused(app.page).toBe("Keep editing");
  await app.page.keyboard.press("Enter");
  await focused(app.page).toBe(field);
  await valueOf(textbox(app.page, field)).toBe("Marge");
  await WAYS_OUT[wayOut](app.page);
  await WAYS_OUT[wayOut](app.page);
  await app.click("Discard");
  await countOf(app.page.getByRole("dialog")).toBe(0);
  expect(await app.writes()).toEqual([]);
});

test("a dialog that was only looked through closes at once", async () => {
  const app = await play(note(biffo()));
  await app.click("More");
  await app.click("Edit", app.page.locator(".oc-char"));
  await app.click("Next:");
  await app.page.keyboard.press("Escape");
  await countOf(app.page.getByRole("dialog")).toBe(0);
});

test("typing on withdraws the question, and turning the plugin off asks none", async () => {
  const app = await play(note());
  await app.command("New adventure");
  await textbox(app.page, "Title").fill("Ducks");
  await app.page.keyboard.press("Escape");
  await textbox(app.page, "Title").fill("Geese");
  await button(app.page, "Create").waitFor();
  await valueOf(textbox(app.page, "Title")).toBe("Geese");
  await app.unload();
  await countOf(app.page.getByRole("dialog")).toBe(0);
});
