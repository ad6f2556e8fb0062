import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { fence, rorpsChar, Table } from "../../../test/support/table";
import { makeCheck } from "../../games/rorps/rolls/rolls";
import { setCondition } from "../sheets/conditions";
import { isPublic } from "./known";
import { publicView } from "./public-view";
import { reveal } from "../fights/comings-and-goings";
import * as turns from "../fights/turns";
import { renameCharacter } from "../references/rename";

const CAST = {
  "Al.md": rorpsChar("Al", [2, 1, 3, 1]),
  "Boss.md": rorpsChar("Boss", [2, 1, 2, 1]),
  "Goose.md": rorpsChar("Goose", [2, 1, 4, 1]),
  "Villain.md": rorpsChar("Villain", [2, 2, 2, 2]),
};

class Stage {
  results = [];

  constructor(foes, hidden) {
    const block = fence("rorps-encounter", "name: Ambush", "party: [Al]", `foes: [${foes}]`, `hidden: [${hidden}]`);
    this.table = new Table({ ...CAST, "Fight.md": block });
  }

  act(action) {
    this.table.act(action, undefined, "");
    this.results.push(...this.table.results.filter((result) => isPublic(this.table.scope().vault, result)));
  }

  take(turn, ...rest) {
    this.act((transaction) => turn(transaction, this.table.block("encounter"), ...rest));
  }

  /** A roll with a title, which is the referee's alone. */
  roll(roller, target) {
    const wording = { doing: [`tries ${target?.name ?? "it"}`], target, success: "success", failure: "failure" };
    this.act((transaction) => makeCheck(transaction, roller, { trait: "breath", check: 3, name: "Secret" }, wording));
  }

  view() {
    const moments = this.results.map((result) => ({ results: [result], blows: [] }));
    return publicView(this.table.scope(), [this.table.block("encounter")], moments);
  }

  names() {
    return this.view().combatants.map(({ name }) => name);
  }
}

test.each([
  ["Boss, Goose, Goose", "Goose"],
  ["Boss, Goose x2, '[[Goose]]'", "Goose"],
  ["Boss, '[[Goose|Gerald]]'", "Goose"],
  ["Boss, Goose x1d4", "Goose"],
])("of [%s], hiding %s leaves only the boss, and the turn gives nothing away", (foes, hidden) => {
  const stage = new Stage(foes, hidden);
  stage.take(turns.startFight);
  expect(stage.view().combatants.map(({ name, up }) => [name, up])).toEqual([
    ["Al", true],
    ["Boss", false],
  ]);
});

test("a mistyped name in hidden leaves no foe in view", () => {
  const stage = new Stage("Boss, Goose x2", "Gooze");
  stage.take(turns.startFight);
  expect(stage.view().combatants.map(({ name }) => name)).toEqual(["Al"]);
});

test("a hidden foe who is rewritten past recognising stays hidden", () => {
  const stage = new Stage("Boss, Goose", "Goose");
  stage.take(turns.startFight);
  stage.table.edit("Boss, Goose", "Boss, Villain", "Fight.md");
  stage.take(turns.nextTurn);
  expect(stage.names()).toEqual(["Al", "Boss"]);
});

test("a member who is hidden in a fight is shown once it ends, without the comments in their conditions", () => {
  const stage = new Stage("Boss", "Al");
  stage.table.edit("name: Al", "name: Al\nplayer: Jo\nconditions: ['soggy %% cursed %%', '%% doomed %%']", "Al.md");
  stage.take(turns.startFight);
  expect(stage.names()).toEqual(["Boss"]);
  stage.take(turns.endFight);
  expect(stage.view().party).toMatchObject([{ name: "Al", conditions: ["soggy"] }]);
});

test("outside a fight, only the party's rolls are shown", () => {
  const stage = new Stage("Boss", "");
  for (const phrase of ["Al rolls Breath", "Villain rolls Breath", "Boss rolls Breath", "2d6"])
    stage.act(stage.table.prepare(`rorps: ${phrase}`).perform);
  expect(stage.results).toHaveLength(1);
  expect(stage.view().rolls[0].line.join("")).toMatch(/^Al rolls Breath/);
});

