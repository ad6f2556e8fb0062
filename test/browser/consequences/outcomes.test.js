import { expect, test } from "vitest";
import { tap } from "../../support/touch.js";
import {
  button,
  countOf,
  fence,
  filler,
  jon,
  MODES,
  note,
  play,
  suggestions,
  textbox,
  valueOf,
  words,
} from "../fixtures.js";
import { CAST, FAIL, ouchesOf, PASS, sheetOf } from "./cast.js";

const SCREENS = [
  ["laptop", { width: 1280, height: 800 }],
  ["phone", { width: 360, height: 740, mobile: true }],
];
const roof = (failure = "Through the skylight. You `rorps: take 1 damage`.") =>
  fence("rorps-roll", `name: Roof\ntrait: buffness\ncheck: 5\nfailure: ${failure}`);
const LOOT = { ...CAST, "Loot.md": "- Bleach grenade (small weapon)\n- A trap! `rorps: takes 2`\n" };

/** One click or tap on a control that is already in view. */
async function press(control, { mobile, width, height }) {
  const isInView = async () => {
    const box = await control.boundingBox();
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
  };
  await expect.poll(isInView).toBe(true);
  await (mobile ? tap(control) : control.click());
}

test.each(SCREENS)("one press hurts the two who failed (%s)", async (_, screen) => {
  const app = await play(note(filler(3), roof()), { files: CAST, ...screen });
  await app.loadDice([...FAIL, ...PASS, ...FAIL]);
  await press(button(app.pane, "Roll for all"), screen);
  await app.lastLine().toContain("You take 1 damage.");
  expect(await ouchesOf(app)).toEqual([12, 12, 12]);
  await countOf(button(app.pane, /^Apply: (?:Biffo|Otto) takes 1 damage$/)).toBe(2);
  await press(button(app.pane, "Apply to all"), screen);
  await expect.poll(() => ouchesOf(app)).toEqual([11, 12, 11]);
  await countOf(button(app.pane, "Apply")).toBe(0);
});

test.each([
  ["Roll", "Apply: Biffo takes 1", "\n\n> [!gm]- Truth\n> You `rorps: are cursed`."],
  ["Roll for all", "Apply to all", " <span hidden>You `rorps: are cursed`.</span>"],
])("after %s, a hidden consequence has an Apply of its own", async (roll, applyOpen, secret) => {
  const who = roll === "Roll" ? "\ncharacter: Biffo" : "";
  const app = await play(note(roof(JSON.stringify(`You \`rorps: take 1\`.${secret}`) + who)), { files: CAST });
  await app.loadDice([...FAIL, ...PASS, ...PASS]);
  await button(app.pane, roll === "Roll" ? /^Roll(?! for all)/ : roll)
    .first()
    .click();
  await app.click(applyOpen);
  await expect.poll(() => ouchesOf(app)).toEqual([11, 12, 12]);
  expect((await sheetOf(app, "Biffo")).conditions ?? []).toEqual([]);
  await app.click("Apply and reveal: Biffo is cursed");
  await expect.poll(async () => (await sheetOf(app, "Biffo")).conditions).toEqual(["cursed"]);
  await countOf(button(app.pane, "Apply")).toBe(0);
});

test("a shared outcome is shown once, and Apply to all stays on a small screen", async () => {
  const screen = { width: 360, height: 420, mobile: true };
  const app = await play(note(roof(`${"Down you go. ".repeat(12)}You \`rorps: take 1\`.`)), { files: CAST, ...screen });
  await app.loadDice([...FAIL, ...FAIL, ...FAIL]);
  await app.click("Roll for all");
  await words(app.pane.getByRole("status")).toContain("Biffo, Mabel, Otto: Down you go.");
  expect((await app.pane.getByRole("status").innerText()).match(/You take 1/g)).toHaveLength(1);
  await press(button(app.pane, "Apply to all"), screen);
  await expect.poll(() => ouchesOf(app)).toEqual([11, 11, 11]);
});

test.each(SCREENS)("two presses give a table's loot to a character (%s)", async (_, screen) => {
  const app = await play(note("In the chest: `rorps: [[Loot]]`"), { files: LOOT, ...screen });
  await app.loadDice([1]);
  await press(button(app.pane, "Roll Loot"), screen);
  await press(button(app.pane, "Give to…"), screen);
  await press(suggestions(app).filter({ hasText: "Mabel" }), screen);
  await expect.poll(async () => (await sheetOf(app, "Mabel")).stuff["Bleach grenade"]).toBe("small weapon");
  await countOf(button(app.pane, "Give to…")).toBe(0);
});

test("the things in a result are shown first, and can go to different characters", async () => {
  const tables = "## Chest\n\n- A chest with `rorps: 2 [[#Kit]]`\n\n## Kit\n\n- 200 Yen\n- Rubber sword (weapon)\n";
  const app = await play(note("`rorps: [[Hoard#Chest]]`"), { files: { ...LOOT, "Hoard.md": tables } });
  await app.loadDice([1, 1, 2]);
  await app.click("Roll Chest");
  await app.click("Include 200 Yen");
  await app.click("Give to…");
  await app.choose("Mabel");
  await expect.poll(async () => (await sheetOf(app, "Mabel")).stuff["Rubber sword"]).toBe("weapon");
  await countOf(button(app.pane, "Include Rubber sword")).toBe(0);
  await app.click("Include 200 Yen");
  await app.click("Give to…");
  await app.choose("Otto");
  await expect
    .poll(async () => [(await sheetOf(app, "Mabel")).yen, (await sheetOf(app, "Otto")).yen])
    .toEqual([0, 200]);
});

