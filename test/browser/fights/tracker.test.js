import { describe, expect, test } from "vitest";
import { readVaultFolder } from "../../support/vault.js";
import {
  biffo,
  button,
  countOf,
  entriesOf,
  fence,
  focused,
  group,
  jon,
  labelOf,
  MODES,
  note,
  number,
  play,
  select,
  textbox,
  withoutLog,
  words,
} from "../fixtures.js";

const examples = await readVaultFolder("examples");
const weakling = (name, more = "") =>
  fence("rorps-char", `name: ${name}\ntraits: { buffness: 2, breath: 1, hair color: 2, bowel control: 1 }${more}`);
const cast = {
  "Biffo.md": biffo(),
  "JoJo.md": weakling("JoJo", "\nouch: 2"),
  "Mime.md": weakling("Mime"),
  "Jon.md": jon(),
};
const brawl = (foes, more = "", name = "Brawl") =>
  fence("rorps-encounter", `name: ${name}\nparty: [Biffo]\nfoes: ${foes}${more}`);
const row = (scope, name) => scope.getByRole("listitem").filter({ hasText: name });
const tick = (app, name) => app.page.getByRole("checkbox", { name: `Select ${name}` }).check();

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
  "four against five in %s is played to its end by keyboard alone, in %s view",
  { timeout: 120_000 },
  async (path, mode) => {
    const app = await play("", { files: examples, open: path, mode, height: 3000 });
    await seedDice(app.page);
    await button(app.page, "Start fight").focus();
    const lines = async () => entriesOf(await app.read(path)).length;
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
      const before = await lines();
      await app.page.keyboard.press("Enter");
      await expect.poll(lines).toBeGreaterThan(before);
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
    expect(log.filter((entry) => / attacks /.test(entry)).length).toBeGreaterThan(8);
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
        "Round 1: **Biffo** is up",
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
    await words(row(app.page, "Mime").locator(".oc-vitals")).toBe("Ouch12Oddity10\nOuch7Oddity10\nOuch12Oddity10");
    expect(await app.read("Mime.md")).toBe(cast["Mime.md"]);
    await app.write("Note.md", (await app.read("Note.md")).replace("Mime x3", "Mime x1"));
    await app.page.getByText("“Mime 2” is no longer in this fight. Its state is kept.").waitFor();
  });
});

test("Pete's beating from the book, through the tracker", async () => {
  const pete = fence("tmcrps-char", "name: Pete\nstats: { Meat: +4 }");
  const thug = "{ name: Thug, stats: { Dexterity: +5 }, weapons: { Switchblade: small sharp } }";
  const app = await play(note(fence("tmcrps-encounter", `party: [Pete]\nfoes:\n  - ${thug}`)), {
    files: { "Pete.md": pete },
    settings: { tableDice: true },
  });
  await textbox(app.page, "Table dice").fill("3 3 3 3");
  await app.click("Start fight");
  await app.text().toContain("name: Fight");
  for (const [weapon, dice, wound] of [
    ["Bare hands", "3 2 2 2", "+4 → +3"],
    ["Switchblade", "4 2 2 2", "+3 → +2"],
    ["Switchblade", "5 2 2 2", "+2 → −1"],
  ]) {
    await select(app.page, "Weapon").selectOption(weapon);
    await textbox(app.page, "Table dice").fill(dice);
    await app.click("Attack Pete");
    await app.lastLine().toContain(`Meat ${wound}`);
    await app.page.getByText("−1 after 1 dodge").waitFor();
    await app.click("Next turn");
    await app.click("Next turn");
    await app.lastLine().toContain("**Thug** is up");
  }
});

