import { describe, expect, test } from "vitest";
import { tap } from "../../support/touch.js";
import { biffo, button, countOf, fence, jon, labelOf, note, number, play, withoutLog, words } from "../fixtures.js";

const SCREENS = {
  "a laptop": { width: 1280, height: 800 },
  "a phone": { width: 360, height: 740, mobile: true },
};

const files = {
  "Cast.md": note(biffo(), biffo("Zed"), jon()),
  "Party.md": fence("rorps-party", "members: Biffo, Zed"),
};

describe.each(Object.keys(SCREENS))("on %s", (screen) => {
  test("a skill is argued into a prepared roll in two clicks, for that roll only", async () => {
    const text = note(fence("rorps-roll", "trait: breath\ncheck: 7"));
    const app = await play(text, { files, ...SCREENS[screen] });
    const press = (name) => (SCREENS[screen].mobile ? tap(button(app.page, name)) : app.click(name));
    await press("Adjust for Zed");
    await press("Crack a knee / charm");
    await labelOf(button(app.page, "Roll for Zed")).toBe("Roll for Zed, 70%");
    await labelOf(button(app.page, "Roll for Biffo")).toBe("Roll for Biffo, 0%");
    await app.loadDice([5, 1, 1]);
    await press("Roll for Zed");
    await app.log().toEqual(["**Zed** rolls Breath vs 7: dice 5, 1, 1 → 5 + 2 charm = 7, **success**"]);
    await labelOf(button(app.page, "Roll for Zed")).toBe("Roll for Zed, 0%");
    expect(withoutLog(await app.read("Note.md"))).toBe(text);
  });
});

test("Roll for all takes each member's own adjustments, and a wrong number stops it", async () => {
  const app = await play(note(fence("rorps-roll", "trait: breath\nskill: charm\ncheck: 7")), { files });
  await app.click("Adjust for Biffo");
  await app.click("Crack a knee / charm");
  await app.click("Spend Oddity");
  await number(app.page, "Bonus").fill("1.5");
  await app.click("Roll for all");
  await words(app.page.getByRole("alert")).toContain("Bonus must be a whole number");
  await number(app.page, "Bonus").fill("-1");
  await number(app.page, "Check Number").fill("4");
  await app.loadDice([5, 1, 1, 1, 4, 1, 1]);
  await app.click("Roll for all");
  await app
    .log()
    .toEqual([
      expect.stringContaining("Oddity Points 10 → 9"),
      expect.stringContaining("rolls Breath vs 4: dice 5, 1, 1, 1 → 5 − 1 = 4, **success**"),
      expect.stringContaining("rolls Breath vs 7: dice 4, 1, 1 → 4 + 2 charm = 6, **failure**"),
    ]);
});

test("an inline TMCRPS roll takes another rating and a Bonus", async () => {
  const app = await play(note("`tmcrps: Jon rolls Willpower vs 1`"), { files, mode: "live" });
  await app.click("Adjust for Jon");
  await app.click("Meat");
  await app.click("Rapier");
  await number(app.page, "Bonus").fill("-1");
  await words(button(app.page, "Roll")).toBe("Jon rolls Rapier vs 1 (− 1) 72%");
  await app.loadDice([4, 2]);
  await app.click("Roll Jon");
  await app.lastLine().toContain("rolls Rapier vs 1: dice +4, −2 → 2 + 3 − 1 = 4");
  await labelOf(button(app.page, "Roll")).toBe("Roll Jon rolls Willpower vs 1, 17%");
});

test("an inline roll that names nobody asks whose it is to adjust", async () => {
  const app = await play(note("`rorps: Breath vs 7`"), { files });
  await app.click("Adjust");
  await app.choose("zed");
  await app.click("Special ability");
  await app.click("Roll Zed rolls Breath vs 6, 42%");
  await app.lastLine().toContain("(special ability)");
  await countOf(button(app.page, "Roll Breath vs 7")).toBe(1);
});

test("a skill that is switched on stays on when it is then written into the block", async () => {
  const text = note(fence("rorps-roll", "name: Plead\ncharacter: Biffo\ntrait: breath\ncheck: 7"));
  const app = await play(text, { files });
  await app.click("Adjust for Biffo");
  await app.click("Crack a knee / charm");
  await labelOf(button(app.page, "Roll,")).toBe("Roll, 70%");
  await app.write("Note.md", text.replace("check: 7", "skill: charm\ncheck: 8"));
  await labelOf(button(app.page, "Roll,")).toBe("Roll, 42%");
});