test("a consequence in a table's result waits, and asks who", async () => {
  const app = await play(note("`rorps: [[Loot]]`"), { files: LOOT });
  await app.loadDice([2]);
  await app.click("Roll Loot");
  await app.click("Apply: takes 2");
  await app.choose("Otto");
  await expect.poll(() => ouchesOf(app)).toEqual([12, 12, 10]);
  await countOf(button(app.pane, /^(?:Apply|Give)/)).toBe(0);
});

test("an outcome is applied once from any pane, and again after Undo", async () => {
  const app = await play(note(roof()), { files: CAST, diskDelay: 30 });
  await app.open("Note.md", "live", { split: true });
  await app.loadDice([...FAIL, ...FAIL, ...PASS]);
  await app.click("Roll for all", app.pane);
  const biffos = button(app.page, "Apply: Biffo");
  await countOf(biffos).toBe(2);
  await biffos.evaluateAll((buttons) => buttons.forEach((each) => each.click()));
  await countOf(biffos).toBe(0);
  await app.settle();
  expect(await ouchesOf(app)).toEqual([11, 12, 12]);
  await app.click("Apply to all", app.pane);
  await expect.poll(() => ouchesOf(app)).toEqual([11, 11, 12]);
  await app.click("Undo", app.pane);
  await countOf(button(app.page, "Apply: Mabel")).toBe(2);
  await countOf(biffos).toBe(0);
});

test("a Bean that changes the verdict changes what is due", async () => {
  const rules = fence("tmcrps-rules", "bean spends:\n  Again: { cost: 1, effect: reroll }");
  const roll = "character: Jon\nroll: Rapier\ndifficulty: 3\nsuccess: `tmcrps: is smug`\nfailure: `tmcrps: takes 1`";
  const app = await play(note(fence("tmcrps-roll", roll)), { files: { "Cast.md": note(jon(), rules) } });
  await app.loadDice([1, 6, 6, 1]);
  await app.click(/^Roll\b/);
  await words(button(app.pane, "Apply")).toBe("Apply: Jon takes 1");
  await app.click(/Again/);
  await words(button(app.pane, "Apply")).toBe("Apply: Jon is smug");
  await app.click("Undo");
  await words(button(app.pane, "Apply")).toBe("Apply: Jon takes 1");
  await countOf(button(app.pane, /Again/)).toBe(1);
});

test("a waiting Apply comes back with the editor's redo, and follows a new name", async () => {
  const app = await play(note("Top", roof()), { files: CAST, mode: "live" });
  await app.loadDice(FAIL);
  await app.click("Roll for Biffo");
  await countOf(button(app.pane, "Apply")).toBe(1);
  await app.setCursor(0, 0);
  await app.page.keyboard.press("ControlOrMeta+z");
  await countOf(button(app.pane, "Apply")).toBe(0);
  await app.page.keyboard.press("Control+y");
  await countOf(button(app.pane, "Apply: Biffo")).toBe(1);
  await app.command("Rename character");
  await app.choose("Biffo");
  await app.page.locator(".modal").getByRole("textbox").fill("Bert");
  await app.page.keyboard.press("Enter");
  await words(button(app.pane, "Apply")).toBe("Apply: Bert takes 1 damage");
});

test.each(MODES)("an outcome is Markdown with live links, rolls and consequences (%s)", async (mode) => {
  const failure = "**Ow.** See [[Cast]], `rorps: 1d4` geese, and `rorps: Otto takes 4`.";
  const app = await play(note(roof(failure)), { files: CAST, mode });
  const outcome = app.pane.locator(".oc-outcome");
  await words(outcome.locator("strong, a.internal-link")).toBe("Ow.\nCast");
  await app.loadDice([3, ...FAIL]);
  await app.click("Roll 1d4");
  await app.lastLine().toContain("**3**");
  await app.click("Roll for Biffo");
  await countOf(button(app.pane, "Apply: Otto takes 4")).toBe(1);
  await app.click("Otto takes 4");
  await expect.poll(() => ouchesOf(app)).toEqual([12, 12, 8]);
  await countOf(button(app.pane, "Apply")).toBe(0);
  expect(await button(outcome, "Otto takes 4").isDisabled()).toBe(true);
});

test("the sidebar offers a block's outcome, and applies a typed consequence once", async () => {
  const app = await play(note(roof()), { files: CAST, diskDelay: 30 });
  await app.command("Open sidebar");
  await app.open("Note.md");
  await app.loadDice(FAIL);
  await app.click("Roll for Biffo", app.pane);
  await app.click("Apply: Biffo takes 1 damage", app.sidebar);
  await countOf(button(app.page, "Apply")).toBe(0);
  const phrase = textbox(app.sidebar, "Phrase");
  await phrase.fill("Mabel takes 1");
  await phrase.press("Enter");
  await phrase.press("Enter");
  await app.settle();
  await valueOf(phrase).toBe("");
  await expect.poll(() => ouchesOf(app)).toEqual([11, 11, 12]);
});
