import { test } from "vitest";
import {
  biffoAndJon,
  biffoNote,
  button,
  group,
  countOf,
  focused,
  note,
  number,
  play,
  playAtCursor,
  sheetView,
  valueOf,
  words,
} from "../fixtures.js";

test("the sidebar pins a sheet, rolls phrases, lists results, and comes back after a restart", async () => {
  const app = await play(note(sheetView("Biffo")), { files: biffoNote, mode: "live" });
  await app.click("More");
  await app.click("Pin");
  await app.click("Lose 1 Ouch", app.sidebar);
  await app.sidebar.getByRole("textbox", { name: "Phrase" }).fill("Biffo rolls Breath vs 5");
  await app.page.keyboard.press("Enter");
  await app.log().toHaveLength(2);
  await words(app.sidebar.getByRole("status")).toContain("Breath");
  await app.click("Earlier results");
  await words(app.sidebar.locator(".oc-recent")).toContain("12 → 11");
  await app.rename("People/Biffo.md", "Biffo the Bold.md");
  await app.restart();
  await app.command("Open sidebar");
  await valueOf(number(app.sidebar, "Ouch Points")).toBe("11");
});

test("several pins fold to their names, and are kept until unpinned", async () => {
  const app = await play(note(), { files: biffoAndJon });
  await app.command("Open sidebar");
  await words(app.sidebar).toContain("No party yet");
  await app.click("Pin a sheet");
  await app.choose("bif");
  await app.click("Pin another");
  await app.choose("jon");
  await group(app.sidebar, "Jon").waitFor();
  await countOf(group(app.sidebar, "Biffo")).toBe(0);
  await app.restart();
  await app.click("Pinned: Biffo");
  await group(app.sidebar, "Biffo").waitFor();
  await app.click("Unpin Biffo");
  await words(button(app.sidebar, "Pinned")).toBe("Jon");
  await countOf(app.sidebar.getByRole("group")).toBe(0);
});

test("Open sidebar takes the focus, and Escape returns to the cursor", async () => {
  const app = await playAtCursor(note("One‸ three"));
  await app.command("Open sidebar");
  await focused(app.page).toBe("Phrase");
  await app.page.keyboard.type("2d6\n");
  await app.log().toHaveLength(1);
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.type(" two");
  await app.text().toContain("One two three");
});
