import { expect, test } from "vitest";
import { biffo, button, fence, labelOf, note, number, group, play, select } from "../fixtures.js";

test("a party shows each member's odds, leaves out the absent, and takes new members", async () => {
  const files = { "Cast.md": note(biffo(), biffo("Zed", "oddity: 1"), biffo("Newt")) };
  const app = await play(note(fence("rorps-party", "name: Crew\nmembers: [Biffo, Zed]")), { files });
  await select(app.page, "Check").selectOption("Breath");
  await select(app.page, "Skill").selectOption("charm");
  await number(app.page, "Check Number").fill("8");
  await labelOf(button(app.page, "Roll for Biffo")).toBe("Roll for Biffo, 42%");
  await labelOf(button(app.page, "Roll for Zed")).toBe("Roll for Zed, 17%");
  await select(app.page, "Flaw").selectOption("Acne");
  await labelOf(button(app.page, "Roll for Zed")).toBe("Roll for Zed, 0%");
  await app.click("Absent: Zed");
  await app.click("Add member");
  await app.choose("newt");
  await app.text().toContain("members: [Biffo, Zed, Newt]\nabsent: [Zed]");
  await button(app.page, "Roll for Newt").waitFor();
  await app.click("Roll for all");
  await app
    .log()
    .toEqual(
      [/Zed\*\* is absent/, /Newt\*\* joins/, /Biffo\*\* rolls Breath vs 8/, /Newt\*\* rolls/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
});

test("a party block adjusts one member's check, and rewards, heals and rolls as the sidebar does", async () => {
  const files = { "Cast.md": note(biffo("Biffo", "ouch: 3\noddity: 4"), biffo("Zed", "ouch: 2")) };
  const app = await play(note(fence("rorps-party", "members: [Biffo, Zed]\nabsent: [Zed]")), { files, mode: "live" });
  await app.click("Adjust for Biffo");
  await number(app.page, "Bonus").fill("9");
  await labelOf(button(app.page, "Roll for Biffo")).toBe("Roll for Biffo, 96%");
  await app.click("Give 1 Oddity Point to Biffo");
  await app.click("Heal the party");
  await app.text("Cast.md").toMatch(/ouch: 12\noddity: 5[^]*ouch: 2\n/);
  await app.click("Show rolls of Biffo");
  await app.click("Roll Breath", group(app.page, "Biffo"));
  await app.lastLine().toMatch(/Biffo.* rolls Breath/);
});
