import { expect, test } from "vitest";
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
  ["1. *Biffo* & <the Bold> \\_ `rorps: 1d6` [sic] $$ 5 $$", "1. *Biffo* & <the Bold> \\_ `rorps: 1d6` [sic] $$ 5 $$"],
  ["[[no|Old sword]] of [*fire*](no.md) ![[no]]", "Old sword of *fire*"],
  ["[[no/Butler#no]], [no](#no) and [Cook > no](no/Cook.md#no)", "Butler,  and Cook"],
  ["`dice: [[no|a]] %% no %%`", "`dice: a`"],
  ['Rope <details>no</details> <span hidden>no</span><a href="no">knot</a>', "Rope knot</a>"],
  ["Rope > [!gm]- no", "Rope >"],
  ["- One\n\n> [!gm]- no\n> no\n\n> [!tip] Two[^1] ^no\n\n[^1]: no\n\n[no]: no.md", "- One\n\n\n\n> [!tip] Two"],
  ["Price 5%%no", "Price 5"],
])("the players read %j as %j", (typed, open) => expect(publicWords(typed)).toBe(open));
