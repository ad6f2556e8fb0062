import { expect, test } from "vitest";
import { rorps } from "../games/rorps/game";
import { tmcrps } from "../games/tmcrps/game";
import { applyEdits, invertEdits } from "../text/edits";
import { merge } from "../text/values";
import { readBlock } from "./read-block";
import { patchBlock } from "./patch-block";

function patched(field, source, patch) {
  const reading = readBlock(field, source);
  const edits = patchBlock(field, source, reading, merge(reading.value, patch));
  if (!edits) return "refused";
  const result = applyEdits(source, edits);
  expect(applyEdits(result, invertEdits(source, edits))).toBe(source);
  return result;
}

const HEAD = 'Name:   "Biffo"  # hero\nbased on: Mime\nmood: [grim ,  odd]\n';

test.each([
  ["ouch:", { ouch: 6 }, "ouch: 6"],
  ["ouch: # now", { ouch: 6 }, "ouch: 6 # now"],
  ["ouch: 7/12", { ouch: 6 }, "ouch: 6/12"],
  ["ouch: 7/12", { maxOuch: 15 }, "ouch: 7\nmax ouch: 15"],
  ["ouch: 7/15", { ouch: undefined }, "max ouch: 15"],
  ["Ouch_Points:7   # now", { ouch: 10 }, "Ouch_Points:10   # now"],
  ['ouch: "7"', { ouch: 6 }, 'ouch: "6"'],
  ["ouch: +7,", { ouch: 6 }, "ouch: +6,"],
  ["ouch 7", { ouch: 6 }, "ouch 6"],
  ["ouch:\n\t7", { ouch: 6 }, "ouch:\n\t6"],
  ["yen: 1,200", { yen: 2500 }, "yen: 2,500"],
  ["yen: 1 # all", { ouch: 6 }, "yen: 1 # all\nouch: 6"],
  ["notes: |\n\ta\n\n\tb", { ouch: 6 }, "notes: |\n\ta\n\n\tb\nouch: 6"],
  ["notes: | # why\n\ta\nyen: 1", { notes: "b\nc" }, "notes: | # why\n\tb\n\tc\nyen: 1"],
  ["notes: a", { notes: "b\n```" }, 'notes: "b\\n```"'],
  ["traits: {breath: 3,buffness: 1}", { traits: { breath: 4 } }, "traits: {breath: 4,buffness: 1}"],
  ["traits:\n\tbreath: 3", { traits: { hairColor: 2 } }, "traits:\n\tbreath: 3\n\thair color: 2"],
  ["breath: 3\nyen: 1", { traits: { breath: 4, buffness: 2 } }, "breath: 4\nbuffness: 2\nyen: 1"],
  ["traits:\n\tbreath: 3", { skills: { Hide: 1 } }, "traits:\n\tbreath: 3\nskills:\n\tHide: 1"],
  ["stuff: [Rope]", { stuff: { Bat: "weapon" } }, "stuff: [Rope, Bat: weapon]"],
  ["stuff: Rope,Hat", { stuff: { Hat: "weapon" } }, "stuff: Rope,Hat: weapon"],
  ["stuff:\n- Rope # long", { stuff: { Bat: "weapon" } }, "stuff:\n- Rope # long\n- Bat: weapon"],
  ["stuff:\n\t- Rope", { stuff: { Rope: undefined, Hat: null } }, "stuff:\n\t- Hat"],
  ["stuff:\n  Rope\n  Hat\nyen: 1", { stuff: { Rope: undefined, Hat: undefined } }, "yen: 1"],
])("%j with %j", (before, patch, after) => {
  expect(patched(rorps.block("char"), HEAD + before, patch)).toBe(HEAD + after);
});

test.each([
  ["stats:\n  Meat: +2", { stats: { Meat: 3, Wit: 1 } }, "stats:\n  Meat: +3\n  Wit: +1"],
  ["stats: Meat −1, Wit 2", { stats: { Meat: 1, Wit: 3 } }, "stats: Meat +1, Wit 3"],
  ["stats:\n- A: 1 # x\n  B: 2", { stats: { C: 0 } }, "stats:\n- A: 1 # x\n  B: 2\n- C: 0"],
  ["skills:\n  *Gun: +1", { skills: { Gun: 2 } }, "skills:\n  *Gun: +2"],
  ["skills:\n  Gun*: 1\n  Axe: 1", { knownFor: "Axe" }, "skills:\n  Gun: 1\n  Axe: 1\nknown for: Axe"],
  ["skills:\n  *Gun: 1\n  Axe: 1", { knownFor: undefined, skills: { Gun: undefined } }, "skills:\n  Axe: 1"],
  ["skills:\n  *Gun: 1\n  Axe: 1", { skills: { Gun: undefined } }, "skills:\n  Axe: 1\nknown for: Gun"],
  ["weapons:\n  Gun: large # old", { weapons: { Gun: { damage: 3 } } }, "weapons:\n  Gun: { damage: 3 } # old"],
])("%j with %j", (before, patch, after) => {
  expect(patched(tmcrps.block("char"), HEAD + before, patch)).toBe(HEAD + after);
});

