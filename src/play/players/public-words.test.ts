import { expect, test } from "vitest";
import { rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { noteWords } from "../log/note-words";
import { publicValue, publicWords } from "./public-text";

test("no name or value in a sheet keeps its comment", () => {
  const stuff = { "hat %% no %%": "red <!-- no -->", "%% no %%": null, rope: null };
  expect(publicValue({ concept: "cook %% no %%", conditions: ["%% no %%", "soggy"], stuff, ouch: 3 })).toEqual({
    concept: "cook",
    conditions: ["soggy"],
    stuff: { hat: "red", rope: null },
    ouch: 3,
  });
});

test.each([
  ["1. *Biffo* & <the Bold> \\_ `1d6` [sic] $$ 5 $$", "1. *Biffo* & <the Bold> \\_ `1d6` [sic] $$ 5 $$"],
  ["[[no|Old sword]] of [*fire*](no.md) ![[no]]", "Old sword of *fire*"],
  ["[[no/Butler#no]], [no](#no) and [Cook > no](no/Cook.md#no)", "Butler,  and Cook"],
  ["Old [*coin*][no] ![no][no] `a[1][2]`", "Old *coin*  `a[1][2]`"],
  ["`see [[no|a]] %% no %%`", "`see a`"],
  ["A belt gives way `tmcrps: no takes 1`", "A belt gives way …"],
  ["[the butler](People/no no.md) at [the [old] mill](no.md)", "[the butler] at [the [old] mill]"],
  ['Rope <details>no</details> <span hidden>no</span><a href="no">knot</a>', "Rope knot</a>"],
  ["Rope > [!gm]- no", "Rope >"],
  ["- One\n\n> [!gm]- no\n> no\n\n> [!tip] Two[^1] ^no\n\n[^1]: no\n\n[no]: no.md", "- One\n\n\n\n> [!tip] Two"],
  ["Price 5%%no", "Price 5"],
])("the players read %j as %j", (typed, open) => expect(publicWords(typed)).toBe(open));

test("a skill with a link or a comment in its name is rolled by what shows of it", () => {
  const table = new Table(
    tmcrpsChar("Jon", 'skills: { "[[Guild|Lore]]": +1 }') +
      rorpsChar("Biffo", undefined, "skills: { Haggle %%aunt%%: 2 }"),
  );
  expect(table.prepare("tmcrps: Jon rolls Lore vs 1").detail).toBe("+1");
  expect(table.prepare("rorps: Biffo rolls Breath + Haggle vs 5").detail).toContain("+ 2");
});

test("noted words are refused where an open comment would cut them short", () => {
  const table = new Table("");
  expect(() => table.act((transaction) => noteWords(transaction, "He gave 110%% and left"))).toThrow("not closed");
  expect(table.act((transaction) => noteWords(transaction, "He left %%for good%%"))).toHaveLength(1);
});
