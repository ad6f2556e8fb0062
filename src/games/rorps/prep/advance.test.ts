import { expect, test } from "vitest";
import { rorpsChar, Table } from "../../../../test/support/table";
import { award, buy, finishCharacter, finishingWarnings, purchases, setYen } from "./advance";
import { rorps } from "../game";

function hero(traits, ...lines) {
  const table = new Table(rorpsChar("Al", traits, ...lines));
  const al = () => table.who(rorps, "Al");
  return {
    table,
    al,
    sheet: () => al().sheet,
    act: (work, ...rest) => table.act((transaction) => work(transaction, al(), ...rest)),
  };
}

const offer = (sheet, label, currency = "stuffPoints") =>
  purchases(sheet).find((each) => each.label === label && each.currency === currency);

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
  act(buy, offer(sheet(), label, currency), name);
  expect(sheet()).toMatchObject(after);
});

test("only what is legal and affordable is on offer, and it cannot be paid for twice", () => {
  const { sheet, act } = hero([5, 4, 1, 1], "skills: { Hum: 5 }", "stuff points: 4");
  const raises = purchases({ ...sheet(), stuffPoints: 15 }).filter(({ label }) => label.includes("→"));
  expect(raises.map(({ label }) => label)).toEqual(["Hair Color 1 → 2", "Bowel Control 1 → 2"]);
  expect(() => act(buy, offer(sheet(), "New skill"), "hum")).toThrow("already has");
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

test("a purchase that is sent twice is bought once", () => {
  const { table, al, sheet } = hero(undefined, "stuff points: 5");
  const [drawn, yen] = [al(), offer(sheet(), "100 Yen")];
  const send = () => table.act((transaction) => buy(transaction, drawn, yen));
  send();
  expect(send).toThrow("nothing more was bought");
  expect(sheet()).toMatchObject({ yen: 100, stuffPoints: 4 });
});

test("a skill named like a Trait is not bought as the Trait", () => {
  const { sheet, act } = hero(undefined, "skills: { Breath: 3 }", "stuff points: 20");
  act(
    buy,
    purchases(sheet()).findLast(({ label }) => label === "Breath 3 → 4"),
  );
  expect(sheet()).toMatchObject({ traits: { breath: 3 }, skills: { Breath: 4 }, stuffPoints: 14 });
});

test.each(["Swing a codfsh / melee", "swing a codfish", "melee", "mele"])(
  "%s is a new skill only if the player is certain",
  (name) => {
    const { sheet, act } = hero(undefined, "skills: { Swing a codfish / melee: 2 }", "stuff points: 6");
    expect(() => act(buy, offer(sheet(), "New skill"), name)).toThrow("already has “Swing a codfish / melee”");
    act(buy, offer(sheet(), "New skill"), name, true);
    act(buy, offer(sheet(), "New skill"), "Joust / melee");
    expect(Object.keys(sheet().skills)).toEqual(["Swing a codfish / melee", name, "Joust / melee"]);
  },
);

test("finishing warns of what is unspent or over a limit", () => {
  expect(finishingWarnings(hero([3, 3, 2, 1], "skills: { Hum: 4 }", "yen: 1100").sheet())).toEqual([
    "Finishing gives up 1 Trait point and 6 skill points, still unspent.",
    "That is 1 Stuff Point over budget.",
  ]);
  expect(finishingWarnings(hero(undefined, "skills: { Hum: 4, Hop: 4, Nap: 2 }").sheet())).toEqual([]);
});

test.each([[[900]], [[0]], [[900, 40, 5000]], [[900, 200]]])(
  "Yen that goes to %j in play leaves the budget alone",
  (amounts) => {
    const { table, sheet, act } = hero(undefined, "yen: 200");
    for (const amount of amounts) act(setYen, () => amount);
    act(award, { stuffPoints: 1, oddity: 0, features: {} }, false);
    expect(sheet()).toMatchObject({ yen: amounts.at(-1), stuffPoints: 9 });
    expect(table.text()).not.toContain("starting yen");
  },
);

test("loot that was typed on the sheet is not charged once it is pointed out", () => {
  const { sheet, act } = hero(undefined, "yen: 700", "stuff: { Mop: weapon, Tank: vehicle }");
  act(finishCharacter, {}, { yen: 500, stuff: ["Tank"] });
  expect(sheet()).toMatchObject({ yen: 700, stuff: { Tank: "vehicle" }, stuffPoints: 7 });
});

test("an award is reported as it was given, and the end of an adventure clears stuns", () => {
  const { table, al, sheet } = hero(undefined, "stuff points: 3", "conditions: [Knocked out, soggy, fallen]");
  let given;
  table.act((transaction) => (given = award(transaction, al(), { stuffPoints: -20, oddity: 2, features: {} }, true)));
  expect(given).toEqual({ stuffPoints: -3, oddity: 0 });
  expect(sheet().conditions).toEqual(["soggy"]);
});

test("first ratings must total 10, and no less", () => {
  const { act, sheet } = hero([4, 4, 2, 2]);
  const lowest = { hairColor: "Blonde", bowelControl: "Geezer" };
  expect(() => act(finishCharacter, { ...lowest, buffness: "Boxer", breath: "Average" })).toThrow("bought up");
  act(finishCharacter, lowest);
  expect(sheet().stuffPoints).toBe(2);
});
