import { expect, test } from "vitest";
import { projectRoot, readVaultFolder } from "../../support/files.js";
import { tap as tapByFinger } from "../../support/touch.js";
import { button, countOf, entriesOf, examples, labelOf, play, scrollTo, words } from "../fixtures.js";

const PHONE = { mobile: true, width: 360, height: 740 };
/** The same evening every time. */
const DICE = Array.from({ length: 3000 }, (_, i) => 1 + ((i * i + (i >> 2)) % 6));
const TROUBLE = ".oc-trouble, .oc-notices, .oc-bad-phrase, .oc-waiting";
const PHRASE = ".oc-inline:not(.oc-block *) > button:first-child";
const SECTION = ".markdown-reading-view > * > * > [class^=el-]";

/** Reading view empties the sections that are off screen. */
async function show(section) {
  await section.evaluate((element) => element.scrollIntoView());
  await expect.poll(() => section.evaluate(({ style }) => style.height)).toBe("");
}

/** Taps, and takes the first choice if that asks who. */
async function tap(app, control) {
  await tapByFinger(control);
  await app.settle();
  const choices = app.page.locator(".prompt .suggestion-item");
  if ((await choices.count()) > 0) await tap(app, choices.first());
}

/** Returns whether there was one. */
async function tapFirst(app, name, only = ":enabled") {
  const control = button(app.pane, name).and(app.page.locator(only)).first();
  if ((await control.count()) === 0) return false;
  await tap(app, control);
  return true;
}

async function fightToTheEnd(app, section) {
  await tapFirst(app, "Start fight");
  for (let turn = 0; turn < 60; turn++) {
    if ((await app.pane.getByText(/the (party wins|foes win)$/i).count()) > 0) break;
    if ((await app.pane.locator(".oc-fight-bar").getByText("Round 2").count()) > 0) await tapFirst(app, "Arrive");
    await tapFirst(app, /^Attack /, ".oc-primary");
    while (await tapFirst(app, /Salted Paper Cut/));
    while (await tapFirst(app, "Clap", ".is-party *"));
    await show(section);
    await tapFirst(app, "Next turn");
  }
  await show(section);
  await tapFirst(app, "End fight");
}

test.each([
  ["RORPS one-shot", "Moon session"],
  ["TMCRPS one-shot", "Sourdough session"],
])("the %s is played to its end by touch, on a phone", { timeout: 600_000 }, async (folder, evening) => {
  const session = `${folder}/${evening}.md`;
  const app = await play("", { files: examples, open: session, ...PHONE });
  await app.loadDice(DICE);
  await app.command("Start session here");
  const logged = async () => entriesOf(await app.read(session));
  const named = (pattern) =>
    Object.keys(examples).filter((path) => path.startsWith(`${folder}/`) && pattern.test(path));
  let applied = 0;
  for (const scene of [...named(/ \d - /), ...named(/complications/)]) {
    await app.open(scene);
    const logBefore = await logged();
    for (const section of await app.pane.locator(SECTION).all()) {
      await show(section);
      await countOf(section.locator(TROUBLE)).toBe(0);
      for (const block of await section.locator("div.oc-block.oc-roll").all()) {
        const before = (await logged()).length;
        await tap(app, button(block, /^Roll(?! for (?!all))/));
        await expect.poll(async () => (await logged()).length).toBeGreaterThan(before);
        for (let lines = (await logged()).length; await tapFirst(app, "Apply"); lines = (await logged()).length) {
          applied++;
          await expect.poll(async () => (await logged()).length).toBeGreaterThan(lines);
        }
      }
      if (await button(section, "Start fight").count()) await fightToTheEnd(app, section);
      for (const phrase of await section.locator(PHRASE).all()) await tap(app, phrase);
      if (await button(section, "Give to…").count()) await tapFirst(app, "Give to…");
    }
    await app.log(session).not.toEqual(logBefore);
    expect(await app.read(scene)).toBe(examples[scene].toString());
  }
  expect(applied).toBeGreaterThanOrEqual(3);
  expect((await logged()).join("\n")).toMatch(/Fight ends: .*, the party wins/);
  await app.open(session);
  await tap(app, await scrollTo(app, button(app.pane, "Wrap up session")));
  await tap(app, button(app.page, /^Wrap up$/));
  await app.command("End session");
  await app.lastLine(session).toBe("Session ended");
  const recaps = (await logged()).filter((entry) => entry.startsWith("Recap"));
  expect(recaps).toEqual(Array(4).fill(expect.stringMatching(/: [1-9]\d* rolls?, /)));
});

test("only the third Crumb waits in the mail car", async () => {
  const app = await play("", { files: examples, open: "TMCRPS one-shot/Sourdough 3 - The Mail Car.md", height: 2000 });
  await words(app.pane.locator(".oc-fighter.is-foes:not(.is-waiting) .oc-opener > b")).toBe(
    "Madame Melba\nDoorstep\nCrumb 1\nCrumb 2",
  );
  await words(app.pane.locator(".is-waiting b")).toBe("Crumb 3");
});

test("the tour's odds rise with the skill and sink with the flaw", async () => {
  const app = await play(String(readVaultFolder(`${projectRoot}/examples`)["Start here.md"]));
  const tansy = app.page.locator(".oc-char").first();
  await labelOf(button(tansy, "Roll Breath")).toMatch(/70%$/);
  await app.click("Talk a cloud", tansy);
  await labelOf(button(tansy, "Roll Breath")).toMatch(/96%$/);
  await app.click("Two Left Feet", tansy);
  await labelOf(button(tansy, "Roll Breath")).toMatch(/88%$/);
});
