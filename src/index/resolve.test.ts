import { describe, expect, test } from "vitest";
import { BIFFO, fence, GAMES, refusalOf, rorpsChar, Table, tmcrpsChar } from "../../test/support/table";
import { setOuch } from "../games/rorps/sheets/vitals";
import { characters, check } from "../play/script-api";
import { houseRules } from "../play/sheets/house-rules";
import { partyAt } from "../play/party/party";
import { addMember } from "../play/party/membership";
import { setAbsent } from "../play/party/membership";
import { problemsFrom } from "../play/block-problems";
import { Waiting } from "./refusal";
import { updateLinks } from "../play/references/rename";
import { rorps } from "../games/rorps/game";

const [rorps, tmcrps] = GAMES;
const hurt = (table, name, at) => table.act((transaction) => setOuch(transaction, table.who(rorps, name, at), () => 5));

describe("names and links", () => {
  const campaigns = () => new Table({ "A/Cast/Biffo.md": BIFFO, "B/Biffo.md": BIFFO, "A/Own.md": rorpsChar("Zed") });

  test("each campaign finds its own Biffo", () => {
    const table = campaigns();
    expect(table.who(rorps, "biffo", "A/Scenes/One.md").path).toBe("A/Cast/Biffo.md");
    expect(table.who(rorps, "Biffo", "B/One.md").path).toBe("B/Biffo.md");
    table.write("A/Own.md", BIFFO);
    expect(table.who(rorps, "Biffo", "A/Own.md").path).toBe("A/Own.md");
  });

  test("two that are equally near are both offered, and either offer settles it", () => {
    const table = new Table({ "A/Biffo.md": BIFFO, "B/Biffo.md": BIFFO });
    const { offers } = refusalOf(() => table.who(rorps, "Biffo")).details;
    expect(offers.map(({ text }) => table.who(rorps, text).path)).toEqual(["A/Biffo.md", "B/Biffo.md"]);
  });

  test("a first word will do while only one has it", () => {
    const table = new Table(rorpsChar("Jo March") + rorpsChar("Al One") + rorpsChar("Al Two"));
    expect(table.who(rorps, "Jo").name).toBe("Jo March");
    expect(refusalOf(() => table.who(rorps, "Al")).message).toMatch(/Al One.* or Al Two/);
  });

  test("a link means the only sheet, the one named like the note, or its part", () => {
    const table = new Table({ "Solo.md": BIFFO, "Zed.md": rorpsChar("Ann") + rorpsChar("Zed") });
    const links = ["[[Solo]]", "[[Zed]]", "[[Zed#Ann]]", "[[Zed#Ann|her]]"];
    expect(links.map((link) => table.who(rorps, link).name)).toEqual(["Biffo", "Zed", "Ann", "Ann"]);
    expect(refusalOf(() => table.who(rorps, "[[Biffo]]")).message).toBe("No note is named “Biffo”.");
  });

  test.each([
    ["Борис", "борис"],
    ["山田 太郎", "山田"],
    ["Zo\u00eb", "Zoe\u0308"],
    ["Zoe\u0308", "Zo\u00eb"],
  ])("%s answers to %s", (name, typed) => {
    const table = new Table(rorpsChar(name));
    expect(table.roll(`rorps: ${typed} rolls Hair Color`, [1, 4])).toEqual([
      `**${name}** rolls Hair Color: dice 1, 4 → 4`,
    ]);
    expect(hurt(table, typed)).toEqual([`**${name}** Ouch Points 12 → 5`]);
  });

  test("a broken sheet keeps its place", () => {
    const table = campaigns();
    table.edit("stuff points", "ouhc", "B/Biffo.md");
    expect(refusalOf(() => table.who(rorps, "Biffo", "B/One.md")).details.elsewhere).toBe("B/Biffo.md");
  });

  test("twins cannot be changed", () => {
    const table = new Table(BIFFO + BIFFO);
    expect(() => table.act((transaction) => transaction.change(table.block("char"), { ouch: 1 }))).toThrow(
      /more than once/,
    );
    expect(() => table.who(rorps, "Biffo")).toThrow(/written twice/);
  });

  test("only the same note is trusted before the index is whole", () => {
    const table = new Table({ "Game.md": BIFFO, "Zed.md": rorpsChar("Zed") });
    table.vaultIndex.ready = false;
    expect(table.who(rorps, "Biffo").name).toBe("Biffo");
    expect(refusalOf(() => table.who(rorps, "Zed"))).toBeInstanceOf(Waiting);
  });

  test("a misspelt name is fixed on its own line", () => {
    const table = new Table(BIFFO + fence("rorps-encounter", "name: Row", "foes: [Bifo x2]"));
    const [problem] = problemsFrom(
      table.block("encounter"),
      refusalOf(() => table.fight()),
    );
    expect(problem).toMatchObject({ line: 2, fixes: [{ edit: { insert: "Biffo x2" } }] });
  });

  test("links in blocks and inline rolls follow a rename, and others are left", () => {
    const text = (name) =>
      `${fence("rorps-char", `character: [[${name}#Biffo|him]]`)}\`rorps: [[${name}]] rolls Breath\` [[Old]]\n\n${fence("js", "`rorps: [[Old]]`")}`;
    const table = new Table({ "Old.md": BIFFO, "Game.md": text("Old") });
    table.rename("Old.md", "New.md");
    expect(refusalOf(() => table.who(rorps, "[[Old]]")).details.remedies[0].label).toBe(
      "Update the links to Biffo in New",
    );
    table.act((transaction) => expect(updateLinks(transaction)).toBe(2));
    expect(table.text()).toBe(text("New"));
  });
});

describe("based on", () => {
  const heir = (...lines) => fence("rorps-char", "name: Heir", "based on: Biffo", ...lines);

  test("maps merge, lists replace, play state stays behind and writes go to the heir", () => {
    const parent = BIFFO.replace("stuff points", "ouch: 2\nyen: 50\nconditions: [wet]\nstuff points");
    const table = new Table({ "Biffo.md": parent, "Game.md": heir("breath: 1", "poopy stuffs: [Lice]") });
    const { sheet } = table.who(rorps, "Heir");
    expect(sheet).toMatchObject({ traits: { buffness: 3, breath: 1 }, ouch: 12, yen: 0, conditions: [] });
    expect([sheet.poopyStuffs, sheet.stuffPoints]).toEqual([{ Lice: 3 }, undefined]);
    hurt(table, "Heir");
    expect([table.text("Biffo.md"), table.who(rorps, "Heir").sheet.ouch]).toEqual([parent, 5]);
  });

  test("an heir may link an inherited skill anew", () => {
    const table = new Table(
      tmcrpsChar("A", "skills: { Mop / Wits: 1 }") + tmcrpsChar("B", "based on: A", "skills: { mop: 3 }"),
    );
    expect(table.who(tmcrps, "B").sheet.skills).toEqual({ mop: 3 });
  });

  test("a cycle is named, and a broken parent stops its heir", () => {
    const cycle = new Table(heir() + fence("rorps-char", "name: Biffo", "based on: Heir"));
    expect(() => cycle.who(rorps, "Heir")).toThrow("Heir → Biffo → Heir");
    expect(() => new Table(heir() + rorpsChar("Biffo", [9, 1, 1, 1])).who(rorps, "Heir")).toThrow(/“Biffo”.*mistake/);
  });
});

describe("house rules", () => {
  const rules = (...lines) => fence("tmcrps-rules", ...lines);

  test("the nearest wins key by key, catalogues merge, and neighbours are untouched", () => {
    const table = new Table({
      "Rules.md": rules("death: -10", "damage divisor: 2", "weapons: { Mop: small, Axe: large }"),
      "A/Rules.md": rules("damage divisor: 3", "weapons: { mop: medium }"),
    });
    const inner = houseRules(table.scope("A/B/Note.md"), tmcrps);
    expect(inner).toMatchObject({ death: "-10", damageDivisor: 3 });
    expect(inner.weapons).toEqual({ mop: "medium", Axe: "large" });
    expect(houseRules(table.scope("AB/Note.md"), tmcrps).damageDivisor).toBe(2);
  });

  test.each([
    ["budget: 30", "free stats: 2", 6],
    ["free stats: 2", "budget: 30", 30],
    ["free stats: 2", "free gifts: 1", 13],
  ])("%s outside and %s inside", (outer, inner, budget) => {
    const table = new Table({ "Rules.md": rules(outer), "A/Rules.md": rules(inner) });
    expect(houseRules(table.scope("A/Note.md"), tmcrps).budget).toBe(budget);
  });

  test("a conflict or a mistake in one folder stops its sheets", () => {
    const table = new Table({ "One.md": rules("budget: 1"), "Two.md": rules("budget: 2"), "Ed.md": tmcrpsChar("Ed") });
    expect(() => table.who(tmcrps, "Ed")).toThrow("disagree about “budget”: see One and Two");
    table.edit("2", "1", "Two.md");
    expect(table.who(tmcrps, "Ed").sheet.budget).toBe(1);
    table.edit("budget", "budgte", "Two.md");
    expect(() => table.who(tmcrps, "Ed")).toThrow(/house rules block in Two has a mistake/);
  });

  test("homebrew reaches sheets", () => {
    const homebrew = fence("rorps-rules", "races: { Stapler: Holds on. }", "poopy stuffs: { Fear of Soup: 2 }");
    const table = new Table(homebrew + rorpsChar("Al", undefined, "race: stapler", "poopy stuffs: [fear of soup]"));
    const { sheet, notices } = table.who(rorps, "Al");
    expect([sheet.specialAbility, Object.values(sheet.poopyStuffs), notices]).toEqual(["Holds on.", [2], []]);
  });
});

describe("parties", () => {
  const crew = (...lines) =>
    new Table({ "Cast.md": BIFFO + rorpsChar("Zed"), "Crew.md": fence("rorps-party", ...lines) });
  const present = (table) => partyAt(table.scope(), rorps).map(({ name }) => name);

  test.each([["name: Crew"], ["notes: Nameless"]])("members come and go in a party with %s", (first) => {
    const table = crew(first, "members: Biffo");
    table.act((transaction) => addMember(transaction, table.block("party"), table.who(rorps, "Zed").block));
    table.act((transaction) => setAbsent(transaction, table.block("party"), "Biffo", true));
    expect(present(table)).toEqual(["Zed"]);
    table.act((transaction) => setAbsent(transaction, table.block("party"), "Biffo", false));
    table.write("Fight.md", fence("rorps-encounter", "party: [[Crew]]"));
    expect(table.fight().fighters.map(({ name }) => name)).toEqual(["Biffo", "Zed"]);
  });

  test("slips are refused", () => {
    expect(() => present(crew("members: [Biffo, biffo]"))).toThrow(/twice/);
    expect(() => present(crew("members: Biffo", "absent: Zed"))).toThrow(/not a member/);
    const table = crew("members: Biffo");
    table.write("Rivals.md", fence("rorps-party", "members: Zed"));
    expect(() => present(table)).toThrow(/equally near/);
  });
});

test("scripts get copies of whole sheets, and problems by line", () => {
  const table = new Table(BIFFO);
  const list = () => characters(GAMES, table.scope().vault);
  list()[0].sheet.skills.extra = 1;
  expect(list()).toEqual([{ system: "rorps", name: "Biffo", path: "Game.md", sheet: table.who(rorps, "Biffo").sheet }]);
  expect(Object.keys(list()[0].sheet.skills)).toHaveLength(2);
  expect(
    check(GAMES, table.scope(), "tmcrps-char", "name: Ed\nstats: { Wits: 0 }\nskills: { Quiz / Wits: 2 }"),
  ).toMatchObject({
    value: { levelsLost: 0 },
    problems: [{ severity: "notice", line: 3 }],
  });
});

test("an heir is not its own parent by its first word", () => {
  const table = new Table({
    "Game.md": fence("rorps-char", "name: Mime Boss", "based on: Mime"),
    "Far/Cast.md": rorpsChar("Mime Artist", [4, 1, 1, 1]),
  });
  expect(table.who(rorps, "Mime Boss").sheet.traits.buffness).toBe(4);
});

test("a sheet with a misspelt name key keeps its place", () => {
  const table = new Table({ "Game.md": rorpsChar("Al"), "A/Al.md": rorpsChar("Al").replace("name", "nmae") });
  expect(refusalOf(() => table.who(rorps, "Al", "A/Night.md")).message).toContain("has a mistake");
});
