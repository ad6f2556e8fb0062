/** A slip that changes a result is never silent, and its fix loses no value. */
import { describe, expect, test } from "vitest";
import { check } from "../play/script-api";
import { blockOf } from "../index/block";
import { VaultIndex } from "../index/vault-index";
import { problemsOf } from "../play/block-problems";
import { VaultReader } from "../index/vault-reader";
import { rorps } from "../games/rorps/game";
import { tmcrps } from "../games/tmcrps/game";
import { applyEdits } from "../text/edits";

const HEADS = {
  "rorps-char": "name: Biffo\ntraits: { buffness: 3, breath: 3, hair color: 2, bowel control: 2 }\nnpc: true\n",
  "tmcrps-char": "name: Jon\n",
};
const scope = { vault: new VaultReader(new VaultIndex(), {}), path: "" };
const read = (language, typed) => check([rorps, tmcrps], scope, language, (HEADS[language] ?? "") + typed);

test.each([
  [
    "conditions: [tired %%poison, from: the mayor%%, wet]",
    { conditions: ["tired %%poison, from: the mayor%%", "wet"] },
  ],
  ["gifts: Luck <!-- a, b -->, Fog", { gifts: ["Luck <!-- a, b -->", "Fog"] }],
  ["stuff: Rope, Lamp %%a, b%%", { stuff: { Rope: null, "Lamp %%a, b%%": null } }],
  ["stuff: { Locket: pretty %%a, b%% }", { stuff: { Locket: "pretty %%a, b%%" } }],
  ["stuff:\n  Locket %%note: hers%%: pretty", { stuff: { "Locket %%note: hers%%": "pretty" } }],
])("a comment stays whole in %j", (typed, value) =>
  expect(blockOf(tmcrps, "char", "", `name: Jon\n${typed}`).value).toMatchObject(value),
);

test("a comment that runs over several entries is refused", () => {
  const { problems } = blockOf(tmcrps, "char", "", "name: Jon\ngifts:\n  - Luck %% a\n  - b\n  - c %%");
  expect(problems).toMatchObject([{ severity: "error", line: 3, message: expect.stringContaining("runs on") }]);
});

/** What was typed, after the first fix with this label. */
function fixed(language, typed, label) {
  const [id, kind] = language.split("-");
  const [game, head] = [{ rorps, tmcrps }[id], HEADS[language] ?? ""];
  const block = blockOf(game, kind, "", head + typed);
  const rules = game.houseRules({});
  const findings = kind === "char" && block.value ? game.audit(game.complete(block.value, rules), rules) : [];
  const fix = problemsOf(block, findings)
    .flatMap(({ fixes = [] }) => fixes)
    .find((each) => each.label === label);
  return fix && applyEdits(block.source, [fix.edit]).slice(head.length);
}

describe("read as meant, with no message", () => {
  test.each([
    ['concept: "Zo\\xEB \\U0001F986"', { concept: "Zoë 🦆" }],
    ['concept: "canal\\\n  \\ pilot"', { concept: "canal pilot" }],
    ["notes: >\n  Wants:\n    - a\n    - b\n  Soon", { notes: "Wants:\n  - a\n  - b\nSoon" }],
    ["notes:\n  one\n  two", { notes: "one two" }],
    ["notes: Owes.\n  Motto: never pay\n  - or not", { notes: "Owes. Motto: never pay - or not" }],
    ["notes: |\n  Beans: 20", { notes: "Beans: 20", beans: 0 }],
    ["gifts: >-\n  Smells\n  fog", { gifts: ["Smells fog"] }],
    ["concept:motto: go", { concept: "motto: go" }],
    [
      "stats: #todo\n  Grit: +3 #tough\ndamage capacity: Grit #not Meat",
      { damageCapacity: "Grit", stats: { Grit: 3 } },
    ],
    ["conditions: dead #sadly", { conditions: ["dead"] }],
    ["concept: met at #tavern", { concept: "met at #tavern" }],
    ["gifts: null\nbeans: ~\nstuff: { Rope: null }", { gifts: [], beans: 0, stuff: { Rope: null } }],
    ["skills:\n  Gun*: 1\nnifties:\n  2: Spin\n  5:", { nifties: { 2: "Spin" } }],
    ["stats:\n  Damage Capacity: +2\nskills:\n  Weapons: 1\n  Budget: +1", { skills: { Weapons: 1, Budget: 1 } }],
    [
      "weapons:\n  Bat: medium-sized\n  Axe: Large weapons, sharp",
      { weapons: { Bat: { damage: 1 }, Axe: { damage: 3 } } },
    ],
  ])("%j", (typed, value) => expect(read("tmcrps-char", typed)).toMatchObject({ value, problems: [] }));

  test.each([
    ["poopy stuffs: [Acne (2), Damp Socks (1)]", { poopyStuffs: { Acne: 2, "Damp Socks": 1 } }],
    ["skills:\n  Juggle / melee - 3", { skills: { "Juggle / melee": 3 } }],
    ["stuff: { Fork: Small Weapons, Bat: normal }", { stuff: { Fork: "small weapon", Bat: "weapon" } }],
  ])("%j", (typed, value) => expect(read("rorps-char", typed)).toMatchObject({ value, problems: [] }));

  test.each([
    ["range", ["Point Blank", -1], ["Short range for weapon", 1], ["Medium range", 2], ["still see the guy", 4]],
    ["movement", ["Still", 0], ["Moving faster than running", 3], ["Moving faster than a car", 4], ["Jet Plane", 5]],
    ["cover", ["No cover", 0], ["Little bit of cover", 1], ["About half covered", 2], ["Really covered", 4]],
    ["difficulty", ["really really easy", -1], ["Ball buster!", 4], ["Sorta kinda impossible except for Jon", 5]],
  ])("the book's words for %s", (key, ...rows) => {
    for (const [words, number] of rows)
      expect(read("tmcrps-roll", `${key}: ${words}`).value).toEqual({ [key]: number });
  });
});

