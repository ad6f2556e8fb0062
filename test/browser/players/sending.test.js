import { expect, test } from "vitest";
import { biffo, button, countOf, fence, note, play, playAtCursor, textbox, valueOf, words } from "../fixtures.js";

const PUT = "Put on the player view";
const files = { "map.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>', "Plot.md": "Hush" };
const playersOf = (app) => app.page.locator(".oc-players");

test.each([
  ["laptop", { width: 1280, height: 800 }],
  ["phone", { width: 360, height: 740, mobile: true }],
])("on a %s, one command shows a passage or a picture", async (_, screen) => {
  const text = note("> [!quote] A sign\n> Keep ‸out %% Hush %% `rorps: 2d6` ![[Plot]]", "![[map.svg]]");
  const app = await playAtCursor(text, { files, ...screen });
  const players = playersOf(app);
  await app.command(PUT);
  await words(players).toMatch(/A sign\s*Keep out\s*$/);
  const { x, y, width, height } = await players.getByText("Keep out").boundingBox();
  expect([x >= 0, y >= 0, x + width <= screen.width, y + height <= screen.height]).not.toContain(false);
  if (screen.mobile) expect((await players.boundingBox()).width).toBeGreaterThan(340);

  await app.open("Note.md", "live");
  await app.setCursor(5, 4);
  await app.command(PUT);
  await players.getByRole("img").waitFor();
  await words(players).not.toContain("Keep out");
  await app.command("Clear the player view");
  await countOf(players.getByRole("img")).toBe(0);
  expect(await app.writes()).toEqual([]);
});

test("reading view sends a callout, a picture or a selection, wherever Obsidian says they are", async () => {
  const sheet = biffo("Biffo", "notes: Hush").replace(/^/gm, "> ");
  const callout = `> [!quote] A sign\n> Keep out \`rorps: 2d6\` ![[Plot]] %% Hush\n>\n> Hush %%\n${sheet}`;
  const app = await play(note(callout, "![[map.svg]]"), { files, sectionInfo: "null", width: 1800 });
  const passage = playersOf(app).locator(".oc-passage");
  await app.click(`${PUT}: A sign`);
  await words(passage).toMatch(/^\s*A sign\s*Keep out\s*$/);
  await app.click(`${PUT}: map.svg`);
  await passage.getByRole("img").waitFor();

  await app.page.getByText("Intro").selectText();
  await app.command(PUT);
  await words(passage).toMatch(/^\s*Intro\s*$/);
  await app.page.getByText("Hush").last().selectText();
  await app.command(PUT);
  await expect.poll(() => app.notices()).toEqual([expect.stringContaining("nothing here for the players")]);
  await words(passage).toContain("Intro");
});

test("a result goes with its outcome, and a portrait without its name", async () => {
  const roll = "name: Hush\ncharacter: Biffo\ntrait: breath\ncheck: 2\nsuccess: Soup %% Hush %% `rorps: takes 1`";
  const text = note(fence("rorps-roll", roll), biffo("Biffo", "image: map.svg"));
  const app = await play(text, { files, width: 1800, height: 2000 });
  const players = playersOf(app);
  await app.loadDice([6, 6, 6]);
  await app.click(/^Roll,/);
  await button(app.page.locator(".oc-result"), PUT).click();
  await words(players).toMatch(/Success.*Biffo rolls Breath.*Soup\s*…$/);
  expect(await players.innerHTML()).not.toContain("Hush");
  await app.click(`${PUT}: portrait of Biffo`);
  await players.getByRole("img").waitFor();
  expect(await players.innerHTML()).not.toContain("Biffo");
});

test("a result that was sent goes when it is undone", async () => {
  const roll = fence("rorps-roll", "character: Biffo\ntrait: breath\ncheck: 2\nsuccess: Soup");
  const app = await play(note(roll, biffo("Biffo")), { width: 1800, height: 2000 });
  await app.loadDice([6, 6, 6]);
  await app.click(/^Roll,/);
  await button(app.page.locator(".oc-result"), PUT).click();
  await words(playersOf(app)).toContain("Soup");
  await app.command("Undo last step");
  await words(playersOf(app)).not.toMatch(/Soup|Success/);
});

test("reading view sends no link's folders, and offers no callout that is folded inside another", async () => {
  const app = await play(note("> [!quote] A sign\n> Ask [[Hush/Butler]]\n> > [!gm]- Hush\n> > Hush"), { width: 1800 });
  await app.click(`${PUT}: A sign`);
  await words(playersOf(app).locator(".oc-passage")).toMatch(/^\s*A sign\s*Ask Butler\s*$/);
  await countOf(app.page.locator(".callout .callout .oc-put")).toBe(0);
});

test("reading view sends nothing that a style makes invisible", async () => {
  const unseen = ["display: none", "visibility: hidden", "opacity: 0"].map((css) => `<span style="${css}">Hush</span>`);
  const app = await play(note(`> [!quote] A sign\n> Keep out ${unseen.join("")}`), { width: 1800 });
  await app.click(`${PUT}: A sign`);
  await words(playersOf(app).locator(".oc-passage")).toMatch(/^\s*A sign\s*Keep out\s*$/);
});

test("reading view sends no inline code that another plugin would run", async () => {
  const app = await play(note("> [!quote] A sign\n> Keep `out` `dice: [[Hush]]`"), { width: 1800 });
  await app.click(`${PUT}: A sign`);
  await words(playersOf(app).locator(".oc-passage")).toMatch(/^\s*A sign\s*Keep out\s*$/);
});

const FOLD = "> [!gm]- Referee only\n> Hush";

test.each(["reading", "source"])("in %s mode, a selection across a fold leaves it behind", async (mode) => {
  const app = await play(note(FOLD, "Outro"), { mode, width: 1800 });
  await app.page.evaluate((isReading) => {
    const [first, last] = [...document.querySelectorAll(".markdown-reading-view p")].filter((p) =>
      /tro/.test(p.textContent),
    );
    if (isReading) document.getSelection().setBaseAndExtent(first, 0, last, 1);
    else window.app.workspace.activeEditor.editor.setSelection({ line: 0, ch: 0 }, { line: 5, ch: 5 });
  }, mode === "reading");
  await app.command(PUT);
  await words(playersOf(app).locator(".oc-passage")).toMatch(/^\s*Intro\s*Outro\s*$/);
  if (mode === "reading") return;
  await app.command("Note this");
  await valueOf(textbox(app.page, "Words")).toBe("Intro Outro");
});

test("a fold goes when it is the very thing sent", async () => {
  const app = await play(note(FOLD), { width: 1800 });
  await app.click(`${PUT}: Referee only`);
  await words(playersOf(app).locator(".oc-passage")).toMatch(/^\s*Referee only\s*Hush\s*$/);
});

test("reading view sends a passage with the shape that it is drawn in", async () => {
  const lines = [
    "[!quote] A *sign*",
    "**1.** Keep \\*out\\*",
    "",
    "1. One",
    "   - Two",
    "",
    "|a|b|",
    "|-|-|",
    "||d|",
    "",
    "```",
    "x *y*",
    "```",
  ];
  const app = await play(note(lines.map((line) => `> ${line}`).join("\n")), { width: 1800 });
  await app.click(`${PUT}: A sign`);
  const html = await playersOf(app).locator(".oc-passage blockquote").innerHTML();
  expect(html.replace(/\s*(<|>)\s*/g, "$1")).toBe(
    "<h2>A<em>sign</em></h2><p><strong>1.</strong>Keep *out*</p><ol><li><p>One</p><ul><li><p>Two</p></li></ul></li></ol>" +
      "<table><tr><td>a</td><td>b</td></tr><tr><td></td><td>d</td></tr></table><pre>x *y*</pre>",
  );
});

test("a table's result goes with its picture and its dice, and without its folds or a link's heading", async () => {
  const row =
    "`dice: 1d4` rats <details>Hush `dice: 1d6`</details><span hidden>Hush</span>at [[Hush/Inn#Hush]] ![[map.svg]]";
  const app = await play(note("`rorps: [[T]]`", biffo("Biffo", "player: Sam")), {
    files: { ...files, "T.md": `- ${row}` },
    width: 1800,
  });
  await app.loadDice([1, 3, 5]);
  await app.click(/^Roll .*T/);
  await app.pane.locator(".oc-inline .oc-result").click();
  await button(app.pane.locator(".oc-inline"), PUT).click();
  await words(playersOf(app).locator(".oc-passage")).toMatch(/^\d rats at Inn\s*$/);
  await playersOf(app).getByRole("img", { name: "Picture" }).waitFor();
});

test("what befalls a hero is said in words, and what befalls anyone else is not", async () => {
  const success = "The speaker `rorps: gets [[Hush|a voucher]]`, and `rorps: Hush takes 2`.";
  const roll = fence("rorps-roll", `character: Biffo\ntrait: breath\ncheck: 2\nsuccess: ${success}`);
  const app = await play(note(roll, biffo("Biffo", "player: Sam"), biffo("Hush")), { width: 1800, height: 2400 });
  await app.loadDice([6, 6, 6]);
  await app.click(/^Roll,/);
  await button(app.page.locator(".oc-result"), PUT).click();
  await words(playersOf(app).locator(".oc-passage")).toBe("The speaker gets a voucher, and ….");
});

test.each([
  ["[[#The ‸killer]]", "nothing here"],
  ["Price ‸5%%never closed", "unclear what is a comment"],
  ["![[clip‸.webm]]", "“clip.webm” is not one"],
])("%s is refused with a reason", async (marked, reason) => {
  const app = await playAtCursor(note(marked), { files: { "clip.webm": "" } });
  await app.command(PUT);
  await expect.poll(() => app.notices()).toEqual([expect.stringContaining(reason)]);
  await countOf(playersOf(app)).toBe(0);
});

test("a picture has its button whatever follows its name", async () => {
  const app = await play(note("![[map.svg#outline|100]]"), { files, width: 1800 });
  await app.click(`${PUT}: map.svg`);
  await playersOf(app).getByRole("img").waitFor();
});

test("the text that stands in while Markdown is drawn has no comment, so a hasty PDF has none", async () => {
  const app = await play(note(fence("rorps-roll", "pool: 2\ncheck: 3\nsuccess: Fond of soup %% Hush %%")));
  await app.page.evaluate(() => (window.host.obsidian.MarkdownRenderer.render = () => new Promise(() => {})));
  const printed = await (await app.exportPdf("Note.md")).innerText();
  expect([printed.includes("Fond of soup"), printed.includes("Hush")]).toEqual([true, false]);
});

test("a hidden foe's own roll cannot be sent", async () => {
  const fight = fence("rorps-encounter", "party: [Biffo]\nfoes: [Lurker]\nhidden: [Lurker]");
  const roll = fence("rorps-roll", "character: Lurker\ntrait: breath\ncheck: 4");
  const app = await play(note(fight, roll), { files: { "Cast.md": note(biffo(), biffo("Lurker", "npc: true")) } });
  await app.click("Start fight");
  await app.click("Roll,");
  await app.click("Put on the player view", app.page.locator("div.oc-block.oc-roll"));
  await expect.poll(() => app.notices()).toContainEqual(expect.stringContaining("Lurker is hidden in a fight"));
});
