import { expect, test } from "vitest";
import { biffo, button, fence, labelOf, note, number, play, select } from "../fixtures.js";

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