test.each([
  ["tmcrps-char", "stats:\n  Grit: 3\ndamage capacity: null", "notice", "Damage Capacity is 0"],
  ["tmcrps-char", "skills:\n  Meat: 3", "notice", "only if it is under “stats”"],
  ["tmcrps-char", "skills:\n  Gun: 1\nknown for: Knitting", "notice", "not a skill on this sheet"],
  ["tmcrps-char", "nifties:\n  2: Spin", "notice", "“known for”"],
  ["tmcrps-char", "weapons:\n  Mug: { damage: 1, skill: Lobbing }", "notice", "counts as 0"],
  ["tmcrps-char", "stats:\n  Wit:", "notice", "no value yet"],
  ["tmcrps-char", "gifts: &a [Luck]", "error", "anchors"],
  ["tmcrps-char", "stuff:\n  ? Rope\n  : long", "error", "“?”"],
  ["rorps-roll", "game: RORPS", "notice", "has no effect"],
  ["rorps-roll", "pool: 3\nskill: melee", "error", "“pool” and “skill” cannot be used together"],
  ["rorps-roll", "pool: 3\npoopy stuffs: Acne", "error", "cannot be used together"],
  ["tmcrps-roll", "character: Jon\nknown for: Gun", "error", "cannot be used together"],
  ["tmcrps-roll", "roll: Gun\nknown for: Gun", "error", "need “skills”"],
  ["tmcrps-roll", "score: 2\nroll: Gun", "notice", "has no effect"],
  ["tmcrps-roll", "skills: { Gun: 1 }\nknown for: Knitting", "notice", "not a skill"],
  ["tmcrps-rules", "budget: 20\nfree gifts: 1", "error", "cannot be used together"],
])("%s names the cause of %j", (language, typed, severity, cause) => {
  const { value, problems } = read(language, typed);
  expect(problems).toMatchObject([{ severity, message: expect.stringContaining(cause) }]);
  expect(value === undefined).toBe(severity === "error");
});

const [OUT, MERGE] = ["Move it out", "Merge them"];

