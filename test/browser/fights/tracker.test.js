import { describe, expect, test } from "vitest";
import {
  biffo,
  button,
  countOf,
  entriesOf,
  examples,
  focused,
  group,
  labelOf,
  MODES,
  note,
  number,
  play,
  textbox,
  withoutLog,
  words,
} from "../fixtures.js";
import { brawl, cast, row, tick, weakling } from "./fixtures.js";

/** Makes the dice repeatable without listing them. */
const seedDice = (page) =>
  page.evaluate(() => {
    let state = 7;
    crypto.getRandomValues = (array) => array.fill((state = (state * 48271) % 2147483647) >> 8);
  });

const EXAMPLE_FIGHTS = [
  ["RORPS one-shot/Moon 3 - The Ballroom.md", "reading"],
  ["RORPS one-shot/Moon 3 - The Ballroom.md", "live"],
  ["TMCRPS one-shot/Sourdough 3 - The Mail Car.md", "reading"],
  ["TMCRPS one-shot/Sourdough 3 - The Mail Car.md", "live"],
];

test.each(EXAMPLE_FIGHTS)(
  "the fight in %s is played to its end by keyboard alone, in %s view",
  { timeout: 120_000 },
  async (path, mode) => {
    const app = await play("", { files: examples, open: path, mode, height: 3000 });
    await seedDice(app.page);
    await button(app.page, "Start fight").focus();
    const written = () => app.read(path);
    const nowOn = () => app.page.evaluate(() => document.activeElement.dataset.control);
    const goTo = async (control) => {
      for (let presses = 0; (await nowOn()) !== control; presses++) {
        expect(presses).toBeLessThan(60);
        const after = await app.page.evaluate(
          (name) =>
            document.activeElement.compareDocumentPosition(document.querySelector(`[data-control="${name}"]`)) & 4,
          control,
        );
        await app.page.keyboard.press(after ? "Tab" : "Shift+Tab");
      }
    };
    for (let steps = 0, control = "Start fight"; ; steps++) {
      expect(steps).toBeLessThan(400);
      await goTo(control);
      const before = await written();
      await app.page.keyboard.press("Enter");
      await expect.poll(written).not.toBe(before);
      await app.settle();
      if (control === "End fight") break;
      const suggested = await app.page.evaluate(
        () =>
          [...document.querySelectorAll("[data-next]:enabled")].sort((a, b) => a.dataset.next - b.dataset.next)[0]
            .dataset.control,
      );
      control = suggested.startsWith("Damage rating 1,") ? "Damage rating 6, Oh My God!" : suggested;
    }
    const log = entriesOf(await app.read(path));
    expect(log[0]).toMatch(/^Fight starts/);
    expect(log.filter((entry) => / attacks /.test(entry)).length).toBeGreaterThan(4);
    expect(log.at(-1)).toMatch(/^Fight ends: .*(the party wins|the foes win) after \d+ rounds?\. Down: /);
    expect(withoutLog(await app.read(path)).trimEnd()).toBe(withoutLog(examples[path].toString()).trimEnd());
  },
);

