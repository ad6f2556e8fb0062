import { describe, expect, test } from "vitest";
import { button, countOf, fence, MODES, note, number, play, quoted, valueOf, withoutLog, words } from "../fixtures.js";

const D6 = "`rorps: 1d6`";
const rolls = (scope) => scope.locator(".oc-inline:visible");
/** What each inline roll on show came to, with null for one that has no result. */
const totals = (scope) =>
  expect.poll(() =>
    rolls(scope).evaluateAll((all) => all.map((each) => each.querySelector(".oc-dice")?.dataset.total ?? null)),
  );

async function roll(app, index, face) {
  await app.loadDice([face]);
  await app.click("Roll", rolls(app.pane).nth(index));
  await rolls(app.pane).nth(index).locator(`[data-total="${face}"]`).waitFor();
}

const everywhere = (...cells) =>
  note(
    `Two: ${cells[0]} and ${cells[1]}`,
    quoted(`[!note]\n${cells[2]} or ${cells[3]}`),
    `| A | B |\n| - | - |\n| ${cells[4]} | ${cells[5]} |`,
    `- ${cells[6]}\n- ${cells[7]}`,
    `%% ${D6} %%`,
  );

describe.each(MODES)("in %s view", (mode) => {
  test.each([undefined, "null", "stale"])(
    "identical rolls keep their own results, and each is written in its own place (section info: %s)",
    async (sectionInfo) => {
      const app = await play(everywhere(...Array(8).fill(D6)), { mode, sectionInfo });
      for (const [index, face] of [
        [1, 2],
        [2, 3],
        [5, 4],
        [6, 5],
        [7, 6],
      ])
        await roll(app, index, face);
      await totals(app.pane).toEqual([null, "2", "3", null, null, "4", "5", "6"]);
      await app.click("Write in place", rolls(app.pane).nth(6));
      await totals(app.pane).toEqual([null, "2", "3", null, null, "4", "6"]);
      await app.click("Write in place", rolls(app.pane).nth(5));
      await totals(app.pane).toEqual([null, "2", "3", null, null, "6"]);
      await app.click("Write in place", rolls(app.pane).nth(2));
      await totals(app.pane).toEqual([null, "2", null, null, "6"]);
      expect(withoutLog(await app.read("Note.md"))).toBe(everywhere(D6, D6, "3", D6, D6, "4", "5", D6));
      await app.setMode(mode === "live" ? "reading" : "live");
      await totals(app.pane).toEqual([null, "2", null, null, "6"]);
    },
  );

  test("two empty roll blocks have their own fields, result and Undo", async () => {
    const empty = "```rorps-roll\n```";
    const app = await play(note(empty, empty), { mode });
    const blocks = app.pane.locator(".oc-block:visible");
    await number(blocks.nth(1), "Dice").fill("2");
    await app.click("Roll", blocks.nth(1));
    await app.log().toEqual([expect.stringContaining("2 dice")]);
    await app.save();
    await app.write("Note.md", `Above\n\n${fence("rorps-roll", "pool: 1")}\n\n${await app.read("Note.md")}`);
    await countOf(blocks).toBe(3);
    await valueOf(number(blocks.nth(1), "Dice")).not.toBe("2");
    await countOf(button(blocks.nth(1), "Undo")).toBe(0);
    await valueOf(number(blocks.nth(2), "Dice")).toBe("2");
    await countOf(button(blocks.nth(2), "Undo")).toBe(1);
  });

  test("a result stays with its roll when that is scrolled far away and back", async () => {
    const app = await play(note(D6, ...Array(150).fill("Filler"), D6, "End"), { mode, height: 500 });
    const scrollTo = async (top) => {
      await app.pane
        .locator(".cm-scroller:visible, .markdown-preview-view:visible")
        .evaluate((el, y) => (el.scrollTop = y), top);
      await app.settle();
    };
    await roll(app, 0, 2);
    await scrollTo(1e6);
    await totals(app.pane).toEqual([null]);
    await roll(app, 0, 5);
    await scrollTo(0);
    await totals(app.pane).toEqual(["2"]);
    await app.click("Write in place");
    await app.text().toMatch(/^Intro\n\n2\n[^]*Filler\n\n`rorps: 1d6`\n/);
  });
});

test("a result stays with its roll when a twin is typed above it, and the note is renamed", async () => {
  const app = await play(note(D6, D6), { mode: "live" });
  await roll(app, 0, 3);
  await app.setCursor(0, 5);
  await app.page.keyboard.type(` ${D6} first`);
  await totals(app.pane).toEqual([null, "3", null]);
  await app.rename("Note.md", "Cellar.md");
  await totals(app.pane).toEqual([null, "3", null]);
});

test("a roll in an embedded section is written in that section, or not at all", async () => {
  const rooms = `# Hall\n\nRats: ${D6}\n\n# Cellar\n\nBats: ${D6}\n`;
  const open = async (sectionInfo) => {
    const app = await play(note("![[Rooms#Cellar]]"), { files: { "Rooms.md": rooms }, sectionInfo });
    await roll(app, 0, 4);
    await app.click("Write in place");
    return app;
  };
  await (await open()).text("Rooms.md").toBe(rooms.replace(`Bats: ${D6}`, "Bats: 4"));
  const blind = await open("null");
  await words(blind.page.getByRole("alert")).toContain("no telling which roll");
  expect(await blind.read("Rooms.md")).toBe(rooms);
});