test.each([
  ["rorps-char", "skills:\n  Hide: 1\n  ouch: 4", OUT, "skills:\n  Hide: 1\nouch: 4"],
  ["rorps-char", "skills:\n  yen: 200 # all\n  Hide: 1", OUT, "skills:\n  Hide: 1\nyen: 200 # all"],
  ["rorps-char", "stuff:\n  - Bat: weapon\n    oddity: 4", OUT, "stuff:\n  - Bat: weapon\noddity: 4"],
  ["rorps-char", "features:\n  breath: Average\n  race: Duck", OUT, "features:\n  breath: Average\nrace: Duck"],
  ["tmcrps-char", "skills:\n  Gun: 1\n  beans: 2", OUT, "skills:\n  Gun: 1\nbeans: 2"],
  ["tmcrps-char", "stuff:\n  Beans: 2", "Keep it as a name", 'stuff:\n  "Beans": 2'],
  ["tmcrps-char", "gifts:\n  Luck\n  beans: 2", OUT, "gifts:\n  Luck\nbeans: 2"],
  ["tmcrps-char", "stats:\n  A: 1\n  skills:\n    B: 1", OUT, "stats:\n  A: 1\nskills:\n  B: 1"],
  ["tmcrps-char", "weapons:\n  Gun:\n    damage: 1\n    beans: 2", OUT, "weapons:\n  Gun:\n    damage: 1\nbeans: 2"],
  ["tmcrps-roll", "stats:\n  Wit: 1\n  difficulty: 2", OUT, "stats:\n  Wit: 1\ndifficulty: 2"],
  ["tmcrps-encounter", "foes:\n  - name: A\n    hidden: [A]", OUT, "foes:\n  - name: A\nhidden: [A]"],
  ["rorps-party", "members:\n  Al\n  absent: Al", OUT, "members:\n  Al\nabsent: Al"],
  ["rorps-rules", "races:\n  Elf: Hums\n  stun: true", OUT, "races:\n  Elf: Hums\nstun: true"],
  ["tmcrps-char", "notes: Owes.\n  Beans: 20", "Keep it as text", "notes: |\n  Owes.\n  Beans: 20"],
  ["tmcrps-char", "notes: Owes.\n  Beans: 20", "Make it a key", "notes: Owes.\nBeans: 20"],
  ["tmcrps-char", "notes:\n  Owes.\n  Beans: 20", "Keep it as text", "notes: |\n  Owes.\n  Beans: 20"],
  ["tmcrps-char", "gifts: [\n  Luck\n  Wit\n]", "Add the comma", "gifts: [\n  Luck,\n  Wit\n]"],
  ["tmcrps-char", "stats:\n  Meet: +4", "Change to Meat", "stats:\n  Meat: +4"],
  ["tmcrps-char", "stats:\n  Dexterty: 1", "Change to Dexterity", "stats:\n  Dexterity: 1"],
  [
    "tmcrps-char",
    "stats: Wits 3\nskills:\n  Jest / Wist*: 1",
    "Change to Jest / Wits",
    "stats: Wits 3\nskills:\n  Jest / Wits*: 1",
  ],
  ["tmcrps-char", "skills:\n  Rapier - 3", "Change to +3", "skills:\n  Rapier: +3"],
  ["rorps-char", "ouch: 20/15", "Change to 15", "ouch: 15/15"],
  ["rorps-char", "poopy stuffs: [Acne 2]", "Change to Acne: 2", "poopy stuffs: [Acne: 2]"],
  ["rorps-char", "stuff: [Leek (weapon)]", "Change to Leek: weapon", "stuff: [Leek: weapon]"],
  ["rorps-rules", "omit: [Dukc]", "Change to Duck", "omit: [Duck]"],
  ["rorps-char", "skills:\n\tA: 1\nyen: 1\nskills:\n  B: 2 # new", MERGE, "skills:\n\tA: 1\n\tB: 2\n\t# new\nyen: 1"],
  ["rorps-char", "skills: { A: 1 }\nskills:\n  B: 2", MERGE, "skills:\n  A: 1\n  B: 2"],
  ["rorps-char", "notes: a\nnotes: b", MERGE, "notes: |-\n  a\n  b"],
  ["rorps-char", "yen:\nyen: 20", "Remove the empty one", "yen: 20"],
  ["rorps-party", "members: A, B\nmembers: [C]", MERGE, "members:\n  - A\n  - B\n  - C"],
  ["tmcrps-encounter", "foes:\n- A\nenemies:\n  - name: B\n    beans: 1", MERGE, "foes:\n- A\n- name: B\n  beans: 1"],
])("%s mends %j with %j", (language, typed, label, mended) => {
  expect(fixed(language, typed, label)).toBe(mended);
  expect(read(language, mended).problems).toEqual([]);
});

test("no fix is offered that would drop a value", () => {
  expect(fixed("rorps-char", "skills:\n  yen: 200", "Change to 5")).toBeUndefined();
  expect(fixed("rorps-char", "skills:\n  A: 1\nskills:\n  B: 2", "Remove this one")).toBeUndefined();
});

test("a Poopy Stuff typed with a minus is mended to its points", () => {
  expect(fixed("rorps-char", "poopy stuffs:\n  Damp Socks: -3", "Change to 3")).toBe("poopy stuffs:\n  Damp Socks: 3");
});

test.each([
  [
    "rorps-char",
    "skills:\nHum / music: 3\nHop: 2\nyen: 5",
    "Indent them",
    "skills:\n  Hum / music: 3\n  Hop: 2\nyen: 5",
  ],
  ["rorps-char", "skills:\nHop: 2\ncampaign: Moon", "Indent it", "skills:\n  Hop: 2\ncampaign: Moon"],
  ["rorps-char", "stuff:\nMop: weapon\nLint", "Indent them", "stuff:\n  Mop: weapon\n  Lint"],
  ["tmcrps-char", "stats:\nMeat: +1\nWits: -1", "Indent them", "stats:\n  Meat: +1\n  Wits: -1"],
])("entries that are left unindented can be indented: %s %j", (language, typed, label, mended) => {
  expect(read(language, typed).problems[0].message).toContain("not indented under");
  expect(fixed(language, typed, label)).toBe(mended);
});
