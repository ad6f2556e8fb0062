import { expect, test } from "vitest";
import { biffo, fence, group, jon, note, number, play } from "../fixtures.js";

test("print shows the values, and no notes, drawer or button that holds none", async () => {
  const app = await play(note(biffo("Biffo", "ouch: 7\nnotes: Owes money"), jon()));
  await app.click("More", group(app.page, "Biffo"));
  await app.click("Ranges");
  const paper = await app.exportPdf("Note.md");
  const text = await paper.innerText();
  for (const shown of ["Buffness", "Swing a codfish", "Acne", "Rapier", "+3"]) expect(text).toContain(shown);
  for (const hidden of ["Take damage", "Spend Oddity", "More", "%", "Owes money", "Sprint"])
    expect(text).not.toContain(hidden);
  expect(await number(paper, "Ouch Points").inputValue()).toBe("7");
});

test.each([
  ["no-preference", ["oc-tumble"]],
  ["reduce", []],
])("with a motion preference of %s, a die's animations are %j", async (reducedMotion, expected) => {
  const app = await play(note(fence("rorps-roll", "pool: 1")));
  await app.page.emulateMedia({ reducedMotion });
  await app.page.evaluate(() => {
    window.started = [];
    addEventListener("animationstart", ({ animationName }) => window.started.push(animationName));
  });
  await app.click("Roll");
  await app.log().toHaveLength(1);
  await app.settle();
  await expect.poll(() => app.page.evaluate(() => window.started)).toEqual(expected);
});
