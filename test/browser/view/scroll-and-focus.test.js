import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  biffo,
  button,
  countOf,
  fence,
  focused,
  jon,
  MODES,
  note,
  number,
  play,
  quoted,
  valueOf,
  words,
} from "../fixtures.js";

const filler = Array.from({ length: 40 }, (_, i) => `Paragraph ${i}`).join("\n\n");
const skills = Array.from({ length: 25 }, (_, i) => `  Trick ${i} / s${i}: 1`).join("\n");

describe.each(MODES)("in %s view", (mode) => {
  test.each([false, true])("twenty clicks low on a tall sheet move nothing (harsh host: %s)", async (harsh) => {
    const tall = biffo("Biffo", "max ouch: 40\nnpc: true").replace("skills:", `skills:\n${skills}`);
    const app = await play(note(tall, filler), { mode, height: 600, evictSections: harsh, forgetHeights: harsh });
    await app.click("Acne");
    await app.click("Get hurt");
    const groan = button(app.page, "Damage rating 1,");
    await groan.click();
    await app.log().toHaveLength(1);
    await app.settle();
    const place = await groan.boundingBox();
    for (let i = 2; i <= 20; i++) {
      await app.page.mouse.click(place.x + 10, place.y + 10);
      await app.log().toHaveLength(i);
      await app.settle();
    }
    expect((await groan.boundingBox()).y).toBeCloseTo(place.y, 0);
    await focused(app.page).toBe("Damage rating 1, Groan");
    await words(app.page.getByRole("status")).toContain("21 → 20");
    await countOf(app.page.getByRole("button", { name: "Acne", pressed: true })).toBe(1);
  });

  test("a field keeps its focus and text while a save lands", async () => {
    const app = await play(note(biffo("Biffo", "ouch: 5\noddity: 10")), { mode });
    await number(app.page, "Ouch Points").fill("1");
    await app.write("Note.md", note(biffo("Biffo", "ouch: 5\noddity: 9")));
    await valueOf(number(app.page, "Oddity Points")).toBe("9");
    await app.page.keyboard.type("2");
    await valueOf(number(app.page, "Ouch Points")).toBe("12");
    await app.page.keyboard.press("Tab");
    await app.log().toEqual(["**Biffo** Ouch Points 5 → 12"]);
    await app.settle();
    await focused(app.page).toBe("Gain 1 Ouch Point");
  });

  test.each([
    ["a callout", quoted(`[!note]\n${biffo()}`)],
    ["an embed", "![[Hero]]"],
    ...(mode === "reading" ? [["a hover preview", "[[Hero]]"]] : []),
  ])("using or double-clicking controls in %s does not open the source", async (place, text) => {
    const app = await play(note(text), { mode, files: place === "a callout" ? {} : { "Hero.md": biffo() } });
    if (place === "a hover preview")
      await app.pane
        .getByText("Hero")
        .filter({ visible: true })
        .hover({ modifiers: ["Control"] });
    for (const name of ["Acne", "Roll Breath", "Lose 1 Ouch", "Ranges"]) await button(app.page, name).dblclick();
    await number(app.page, "Check Number").dblclick();
    await app.page.keyboard.type("7");
    await valueOf(number(app.page, "Check Number")).toBe("7");
    await app.log().toHaveLength(3);
    await countOf(app.page.getByText("rorps-char").filter({ visible: true })).toBe(0);
  });

  test("a pop-out window plays like any other", async () => {
    const app = await play(note(biffo()), { mode });
    await app.open("Note.md", mode, { popout: true });
    await app.click("Lose 1 Ouch", app.popout);
    await valueOf(number(app.page, "Ouch Points")).toBe("11");
    await app.settle();
    await app.page.keyboard.press("Enter");
    await valueOf(number(app.popout, "Ouch Points")).toBe("10");
  });
});

test("a typical sheet fits a laptop screen", async () => {
  const app = await play(note(biffo(), jon()));
  await countOf(app.page.locator(".oc-char")).toBe(2);
  for (const sheet of await app.page.locator(".oc-char").all())
    expect((await sheet.boundingBox()).height).toBeLessThan(640);
});

