import { expect, test } from "vitest";
import { countOf, note, play, select, words } from "../fixtures.js";

test.each(["RORPS", "TMCRPS"])(
  "the %s generator rerolls one field, and inserts a batch above the log",
  async (game) => {
    const app = await play(note("## Roll log"), { height: 3000 });
    await app.command(`Generate ${game} characters`);
    const body = () => app.page.locator("fieldset > div").allTextContents();
    const [name, before] = [await app.page.locator("legend").textContent(), await body()];
    await app.click("Reroll name");
    await words(app.page.locator("legend")).not.toBe(name);
    expect(await body()).toEqual(before);
    await select(app.page, "Strength").selectOption("Tough");
    await select(app.page, "How many").selectOption("4");
    await app.click("Insert");
    await countOf(app.page.locator(".oc-char.is-compact")).toBe(4);
    await countOf(app.page.locator(".oc-notices")).toBe(0);
    await app.text().toMatch(/```\n\n## Roll log\n$/);
  },
);
