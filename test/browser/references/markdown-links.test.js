// Obsidian writes these when wikilinks are turned off.
import { test } from "vitest";
import { biffo, button, countOf, fence, note, play, sheetView, textbox, words } from "../fixtures.js";

const files = {
  "People/Biffo.md": biffo("Biffo", "image: ![](map.svg)"),
  "People/Big Goose.md": biffo("Goose"),
  "Tables.md": "## Old Mill\n\n- Flour\n",
  "map.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>',
};
const GOOSE = "[Big Goose](People/Big%20Goose.md)";

const scene = (link) =>
  note(
    sheetView(link),
    fence("rorps-party", `members: [${link}, ${GOOSE}]`),
    fence("rorps-encounter", `party:\n  - ${link}\nfoes:\n  - ${GOOSE} x2`),
    `\`rorps: ${link} rolls Breath vs 5\` \`rorps: ${link} takes 2\` \`rorps: [mill](Tables.md#Old%20Mill)\``,
  );
const open = () => play(scene("[Biffo](People/Biffo.md)"), { files, height: 2400 });

test("a Markdown link is a character, a member, a foe, a table and a portrait", async () => {
  const app = await open();
  await app.pane.getByRole("img", { name: "Portrait of Biffo" }).first().waitFor();
  await words(app.pane.locator(".oc-party")).toMatch(/Biffo[^]*Goose/);
  await words(app.pane.locator(".oc-encounter")).toContain("Goose");
  await countOf(app.pane.getByRole("alert")).toBe(0);
  await app.click(/Old Mill/);
  await app.lastLine().toContain("**Flour**");
  await app.click(/^Roll .*Biffo rolls Breath/);
  await app.lastLine().toContain("rolls Breath vs 5");
  await app.click(/Biffo takes 2/);
  await app.text("People/Biffo.md").toContain("ouch: 10");
});

test("a renamed character's Markdown links follow, and stay Markdown links", async () => {
  const app = await open();
  await app.command("Rename character");
  await app.choose("biffo");
  await textbox(app.page, "New name").fill("Old Boffo");
  await button(app.page.locator(".modal"), "Rename").click();
  await app.text().toContain(scene("[Old Boffo](Old%20Boffo.md)"));
});

test("Update links mends the Markdown links to a renamed note", async () => {
  const app = await open();
  await button(app.pane, /Old Mill/).waitFor();
  await app.rename("Tables.md", "Mill tables.md");
  await app.click("Update links");
  await app.text().toContain("`rorps: [mill](Mill%20tables.md#Old%20Mill)`");
});