describe.each(MODES)("in %s view", (mode) => {
  test("the book's fight with JoJo takes two clicks, with table dice, and is undone step by step", async () => {
    const text = note(brawl('["[[JoJo]]"]'));
    const app = await play(text, { mode, files: cast, settings: { tableDice: true } });
    await app.click("Start fight");
    await labelOf(button(app.page, "Attack JoJo")).toBe("Attack JoJo, 96%");
    await textbox(app.page, "Table dice").fill("2 3 4");
    await app.click("Attack JoJo");
    await focused(app.page).toBe("Damage rating 1, Groan");
    await app.click("Damage rating 6,");
    await app.click("End fight");
    await app
      .log()
      .toEqual([
        "Fight starts: **Brawl**",
        "Round 1",
        "**Biffo** attacks **JoJo** with Whiffle bat vs 5: table dice 2, 3, 4 → 4 + 2 melee = 6, **hit**",
        "**JoJo** Ouch Points 2 → 0 (Oh My God!), **dead**",
        "Fight ends: **Brawl**, the party wins after 1 round. Down: JoJo",
      ]);
    for (let i = 1; i <= 4; i++) {
      await app.click("Undo");
      await app.log().toHaveLength(5 + i);
    }
    expect([withoutLog(await app.read("Note.md")), await app.read("JoJo.md")]).toEqual([text, cast["JoJo.md"]]);
  });

  test("one of three copies is hurt, and stays the one after the foes are reordered", async () => {
    const app = await play(note(brawl("[Mime x3, JoJo]")), { mode, files: cast });
    await app.click("Start fight");
    await tick(app, "Mime 2");
    await number(app.page, "Damage").fill("5");
    await app.click("Take damage");
    await app.text().toContain("Mime 2: { ouch: 7 }");
    await app.save();
    await app.write("Note.md", (await app.read("Note.md")).replace("Mime x3, JoJo", "JoJo, Mime x3"));
    await words(row(app.page, "Mime").locator(".oc-vitals")).toBe("Ouch12\nOuch7\nOuch12");
    expect(await app.read("Mime.md")).toBe(cast["Mime.md"]);
    await app.write("Note.md", (await app.read("Note.md")).replace("Mime x3", "Mime x1"));
    await app.page.getByText("“Mime 2” is no longer in this fight. Its state is kept.").waitFor();
  });
});

test("damage comes off an Ouch value that was edited by hand mid-fight", async () => {
  const app = await play(note(brawl("[Mime]")), { files: cast });
  await app.click("Start fight");
  await app.click("Next turn");
  await app.loadDice([6, 6]);
  await app.click("Attack Biffo");
  await focused(app.page).toBe("Damage rating 1, Groan");
  await app.open("Biffo.md", "source", { split: true });
  await app.setCursor(biffo().split("\n").indexOf("ouch: 12"), 6);
  await app.page.keyboard.press("Delete");
  await app.click("Damage rating 1,");
  await app.log().toContain("**Biffo** Ouch Points 2 → 1 (Groan)");
  await app.text().toContain("Mime: { oddity: 9 }");
});

test("two fights survive a restart, and a copy of the notes alone", async () => {
  const app = await play(note(brawl("[Mime x2]"), brawl("[JoJo]", "", "Second")), { files: cast, height: 2400 });
  await app.click("Start fight", group(app.page, "Brawl"));
  await app.click("Next turn");
  await app.click("Start fight");
  await app.log().toHaveLength(4);
  await app.restart();
  await app.click("Next turn", group(app.page, "Brawl"));
  await words(app.page.getByRole("status")).toContain("Round 1: Mime 2 is up");
  const copy = await play(await app.read("Note.md"), { files: cast, height: 2400 });
  await copy.click("Next turn", group(copy.page, "Brawl"));
  await copy.click("Next turn", group(copy.page, "Second"));
  await words(copy.page.getByRole("status")).toMatch(/Round 2\s*Biffo is up[^]*Round 1: JoJo is up/);
});

test("combatants join, leave, heal and take conditions mid-fight", async () => {
  const app = await play(note(brawl("[Mime x2]")), { files: cast });
  await app.click("Start fight");
  await app.click("More");
  await app.click("Add a foe, on its own sheet");
  await app.choose("jojo");
  await tick(app, "JoJo");
  await tick(app, "Mime 1");
  await app.click("Heal");
  await textbox(app.page, "Condition").fill("soggy");
  await app.click("Add condition");
  await app.text("JoJo.md").toContain("ouch: 3\nconditions: [soggy]");
  await app.click("Remove from fight");
  await countOf(app.page.getByRole("checkbox")).toBe(2);
  await app.click("More");
  await app.click("Bring back Mime 1");
  await words(row(app.page, "Mime 1")).toContain("soggy");
});

test("toggles stay with their combatant, Back returns to them, and the fallen are clapped for", async () => {
  const app = await play(note(brawl('["[[JoJo]]"]')), { files: { ...cast, "Ann.md": weakling("Ann", "\nouch: 0") } });
  await app.click("Start fight");
  await app.click("Spend Oddity");
  await app.click("Next turn");
  await countOf(app.page.getByRole("button", { pressed: true })).toBe(0);
  await app.click("Back");
  await countOf(app.page.getByRole("button", { pressed: true })).toBe(1);
  await app.click("More");
  await app.click("Add to the party");
  await app.choose("ann");
  await app.click("Clap for Ann");
  await app.text("Ann.md").toContain("ouch: 12");
});

