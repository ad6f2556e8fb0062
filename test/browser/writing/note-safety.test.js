import { describe, expect, test } from "vitest";
import {
  biffo,
  biffoNote,
  button,
  countOf,
  entriesOf,
  fence,
  group,
  jon,
  MODES,
  note,
  ouches,
  play,
  quoted,
  rorpsSource,
  sheetView,
  withoutLog,
  words,
} from "../fixtures.js";

const TRAITS = "traits: { buffness: 3, breath: 3, hair color: 3, bowel control: 2 }";

describe.each(MODES)("in %s view", (mode) => {
  test("ten rolls and ten changes, as fast as clicks go, each land once and in order", async () => {
    const app = await play(note(biffo()), { mode, diskDelay: 3 });
    await button(app.page, "Roll Breath").waitFor();
    await app.page.evaluate(async () => {
      for (let i = 0; i < 20; i++) {
        document.querySelector(`[aria-label^="${i % 2 ? "Lose 1 Ouch" : "Roll Breath"}"]`).click();
        if (i % 3 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    });
    const expected = Array.from({ length: 10 }, (_, i) => [
      expect.stringContaining("rolls Breath"),
      `**Biffo** Ouch Points ${12 - i} → ${11 - i}`,
    ]);
    await app.log().toEqual(expected.flat());
    expect(withoutLog(await app.read("Note.md"))).toBe(note(biffo("Biffo", "ouch: 2\noddity: 10")));
  });

  test.each(["null", "stale"])(
    "lines inserted above do not move the write, with %s section info",
    async (sectionInfo) => {
      const app = await play(note(biffo(), biffo("Zed")), { mode, sectionInfo });
      await group(app.page, "Zed").waitFor();
      await app.write("Note.md", `a\nb\nc\n${note(biffo(), biffo("Zed"))}`);
      await app.click("Lose 1 Ouch", group(app.page, "Zed"));
      await app.text().toContain(`a\nb\nc\n${note(biffo(), biffo("Zed", "ouch: 11\noddity: 10"))}`);
    },
  );

  test.each([
    ["ouch:", "ouch: 11"],
    ["ouch: # now", "ouch: 11 # now"],
    ["Ouch_Points:   7/12  # ow", "Ouch_Points:   6/12  # ow"],
    ['ouch: "+9"', 'ouch: "+8"'],
    ["# nothing yet\nmood: [a,  b]", "# nothing yet\nmood: [a,  b]\nouch: 11"],
  ])("writing to %j changes nothing else", async (before, after) => {
    const sheet = (line) =>
      note(
        fence(
          "rorps-char",
          `name: 'Biffo'  # hero\ntraits:\n\tbuffness: +3\n\tbreath:3\n\thair colour: "3"\n\tbowel control: 2\n\n${line}`,
        ),
      );
    const app = await play(sheet(before), { mode });
    await app.click("Lose 1 Ouch");
    await app.log().toHaveLength(1);
    expect(withoutLog(await app.read("Note.md"))).toBe(sheet(after));
  });

  test("the right fence changes among callouts, bullets, tildes and quoted samples", async () => {
    const small = (name, ouch) => `name: ${name}\n${TRAITS}\nview: compact${ouch ? `\nouch: ${ouch}` : ""}`;
    const text = (ouch) =>
      note(
        quoted(`[!note]\n${fence("rorps-char", small("Ann"))}\n\n${fence("rorps-char", small("Bob", ouch))}`),
        `- item\n${fence("rorps-char", small("Cat", ouch)).replace(/^/gm, "  ")}`,
        `~~~rorps-char\n${small("Dan", ouch)}\n~~~`,
        `\`${fence("rorps-char", small("Eve", ouch))}\``,
        `\`\`\`\`markdown\n${fence("rorps-char", small("Dan"))}\n${fence("rorps-char", small("Sample"))}\n\`\`\`\``,
      );
    const app = await play(text(), { mode, height: 2400 });
    for (const name of ["Bob", "Cat", "Dan", "Eve"]) await app.click("Lose 1 Ouch", group(app.page, name));
    await app.log().toHaveLength(4);
    expect(withoutLog(await app.read("Note.md"))).toBe(text(11));
    expect((await app.api.characters()).map(({ name }) => name)).toEqual(["Ann", "Bob", "Cat", "Dan", "Eve"]);
  });

  test.each([
    ["an unclosed fence", "```js\n## Roll log\nlet x"],
    ["an unclosed comment", "%%\nto do"],
    ["a table", "| a |\n| - |\n| 1 |"],
    ["a fence that holds the heading", "```\n## Roll log\n```"],
  ])("a note that ends in %s gets one real log", async (_, ending) => {
    const app = await play(note(biffo()) + "\n" + ending, { mode });
    await app.click("Roll Breath");
    await app.click("Roll Breath");
    await app.log().toHaveLength(2);
    expect(await app.read("Note.md")).toContain(ending);
    await app.setMode("reading");
    await countOf(app.pane.getByRole("heading", { name: "Roll log" })).toBe(1);
    await countOf(app.pane.getByRole("listitem")).toBe(2);
  });

  test("a name full of markup stays text, on the sheet and in the log", async () => {
    const name = "**x** <b> [[y]] <% z %> %% a::b";
    const app = await play(note(biffo(name)), { mode });
    await words(app.page.locator(".oc-name")).toBe(name);
    await app.click("Lose 1 Ouch");
    await app.log().toHaveLength(1);
    expect(entriesOf(await app.read("Note.md"))[0]).not.toMatch(/<%|%%|::|\[\[|<b>/);
    await app.setMode("reading");
    await words(app.pane.getByRole("listitem").locator("strong")).toBe(name);
  });
});

test("CRLF and a BOM survive, and new lines use CRLF", async () => {
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const app = await play(windows(note(biffo("Biffo", "yen: 1"))));
  await app.click("Lose 1 Ouch");
  await app.log().toHaveLength(1);
  const disk = await app.disk("Note.md");
  expect(withoutLog(disk)).toBe(windows(note(biffo("Biffo", "yen: 1\nouch: 11"))));
  expect(disk).not.toMatch(/[^\r]\n/);
});

test("typing without pause while changes are written loses neither, and the cursor stays", async () => {
  const app = await play(note(biffo(), "Diary:"), { mode: "live" });
  const line = note(biffo(), "Diary:").split("\n").length - 2;
  await app.setCursor(line, 6);
  await app.page.evaluate(() => {
    let left = 8;
    const timer = setInterval(
      () => (left-- ? document.querySelector('[aria-label^="Lose 1 Ouch"]').click() : clearInterval(timer)),
      40,
    );
  });
  await app.page.keyboard.type(" the goose has the keys", { delay: 15 });
  await app.log().toHaveLength(8);
  expect(withoutLog(await app.read("Note.md"))).toBe(
    note(biffo("Biffo", "ouch: 4\noddity: 10"), "Diary: the goose has the keys"),
  );
  expect(await app.cursor()).toMatchObject({ line, ch: 29 });
  expect(await app.conflicts()).toEqual([]);
});

test("a click in a reading pane goes through the editor that holds unsaved typing", async () => {
  const app = await play(note(biffo()));
  await app.open("Note.md", "source", { split: true });
  await app.setCursor(0, 5);
  await app.page.keyboard.type(" unsaved");
  await app.click("Lose 1 Ouch");
  await app.text().toMatch(/^Intro unsaved[^]*ouch: 11/);
  expect(await app.conflicts()).toEqual([]);
});

test("a click just after leaving the editor loses no typing", async () => {
  const app = await play(note(biffo()), { mode: "live", diskDelay: 20 });
  await app.setCursor(0, 5);
  await app.page.keyboard.type(" late");
  await app.setMode("reading");
  await app.click("Lose 1 Ouch");
  await expect.poll(() => app.disk("Note.md")).toMatch(/^Intro late[^]*ouch: 11/);
  expect(await app.conflicts()).toEqual([]);
});

test("opening, hovering, switching mode, exporting and restarting write and roll nothing", async () => {
  const rolls = Array.from({ length: 25 }, () => [
    "`rorps: Biffo rolls Breath vs 5`",
    fence("tmcrps-roll", "score: +1\ndifficulty: 1"),
  ]).flat();
  const app = await play(note(biffo(), jon(), "[[Note]]", ...rolls));
  await app.loadDice([1]);
  await app.page.getByRole("link", { name: "Note" }).hover();
  await app.page.locator(".hover-popover").waitFor();
  for (const mode of ["live", "source", "reading"]) await app.setMode(mode);
  await countOf((await app.exportPdf("Note.md")).locator(".oc-root")).toBe(52);
  await app.endExport();
  expect([await app.writes(), await app.diceLeft()]).toEqual([[], [1]]);
  await app.restart();
  await button(app.page, "Roll Breath").waitFor();
  expect(await app.writes()).toEqual([]);
});

test("a write that throws changes nothing and says so, even for a roll", async () => {
  const app = await play(note(biffo()));
  await app.failWrites("Note.md");
  await app.click("Lose 1 Ouch");
  await words(app.page.getByRole("alert")).toMatch(/Note could not be written.*Nothing was changed/);
  await app.click("Roll Breath");
  await expect.poll(async () => (await app.notices()).length).toBe(2);
  await words(app.page.getByRole("status")).toBe("");
  await app.failWrites("Note.md", false);
  await app.click("Lose 1 Ouch");
  await app.log().toEqual(["**Biffo** Ouch Points 12 → 11"]);
});

test("an outside change between reading and writing is built on, with the same dice", async () => {
  const app = await play(note(fence("rorps-char", rorpsSource())));
  await button(app.page, "Spend Oddity").waitFor();
  await app.page.evaluate(() => {
    const { vault } = window.app;
    const process = vault.process.bind(vault);
    vault.process = async (file, change) => {
      vault.process = process;
      await process(file, (text) => text.replace("oddity: 10", "oddity: 8"));
      return process(file, change);
    };
  });
  await app.click("Spend Oddity");
  await app.loadDice([1, 2, 3, 4, 5]);
  await app.click("Roll Breath");
  await app.log().toEqual([expect.stringContaining("8 → 7"), expect.stringContaining("dice 1, 2, 3, 4 ")]);
});

test("quick clicks on a block with no name each land, though every one changes what it is known by", async () => {
  const app = await play(note(fence("rorps-party", "members: Ann, Bob")), {
    files: { "Cast.md": note(biffo("Ann"), biffo("Bob")) },
  });
  await button(app.page, "Absent: Bob").waitFor();
  await button(app.page, "Absent").evaluateAll((toggles) => toggles.forEach((toggle) => toggle.click()));
  await app.text().toContain("absent: [Ann, Bob]");
});

test("an editor whose CodeMirror view cannot be told apart is written through its own transaction", async () => {
  const app = await play(note(biffo("Biffo", "yen: 1")), { mode: "live" });
  await app.page.evaluate(() => {
    const { editor } = window.app.workspace.activeEditor;
    const transaction = editor.transaction.bind(editor);
    window.transactions = 0;
    Object.assign(editor, {
      lineCount: () => -1,
      transaction: (changes) => [window.transactions++, transaction(changes)],
    });
  });
  await app.click("Lose 1 Ouch");
  await app.log().toEqual(["**Biffo** Ouch Points 12 → 11"]);
  expect(withoutLog(await app.read("Note.md"))).toBe(note(biffo("Biffo", "yen: 1\nouch: 11")));
  expect(await app.page.evaluate(() => window.transactions)).toBe(1);
});

test("an editor that holds one section of a note is not taken for the whole of it", async () => {
  const app = await play(note(sheetView("Biffo")), { files: biffoNote });
  await ouches(app).toEqual(["12"]);
  await app.page.evaluate(() => {
    const { workspace, vault } = window.app;
    const value = { file: vault.getFileByPath("People/Biffo.md"), editor: { getValue: () => "# Sheet" } };
    Object.defineProperty(workspace, "activeEditor", { get: () => value, set() {} });
  });
  await app.click("Lose 1 Ouch");
  await expect.poll(() => app.disk("People/Biffo.md")).toContain("ouch: 11");
});

test("a note that is being typed in on a canvas is written through that editor", async () => {
  const nodes = [
    { type: "file", file: "People/Biffo.md", height: 900 },
    { type: "text", text: sheetView("Biffo"), x: 620, height: 900 },
  ];
  const files = { "People/Biffo.md": `Top\n\nMiddle\n\n${biffo()}\n`, "Map.canvas": JSON.stringify({ nodes }) };
  const app = await play("", { files, open: "Map.canvas", width: 1700 });
  await app.page.getByText("Middle").dblclick();
  await app.setCursor(2, 6);
  await app.page.keyboard.type(" unsaved");
  await button(app.page, "Lose 1 Ouch")
    .last()
    .evaluate((lose) => lose.click());
  await app.text("People/Biffo.md").toMatch(/Middle unsaved[^]*ouch: 11/);
  expect(await app.conflicts()).toEqual([]);
});