test.each([
  ["[a,b]", "[a,b, c]", "[b]", "[a]"],
  ["[ a, b, ] # x", "[ a, b, c, ] # x", "[ b, ] # x", "[ a, ] # x"],
  ["a, 'b' # x", "a, 'b', c # x", "'b' # x", "a # x"],
  ["[\n\ta, # x\n\tb\n]", "[\n\ta, # x\n\tb, c\n]", "[\n\tb\n]", "[\n\ta, # x\n]"],
  ["\n\t- a # x\n\t- b", "\n\t- a # x\n\t- b\n\t- c", "\n\t- b", "\n\t- a # x"],
  ["\n- a\n# x\n- b", "\n- a\n# x\n- b\n- c", "\n# x\n- b", "\n- a\n# x"],
  ["\n  a # x\n  b", "\n  a # x\n  b\n  c", "\n  b", "\n  a # x"],
  ["\n  * a\n  * b", "\n  * a\n  * b\n  * c", "\n  * b", "\n  * a"],
  ["\n  a: # x\n  b:", "\n  a: # x\n  b:\n  c:", "\n  b:", "\n  a: # x"],
])("the list %j keeps its form as it grows and shrinks", (typed, ...expected) => {
  const block = (list) => `${HEAD}conditions: ${list}\nyen: 1`;
  const results = [["a", "b", "c"], ["b"], ["a"]].map((conditions) =>
    patched(rorps.block("char"), block(typed), { conditions }),
  );
  expect(results).toEqual(expected.map(block));
});

test("a fight's state is added, changed and cleared in the block's own indentation", () => {
  const field = tmcrps.block("encounter");
  const idle = "name: Brawl\nfoes:\n\t- Mime x2 # loud";
  const started = patched(field, idle, { state: { round: 1, turn: "Mime 1" } });
  const hurt = patched(field, started, { state: { round: 2, copies: { "Mime 2": { levelsLost: 1 } } } });
  const dazed = patched(field, hurt, { state: { copies: { "Mime 2": { conditions: ["dazed"] } } } });
  expect(dazed).toBe(
    `${idle}\nstate:\n\tround: 2\n\tturn: Mime 1\n\tcopies:\n\t\tMime 2: { levels lost: 1, conditions: [dazed] }`,
  );
  expect(patched(field, dazed, { state: undefined })).toBe(idle);
});

test.each([
  ["", { name: "Crew" }, "name: Crew"],
  ["# to do", { name: "Crew" }, "# to do\nname: Crew"],
  ["absent: Zed", { absent: undefined }, ""],
  ["{ name: Crew }", { absent: ["Zed"] }, "{ name: Crew, absent: [Zed] }"],
])("the whole block %j with %j", (before, patch, after) => {
  expect(patched(rorps.block("party"), before, patch)).toBe(after);
});

test("a value that would not read back is refused", () => {
  expect(patched(rorps.block("char"), `${HEAD}oddity: 3`, { oddity: 11 })).toBe("refused");
});

test.each([
  ["conditions: # now\n  # by the duck\n  - damp\nyen: 1", { conditions: undefined }, "# now\n# by the duck\nyen: 1"],
  ["conditions: [damp] # why", { conditions: undefined }, "# why"],
  ["conditions:\n  # why\n  - damp", { conditions: [] }, "conditions: []\n# why"],
  ["stuff:\n  Rope, long # c\n  Hat: weapon", { stuff: { Hat: undefined } }, 'stuff: ["Rope, long"]\n# c'],
  ["ouch: 7 #hurt", { ouch: 6 }, "ouch: 6 #hurt"],
  ["poopy stuffs: [Acne (2)]", { poopyStuffs: { Acne: 3 } }, "poopy stuffs: [Acne (3)]"],
])("%j keeps its comments with %j", (before, patch, after) => {
  expect(patched(rorps.block("char"), HEAD + before, patch)).toBe(HEAD + after);
});

test.each([
  ["[[Bob]] x3", "[[Bob's sheet]] x3", "[[Bob's sheet]] x3"],
  ["'[[Bob]]'", "[[Bob's sheet]]", "'[[Bob''s sheet]]'"],
  ['"Bob"', "Rob", '"Rob"'],
  ["“Bob”", "Rob", "“Rob”"],
  ["Bob", "[[Rob]]", '"[[Rob]]"'],
  ["Bob", "Rob: Jr", '"Rob: Jr"'],
])("the name %s keeps its style as it becomes %s", (typed, name, written) => {
  for (const block of ["foes: [Al, §]", "foes: Al, §", "foes:\n  - Al\n  - § # boss"])
    expect(patched(rorps.block("encounter"), block.replace("§", typed), { foes: ["Al", name] })).toBe(
      block.replace("§", written),
    );
});

test("a name that changes keeps its place and its comment", () => {
  const source = "name: Jon\nstats:\n  Wit: +1 # sharp\n  Meat: 2";
  expect(patched(tmcrps.block("char"), source, { stats: { Wit: undefined, Wits: 1 } })).toBe(
    source.replace("Wit", "Wits"),
  );
});

test.each([
  [["Bailiff x3"], "Bailiff x3 # door"],
  [["Assassin x2"], "Assassin x2 # roof"],
  [["Bailiff x3", "Goose"], "Bailiff x3 # door; Goose # pond"],
  [["Bailiff x3", "Assassin", "Goose", "Rat"], "Bailiff x3 # door; Assassin # roof; Goose # pond; Rat"],
  [["Assassin x2", "Goose", "Rat"], "Assassin x2 # roof; Goose # pond; Rat"],
  [["Assassin", "Goose", "Bailiff"], "Assassin # roof; Goose # pond; Bailiff # door"],
  [["Rat", "Goose"], "Rat; Goose # pond"],
  [["Rat"], "Rat"],
])("each comment stays with its own item as a list becomes %j", (foes, expected) => {
  for (const lead of ["\n  - ", "\n  "]) {
    const block = (items) => ["foes:", ...items.split("; ")].join(lead);
    const source = block("Bailiff x2 # door; Assassin # roof; Goose # pond");
    expect(patched(rorps.block("encounter"), source, { foes })).toBe(block(expected));
  }
});
