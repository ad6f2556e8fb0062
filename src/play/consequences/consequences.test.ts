import { describe, expect, test } from "vitest";
import { BIFFO, fence, GAMES, JON, refusalOf, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { startFight } from "../fights/turns";
import { renameCharacter } from "../references/rename";
import { namesInPhrase, readPhrase, splitPrefix } from "../rolls/phrase";
import { isOpen } from "../rolls/roll";
import { isConsequence } from "./consequence";

const [rorps, tmcrps] = GAMES;
const TRAITS = [3, 3, 2, 2];
const MABEL = rorpsChar("Mabel", TRAITS, "stuff points: 0", "yen: 50", "ouch: 4", "oddity: 5", "conditions: [Soggy]");
const INES = tmcrpsChar("Ines", "stats: { Meat: +1 }", "skills: { Gets Things Done: +1 }", "levels lost: 3");
const PARTIES =
  fence("rorps-party", "members: [Biffo, Mabel]") + fence("tmcrps-party", "members: [Jon, Ines]", "absent: [Jon]");
const CAST = BIFFO + MABEL + JON + INES + PARTIES;

function read(table, phrase, at) {
  const { game, rest } = splitPrefix(GAMES, phrase);
  return readPhrase(table.scope(at), game, rest, GAMES);
}
const apply = (table, phrase, faces = [], at) => table.act(read(table, phrase, at).perform, faces, at);
const sheetOf = (table, name, game = rorps) => table.who(game, name).sheet;

test.each([
  ["Biffo takes 3", "Biffo", { ouch: 9, oddity: 10 }],
  ["biffo  TAKES 3 Damage.", "Biffo", { ouch: 9 }],
  ["Biffo take one point of damage", "Biffo", { ouch: 11 }],
  ["Biffo takes 2 fire damage", "Biffo", { ouch: 10 }],
  ["Biffo loses 2 Ouch Points", "Biffo", { ouch: 10 }],
  ["[[Game#Biffo|him]] takes 99", "Biffo", { ouch: 0 }],
  ["Mabel loses all Ouch Points", "Mabel", { ouch: 0 }],
  ["party and Biffo take 1", "Biffo", { ouch: 11 }],
  ["Biffo and the party take 1", "Mabel", { ouch: 3 }],
  ["Mabel heals 2", "Mabel", { ouch: 6 }],
  ["Mabel gains 20 Ouch", "Mabel", { ouch: 12 }],
  ["The party heals all", "Mabel", { ouch: 12, oddity: 5 }],
  ["Biffo and Mabel take 1", "Mabel", { ouch: 3 }],
  ["Mabel, Mabel take 1", "Mabel", { ouch: 3 }],
  ["Mabel gains 1,200 Yen", "Mabel", { yen: 1250 }],
  ["Mabel gains Yen 200", "Mabel", { yen: 250 }],
  ["Mabel gains ¥200", "Mabel", { yen: 250 }],
  ["Mabel gets 200yen", "Mabel", { yen: 250, stuff: {} }],
  ["Mabel loses 200 Yen", "Mabel", { yen: 0 }],
  ["Mabel loses all her Yen", "Mabel", { yen: 0 }],
  ["Mabel loses 1 Oddity", "Mabel", { oddity: 4 }],
  ["Mabel gains an Oddity Point", "Mabel", { oddity: 6 }],
  ["Mabel gains 9 oddity points", "Mabel", { oddity: 10 }],
  ["Mabel gains 1 Stuff Point", "Mabel", { stuffPoints: 1 }],
  ["Biffo loses 7 stuff points", "Biffo", { stuffPoints: 0 }],
  ["Mabel gets Bleach grenade (small weapon)", "Mabel", { stuff: { "Bleach grenade": "small weapon" }, yen: 50 }],
  ["Mabel gets Hat (damp)", "Mabel", { stuff: { "Hat (damp)": null } }],
  ["Mabel gets 3 cinnamon rolls that are stale", "Mabel", { stuff: { "3 cinnamon rolls that are stale": null } }],
  ["Mabel gets [[Sword]]: a #1 gift", "Mabel", { stuff: { "[[Sword]]: a #1 gift": null } }],
  ["Biffo gets bat", "Biffo", { stuff: { Bat: "weapon", "bat 2": null } }],
  ["Biffo is now on fire", "Biffo", { conditions: ["on fire"] }],
  ["Mabel is no longer soggy", "Mabel", { conditions: [] }],
  ["Mabel isn’t soggy any more", "Mabel", { conditions: [] }],
  ["everyone is nothing", "Biffo", { conditions: ["nothing"] }],
])("rorps: %s", (phrase, name, changed) => {
  const table = new Table(CAST);
  const before = sheetOf(table, name);
  apply(table, `rorps: ${phrase}`);
  expect(sheetOf(table, name)).toEqual({ ...before, ...changed });
  table.undo();
  expect(table.text().startsWith(CAST.trimEnd())).toBe(true);
});

test.each([
  ["Jon takes 2", "Jon", { levelsLost: 2 }],
  ["Ines heals 2 levels", "Ines", { levelsLost: 1 }],
  ["party heals all", "Ines", { levelsLost: 0 }],
  ["party takes 1", "Jon", { levelsLost: 0 }],
  ["Ines gains 2 Beans", "Ines", { beans: 2 }],
  ["Jon loses 5 coffee beans", "Jon", { beans: 0 }],
  ["Ines gets Rope (50 feet)", "Ines", { stuff: { Rope: "50 feet" }, weapons: {} }],
  [
    "Ines gets Knife (sharp, small weapon)",
    "Ines",
    { weapons: { Knife: { damage: 1, skill: "Knife", missile: false } } },
  ],
  [
    "Ines gets Bow (damage 2, missile, skill Archery)",
    "Ines",
    { weapons: { Bow: { damage: 2, skill: "Archery", missile: true } } },
  ],
  ["Ines gets a musket", "Ines", { weapons: { Musket: { damage: 4, skill: "Musket", missile: true } } }],
  ["Ines is soggy", "Ines", { conditions: ["soggy"] }],
])("tmcrps: %s", (phrase, name, changed) => {
  const table = new Table(CAST + fence("tmcrps-rules", "weapons: { Musket: { damage: 4, missile: true } }"));
  const before = sheetOf(table, name, tmcrps);
  apply(table, `tmcrps: ${phrase}`);
  expect(sheetOf(table, name, tmcrps)).toEqual({ ...before, ...changed });
});

test("a second weapon of one name keeps the skill of the first", () => {
  const table = new Table(CAST);
  apply(table, "tmcrps: Jon gets Rapier (large sharp)");
  expect(sheetOf(table, "Jon", tmcrps).weapons).toMatchObject({
    Rapier: { damage: 2 },
    "Rapier 2": { damage: 3, skill: "Rapier" },
  });
});

test.each([
  ["rorps: Bifo takes 3", "Did you mean “Biffo”?"],
  ["tmcrps: Nobody takes 3", "No TMCRPS character is named “Nobody”"],
  ["tmcrps: Inez is soggy", "Did you mean “Ines”?"],
  ["rorps: Biffo and Zed take 1", "is named “Zed”"],
  ["rorps: Biffo takes", "Give a whole number or dice"],
  ["rorps: Biffo takes -3", "“-3” is not an amount"],
  ["rorps: Biffo takes 1.5", "“1.5” is not an amount"],
  ["rorps: Biffo takes 3 Yen", "Only damage can be taken"],
  ["rorps: Biffo takes 99999999999", "past the limit"],
  ["rorps: Biffo takes 999d6", "past the limit"],
  ["rorps: Biffo gains 3", "Say what is gained"],
  ["rorps: Biffo gains 3 Oddty", "Did you mean “Oddity”?"],
  ["rorps: Biffo gains all Yen", "not an amount"],
  ["tmcrps: Ines gains 200 Yen", "Use Coffee Beans"],
  ["tmcrps: Ines loses 2 levels", "Say how much damage"],
  ["tmcrps: Ines heals 2 damage", "counted in levels"],
  ["rorps: Biffo is dead", "Write “loses all Ouch Points”"],
  ["rorps: Biffo is no longer", "Name the condition"],
  ["rorps: Goose 2 takes 3", "nor is anyone in a running fight"],
  ["rorps: Biffo rolls Breth + is cool", "“Breth” is not a Trait"],
  [`rorps: Biffo ${"takes ".repeat(15_000)}`, "past the limit"],
])("%.40s is refused", (phrase, message) => {
  expect(refusalOf(() => read(new Table(CAST), phrase)).message).toContain(message);
});

test.each([
  "tmcrps: Take Cover",
  "tmcrps: Heal",
  "tmcrps: Get Away + 1",
  "tmcrps: Knows What Is What",
  "tmcrps: gets things done",
  "tmcrps: Takes a punch vs 2",
  'tmcrps: "Is it cake"',
  "tmcrps: Ines rolls Takes a punch",
  "rorps: Breath + is charming",
  "rorps: 2d6 is the damage",
])("%s stays a roll", (phrase) => expect(isConsequence(read(new Table(CAST), phrase))).toBe(false));

test.each([
  "rorps: takes 2",
  "tmcrps: take 1 damage",
  "tmcrps: You take 1d6 + 1",
  "tmcrps: is soggy",
  "tmcrps: are wet",
  "tmcrps: you are wet",
  "tmcrps: you get Rope",
  "rorps: get Rope",
])("%s asks who", (phrase) => {
  const prepared = read(new Table(CAST), phrase);
  expect([isConsequence(prepared), isOpen(prepared)]).toEqual([true, true]);
});

test.each(["Is", "Takes", "He Who Is", "Biffo Gets Even", "Salt and Pepper"])(
  "a character can be called %s",
  (name) => {
    const table = new Table(BIFFO + rorpsChar(name, TRAITS));
    apply(table, `rorps: ${name} takes 3`);
    apply(table, `rorps: ${name} is soggy`);
    expect(sheetOf(table, name)).toMatchObject({ ouch: 9, conditions: ["soggy"] });
    expect(isConsequence(read(table, `rorps: ${name} rolls Breath`))).toBe(false);
  },
);

test("dice are rolled for each character, logged, and never heal", () => {
  const table = new Table(CAST);
  expect(apply(table, "rorps: party takes 1d6 - 2 damage", [5, 1]).slice(0, 2)).toEqual([
    "Rolled 1d6 - 2 for **Biffo**: dice 5 → 5 − 2 = **3**",
    "Rolled 1d6 - 2 for **Mabel**: dice 1 → 1 − 2 = **−1**",
  ]);
  expect([sheetOf(table, "Biffo").ouch, sheetOf(table, "Mabel").ouch]).toEqual([9, 4]);
  apply(table, "rorps: Mabel gets 1d4 geese", [3]);
  expect(sheetOf(table, "Mabel").stuff).toEqual({ "3 geese": null });
});

test("damage follows the house rules", () => {
  const table = new Table(CAST + fence("rorps-rules", "stun: true") + fence("tmcrps-rules", "damage divisor: 2"));
  apply(table, "rorps: Biffo takes 6", [1, 1, 1]);
  apply(table, "tmcrps: Jon takes 3");
  expect(sheetOf(table, "Biffo").conditions).toEqual(["knocked out"]);
  expect(sheetOf(table, "Jon", tmcrps).levelsLost).toBe(2);
});

test("someone who has exploded is passed over, and is said to be", () => {
  const table = new Table(CAST);
  apply(table, "rorps: Mabel loses 9 Oddity");
  apply(table, "rorps: Biffo takes 1");
  const { transaction } = table.run(read(table, "rorps: party heals all").perform);
  expect([sheetOf(table, "Biffo").ouch, sheetOf(table, "Mabel").ouch]).toEqual([12, 4]);
  expect(transaction.remarks).toEqual([["", { bold: "Mabel" }, " ", "has exploded", ""]]);
});

test("an unfinished character's budget pays for nothing gained in play", () => {
  const table = new Table(rorpsChar("Newt", TRAITS, "skills: { A: 4, B: 4, C: 2 }", "yen: 900"));
  apply(table, "rorps: Newt gets Tank (major tech)");
  apply(table, "rorps: Newt gains 500 Yen");
  expect(table.who(rorps, "Newt").notices).toEqual([]);
  apply(table, "rorps: Newt gains 2 Stuff Points");
  expect(sheetOf(table, "Newt")).toMatchObject({ stuffPoints: 3, yen: 1400, stuff: { Tank: "major tech" } });
  expect(table.text()).not.toContain("loot");
});

test("scripts are refused a consequence", () => {
  for (const phrase of ["rorps: Biffo takes 3", "tmcrps: takes 3"])
    expect(refusalOf(() => new Table(CAST).prepare(phrase)).message).toContain("is a consequence");
});

describe("in a running fight", () => {
  function fighting(foes, more = "") {
    const fight = fence("rorps-encounter", "name: Pond", "party: [Biffo]", `foes: [${foes}]`);
    const goose = rorpsChar("Goose", [1, 1, 1, 1], "npc: true");
    const table = new Table({ "A/Scene.md": BIFFO + goose + fight + more, "B/Scene.md": goose });
    table.act((transaction) => startFight(transaction, table.block("encounter")));
    return table;
  }
  const ouches = (table) => Object.fromEntries(table.fight().fighters.map(({ name, sheet }) => [name, sheet.ouch]));
  const AT = "A/Scene.md";

  test("a label means that copy, and the bare name asks which", () => {
    const table = fighting("Goose x2");
    apply(table, "rorps: goose 2 takes 3", [], AT);
    expect(ouches(table)).toEqual({ Biffo: 12, "Goose 1": 12, "Goose 2": 9 });
    expect(refusalOf(() => read(table, "rorps: Goose takes 3", AT)).message).toContain("Goose 1 or Goose 2");
    expect(refusalOf(() => apply(table, "rorps: Goose 1 gets Hat", [], AT)).message).toContain("is a copy");
  });

  test("the name of a lone copy means the copy, but not in another campaign", () => {
    const table = fighting("Goose");
    apply(table, "rorps: Goose takes 3", [], AT);
    apply(table, "rorps: Goose takes 1", [], "B/Scene.md");
    expect(ouches(table).Goose).toBe(9);
    expect([AT, "B/Scene.md"].map((at) => table.who(rorps, "Goose", at).sheet.ouch)).toEqual([12, 11]);
  });

  test("a stun waits for the end of the turn", () => {
    const table = fighting("Goose", fence("rorps-rules", "stun: true"));
    apply(table, "rorps: Biffo takes 6", [], AT);
    expect(table.fight().named("Biffo").marks).toMatchObject({ hurt: 6, before: 12 });
  });
});

test.each([
  ["Biffo takes 3", ["Biffo"]],
  [' "Gone Away"  is soggy', ['"Gone Away"']],
  ["Biffo, Mabel and [[Cast]] heal all", ["Biffo", "Mabel", "[[Cast]]"]],
  ["Goose 2 takes 3", ["Goose"]],
  ["party takes 1", []],
  ["gets Biffo", []],
  ["[[Loot]]|What is it", []],
])("the names in %j", (phrase, typed) => {
  const names = namesInPhrase(new Table(CAST).scope(), rorps, phrase);
  expect(names.map(({ from, to }) => phrase.slice(from, to))).toEqual(typed);
});

test("consequences follow a rename", () => {
  const scene = (name) =>
    `\`tmcrps: ${name} is soggy\`\n\n${fence("tmcrps-roll", "score: 1", `failure: Ow. \`tmcrps: ${name} takes 1\``)}`;
  const table = new Table({ "Cast.md": INES, "Scene.md": scene("Ines") });
  table.act((transaction) => renameCharacter(transaction, table.block("char"), "She Who Is"));
  expect(table.text("Scene.md").replaceAll('"', "")).toBe(scene("She Who Is"));
});
