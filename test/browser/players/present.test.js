// What the player view shows belongs to the present, and its window shows nothing else.
import { expect, test } from "vitest";
import { brawl, cast } from "../fights/fixtures.js";
import { biffo, button, countOf, fence, note, play, words } from "../fixtures.js";

const PUT = "Put on the player view";
const ROLL = "`rorps: Biffo rolls Breath vs 5`";
const spotlightOf = (app) => app.page.locator(".oc-players .oc-spotlight");

async function withSignAndRoll(...paragraphs) {
  const app = await play(note("> A sign", ROLL, ...paragraphs), { files: cast, width: 1800, height: 2400 });
  await app.command("Open player view");
  const show = async () => {
    await app.click(`${PUT}: A sign`);
    await app.click(/^Roll .*Biffo rolls Breath/);
    await words(spotlightOf(app)).toMatch(/A sign[^]*Biffo rolls Breath/);
  };
  return { app, show, isCleared: () => words(spotlightOf(app)).not.toMatch(/A sign|rolls Breath/) };
}

test("a fight's start and its end each clear what went before, and a turn does not", async () => {
  const { app, show, isCleared } = await withSignAndRoll(brawl("[Mime]"));
  await show();
  await app.click("Start fight");
  await isCleared();
  await show();
  await app.click("Next turn");
  await app.settle();
  await words(spotlightOf(app)).toMatch(/A sign[^]*Biffo rolls Breath/);
  await app.click("End fight");
  await isCleared();
  await app.command("Undo last step");
  await words(app.page.locator(".oc-players")).toContain("Round");
  await isCleared();
});

test("a new session clears what went before", async () => {
  const { app, show, isCleared } = await withSignAndRoll(fence("rorps-party", "members: [Biffo]"));
  await show();
  await app.command("Start session here");
  await isCleared();
  await show();
  await app.command("Next session");
  await isCleared();
});

test.each([
  ["a clap", (app) => app.click("Clap for Al")],
  [
    "marking the dead absent",
    async (app) => app.write("Note.md", (await app.read("Note.md")).replace("absent: []", "absent: [Al]")),
  ],
])("%s takes down the blow and the plea", async (_, act) => {
  const party = fence("rorps-party", "members: [Al, Bo]\nabsent: []");
  const text = note("`rorps: Al takes 12`", party, biffo("Al"), biffo("Bo"));
  const app = await play(text, { width: 1800, height: 2400 });
  const players = app.page.locator(".oc-players");
  await app.command("Open player view");
  await app.click(/Al takes 12/);
  await countOf(players.locator(".oc-blow, .oc-plea")).toBe(2);
  await act(app);
  await countOf(players.locator(".oc-blow, .oc-plea")).toBe(0);
});

test.each([
  ["a click", (app) => app.popout.locator(".oc-telly").click()],
  ["a key", (app) => app.popout.locator(".oc-roster").press("ArrowDown")],
])("after %s in the players' window, notices, dialogs and notes open in the referee's", async (_, touch) => {
  const app = await play(note(ROLL, fence("rorps-party", "members: [Biffo]")), { files: cast, width: 1800 });
  await app.click(/^Roll .*Biffo rolls Breath/);
  await app.command("Open player view");
  await app.click("Pop out");
  for (const [command, opened] of [
    ["Repeat last roll", ".notice"],
    ["Find character", ".prompt"],
    ["Build a RORPS character", ".modal"],
    ["Make handouts", ".oc-page"],
  ]) {
    await touch(app);
    await app.command(command);
    await app.page.locator(opened).first().waitFor();
    expect(await app.popout.locator(".notice, .prompt, .modal, .markdown-reading-view").count(), command).toBe(0);
    await app.page.keyboard.press("Escape");
  }
});

test("the popped-out view's own buttons still work", async () => {
  const app = await play(note("> A sign"), { width: 1800 });
  await app.click(`${PUT}: A sign`);
  await app.click("Pop out");
  await button(app.popout, "Clear the player view").click();
  await words(app.popout.locator(".oc-players")).not.toContain("A sign");
});
