import { describe, expect, test } from "vitest";
import { biffo, button, countOf, fence, focused, note, number, play, textbox, valueOf } from "../fixtures.js";

const filler = Array.from({ length: 60 }, (_, i) => `Paragraph ${i}`).join("\n\n");

/** Opens a note in Live Preview with the cursor at its ‸. */
async function write(marked, options) {
  const app = await play(marked.replace("‸", ""), { mode: "live", ...options });
  const above = marked.slice(0, marked.indexOf("‸")).split("\n");
  await app.setCursor(above.length - 1, above.at(-1).length);
  return app;
}

describe("typing on", () => {
  test("after Create goes under the new sheet", async () => {
    const app = await write("Intro\n\n‸");
    await app.command("Build a RORPS character");
    await textbox(app.page, "Name").fill("Marge");
    await app.click("Create");
    await countOf(app.page.getByRole("dialog")).toBe(0);
    await app.page.keyboard.type("Next");
    await app.text().toMatch(/^Intro\n\n```rorps-char\n[^`]+```\nNext$/);
  });

  test.each([
    ["‸", /^---\nodd-coffee-session: .*\n---\nTonight\n\n## Roll log\n/],
    ["Notes\n‸", /\n---\nNotes\nTonight\n## Roll log\n/],
    [`‸${biffo()}`, /\n---\nTonight\n\n```rorps-char\n/],
    [`${biffo()}‸`, /\n```\nTonight\n## Roll log\n/],
  ])("after Start session here stays in the prose (case %#)", async (marked, expected) => {
    const app = await write(marked);
    await app.command("Start session here");
    await app.log().toHaveLength(1);
    await app.page.keyboard.type("Tonight");
    await app.text().toMatch(expected);
  });

  test("after a Quick roll in an empty note stays above the log, and Ctrl+Z takes the roll back whole", async () => {
    const app = await write("‸");
    await app.command("Quick roll");
    await app.choose("2d6");
    await app.log().toHaveLength(1);
    await app.page.keyboard.type("ducks");
    await app.text().toMatch(/^ducks\n\n## Roll log\n/);
    await app.page.keyboard.press("Control+z");
    await app.page.keyboard.press("Control+z");
    await app.text().toBe("");
  });

  test.each(["Roll 2d6", "Lose 1 Ouch"])("after a click on %s goes into the note", async (name) => {
    const app = await write(note("The‸", "`rorps: 2d6`", biffo()));
    await app.click(name);
    await app.log().toHaveLength(1);
    await app.page.keyboard.type(" duck ran");
    await app.text().toContain("\nThe duck ran\n");
    await app.log().toHaveLength(1);
  });

  test("in the editor during a slow write loses nothing", async () => {
    const app = await play(note(biffo()), { diskDelay: 400 });
    await app.page.evaluate(() => {
      const { vault } = window.app;
      const process = vault.process.bind(vault);
      vault.process = (file, change) => process(file, (text) => ((window.isWriting = true), change(text)));
    });
    await app.click("Lose 1 Ouch");
    await app.page.waitForFunction(() => window.isWriting);
    await app.page.evaluate(() => window.host.setMode("source").then(() => window.host.setCursor(0, 5)));
    await app.page.keyboard.type(" to the long story", { delay: 40 });
    await app.log().toHaveLength(1);
    await app.save();
    expect(await app.disk("Note.md")).toMatch(/^Intro to the long story\n[^]*ouch: 11/);
    expect(await app.conflicts()).toEqual([]);
  });
});

test("a selection outlasts a write", async () => {
  const app = await write(note(biffo(), "‸Some words"));
  await app.page.keyboard.press("Shift+End");
  await app.click("Lose 1 Ouch");
  await app.log().toHaveLength(1);
  await app.page.keyboard.type("Others");
  await app.text().toContain("```\n\nOthers\n");
});

test("Next turn by command moves nothing, with the tracker's top far above", async () => {
  const fight = fence("rorps-encounter", "party: [Biffo]\nfoes: [Goose x28]");
  const files = { "Cast.md": note(biffo(), biffo("Goose")) };
  const app = await write(`‸${note(fight, filler)}`, { files, height: 500 });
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

test("Open sidebar takes the focus, and Escape returns to the cursor", async () => {
  const app = await write(note("One‸ three"));
  await app.command("Open sidebar");
  await focused(app.page).toBe("Phrase");
  await app.page.keyboard.type("2d6\n");
  await app.log().toHaveLength(1);
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.type(" two");
  await app.text().toContain("One two three");
});

test("a signed number adjusts a counter from what the note holds by then", async () => {
  const app = await play(note(biffo("Biffo", "ouch: 9\nyen: 20")));
  const [ouch, yen] = [number(app.page, "Ouch Points"), number(app.page, "Yen")];
  await ouch.click();
  await app.page.keyboard.type("+2\n");
  await valueOf(ouch).toBe("11");
  await ouch.fill("-3");
  await app.write("Note.md", note(biffo("Biffo", "ouch: 5\nyen: 20")));
  await ouch.press("Enter");
  await valueOf(ouch).toBe("2");
  await ouch.press("ArrowUp");
  await ouch.press("Enter");
  await app.text().toContain("ouch: 3");
  await app.click("More");
  await yen.fill("-30");
  await yen.press("Enter");
  await app.page.getByText("Yen would come to −10").waitFor();
  await valueOf(yen).toBe("20");
});
