import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz, name as hostileName, prose } from "../../../test/support/arbitraries";
import { fence, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import * as rorpsBuild from "../../games/rorps/prep/build";
import { rorps } from "../../games/rorps/game";
import { STUFF_KINDS, TRAITS } from "../../games/rorps/rules/tables";
import { featureOf } from "../../games/rorps/sheets/sheet";
import * as tmcrpsBuild from "../../games/tmcrps/prep/build";
import { tmcrps } from "../../games/tmcrps/game";
import { fenceFor } from "./adventure";
import { addAll, benchIn, newForm, review, saveEdit, settleClashes } from "./builder-form";
import { characterIn } from "../sheets/character";
import { applyEdit, characterOf, draftOf, patching, setNpc } from "./draft";

const BUILDING = { rorps: rorpsBuild.building, tmcrps: tmcrpsBuild.building };

/** A builder, open on Al if the note has him. */
function open(game, text) {
  const table = new Table(text);
  const block = table.blocks().find(({ name }) => name === "Al");
  const first = { ...table.scope(), game, building: BUILDING[game.id], block };
  const context = () => benchIn(table.scope().vault, first);
  let form = newForm(first);
  const look = () => review(context(), form);
  return {
    table,
    look,
    draft: () => draftOf(context(), look().form.written),
    preview: () => characterOf(context(), look().result).sheet,
    edit(edit) {
      ({ form } = look());
      form = { ...form, written: applyEdit(context(), form.written, edit) };
    },
    type: (noun, text) => (form = { ...form, typed: { ...form.typed, [noun]: text } }),
    choose: (label, value) => (form = { ...form, choices: { ...form.choices, [label]: value } }),
    addAll: () => ({ form } = addAll(context(), look().form)),
    settle: (keepMine) => (form = settleClashes(context(), look().form, keepMine)),
    /** Gives the sheet as the note now has it. */
    save() {
      const { result } = look();
      if (block) this.logged = table.act((transaction) => saveEdit(transaction, first, form));
      else table.write("Game.md", `${table.text()}${fenceFor(game, "char", result)}\n`);
      const saved = table.blocks().find(({ kind, name }) => kind === "char" && name === result.name);
      return characterIn(table.scope().vault, game, saved).sheet;
    },
  };
}

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const above = (number, limit) => Math.max(0, number - limit);
const YEN = { vehicle: 300, "major tech": 400, null: 0 };

/** By how much a sheet breaks each rule, worked out from the books alone. */
const EXCESS = {
  rorps({ npc, stuffPoints, traits, skills, poopyStuffs, stuff, yen, startingYen = yen }) {
    if (npc || stuffPoints !== undefined) return [0, 0, 0];
    const [traitPoints, skillPoints, flaws] = [traits, skills, poopyStuffs].map((each) => total(Object.values(each)));
    const cash = startingYen + total(Object.values(stuff).map((kind) => YEN[kind] ?? 100));
    const spent = 4 * above(traitPoints, 10) + 2 * above(skillPoints, 10) + Math.ceil(cash / 100);
    const overCaps = total([...Object.values(traits), ...Object.values(skills)].map((rating) => above(rating, 4)));
    return [above(spent, 10 + Math.min(5, flaws)), above(flaws, 5), overCaps];
  },
  tmcrps({ npc, budget = Infinity, stats, skills, gifts }, costs) {
    if (npc) return [0, 0];
    const levels = (ratings, sign) => total(Object.values(ratings).map((rating) => above(rating * sign, 0)));
    const statLevels = levels(stats, 1) - Math.floor(levels(stats, -1) / 2);
    const spent = statLevels * costs.stat + levels(skills, 1) * costs.skill + gifts.length * costs.gift;
    const overCaps = Object.entries(skills).map(([skill, rating]) =>
      skill.includes(" / ") ? above(rating, (stats[skill.split(" / ").at(-1)] ?? 0) + 1) : 0,
    );
    return [above(spent, budget), total(overCaps)];
  },
};

const RORPS_KIT = [
  "race: Platypus",
  "special ability: Lays an egg",
  "skills: { Hum / music: 4, Hop: 4, Nap: 3 }",
  "poopy stuffs: { Fleas, Fear of Soup: 2 }",
  "stuff: { Tank: vehicle, Ray: major tech, Lint }",
  "yen: 500",
];
const TMCRPS_KIT = [
  "stats: { Dexterity: +2, Meat: +1, Wits: -2 }",
  "skills: { Boathook / Dexterity: +3, Chess / Wits: -1 }",
  "known for: Boathook",
  "gifts: [Floats]",
  "weapons: { Boathook: large }",
];
const heir = (game) => fence(`${game.id}-char`, "name: Al", "based on: Bo");
const SHEETS = {
  rorps: [
    "",
    rorpsChar("Al", [3, 3, 2, 2], ...RORPS_KIT),
    rorpsChar("Al", [3, 3, 2, 2], ...RORPS_KIT, "starting yen: 100"),
    rorpsChar("Al", [5, 4, 4, 2], ...RORPS_KIT, "features: { buffness: Boxer }"),
    rorpsChar("Al", [4, 3, 2, 2], ...RORPS_KIT, "features: { buffness: Boxer }", "stuff points: 2", "ouch: 12"),
    rorpsChar("Al", [5, 5, 5, 5], ...RORPS_KIT, "npc: true"),
    rorpsChar("Bo", [3, 3, 2, 2], ...RORPS_KIT) + heir(rorps),
    rorpsChar("Bo", [4, 4, 2, 2], ...RORPS_KIT, "npc: true") + heir(rorps),
  ],
  tmcrps: [
    "",
    tmcrpsChar("Al", ...TMCRPS_KIT),
    tmcrpsChar("Al", ...TMCRPS_KIT, "budget: 16"),
    tmcrpsChar("Al", "budget: 4", "stats: { Meat: +2 }", "skills: { Haul* / Meat: +5 }"),
    tmcrpsChar("Al", ...TMCRPS_KIT, "budget: 3", "npc: true"),
    tmcrpsChar("Bo", ...TMCRPS_KIT, "budget: 17") + heir(tmcrps),
    tmcrpsChar("Bo", ...TMCRPS_KIT, "budget: 3", "npc: true") + heir(tmcrps),
  ],
};
const HOUSE_RULES = {
  rorps: ["", fence("rorps-rules", "poopy stuffs: { Acne: 5, Damp Socks: 1 }", "omit: [Fleas, Duck]")],
  tmcrps: ["", fence("tmcrps-rules", "budget: 9", "costs: { stat: 2, gift: 4 }", "weapons: { Musket: 4 }")],
};

const names = fc.oneof(
  fc.constantFrom("Bo", "Hop", "hum/music", "Boathook / Meat", "Wits", "Dodge/Wits", "constructor", "__proto__"),
  hostileName,
);
const nth = (table, index) => Object.keys(table).at(index % (Object.keys(table).length || 1));
const [index, by] = [fc.nat(999), fc.constantFrom(-1, 1, 1)];
/** A move that makes one edit, if there is anything to make it on. No button's limit is heeded. */
const editing = (make, ...inputs) =>
  fc.tuple(...inputs).map((values) => (builder) => {
    const edit = make(builder.draft(), ...values);
    if (edit) builder.edit(edit);
  });
const typing = (...nouns) =>
  fc.tuple(fc.constantFrom(...nouns), names).map((values) => (builder) => builder.type(...values));
const choosing = (label, ...values) =>
  fc.constantFrom(...values).map((value) => (builder) => builder.choose(label, value));
const removing = (list) =>
  editing(({ written }, i) => written[list] && patching({ [list]: { [nth(written[list], i)]: undefined } }), index);

const SHARED_MOVES = [
  editing((_, npc) => setNpc(npc), fc.constantFrom(false, false, true)),
  editing((_, name) => patching({ name }), names),
  editing((_, key, text) => patching({ [key]: text }), fc.constantFrom("concept", "notes"), prose),
  fc.constant((builder) => builder.addAll()),
];
const MOVES = {
  rorps: [
    editing((_, trait, transaction) => rorpsBuild.stepTrait(trait, transaction), fc.constantFrom(...TRAITS), by),
    editing(
      ({ sheet: { skills } }, i, transaction) =>
        nth(skills, i) && patching({ skills: { [nth(skills, i)]: skills[nth(skills, i)] + transaction } }),
      index,
      by,
    ),
    editing((draft, i) => rorpsBuild.togglePoopyStuff(nth(rorpsBuild.poopyStuffsOnOffer(draft), i)), index),
    editing(
      ({ sheet: { poopyStuffs } }, i) => nth(poopyStuffs, i) && rorpsBuild.togglePoopyStuff(nth(poopyStuffs, i)),
      index,
    ),
    editing(({ rules }, i) => rorpsBuild.chooseRace(nth(rules.races, i)), index),
    editing((_, transaction) => rorpsBuild.stepYen(transaction * 100), by),
    editing((_, transaction) => rorpsBuild.stepMaxOuch(transaction), by),
    removing("skills"),
    removing("stuff"),
    typing("skill", "Stuff"),
    choosing(rorpsBuild.KIND, "", ...STUFF_KINDS),
  ],
  tmcrps: [
    ...["stats", "skills"].flatMap((list) => [
      editing(
        ({ sheet }, i, transaction) =>
          nth(sheet[list], i) && tmcrpsBuild.stepRating(list, nth(sheet[list], i), transaction),
        index,
        by,
      ),
      editing(({ written }, i) => written[list] && tmcrpsBuild.removeRating(list, nth(written[list], i)), index),
    ]),
    editing((_, transaction) => tmcrpsBuild.stepBudget(transaction), by),
    editing(({ sheet }) => tmcrpsBuild.removeGift(sheet.gifts[0])),
    editing(() => tmcrpsBuild.toggleHouseWeapon("Musket", {})),
    editing((_, text) => patching({ nifties: { 3: text } }), prose),
    removing("weapons"),
    typing("statistic", "skill", "gift", "weapon"),
    choosing(tmcrpsBuild.LINK, "", "Dexterity", "Wits"),
    choosing(tmcrpsBuild.SIZE, ...Object.keys(tmcrpsBuild.SIZES)),
    choosing(tmcrpsBuild.WEAPON_SKILL, "", "Boathook"),
  ],
};

test.each([rorps, tmcrps])("what a $id builder can save is no less legal than it was, and is its preview", (game) => {
  const start = fc.tuple(fc.constantFrom(...SHEETS[game.id]), fc.constantFrom(...HOUSE_RULES[game.id]));
  const moves = fc.array(fc.oneof(...SHARED_MOVES, ...MOVES[game.id]), { maxLength: 12, size: "max" });
  const outcomes = { saved: 0, refused: 0 };
  const property = fc.property(start, moves, (blocks, run) => {
    const builder = open(game, blocks.join(""));
    const excess = (sheet) => EXCESS[game.id](sheet, builder.draft().rules.costs);
    const before = excess(builder.draft().sheet);
    builder.edit(patching({ name: "Al" }));
    expect(builder.look().objection).toBeUndefined();
    for (const move of run) move(builder);
    if (builder.look().objection) return void outcomes.refused++;
    outcomes.saved++;
    const preview = builder.preview();
    const saved = builder.save();
    expect(saved).toEqual(preview);
    for (const [rule, amount] of excess(saved).entries()) expect(amount).toBeLessThanOrEqual(before[rule]);
  });
  fc.assert(property, fuzz(100));
  expect(outcomes.saved).toBeGreaterThan(outcomes.refused);
  expect(outcomes.refused).toBeGreaterThan(0);
});

test("an edit that takes away what paid for the rest cannot be saved", () => {
  const duck = open(rorps, rorpsChar("Al", [3, 3, 2, 2], ...RORPS_KIT));
  duck.edit(rorpsBuild.togglePoopyStuff("Fear of Soup"));
  expect(() => duck.save()).toThrow("1 Stuff Point over budget");
  duck.edit(rorpsBuild.togglePoopyStuff("Fear of Soup"));
  expect(duck.save().poopyStuffs).toEqual({ Fleas: 3, "Fear of Soup": 2 });

  const sailor = open(tmcrps, tmcrpsChar("Al", ...TMCRPS_KIT, "budget: 16"));
  sailor.edit(tmcrpsBuild.removeRating("stats", "Wits"));
  expect(() => sailor.save()).toThrow("3 points over budget");
});

test.each([
  ["Boathook / Dexterity", "", undefined],
  ["boathook/Meat", "Dexterity", undefined],
  ["Oar / dexterity", "Dexterity", { "Oar / Dexterity": 0 }],
  ["Oar / Meat", "Dexterity", { "Oar / Meat": 0 }],
  ["Go★", "Wits", { "Go / Wits": -1 }],
])("the skill %s, linked to %j, adds %j", (typed, link, added) => {
  const builder = open(tmcrps, tmcrpsChar("Al", ...TMCRPS_KIT));
  builder.choose(tmcrpsBuild.LINK, link);
  builder.type("skill", typed);
  if (added) expect(builder.save().skills).toEqual({ "Boathook / Dexterity": 3, "Chess / Wits": -1, ...added });
  else expect(() => builder.save()).toThrow("“Boathook” is already on the sheet");
});

test.each([
  [["stuff points: 0", "features: { buffness: Boxer }"], 1, "Boxer"],
  [["stuff points: 0"], 1, "Ninja"],
  [["npc: true", "features: { buffness: Boxer }"], 1, "Boxer"],
  [["npc: true"], 1, undefined],
  [[], 1, "Ninja"],
  [[], -1, undefined],
])("with %j, Buffness moved by %i records the feature %s", (lines, transaction, feature) => {
  const builder = open(rorps, rorpsChar("Al", [3, 3, 2, 2], ...lines));
  builder.edit(rorpsBuild.stepTrait("buffness", transaction));
  const { traits, features } = builder.save();
  expect([traits.buffness, features.buffness]).toEqual([3 + transaction, feature]);
});

test("a custom special ability survives a tap on its race, and a change of mind", () => {
  const builder = open(rorps, rorpsChar("Al", undefined, "race: Duck", "special ability: Lays an egg"));
  const abilities = ["Duck", "Muppet", "Duck"].map((race) => {
    builder.edit(rorpsBuild.chooseRace(race));
    return builder.preview().specialAbility;
  });
  expect(abilities).toEqual(["Lays an egg", expect.stringContaining("corny films"), "Lays an egg"]);
});

test("an heir can untick all that it inherits", () => {
  const duck = open(rorps, rorpsChar("Bo", undefined, "poopy stuffs: [Acne]", "npc: true") + heir(rorps));
  duck.edit(rorpsBuild.togglePoopyStuff("Acne"));
  duck.edit(setNpc(false));
  expect(duck.save()).toSatisfy(({ poopyStuffs, npc }) => Object.keys(poopyStuffs).length === 0 && npc === false);

  const sailor = open(tmcrps, tmcrpsChar("Bo", ...TMCRPS_KIT) + heir(tmcrps));
  sailor.edit(tmcrpsBuild.removeGift("Floats"));
  expect(sailor.save().gifts).toEqual([]);
});

test("changes in the note and in the form are merged entry by entry", () => {
  const builder = open(tmcrps, tmcrpsChar("Al", ...TMCRPS_KIT));
  builder.edit(tmcrpsBuild.stepRating("stats", "Meat", 1));
  builder.type("gift", "Glows");
  builder.addAll();
  builder.table.edit("Dexterity: +2", "Dexterity: +3");
  builder.table.edit("[Floats]", "[Floats, Hums]");
  expect(builder.save()).toMatchObject({ stats: { Dexterity: 3, Meat: 2 }, gifts: ["Floats", "Hums", "Glows"] });
});

test.each([
  [true, 200],
  [false, 900],
])("a value that was changed in both waits for the user: keeping mine is %s", (keepMine, yen) => {
  const builder = open(rorps, rorpsChar("Al", undefined, "yen: 100", "stuff points: 0"));
  builder.edit(rorpsBuild.stepYen(100));
  builder.table.edit("yen: 100", "yen: 900");
  builder.edit(patching({ concept: "rich" }));
  expect(() => builder.save()).toThrow("“yen” was changed to “900” in the note");
  builder.settle(keepMine);
  expect(builder.save()).toMatchObject({ yen, concept: "rich" });
});

test.each([
  ["rorps-char", "text", "no longer in Game"],
  ["breath: 3", "breath: lots", "has a mistake"],
])("an edit is not saved once %j has become %j", (old, typed, message) => {
  const builder = open(rorps, rorpsChar("Al"));
  builder.edit(patching({ concept: "late" }));
  builder.table.edit(old, typed);
  expect(() => builder.save()).toThrow(message);
});

test("a new name alone is not logged as an edit", () => {
  const builder = open(rorps, rorpsChar("Al"));
  builder.edit(patching({ name: "Cy" }));
  expect(builder.save().name).toBe("Cy");
  expect(builder.logged.join()).not.toContain("is edited");
});

test("an edit follows a sheet that was renamed meanwhile, and leaves it its new name", () => {
  const builder = open(rorps, rorpsChar("Al"));
  builder.edit(patching({ concept: "late" }));
  builder.table.edit("name: Al", "name: Cy");
  expect(builder.save()).toMatchObject({ name: "Cy", concept: "late" });
});

test("a new name and other edits are saved together, and the party follows", () => {
  const builder = open(rorps, rorpsChar("Al") + fence("rorps-party", "members: [Al]"));
  builder.edit(patching({ name: "Cy", concept: "new" }));
  expect(builder.save()).toMatchObject({ name: "Cy", concept: "new" });
  expect(builder.table.text()).toContain("members: [Cy]");
});

test("a bought Trait point becomes one of the first 10 when another Trait gives one up", () => {
  const builder = open(rorps, rorpsChar("Al", [4, 4, 1, 1]));
  builder.edit(rorpsBuild.stepTrait("hairColor", 1));
  expect(featureOf(builder.preview(), "hairColor")).toBe("Blonde");
  builder.edit(rorpsBuild.stepTrait("buffness", -1));
  const saved = builder.save();
  expect([saved.traits.hairColor, featureOf(saved, "hairColor"), featureOf(saved, "buffness")]).toEqual([
    2,
    "Redhead",
    "Ninja",
  ]);
});
