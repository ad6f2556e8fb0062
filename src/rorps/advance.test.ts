import { expect, test } from "vitest";
import { rorpsChar, Table } from "../../test/support/table";
import { award, buy, finishCharacter, purchases } from "./advance";
import { rorps } from "./game";

function hero(traits, ...lines) {
  const table = new Table(rorpsChar("Al", traits, ...lines));
  const al = () => table.who(rorps, "Al");
  return { sheet: () => al().sheet, act: (work, ...rest) => table.act((step) => work(step, al(), ...rest)) };
}

test.each([
  [
    "Bowel Control 2 → 3",
    "stuffPoints",
    "",
    { stuffPoints: 12, traits: { bowelControl: 3 }, features: { bowelControl: "Adult" } },
  ],
  ["Hum / music 3 → 4", "stuffPoints", "", { stuffPoints: 14, skills: { "Hum / music": 4 } }],
  ["New skill", "stuffPoints", "Hop/athletics", { stuffPoints: 17, skills: { "Hop / athletics": 1 } }],
  ["New vehicle", "stuffPoints", "Cart", { stuffPoints: 17, stuff: { Cart: "vehicle" } }],
  ["New weapon", "stuffPoints", "Mop: wet", { stuffPoints: 19, stuff: { "Mop: wet": "weapon" } }],
  ["New minor tech", "stuffPoints", "Fan", { stuffPoints: 19 }],
  ["New major tech", "stuffPoints", "Ray", { stuffPoints: 16 }],
  ["100 Yen", "stuffPoints", "", { stuffPoints: 19, yen: 400 }],
  ["New vehicle", "yen", "Cart", { stuffPoints: 20, yen: 0 }],
])("buying %s with %s", (label, currency, name, after) => {
  const { sheet, act } = hero(undefined, "skills: { Hum / music: 3 }", "stuff: [Lint]", "yen: 300", "stuff points: 20");
  act(buy, { label, currency }, name);
  expect(sheet()).toMatchObject(after);
});

test("only what is legal and affordable is on offer, and it cannot be paid for twice", () => {
  const { sheet, act } = hero([5, 4, 1, 1], "skills: { Hum: 5 }", "stuff points: 4");
  const raises = purchases({ ...sheet(), stuffPoints: 15 }).filter(({ label }) => label.includes("→"));
  expect(raises.map(({ label }) => label)).toEqual(["Hair Color 1 → 2", "Bowel Control 1 → 2"]);
  expect(() => act(buy, { label: "New skill", currency: "stuffPoints" }, "hum")).toThrow("already has");
  act(buy, raises[0]);
  expect(() => act(buy, raises[1])).toThrow("no longer");
});

test("finishing keeps the leftovers, once bought Traits are placed", () => {
  const { sheet, act } = hero([3, 3, 3, 2], "poopy stuffs: Acne", "yen: 100");
  expect(() => act(finishCharacter, {})).toThrow("bought up");
  act(finishCharacter, { bowelControl: "Geezer" });
  expect(sheet()).toMatchObject({ stuffPoints: 7, features: { bowelControl: "Geezer" } });
});

test.each([
  [["oddity: 9"], 3, true, { stuffPoints: 13, ouch: 12, oddity: 10 }],
  [["oddity: 4", "stuff points: 5"], -20, false, { stuffPoints: 0, ouch: 1, oddity: 6 }],
  [["oddity: 0"], 0, true, { ouch: 1, oddity: 0 }],
])("an award to %j of %i", (lines, stuffPoints, adventureOver, after) => {
  const { sheet, act } = hero(undefined, "ouch: 1", ...lines);
  act(award, { stuffPoints, oddity: 2, features: {} }, adventureOver);
  expect(sheet()).toMatchObject(after);
});
