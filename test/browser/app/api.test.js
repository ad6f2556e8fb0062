import { expect, test } from "vitest";
import { biffoAndJon, biffoNote, fence, note, play } from "../fixtures.js";

test("the API lists characters, gives odds and rolls, and writes nothing", async () => {
  const app = await play(note(fence("rorps-char", "name: Junior\nbased on: Biffo")), { files: biffoNote });
  expect(await app.api.characters()).toMatchObject([
    { system: "rorps", name: "Junior", path: "Note.md", sheet: { traits: { hairColor: 3 }, ouch: 12 } },
    { name: "Biffo", path: "People/Biffo.md" },
  ]);
  expect(await app.api.odds("rorps: Biffo rolls Breath + charm vs 8")).toBe(91 / 216);
  await app.loadDice([2, 1, 6, 3]);
  expect(await app.api.roll("rorps: Biffo rolls Breath + Oddity vs 6", "Note.md")).toEqual({
    dice: [2, 1, 6, 3],
    total: 6,
    success: true,
    text: "Biffo rolls Breath vs 6: dice 2, 1, 6, 3 → 6, success",
  });
  expect(await app.api.check("rorps-char", "name: X\nouhc: 3")).toMatchObject({
    problems: expect.arrayContaining([{ severity: "error", line: 2, message: expect.stringContaining("ouch") }]),
  });
  await expect(app.api.odds("rorps: Nobody rolls Breath vs 5")).rejects.toThrow("No RORPS character is named “Nobody”");
  expect(await app.writes()).toEqual([]);
});

test("a wrong or missing argument gets a plain message, or the default", async () => {
  const app = await play(note(), { files: biffoAndJon });
  expect(await app.api.odds("rorps: 1 die vs 4", null)).toBeCloseTo(0.5);
  await expect(app.api.roll()).rejects.toThrow("“phrase” must be text");
  await expect(app.api.odds("rorps: 1 die vs 4", 7)).rejects.toThrow("“fromPath” must be text");
  expect((await app.api.check(1, {})).problems).toMatchObject([{ message: expect.stringContaining("“language”") }]);
  expect((await app.api.check("rorps-char")).problems).toMatchObject([
    { message: expect.stringContaining("“source”") },
  ]);
  expect((await app.api.check("rorps-roll", "pool: 2", null)).value).toEqual({ pool: 2 });
});