test("a shot takes range, movement and cover, and a defender may stand still", async () => {
  const app = await play(
    note(fence("tmcrps-encounter", "party: [Jon]\nfoes: [{ name: Lugzan, stats: { Meat: -1 } }]")),
    { files: cast },
  );
  await app.loadDice([6, 1, 1, 6]);
  await app.click("Start fight");
  await select(app.page, "Weapon").selectOption("Rapier");
  await select(app.page, "Defence of Lugzan").selectOption("not dodging");
  await labelOf(button(app.page, "Attack Lugzan")).toBe("Attack Lugzan, 97%");
  await select(app.page, "Weapon").selectOption("Pistol");
  await select(app.page, "Movement").selectOption("1");
  await select(app.page, "Cover").selectOption("1");
  await app.loadDice([2, 2]);
  await app.click("Attack Lugzan, 58%");
  await app.lastLine().toMatch(/takes 3 damage.*Meat −1 → −4/);
  await expect.poll(() => button(app.page, "Attack Lugzan").isDisabled()).toBe(true);
});

test("house rules bring the Buffness way and stun rolls, and a second action is harder", async () => {
  const app = await play(note(brawl("[Mime]")), {
    files: { ...cast, "Rules.md": fence("rorps-rules", "attack check: buffness\nstun: true") },
  });
  await app.click("Start fight");
  await app.loadDice([3, 3, 3, 1, 2, 1, 1, 1]);
  await app.click("Attack Mime");
  await app.click("Damage rating 6,");
  await app.click("Roll for Mime to stay conscious");
  await app.lastLine().toBe("**Mime** is now knocked out");
  await app.click("Attack Mime");
  await app.lastLine().toMatch(/vs 5: .*miss.*action 2/);
  await app.click("Clear knocked out from Mime");
  await app.lastLine().toBe("**Mime** is no longer knocked out");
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
  await app.log().toHaveLength(5);
  await app.restart();
  await app.click("Next turn", group(app.page, "Brawl"));
  await app.lastLine().toBe("Round 1: **Mime 2** is up");
  const copy = await play(await app.read("Note.md"), { files: cast, height: 2400 });
  await copy.click("Next turn", group(copy.page, "Brawl"));
  await copy.click("Next turn", group(copy.page, "Second"));
  await expect
    .poll(async () => entriesOf(await copy.read("Note.md")).slice(-2))
    .toEqual(["Round 2: **Biffo** is up", "Round 1: **JoJo** is up"]);
});

test("combatants join, leave, heal and take conditions mid-fight", async () => {
  const app = await play(note(brawl("[Mime x2]")), { files: cast });
  await app.click("Start fight");
  await app.click("Add combatants");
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
  await app.click("Bring back Mime 1");
  await words(row(app.page, "Mime 1")).toContain("soggy");
});

test("commands run a fight from another note, beside the pinned tracker", async () => {
  const app = await play(note(brawl("[Mime]")), { files: { ...cast, "Other.md": "Elsewhere" } });
  await app.click("Pin");
  await app.command("Start fight");
  await app.open("Other.md");
  await app.loadDice([1, 1, 1]);
  for (const name of ["Attack the last target", "Next turn", "Previous turn"]) await app.command(name);
  await words(app.sidebar.locator("[aria-current]")).toContain("Biffo");
  await app.command("End fight");
  await app
    .log("Other.md")
    .toEqual([/miss/, /Mime\*\* is up/, /Back a turn/, /Fight ends/].map((pattern) => expect.stringMatching(pattern)));
});

test("the forecast gives exact odds and estimates, and follows its control and the foes", async () => {
  const app = await play(note(brawl("[Mime]")), { files: cast });
  const chance = async () => {
    await app.page.getByText("From 5,000 simulated fights").waitFor();
    return parseInt((await app.page.locator(".oc-big").textContent()).replace(/[<>]/, ""));
  };
  await words(app.page.getByRole("cell").last()).toBe("96% / 56%");
  const usual = await chance();
  await app.write("Mime.md", weakling("Mime", "\nmax ouch: 20"));
  await expect.poll(chance).toBeLessThan(usual);
  const tougher = await chance();
  await select(app.page, "Typical damage").selectOption("10");
  await expect.poll(chance).not.toBe(tougher);
  expect(await app.writes()).toEqual([]);
});

