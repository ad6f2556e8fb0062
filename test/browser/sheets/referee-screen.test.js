import { test } from "vitest";
import { biffo, button, countOf, fence, note, play, select, words } from "../fixtures.js";

test("a rules block is the referee's screen, with house rules marked", async () => {
  const rules = fence("rorps-rules", "stun: true\npoopy stuffs:\n  Fear of Soup: 2");
  const app = await play(note(rules, "```tmcrps-rules\n```", biffo().replace("[Acne]", "[Fear of Soup]")), {
    height: 4000,
  });
  await words(app.page.locator(".oc-house")).toMatch(/^Stun.* house rule\nFear of Soup house rule$/);
  await words(app.page.getByRole("row", { name: /^3 dice/ })).toBe("3 dice96%96%88%70%42%0%0%0%0%");
  await app.page.getByRole("row", { name: "Kinda hard 2" }).waitFor();
  for (const name of [
    "A hit rated Groan −1",
    "The others all clap Back",
    "Breath Charm and talk",
    "Huge a boulder Buffness × 0.5",
    "4 damage at +3 Leaves +1",
  ])
    await countOf(app.page.getByRole("row", { name })).toBe(1);
  await button(app.page, "Fear of Soup, −2").waitFor();
  await app.click("Races");
  await countOf(app.page.getByRole("table", { name: "Races" }).getByRole("row")).toBe(25);
  await select(app.page, "Attack check").selectOption("By weapon size");
  await select(app.page, "Death").selectOption("At −10");
  await select(app.page, "Damage divisor").selectOption({ label: "2" });
  await app.text().toMatch(/attack check: weapon\n```\n\n```tmcrps-rules\ndeath: "-10"\ndamage divisor: 2\n```/);
  await countOf(app.page.getByRole("table", { name: "Races" })).toBe(1);
});
