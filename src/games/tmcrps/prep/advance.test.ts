import { expect, test } from "vitest";
import { fence, JON, Table } from "../../../../test/support/table";
import { raisable, spendBeans } from "./advance";
import { tmcrps } from "../game";

function hero(...rules) {
  const table = new Table(JON + fence("tmcrps-rules", "budget: 13", ...rules));
  const jon = () => table.who(tmcrps, "Jon");
  const spend = (effect, detail, cost = 1) =>
    table.act((transaction) => spendBeans(transaction, jon(), "Why", { cost, effect }, detail));
  return { table, jon, spend };
}

test.each([
  ["skill", "carousing", { budget: 14, skills: { Carousing: 2 } }],
  ["skill", "Juggling/Dexterity", { budget: 14, skills: { "Juggling / Dexterity": 1 } }],
  ["stat", "Dexterity", { budget: 16, stats: { Dexterity: 3 } }],
  ["stat", "Willpower", { budget: 16, stats: { Willpower: -1 } }],
  ["gift", "Flies, slowly", { budget: 20, gifts: ["Flies, slowly"] }],
  [undefined, "", { budget: 13 }],
])("gaining %s %s keeps a legal character legal", (effect, detail, after) => {
  const { jon, spend } = hero();
  spend(effect, detail);
  expect(jon()).toMatchObject({ sheet: { beans: 1, ...after }, notices: [] });
});

test.each([
  ["skill", "Rapier", 1, "cap of +3"],
  ["skill", "Focus / Willpower", 1, "cap of −1"],
  ["stat", "Rapier", 1, "already a skill"],
  ["gift", " ", 1, "Say what"],
  ["gift", "Luck", 3, "only 2"],
  ["heal 2", "", 1, "not hurt"],
])("%s %s for %i is refused", (effect, detail, cost, message) => {
  expect(() => hero().spend(effect, detail, cost)).toThrow(message);
});

test("capped skills are not offered", () => {
  expect(raisable(hero().jon().sheet, "skill")).toEqual(["Carousing"]);
});

test("a Bean heals", () => {
  const { table, jon, spend } = hero();
  table.edit("beans", "levels lost: 3\nbeans");
  spend("heal 2");
  expect(jon().sheet).toMatchObject({ levelsLost: 1, beans: 1 });
});

test("a result offers the rerolls and bonuses that can be paid for", () => {
  const { table } = hero(
    "bean spends:",
    "  Again: { cost: 1, effect: reroll }",
    "  Push: { cost: 2, effect: +2 }",
    "  Nap: 1",
  );
  const offered = () => table.results[0].followUps.map(({ label }) => label);
  table.roll("tmcrps: Jon rolls Meat vs Jon rolls Dexterity", [1, 2, 4, 3]);
  const onBothSides = (...labels) => [...labels, ...labels.map((label) => `${label} (Jon the Swashbuckler)`)];
  expect(offered()).toEqual(onBothSides("Again: reroll for 1 Bean", "Push: +2 for 2 Beans"));
  expect(table.act(table.results[0].followUps[0].action, [6, 1])[1]).toMatch(/dice \+6, −1 .* against dice \+4, −3/);
  expect(offered()).toEqual(onBothSides("Again: reroll for 1 Bean"));
});

test.each([
  ["skill", "Carousng", "Carousing"],
  ["skill", "Juggling / Dexterty", "Dexterity"],
  ["stat", "Wilpower", "Willpower"],
])("the %s %s is gained only if the player is certain", (effect, detail, meant) => {
  const { table, jon, spend } = hero();
  expect(() => spend(effect, detail)).toThrow(`Did you mean “${meant}”?`);
  table.act((transaction) => spendBeans(transaction, jon(), "", { cost: 1, effect }, detail, true));
  expect(jon().sheet[`${effect}s`][detail]).toBe(1);
});

test.each([0, 1])("a spend of %i that is sent twice is made once", (cost) => {
  const { table, jon } = hero();
  const drawn = jon();
  const send = () => table.act((transaction) => spendBeans(transaction, drawn, "", { cost, effect: "stat" }, "Meat"));
  send();
  expect(send).toThrow("nothing more was spent");
  expect(jon().sheet).toMatchObject({ stats: { Meat: 2 }, beans: 2 - cost });
});
