import { describe, expect, test } from "vitest";
import { biffo, biffoNote, MODES, note, ouches, play, sheetView } from "../fixtures.js";

describe.each(MODES)("in %s view", (mode) => {
  test("every view follows unsaved typing at once", async () => {
    const app = await play(note(sheetView("Biffo"), "![[Biffo]]"), { mode, files: biffoNote });
    await ouches(app).toEqual(["12", "12"]);
    await app.open("People/Biffo.md", "source", { split: true });
    await app.setCursor(biffoNote["People/Biffo.md"].split("\n").indexOf("ouch: 12"), 8);
    await app.page.keyboard.press("Backspace");
    await ouches(app).toEqual(["1", "1"]);
    expect(await app.disk("People/Biffo.md")).toContain("ouch: 12");
  });
});

test("a change redraws only the blocks that depend on it", async () => {
  const app = await play(note(sheetView("Biffo"), sheetView("Zed")), {
    files: { ...biffoNote, "Zed.md": biffo("Zed") },
  });
  await ouches(app).toEqual(["12", "12"]);
  await app.page.evaluate(() => {
    window.draws = [];
    for (const mount of window.host.plugin.built.services.page.mounts) {
      const draw = mount.draw.bind(mount);
      mount.draw = () => [draw(), window.draws.push(mount.element.querySelector(".oc-name").textContent)];
    }
  });
  await app.write("Zed.md", biffo("Zed", "ouch: 3"));
  await ouches(app).toEqual(["12", "3"]);
  expect(await app.page.evaluate(() => window.draws)).toEqual(["Zed"]);
});