/** The model: which tags are hidden, and the tags that each roll so far has named. */
function play(chosen) {
  const stage = new Stage("Boss, Goose x2", "Goose 2");
  const { table } = stage;
  const hidden = new Map();
  const rolls = [];
  const list = { name: "Goose", copies: 2, counted: true, reversed: false };
  const tagOf = ({ sheet }) => sheet.conditions[0];
  const rewrite = () => {
    const geese = list.counted ? [`${list.name} x${list.copies}`] : Array(list.copies).fill(list.name);
    const foes = list.reversed ? [...geese, "Boss"] : ["Boss", ...geese];
    table.write("Fight.md", table.text("Fight.md").replace(/foes: .*/, `foes: [${foes}]`));
    tagNewcomers();
  };
  function tagNewcomers() {
    for (const fighter of table.fight().fighters.filter((each) => !tagOf(each))) {
      const tag = `tag${hidden.size}`;
      hidden.set(tag, fighter.hidden);
      stage.act((transaction) => setCondition(transaction, fighter, tag, true));
    }
  }
  stage.take(turns.startFight);
  tagNewcomers();
  expect([...hidden.values()]).toEqual([false, true, false, false]);
  const moves = {
    next: () => stage.take(turns.nextTurn),
    toggle(who) {
      stage.take(reveal, who.name, hidden.get(tagOf(who)));
      hidden.set(tagOf(who), !hidden.get(tagOf(who)));
    },
    toggleAndUndo(who) {
      stage.take(reveal, who.name, hidden.get(tagOf(who)));
      table.undo();
    },
    roll(who, other) {
      stage.roll(who, other);
      const tags = [who, other].map(tagOf);
      rolls.push({ result: table.results[0], tags, secret: tags.some((tag) => hidden.get(tag)) });
    },
    villain: () => stage.act(table.prepare("rorps: Villain rolls Breath").perform),
    grow: () => rewrite(list.copies++),
    recount: () => rewrite((list.counted = !list.counted)),
    reorder: () => rewrite((list.reversed = !list.reversed)),
    rename() {
      const name = list.name === "Goose" ? "Swan" : "Goose";
      const sheet = table.blocks().find((block) => block.name === list.name);
      stage.act((transaction) => renameCharacter(transaction, sheet, name));
      list.name = name;
    },
    breakBlock() {
      table.edit("round:", "round: soon #", "Fight.md");
      expect(JSON.stringify(stage.view())).not.toMatch(/Goose|Swan|Boss/);
      table.edit("round: soon #", "round:", "Fight.md");
    },
    restart() {
      stage.results = [];
      rolls.length = 0;
      table.restart();
    },
  };
  for (const [index, first, second] of chosen) {
    const { fighters } = table.fight();
    Object.values(moves)[index](fighters[first % fighters.length], fighters[second % fighters.length]);
    const { combatants, rolls: onShow } = stage.view();
    const [roll] = onShow;
    const open = [...hidden.keys()].filter((tag) => !hidden.get(tag));
    expect(combatants.map(({ conditions }) => conditions[0]).sort()).toEqual(open.sort());
    expect(combatants.filter(({ up }) => up)).toHaveLength(Math.min(1, open.length));
    const shown = roll && rolls.find(({ result }) => result.dice === roll.dice);
    if (roll) expect([shown.secret, roll.line.join("").includes("Secret")]).toEqual([false, false]);
    if (roll) expect(shown.tags.filter((tag) => hidden.get(tag))).toEqual([]);
    const last = rolls.at(-1);
    if (Object.keys(moves)[index] === "roll" && !last.secret) expect(shown).toBe(last);
  }
  stage.take(turns.endFight);
  expect(JSON.stringify(stage.view())).not.toMatch(/Goose|Swan|Boss|Villain/);
}

test("whatever is done, the view has everyone who is not hidden and nothing of anyone who is", { timeout: 0 }, () => {
  const move = fc.tuple(fc.nat(10), fc.nat(9), fc.nat(9));
  fc.assert(fc.property(fc.array(move, { maxLength: 16, size: "max" }), play), fuzz(20));
});

test("a comment in a skill's name stays out of the roll that the players see", () => {
  const stage = new Stage("Boss", "");
  stage.table.edit("name: Al", "name: Al\nskills: { 'Charm %% cursed %%': 2 }", "Al.md");
  stage.act(stage.table.prepare('rorps: Al rolls Breath + "Charm %% cursed %%"').perform);
  const shown = stage.view().rolls[0].line.join("");
  expect([shown.includes("+ 2 Charm"), shown.includes("cursed")]).toEqual([true, false]);
});