test("print shows the values, and no button that holds none", async () => {
  const app = await play(note(biffo("Biffo", "ouch: 7"), jon()));
  const paper = await app.exportPdf("Note.md");
  const text = await paper.innerText();
  for (const shown of ["Buffness", "Swing a codfish", "Acne", "Rapier", "+3"]) expect(text).toContain(shown);
  for (const hidden of ["Take damage", "Spend Oddity", "More", "%"]) expect(text).not.toContain(hidden);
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

test("the plugin loads with one language taken, and says so", async () => {
  const app = await play(note(jon()), { takenLanguages: ["rorps-roll"] });
  await button(app.page, "Roll Rapier").waitFor();
  expect(await app.notices()).toEqual([expect.stringContaining("rorps-roll")]);
});

test("the bundle needs no Node, evaluates no text, reaches no network and fits its budget", () => {
  const code = readFileSync("main.js", "utf8");
  const modules = new Set([...code.matchAll(/require\("([^"]+)"\)/g)].map((match) => match[1]));
  expect([...modules].filter((name) => !/^(obsidian$|@codemirror\/|@lezer\/)/.test(name))).toEqual([]);
  expect(code.match(/new Function|\beval\(|\(\?<[=!]|\bfetch\(|XMLHttpRequest|requestUrl/g)).toBeNull();
  expect(Buffer.byteLength(code)).toBeLessThanOrEqual(700_000);
});

test("nothing is read during start-up, and a fight fills in once the index is ready", async () => {
  const app = await play(note(fence("rorps-encounter", "party: [Biffo]\nfoes: [Biffo x2]")), {
    cold: true,
    autoload: false,
    files: { "Biffo.md": biffo() },
  });
  await app.page.evaluate(() => {
    const { vault } = window.app;
    window.reads = 0;
    for (const name of ["read", "cachedRead"]) {
      const real = vault[name].bind(vault);
      vault[name] = (file) => (file.path === "Biffo.md" && window.reads++, real(file));
    }
  });
  await app.loadPlugin();
  await app.page.getByText("Looking for").waitFor();
  expect(await app.page.evaluate(() => window.reads)).toBe(0);
  await app.finishStartUp();
  await button(app.page, "Start fight").waitFor();
});

test("unloading leaves no listener, view, dialog or status behind", async () => {
  const app = await play(note(biffo(), "`rorps: 2d6`"), { autoload: false, mode: "live" });
  const listeners = await app.listenerCount();
  await app.loadPlugin();
  await app.command("Start session here");
  await app.click("Lose 1 Ouch");
  await app.command("Open sidebar");
  await app.command("Build a RORPS character");
  await app.unload();
  await countOf(app.page.locator("[class*=oc-]")).toBe(0);
  await countOf(app.page.getByText("Session: Note")).toBe(0);
  expect(await app.listenerCount()).toBe(listeners);
});

test.each(["Roll Breath", "Lose 1 Ouch", "Roll 2d6"])(
  "%s, far below the cursor, does not scroll to it",
  async (name) => {
    const app = await play(note(filler, "`rorps: 2d6`", biffo(), filler), { mode: "live", height: 800 });
    await app.page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 1900));
    await button(app.page, name).scrollIntoViewIfNeeded();
    await app.settle();
    const { y } = await button(app.page, name).boundingBox();
    await app.click(name);
    await app.log().toHaveLength(1);
    await app.settle();
    // An inline result makes its own line a little taller.
    expect(Math.abs((await button(app.page, name).boundingBox()).y - y)).toBeLessThan(4);
  },
);

test("each of two quick changes is its own step for Ctrl+Z", async () => {
  const app = await play(note(biffo()), { mode: "live" });
  await button(app.page, "Lose 1 Ouch").dblclick();
  await app.log().toHaveLength(2);
  await app.setCursor(0, 0);
  await app.page.keyboard.press("Control+z");
  await app.text().toContain("ouch: 11");
});

test("a half-typed number is dropped with its view", async () => {
  const app = await play(note(biffo()), { files: { "Other.md": "Elsewhere" } });
  await number(app.page, "Ouch Points").fill("3");
  await app.open("Other.md");
  await app.page.waitForTimeout(700);
  await app.open("Note.md");
  await valueOf(number(app.page, "Ouch Points")).toBe("12");
  expect(await app.writes()).toEqual([]);
});
