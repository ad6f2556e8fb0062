import { describe, expect, test } from "vitest";
import {
  biffo,
  button,
  fence,
  jon,
  labelOf,
  MODES,
  note,
  number,
  play,
  quoted,
  SNIFF_ROLL,
  textbox,
  words,
} from "../fixtures.js";

const person = (name, dexterity) => fence("tmcrps-char", `name: ${name}\nstats: { Dexterity: ${dexterity} }`);

const rollingCast = {
  "Cast.md": note(biffo(), biffo("Zed", "oddity: 1"), biffo("Guest"), person("Ed", "+1"), person("Jared", "-1"), jon()),
};

describe.each(MODES)("in %s view", (mode) => {
  test("a prepared check shows its odds and logs its outcome", async () => {
    const source =
      "name: Impress\ncharacter: Biffo\ntrait: breath\nskill: charm\npoopy stuffs: [Fleas]\ncheck: Really Hard\nsuccess: They laugh.\nfailure: Security arrives.";
    const app = await play(note(fence("rorps-roll", source)), { mode, files: rollingCast });
    await labelOf(button(app.page, "Roll")).toBe("Roll, 42%");
    await app.loadDice([2, 1, 6]);
    await app.click("Roll");
    await app
      .log()
      .toEqual(["**Biffo** rolls Breath vs 8: dice 2, 1, 6 → 6 + 2 charm = 8, **success** (Impress). They laugh."]);
  });

  test("the log can go under its block, inside a callout", async () => {
    const block = quoted(`[!note]\n${fence("rorps-roll", "pool: 1\ncheck: 4")}`);
    const app = await play(note(block, "After"), { mode, settings: { logPlacement: "under" } });
    await app.loadDice([4, 3]);
    await app.click("Roll");
    await app.log().toHaveLength(1);
    await app.click("Roll");
    await app.text().toMatch(/> ```\n>\n> \*\*[\d-]+\*\*\n> - .*success\*\*\n> - .*failure\*\*\n\nAfter\n$/);
  });
});

test("the book's leap for the gun, with four table dice", async () => {
  const block = fence("tmcrps-roll", "character: Ed\nroll: Dexterity\nagainst: Jared\ndifficulty: 1");
  const app = await play(note(block), { files: rollingCast, settings: { tableDice: true } });
  await labelOf(button(app.page, "Roll")).toBe("Roll, 50%");
  await textbox(app.page, "Table dice").fill("1 3 3 2");
  await app.click("Roll");
  await app
    .lastLine()
    .toMatch(
      /table dice \+1, −3 → −2 \+ 1 = −1 against .* = 0, \*\*Jared wins\*\* by 1\. Difficulty 1: Ed fails, Jared fails$/,
    );
});

test("range, movement and cover add up", async () => {
  const app = await play(
    note(fence("tmcrps-roll", "character: Jon\nroll: Shooting\nrange: medium\nmovement: walking\ncover: half")),
    { files: rollingCast },
  );
  await app.page.getByText("Jon rolls Shooting vs 5").waitFor();
  await labelOf(button(app.page, "Roll")).toBe("Roll, 28%");
});

test("empty blocks are free rollers", async () => {
  const app = await play(note("```rorps-roll\n```", "```tmcrps-roll\n```"));
  await number(app.page, "Dice").fill("2");
  await number(app.page, "Score").fill("2");
  await app.loadDice([5, 1, 4, 2]);
  await app.click("Roll, 56%");
  await app.click("Roll, 72%");
  await app
    .log()
    .toEqual([
      "Rolled 2 dice vs 5: dice 5, 1 → 5, **success**",
      "Rolled +2 vs 1: dice +4, −2 → 2 + 2 = 4, **success** by 3",
    ]);
  await number(app.page, "Dice").fill("101");
  await app.click(/^Roll$/);
  await words(app.page.getByRole("alert")).toContain("from 1 to 100");
});

test("a block with ratings of its own has a button for each", async () => {
  const app = await play(
    note(fence("tmcrps-roll", "name: Guard\nstats: { Wits: -1 }\nskills: { Halberd: +2 }\ndifficulty: 1")),
  );
  await labelOf(button(app.page, "Roll Wits")).toBe("Roll Wits, −1, 28%");
  await app.click("Roll Halberd");
  await app.lastLine().toMatch(/^\*\*Guard\*\* rolls Halberd vs 1/);
});

test("with no character it lists the party, rolls for all, and picks anyone else", async () => {
  const party = fence("rorps-party", "members: Biffo, Zed");
  const app = await play(note(fence("rorps-roll", "trait: buffness\ncheck: 5")), {
    files: { ...rollingCast, "Party.md": party },
  });
  await labelOf(button(app.page, "Roll for Zed")).toBe("Roll for Zed, 33%");
  await app.click("Roll for all");
  await app.log().toEqual([expect.stringMatching(/^\*\*Biffo/), expect.stringMatching(/^\*\*Zed/)]);
  await app.click("Someone else");
  await app.choose("gue");
  await app.click("Roll for Guest");
  await app.lastLine().toMatch(/^\*\*Guest/);
  await app.click("Roll for all");
  await app.log().toHaveLength(6);
});

test("a near miss is never a silent 0", async () => {
  const text = note(fence("tmcrps-roll", "character: Jon\nroll: Raiper\ndifficulty: 1"));
  const fixed = await play(text, { files: rollingCast });
  await fixed.click("Change to Rapier");
  await labelOf(button(fixed.page, "Roll,")).toBe("Roll, 83%");
  const kept = await play(text, { files: rollingCast });
  await kept.click("Roll unlisted");
  await kept.lastLine().toContain("Raiper (unlisted)");
});

test("a roll for someone who is down is warned of, and is no plain success", async () => {
  const app = await play(note(SNIFF_ROLL, "`tmcrps: Jon rolls Rapier vs 1`"), {
    files: { "Biffo.md": biffo("Biffo", "ouch: 0"), "Jon.md": jon("Jon", "levels lost: 7") },
  });
  await words(app.pane).toMatch(/Biffo is dead[^]*Jon has passed out/);
  await app.loadDice([6, 6, 6, 6, 1]);
  await app.click("Roll,");
  await app.lastLine().toContain("**success while dead**");
  await app.click("Roll Jon");
  await app.lastLine().toContain("**success while passed out**");
});
