import { describe, expect, test } from "vitest";
import { tap } from "../../support/touch.js";
import { biffo, button, countOf, enter, fence, group, jon, note, play, textbox, words } from "../fixtures.js";

const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];
const party = (game, name, members = NAMES) => fence(`${game}-party`, `name: ${name}\nmembers: [${members}]`);
const files = {
  "Pond/Scene.md": note(fence("rorps-encounter", "name: Brawl\nparty: Ducks\nfoes: Goose")),
  "Pond/Party.md": note(party("rorps", "Ducks")),
  "Pond/Cast.md": note(...NAMES.map((name) => biffo(name, "ouch: 4\noddity: 5")), biffo("Goose", "npc: true")),
  "Canal/Scene.md": note(),
  "Canal/Party.md": note(party("tmcrps", "Crew")),
  "Canal/Cast.md": note(...NAMES.map((name) => jon(name, "levels lost: 2\nbeans: 2"))),
  "Diary/Monday.md": note(),
};

async function atDesk(open, options) {
  const app = await play(note(), { files, open, height: 800, ...options });
  await app.command("Open sidebar");
  return app;
}

/** On screen, and neither covered nor cut off by the part that scrolls. */
const inView = (locator) =>
  expect.poll(() =>
    locator.evaluate((element) => {
      const { left, top, bottom, width } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) =>
        element.contains(
          document.elementsFromPoint(left + width / 2, y).find((over) => !over.matches(".oc-tap-shield")) ?? null,
        ),
      );
    }),
  );

const count = (text, part) => text.split(part).length - 1;

describe.each([
  { device: "laptop", width: 1280, height: 800 },
  { device: "phone", width: 360, height: 740, mobile: true },
])("on a $device", ({ device, ...screen }) => {
  test.each([
    ["Pond", "Oddity Point", "oddity: 6", "ouch: 4"],
    ["Canal", "Coffee Bean", "beans: 3", "levels lost: 2"],
  ])("at the %s, one press gives 1 %s, and one heals the party", async (folder, point, given, hurt) => {
    const app = await atDesk(`${folder}/Scene.md`, screen);
    const wounded = () => expect.poll(async () => count(await app.read(`${folder}/Cast.md`), hurt));
    const press = async (name) => {
      await inView(button(app.sidebar, name)).toBe(true);
      await (device === "phone" ? tap(button(app.sidebar, name)) : button(app.sidebar, name).click());
    };
    await press(`Give 1 ${point} to Flo`);
    await app.text(`${folder}/Cast.md`).toMatch(new RegExp(`name: Flo[^\`]*${given}`));
    await words(app.sidebar.getByRole("status")).toContain("Flo");
    await inView(app.sidebar.getByRole("status")).toBe(true);
    await inView(button(app.sidebar, `Give 1 ${point} to Flo`)).toBe(true);
    await press("Heal the party");
    await wounded().toBe(0);
    await press("Undo");
    await wounded().toBe(NAMES.length);
  });
});

test("the party follows the open note, and stays while a session runs or an unrelated note is read", async () => {
  const app = await atDesk("Diary/Monday.md");
  await app.click("Crew");
  await group(app.sidebar, "Crew").waitFor();
  await enter(textbox(app.sidebar, "Phrase"), "party is soggy");
  await countOf(button(app.sidebar, "Clear soggy from")).toBe(NAMES.length);
  expect(await app.read("Pond/Cast.md")).not.toContain("soggy");
  await app.open("Pond/Scene.md");
  await group(app.sidebar, "Ducks").waitFor();
  await app.click("Start session here");
  await button(app.sidebar, "End session").waitFor();
  await app.open("Canal/Scene.md");
  await group(app.sidebar, "Ducks").waitFor();
  await app.open("Diary/Monday.md");
  await group(app.sidebar, "Ducks").waitFor();
  await app.click("End session");
  await app.lastLine("Pond/Scene.md").toBe("Session ended");
  await group(app.sidebar, "Ducks").waitFor();
});

test("a member is felled from the roller, clapped back, and rolls from their row", async () => {
  const app = await atDesk("Pond/Scene.md");
  await enter(textbox(app.sidebar, "Phrase"), "Flo takes 4");
  await app.click("Clap for Flo");
  await countOf(button(app.sidebar, "Clap")).toBe(0);
  await app.click("Show rolls of Flo");
  await app.click("Roll Breath", group(app.sidebar, "Flo"));
  await app.lastLine("Pond/Scene.md").toMatch(/Flo.* rolls Breath/);
  await words(app.sidebar.getByRole("status")).toContain("Breath");
  await inView(app.sidebar.getByRole("status")).toBe(true);
  await inView(button(app.sidebar, "Roll Breath")).toBe(true);
});

test("the running fight's turn goes on from another note, but not from another campaign", async () => {
  const app = await atDesk("Pond/Scene.md");
  const turn = group(app.sidebar, "Running fight");
  await app.click("Start fight");
  await app.open("Diary/Monday.md");
  await words(turn).toMatch(/Round 1 · Brawl\w+ is up/);
  const before = await turn.textContent();
  await app.click("Next turn", turn);
  await words(turn).not.toBe(before);
  await app.click("Undo", app.sidebar);
  await words(turn).toBe(before);
  await app.open("Canal/Scene.md");
  await countOf(turn).toBe(0);
});

test("a note in no campaign's folder gets the party of its own game", async () => {
  const app = await play(note(fence("tmcrps-roll", "name: Leap")), { files, height: 800 });
  await app.command("Open sidebar");
  await group(app.sidebar, "Crew").waitFor();
  await countOf(group(app.sidebar, "Ducks")).toBe(0);
});