test("the player view shows foes in words, keeps secrets, and pops out", async () => {
  const app = await play(note(brawl("[Mime x2]", "\nhidden: [Mime 1]")), { files: cast, width: 1800 });
  await app.click("Start fight");
  await app.click("Player view");
  const players = app.page.locator(".oc-players");
  await app.loadDice([6, 6, 6, 5, 5]);
  await app.click("Attack Mime 2");
  await app.click("Damage rating 9,");
  await app.click("Next turn");
  await app.click("Attack Biffo");
  await app.lastLine().toContain("**Mime 1** attacks");
  await words(players.getByRole("listitem")).toMatch(/^Biffo.*\nMime 2\s*badly hurt$/);
  await words(players.getByRole("status")).toContain("Biffo attacks Mime 2");
  await app.click("Pop out");
  await words(app.popout.locator(".oc-players")).toContain("badly hurt");
});

test("a defender's Bean rerolls the dodge, and takes the damage back", async () => {
  const rules = fence("tmcrps-rules", "bean spends:\n  Lucky: { cost: 1, effect: reroll }");
  const thug = "{ name: Thug, weapons: { Club: large } }";
  const app = await play(note(fence("tmcrps-encounter", `party: [Jon]\nfoes: [${thug}]`), rules), { files: cast });
  await app.loadDice([1, 6, 6, 1, 6, 1, 2, 2, 6, 1]);
  await app.click("Start fight");
  await app.click("Attack Jon");
  await app.text("Jon.md").toContain("levels lost: 4");
  await app.click("Lucky: reroll for 1 Bean (Jon)");
  await app.lastLine().toMatch(/against dice \+6, −1 → 5 \+ 3 = 8, \*\*miss\*\* by 3/);
  await app.text("Jon.md").toContain("levels lost: 0\nbeans: 1");
});

test("a stun roll takes a skill, a Poopy Stuff and Oddity", async () => {
  const app = await play(note(brawl("[Mime]"), fence("rorps-rules", "stun: true")), { files: cast, height: 3000 });
  await app.click("Start fight");
  await app.click("Next turn");
  await app.loadDice([6, 6, 1, 1, 1, 4]);
  await app.click("Attack Biffo");
  await app.click("Damage rating 3,");
  for (const name of ["melee", "Acne", "Spend Oddity", "Roll for Biffo"]) await app.click(name, row(app.page, "Biffo"));
  await app
    .lastLine()
    .toBe("**Biffo** rolls Buffness to stay upright vs 4: dice 1, 1, 1, 4 → 4 + 2 melee − 2 Acne = 4, **success**");
});

test("a hidden foe's rolls stay secret when it leaves, when the block breaks and when the fight ends", async () => {
  const app = await play(note(brawl("[Mime, JoJo]"), fence("rorps-char", "character: Mime")), {
    files: cast,
    width: 1800,
    height: 2400,
  });
  await app.click("Start fight");
  await app.click("Player view");
  const players = app.page.locator(".oc-players");
  await tick(app, "Mime");
  await app.click("Hide from players");
  await app.text().toContain("hidden: [Mime]");
  await app.click("Roll Breath");
  await app.click("Remove from fight");
  await app.click("Roll Breath");
  await app.lastLine().toContain("**Mime** rolls");
  const whole = await app.read("Note.md");
  await app.write("Note.md", whole.replace("round: 1", "round: soon"));
  await app.click("Roll Breath");
  await app.settle();
  expect(await players.textContent()).not.toContain("Mime");
  await app.write("Note.md", whole);
  await app.click("End fight");
  await app.lastLine().toContain("Fight ends");
  expect(await players.textContent()).not.toContain("Mime");
});

test("the attack command uses the tracker's choices, and then asks for the rating", async () => {
  const app = await play(note(brawl("[Mime]")), { files: cast });
  await app.click("Start fight");
  await app.click("Other action");
  await app.click("Acne");
  await app.loadDice([6, 6, 6]);
  await app.command("Attack the last target");
  await app.lastLine().toMatch(/vs 6: .* \+ 2 melee − 2 Acne = 6, \*\*hit\*\*/);
  await app.choose("salted");
  await app.lastLine().toBe("**Mime** Ouch Points 12 → 2 (Salted Paper Cut)");
});

