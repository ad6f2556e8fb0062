import { describe, expect, test } from "vitest";
import { fence, GAMES, refusalOf, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { setOuch } from "../../games/rorps/sheets/vitals";
import { partyAt } from "../party/party";
import { applyRemedy, renameCharacter, updateLinks } from "./rename";
import { startFight } from "../fights/turns";

const [rorps, tmcrps] = GAMES;
const MARGE = rorpsChar("Marge Gherkin");
const view = (who) => fence("rorps-char", `character: ${who}`);
const texts = (table) => Object.fromEntries([...table.notes].map(([path, { text }]) => [path, text]));
const refusalAt = (table, typed, path) => refusalOf(() => table.who(rorps, typed, path));
const choose = (table, refusal, label) =>
  table.act((transaction) =>
    applyRemedy(
      transaction,
      refusal.details.remedies.find((remedy) => remedy.label.startsWith(label)),
    ),
  );
const rename = (table, game, typed, name, at) =>
  table.act((transaction) => renameCharacter(transaction, table.who(game, typed, at).block, name));

describe("a reference whose meaning would change is refused, and says whom it meant", () => {
  const campaigns = (who) =>
    new Table({ "A/Marge.md": rorpsChar("Marge"), "Old/Marge.md": rorpsChar("Marge"), "A/S.md": view(who) });

  test.each([
    ["its note is renamed", "[[Marge]]", (table) => table.rename("A/Marge.md", "A/M.md"), "[[M]]"],
    ["its note is moved further off", "Marge", (table) => table.rename("A/Marge.md", "X/Y/Z.md"), "[[Z]]"],
    ["its name is retyped", "Marge", (table) => table.edit("name: Marge", "name: Madge", "A/Marge.md"), "Madge"],
    [
      "a nearer namesake is made",
      "Marge",
      (table) => table.edit("```", `${rorpsChar("Marge")}\`\`\``, "A/S.md"),
      "[[Marge]]",
    ],
  ])("%s", (_, who, change, mended) => {
    for (const restarts of [false, true]) {
      const table = campaigns(who);
      const { serial } = table.block("char", "A/Marge.md");
      change(table);
      const { path } = table.blocks().find((block) => block.serial === serial);
      if (restarts) table.restart();
      const refusal = refusalAt(table, who, "A/S.md");
      expect(refusal.message).toMatch(/used to mean Marge in .* It would now mean Marge in /);
      choose(table, refusal, "Update");
      expect(table.blocks("A/S.md").at(-1).value.character).toBe(mended);
      expect(table.who(rorps, mended, "A/S.md").path).toBe(
        path.replace("A/Marge", mended === "Madge" ? "A/Madge" : "A/Marge"),
      );
      table.undo();
      expect(refusalAt(table, who, "A/S.md").message).toContain("used to mean");
    }
  });

  test("the new meaning can be accepted, and then stays", () => {
    const table = campaigns("Marge");
    table.remove("A/Marge.md");
    const refusal = refusalAt(table, "Marge", "A/S.md");
    expect(refusal.message).toBe(
      "“Marge” used to mean Marge in A/Marge, which is gone. It would now mean Marge in Old/Marge.",
    );
    choose(table, refusal, "Use");
    table.restart();
    expect(table.who(rorps, "Marge", "A/S.md").path).toBe("Old/Marge.md");
  });

  test("a first word does not pass to an NPC", () => {
    const table = new Table({ "Cast.md": MARGE, "NPCs/M.md": rorpsChar("Marge Simpson"), "Game.md": view("Marge") });
    table.edit("Marge", "Madge", "Cast.md");
    expect(refusalAt(table, "Marge").message).toBe(
      "“Marge” used to mean Marge Gherkin in Cast, now called Madge Gherkin. It would now mean Marge Simpson in NPCs/M.",
    );
  });

  test("a sheet that is cut and pasted, or deleted and restored, is still itself", () => {
    const table = new Table({ "Cast.md": MARGE, "Game.md": view("Marge") });
    table.write("Cast.md", "");
    table.write("People/New.md", MARGE);
    expect(table.who(rorps, "Marge").path).toBe("People/New.md");
  });

  test("a note that moves to another campaign is asked", () => {
    const table = campaigns("Marge");
    table.rename("A/S.md", "Old/S.md");
    expect(refusalAt(table, "Marge", "Old/S.md").message).toContain("used to mean Marge in A/Marge.");
  });

  test("a table's link is not handed to a namesake", () => {
    const table = new Table({ "A/Loot.md": "- gold", "Old/Loot.md": "- dust", "A/S.md": "`rorps: [[Loot]]`" });
    table.rename("A/Loot.md", "A/Chests.md");
    expect(() => table.prepare("rorps: [[Loot]]", "A/S.md")).toThrow("used to mean A/Chests");
    table.act((transaction) => updateLinks(transaction));
    expect(table.text("A/S.md")).toBe("`rorps: [[Chests]]`");
  });
});

describe("what a name or link can mean", () => {
  test("a part means the only sheet just when it holds it", () => {
    const table = new Table({ "Cast.md": `## Marge Gherkin\n\n## Scene 1: Crew\n\n${rorpsChar("Bob")}^b1\n` });
    expect(refusalAt(table, "[[Cast#Marge Gherkin]]").message).toContain("Cast has no character named “Marge Gherkin”");
    for (const part of ["Scene 1 Crew", "^B1", "Bob"]) expect(table.who(rorps, `[[Cast#${part}]]`).name).toBe("Bob");
  });

  test("a first word close by and a whole name further off are both offered", () => {
    const table = new Table({ "A/Cast.md": MARGE, "Archive/Marge.md": rorpsChar("Marge") });
    const { offers } = refusalAt(table, "Marge", "A/S.md").details;
    expect(offers.map(({ text }) => table.who(rorps, text, "A/S.md").name)).toEqual(["Marge Gherkin", "Marge"]);
    expect(table.who(rorps, "Marge").name).toBe("Marge");
  });

  test.each(["name: <% tp.file.title %>", 'name: "{{title}} crew"'])("a party with %s is nobody", (name) => {
    const party = (line) => fence("rorps-party", line, "members: [Marge]");
    const table = new Table({ "A/P.md": MARGE + party("name: Crew"), "Templates/P.md": party(name) });
    expect(partyAt(table.scope(), rorps)).toHaveLength(1);
  });

  test("an ignored folder is unseen from outside, and keeps to itself inside", () => {
    const campaign = MARGE + fence("rorps-party", "members: [Marge]");
    const table = new Table({ "A/P.md": campaign, "Backup/P.md": campaign });
    table.vaultIndex.ignore(["backup"]);
    expect(partyAt(table.scope(), rorps)[0].path).toBe("A/P.md");
    expect(partyAt(table.scope("Backup/S.md"), rorps)[0].path).toBe("Backup/P.md");
  });
});

describe("renaming a character", () => {
  const vault = (name, first, title) => ({
    [`A/${title}.md`]: rorpsChar(name),
    "A/Party.md": fence("rorps-party", "name: Crew", `members: [${name}, Bob] # us`, `absent: [${first}]`),
    "A/Cast.md": rorpsChar("Bob") + fence("rorps-char", "name: Junior", `based on: ${name}`),
    "A/Fight.md": fence("rorps-encounter", "party: [Bob]", "foes:", `  - ${name} x2`),
    "A/S.md": `${view(`[[${title}]]`)}${view(`[[${title}]]`)}Then \`rorps: ${first} rolls Breath\`, says Marge.\n`,
    "Old/Marge Gherkin.md": MARGE + view("Marge Gherkin"),
    "Log.md": "",
  });

  test("mends every reference and the title, leaves other campaigns, and is undone byte for byte", () => {
    const table = new Table(vault("Marge Gherkin", "Marge", "Marge Gherkin"));
    const before = texts(table);
    expect(rename(table, rorps, "Marge", "Madge Pickle", "A/S.md")).toEqual([
      "**Marge Gherkin** is renamed **Madge Pickle**",
    ]);
    expect(texts(table)).toEqual({
      ...vault("Madge Pickle", "Madge", "Madge Pickle"),
      "A/Madge Pickle.md": rorpsChar("Madge Pickle", undefined, "formerly: [Marge Gherkin]"),
      "Game.md": table.text(),
    });
    table.undo();
    expect(texts(table)).toEqual({ ...before, "Game.md": table.text() });
    expect(table.who(rorps, "Marge", "A/S.md").path).toBe("A/Marge Gherkin.md");
  });

  test("a typed rename is offered the same mend", () => {
    const table = new Table(vault("Marge Gherkin", "Marge", "Marge Gherkin"));
    for (const [old, typed] of [
      ["Marge Gherkin", "Ma"],
      ["Ma", "Madge"],
      ["Madge", "Madge Pickle"],
    ])
      table.edit(`name: ${old}`, `name: ${typed}`, "A/Marge Gherkin.md");
    choose(table, refusalAt(table, "Marge", "A/S.md"), "Update");
    expect(texts(table)).toEqual({ ...vault("Madge Pickle", "Madge", "Madge Pickle"), "Game.md": table.text() });
  });

  test.each(["Bob's sheet", "A, B: C", "Spy vs Spy", "Goose x2", "[Draft] #1", "Easy", "a/b", "7"])(
    "to %j leaves every reference working",
    (name) => {
      const uses =
        fence("tmcrps-party", "members: ['[[Bob]]']") + fence("tmcrps-encounter", "party: Al", "foes: [Bob]");
      const table = new Table({
        "Bob.md": tmcrpsChar("Bob"),
        "Al.md": tmcrpsChar("Al"),
        "S.md": `${uses}\`coffee: Al rolls Wits vs Bob\``,
      });
      rename(table, tmcrps, "Bob", name);
      expect(partyAt(table.scope(), tmcrps).map((member) => member.name)).toEqual([name]);
      expect(table.fight().fighters.map(({ sheet }) => sheet.name)).toEqual(["Al", name]);
      const [phrase] = table.vaultIndex.contentsByPath.get("S.md").phrases;
      expect(table.prepare(phrase, "S.md").title).toBe(`Al rolls Wits (unlisted) vs ${name} rolls Wits (unlisted)`);
    },
  );

  test("to somebody else's name leaves that one's references with them", () => {
    const table = new Table({
      "A/Bob.md": rorpsChar("Bob"),
      "Far/Marge.md": rorpsChar("Marge"),
      "A/S.md": view("Marge") + view("[[Marge]]") + view("Bob"),
    });
    rename(table, rorps, "Bob", "Marge", "A/S.md");
    const paths = table.blocks("A/S.md").map(({ value }) => table.who(rorps, value.character, "A/S.md").path);
    expect(paths).toEqual(["Far/Marge.md", "Far/Marge.md", "A/Marge.md"]);
  });

  test("in mid-fight keeps the turn, the wounds and the secret", () => {
    const fight = fence("rorps-encounter", "party: [Crew]", "foes: [Imp x2]", "hidden: [Imp]");
    const table = new Table(
      MARGE + rorpsChar("Imp", [1, 1, 1, 1]) + fence("rorps-party", "name: Crew", "members: Marge") + fight,
    );
    table.act((transaction) => startFight(transaction, table.block("encounter")));
    table.act((transaction) => setOuch(transaction, table.fight().named("Imp 2"), () => 4));
    rename(table, rorps, "Imp", "Elf");
    rename(table, rorps, "Marge", "Madge");
    const { fighters, current, notices } = table.fight();
    expect(fighters.map(({ name, sheet, hidden }) => [name, sheet.ouch, hidden])).toEqual([
      ["Madge", 12, false],
      ["Elf 1", 12, true],
      ["Elf 2", 4, true],
    ]);
    expect([current.name, notices]).toEqual(["Madge", []]);
  });

  test("refuses a name that the note has, or that an inline roll cannot hold", () => {
    expect(() =>
      rename(new Table({ "Bob.md": rorpsChar("Bob"), "S.md": "`rorps: Bob rolls Breath`" }), rorps, "Bob", "B`b"),
    ).toThrow("backtick");
    expect(() => rename(new Table(MARGE + rorpsChar("Bob")), rorps, "Bob", "marge gherkin")).toThrow("already has");
  });
});

test("a kept roll follows a typed rename, and is refused once its sheet is gone", () => {
  const table = new Table({ "M.md": MARGE });
  const { perform } = table.prepare("rorps: Marge rolls Breath");
  table.write("M.md", rorpsChar("Madge", [3, 1, 2, 2]));
  expect(table.act(perform, [4])).toEqual(["**Madge** rolls Breath: dice 4 → 4"]);
  table.remove("M.md");
  expect(() => table.act(perform)).toThrow("no longer in M");
});
