import { expect, test } from "vitest";
import { biffo, button, countOf, fence, note, play, textbox, words } from "../fixtures.js";

const scene = (name) => note(`> Then \`rorps: ${name}\n> takes 2\` at once.`, `Or \`rorps:\n${name} takes 1\` later.`);

test.each(["reading", "live"])(
  "in %s mode, a wrapped phrase is a phrase, and follows a rename made elsewhere",
  async (mode) => {
    const files = { "A/Scene.md": scene("Biffo"), "A/Hero.md": note(biffo()), "Far/Off/Other.md": biffo() };
    const app = await play("", { files, open: "A/Hero.md", mode });
    await app.command("Rename character");
    await app.choose("biffo");
    await textbox(app.page, "New name").fill("Boffo");
    await button(app.page.locator(".modal"), "Rename").click();
    await app.text("A/Scene.md").toBe(scene("Boffo"));
    await app.open("A/Scene.md", mode);
    await countOf(button(app.pane.locator(".oc-inline"), /Boffo takes/)).toBe(2);
    await words(app.pane).not.toContain("`");
    await app.click(/Boffo takes 1/);
    await app.text("A/Hero.md").toContain("ouch: 11");
    expect(await app.read("Far/Off/Other.md")).toBe(biffo());
  },
);

test("the adventure block reads the prep below a roll log, and not the log's lines", async () => {
  const log =
    "## Roll log\n\n**2027-01-02**\n- 19:42 Met [[Logged]]\n\nNext, [[Prepared]] and `rorps: Nobody\nrolls Breath`";
  const app = await play(note(fence("rorps-adventure", "")), { files: { "Scene.md": log } });
  await words(app.pane.locator(".oc-root")).toMatch(/Prepared[^]*Nobody/);
  await words(app.pane.locator(".oc-root")).not.toContain("Logged");
});