test("toggles stay with their combatant, Back returns to them, and the fallen are clapped for", async () => {
  const app = await play(note(brawl('["[[JoJo]]"]')), { files: { ...cast, "Ann.md": weakling("Ann", "\nouch: 0") } });
  await app.click("Start fight");
  await app.click("Spend Oddity");
  await app.click("Next turn");
  await countOf(app.page.getByRole("button", { pressed: true })).toBe(0);
  await app.click("Back");
  await countOf(app.page.getByRole("button", { pressed: true })).toBe(1);
  await app.click("Add combatants");
  await app.click("Add to the party");
  await app.choose("ann");
  await app.click("Clap for Ann");
  await app.text("Ann.md").toContain("ouch: 12");
});

test("a command asks which fight, when a note has two", async () => {
  const app = await play(note(brawl("[Mime]"), brawl("[JoJo]", "", "Second")), { files: cast });
  await app.command("Start fight");
  await app.choose("sec");
  await app.log().toContain("Fight starts: **Second**");
});

test("the player view keeps hidden geese, titles, strangers and rolls against the hidden to itself", async () => {
  const spot = fence(
    "rorps-roll",
    "name: Spot the Sniper\ncharacter: Biffo\ntrait: breath\ncheck: 3\nsuccess: On the roof",
  );
  const app = await play(note(brawl("[JoJo, Mime x2]", "\nhidden: [Mime]"), spot, "`rorps: Mime rolls Breath`"), {
    files: cast,
    width: 1800,
    height: 2400,
  });
  await app.click("Start fight");
  await app.click("Player view");
  const players = app.page.locator(".oc-players");
  await app.click("Add combatants");
  await app.click("Add a foe, as a fresh copy");
  await app.choose("mime");
  await app.lastLine().toBe("**Mime** joins the fight");
  await app.loadDice([6, 6, 6, 1, 1, 1, 1]);
  await app.click("Roll", group(app.page, "Spot the Sniper"));
  await app.click("Attack JoJo");
  await words(players.getByRole("status")).toContain("Biffo attacks JoJo");
  await app.click(/^Roll .*Mime/);
  await tick(app, "JoJo");
  await app.click("Hide from players");
  await words(players.getByRole("status")).toContain("Biffo rolls Breath");
  await app.command("Attack the last target");
  await app.page.getByText("Everyone left to attack is hidden").waitFor();
  await app.click("Next turn");
  await app.lastLine().toMatch(/is up/);
  await words(players.locator("[aria-current]")).toContain("Biffo");
  expect(await players.innerHTML()).not.toMatch(/Mime|JoJo|Sniper|roof/);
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
  await app.lastLine().toBe("Round 2: **Biffo** is up");
  await app.click("Change to 5");
  await button(app.page, "Attack Mime").waitFor();
});

test("a chosen weapon that is deleted from the sheet gives way to one that is there", async () => {
  const app = await play(note(brawl("[Mime]")), { files: { ...cast, "Biffo.md": biffo("Biffo", "  Rake: weapon") } });
  await app.click("Start fight");
  await select(app.page, "Weapon").selectOption("Rake");
  await app.write("Biffo.md", biffo());
  await words(select(app.page, "Weapon")).not.toContain("Rake");
  await app.click("Attack Mime");
  await app.lastLine().toContain("with Whiffle bat");
});

test("the forecast says what it takes dice and skills to be, and makes none for a fallen party", async () => {
  const app = await play(note(brawl("[Mime x1d4]")), { files: cast });
  await words(group(app.page, "Brawl")).toMatch(
    /1 against 1 to 4 foes.*Mime × 1d4 is taken to be 3.*Biffo: Whiffle bat, with melee \+2\. Mime: Bare hands, with no skill/,
  );
  await app.write("Biffo.md", biffo("Biffo", "ouch: 0"));
  await words(app.page.locator(".oc-forecast")).toBe("There is no forecast, since nobody in the party is standing.");
});
