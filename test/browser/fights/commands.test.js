import { expect, test } from "vitest";
import { biffo, button, fence, filler, note, play, playAtCursor, words } from "../fixtures.js";
import { brawl, cast } from "./fixtures.js";

test("commands run a fight from another note, beside the pinned tracker", async () => {
  const app = await play(note(brawl("[Mime]")), { files: { ...cast, "Other.md": "Elsewhere" } });
  await app.click("More");
  await app.click("Pin");
  await app.command("Start fight");
  await app.open("Other.md");
  await app.loadDice([1, 1, 1]);
  for (const name of ["Attack the last target", "Next turn", "Previous turn"]) await app.command(name);
  await words(app.sidebar.locator("[aria-current]")).toContain("Biffo");
  await app.command("End fight");
  await app.log("Other.md").toEqual([/miss/, /Fight ends/].map((pattern) => expect.stringMatching(pattern)));
});

test("the attack command uses the tracker's choices, and then asks for the rating", async () => {
  const app = await play(note(brawl("[Mime]")), { files: cast });
  await app.click("Start fight");
  await app.click("Other action");
  await app.click("No roll");
  await app.click("Acne");
  await app.loadDice([6, 6, 6]);
  await app.command("Attack the last target");
  await app.lastLine().toMatch(/vs 6: .* \+ 2 melee − 2 Acne = 6, \*\*hit\*\*/);
  await app.choose("salted");
  await app.lastLine().toBe("**Mime** Ouch Points 12 → 2 (Salted Paper Cut)");
});

test("a command asks which fight, when a note has two", async () => {
  const app = await play(note(brawl("[Mime]"), brawl("[JoJo]", "", "Second")), { files: cast });
  await app.command("Start fight");
  await app.choose("sec");
  await app.log().toContain("Fight starts: **Second**");
});

test("Next turn by command moves nothing, with the tracker's top far above", async () => {
  const fight = fence("rorps-encounter", "party: [Biffo]\nfoes: [Goose x28]");
  const files = { "Cast.md": note(biffo(), biffo("Goose")) };
  const app = await playAtCursor(`‸${note(fight, filler(60))}`, { files, height: 500 });
  await app.click("Start fight");
  await button(app.page, "Next turn").waitFor();
  await app.page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 1100));
  await app.settle();
  const top = async () => (await app.page.locator(".oc-encounter").boundingBox()).y;
  const [before, text] = [await top(), await app.read("Note.md")];
  expect(before).toBeLessThan(-800);
  await app.command("Next turn");
  await app.text().not.toBe(text);
  await app.settle();
  expect(Math.abs((await top()) - before)).toBeLessThan(2);
});
