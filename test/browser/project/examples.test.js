import { expect, test } from "vitest";
import { projectRoot, readVaultFolder } from "../../support/files.js";
import { button, countOf, entriesOf, examples, labelOf, play } from "../fixtures.js";

test.each([
  ["RORPS one-shot", "Moon session", "The Overdue Squad"],
  ["TMCRPS one-shot", "Sourdough session", "The Dining Car Crew"],
])(
  "the %s is played from start to wrap-up, and only its session note gets a log",
  { timeout: 120_000 },
  async (folder, evening, party) => {
    const session = `${folder}/${evening}.md`;
    const app = await play("", { files: examples, open: session, height: 8000 });
    await app.command("Start session here");
    const logged = async () => entriesOf(await app.read(session)).length;
    const scenes = Object.keys(examples).filter(
      (path) => path.startsWith(`${folder}/`) && / \d - |complications/.test(path),
    );
    for (const scene of scenes) {
      await app.open(scene);
      await countOf(app.page.locator(".oc-trouble, .oc-notices, .oc-bad-phrase, .oc-waiting")).toBe(0);
      for (const roll of await button(app.pane, /^Roll(?! for (?!all))/).all()) {
        const before = await logged();
        await roll.click();
        if (await app.page.locator(".prompt").count()) await app.page.keyboard.press("Enter");
        await expect.poll(logged).toBeGreaterThan(before);
      }
      expect(await app.read(scene)).toBe(examples[scene].toString());
    }
    expect(await logged()).toBeGreaterThan(20);
    await app.open(`${folder}/${party}.md`);
    await app.click("Wrap up session");
    await app.click(/^Wrap up$/);
    await app.command("End session");
    await app.lastLine(session).toBe("Session ended");
    const recaps = entriesOf(await app.read(session)).filter((entry) => entry.startsWith("Recap"));
    expect(recaps).toEqual(Array(4).fill(expect.stringMatching(/: [1-9]\d* rolls?, /)));
  },
);

test("the tour's odds rise with the skill and sink with the flaw", async () => {
  const app = await play(String(readVaultFolder(`${projectRoot}/examples`)["Start here.md"]));
  const tansy = app.page.locator(".oc-char").first();
  await labelOf(button(tansy, "Roll Breath")).toMatch(/70%$/);
  await app.click("Talk a cloud", tansy);
  await labelOf(button(tansy, "Roll Breath")).toMatch(/96%$/);
  await app.click("Two Left Feet", tansy);
  await labelOf(button(tansy, "Roll Breath")).toMatch(/88%$/);
});