test("someone killed in a tie can be clapped for at once, as the player view asks", async () => {
  const app = await play(note(brawl("[Twin]")), { files: { ...cast, "Twin.md": biffo("Twin") } });
  await app.click("Start fight");
  await tick(app, "Biffo");
  await number(app.page, "Damage").fill("12");
  await app.click("Take damage");
  await app.text("Biffo.md").toContain("ouch: 0");
  await app.click("Clap for Biffo");
  await app.text("Biffo.md").toContain("ouch: 12");
});

test("a wound above a lowered maximum is one row, with a fix, and the player view goes on", async () => {
  const app = await play(note(brawl("[Mime]")), { files: cast, width: 1800 });
  await app.click("Start fight");
  await app.click("Player view");
  await tick(app, "Mime");
  await app.click("Take damage");
  await app.text().toContain("Mime: { ouch: 11 }");
  await app.write("Mime.md", weakling("Mime", "\nmax ouch: 5"));
  await words(app.page.locator(".is-stalled")).toMatch(/Mime sits out.*from 0 to 5, not 11/);
  await words(app.page.locator(".oc-players")).toMatch(/Round 1.*Biffo.*Mime/);
  await app.click("Next turn");
  await app.lastLine().toBe("Round 2");
  await app.click("Change to 5");
  await button(app.page, "Attack Mime").waitFor();
});

test("a tick stays with its foe, and never passes to a namesake", async () => {
  const giant = "{ name: Mime, traits: { buffness: 1, breath: 1, hair color: 1, bowel control: 1 }, max ouch: 30 }";
  const app = await play(note(brawl(`[Mime, ${giant}]`)), { files: cast });
  await app.click("Start fight");
  await app.page.getByRole("checkbox", { name: "Select Mime", exact: true }).check();
  await app.write("Note.md", (await app.read("Note.md")).replace("foes: [Mime, ", "foes: ["));
  await words(row(app.page, "Mime").locator(".oc-vitals")).toBe("Ouch30");
  await countOf(app.page.getByRole("checkbox", { checked: true })).toBe(0);
});

test("someone who is waiting is no target, and is unseen until they arrive", async () => {
  const app = await play(note(brawl("[Mime]", "\nwaiting: [JoJo]")), { files: cast, width: 1800 });
  await app.click("Start fight");
  await app.click("Player view");
  await words(app.page.locator(".oc-players")).toContain("Mime");
  await words(app.page.locator(".oc-players")).not.toContain("JoJo");
  await countOf(button(app.page, "Attack JoJo")).toBe(0);
  await app.click("Arrive: JoJo");
  await button(app.page, "Attack JoJo").waitFor();
  await words(app.page.locator(".oc-players")).toContain("JoJo");
});

test("far down a long list, the focus stays in its row through a step, and every row ends up drawn", async () => {
  const app = await play(note(brawl("[Mime x80]")), { files: cast, mode: "live" });
  await app.click("Start fight");
  await app.loadDice([1, 1, 1]);
  await app.click("Attack Mime 60");
  await app.lastLine().toContain("**Mime 60**");
  await focused(app.page).toMatch(/^Attack Mime 60/);
  await countOf(app.page.locator('[data-control^="Attack Mime"]')).toBe(80);
});

test("a foe with a new name in the list is a newcomer, and the old one comes back with its entry", async () => {
  const state = "\nstate:\n  round: 1\n  copies: { Imp: { ouch: 1 } }";
  const app = await play(note(brawl("[{ name: Imp, based on: Mime }]", state)), { files: cast });
  await app.click("Next turn");
  await app.text().toContain("Imp: { id: 2, written as: Imp");
  const text = await app.read("Note.md");
  await app.write("Note.md", text.replace("name: Imp", "name: Devil"));
  await words(app.pane).toContain("“Imp” is no longer in this fight. Its state is kept.");
  await words(row(app.page, "Devil").locator(".oc-vitals")).toBe("Ouch12");
  await app.write("Note.md", text);
  await words(row(app.page, "Imp").locator(".oc-vitals")).toBe("Ouch1");
});
