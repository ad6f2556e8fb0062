/** Random play, hand edits, undo and restarts, against a model that knows only the books and who is who. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { fence, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { otherAction } from "../../games/rorps/fights/attacks";
import { setCondition } from "../sheets/conditions";
import * as turns from "./turns";

class Model {
  /** By a name that never changes. `hair` is on the sheet, and `speed` is the initiative of this round. */
  people = {};
  round = 0;
  rounds = {};
  turn = undefined;
  broken = false;
  /** This turn's damage, and Ouch Points before it. */
  blows = {};

  constructor(rorps) {
    this.rorps = rorps;
  }

  add(id, hair) {
    this.people[id] = { hair, lost: 0, out: false };
  }

  get now() {
    return (this.rounds[this.round] ??= { order: [], speed: {}, used: {} });
  }

  stalled = (id) => this.broken && id === "Ogre";
  dead = (id) => this.people[id].lost >= (this.rorps ? 12 : 6);
  down = (id) => this.dead(id) || this.people[id].out;
  tied = (id) => this.rorps && this.now.speed[id] === this.now.speed[this.turn];

  able(id) {
    if (this.stalled(id)) return false;
    const withOthers = this.now.order.some((other) => other !== id && !this.stalled(other) && this.tied(other));
    return !this.down(id) || (this.dead(id) && !this.people[id].out && id in this.blows && this.tied(id) && withOthers);
  }

  neighbour(direction) {
    const order = direction > 0 ? this.now.order : this.now.order.toReversed();
    return order.slice(order.indexOf(this.turn) + 1).find((id) => this.able(id));
  }

  hurt(id, damage) {
    const person = this.people[id];
    if (this.rorps && this.dead(id)) return;
    if (this.rorps) (this.blows[id] ??= { before: 12 - person.lost, damage: 0 }).damage += damage;
    person.lost = Math.min(person.lost + damage, this.rorps ? 12 : Infinity);
  }

  /** Every die shows 5. */
  endTurn(following) {
    if (following && this.tied(following)) return;
    for (const [id, { before, damage }] of Object.entries(this.blows))
      if (!this.stalled(id) && !this.down(id) && damage * 2 >= before && damage > 5) this.people[id].out = true;
    this.blows = {};
  }

  decided() {
    const holds = (party) =>
      this.now.order.some((id) => ["Al", "Bo"].includes(id) === party && (this.stalled(id) || !this.down(id)));
    return !holds(true) || !holds(false);
  }
}

const HAIR = { Al: 4, Bo: 2, Imp: 2, Ogre: 3 };

class Run {
  name = "Imp";
  copies = 1;
  counted = false;
  reversed = false;
  ownSheet = false;
  history = [];

  constructor(game, everyRound) {
    const rorps = game === "rorps";
    this.model = new Model(rorps);
    this.everyRound = everyRound;
    const sheet = (name) => (rorps ? rorpsChar(name, [2, 1, HAIR[name], 2]) : tmcrpsChar(name, `concept: ${name}s`));
    const rule = rorps ? "stun: true" : `initiative: ${everyRound ? "every round" : "once"}`;
    this.table = new Table({
      ...Object.fromEntries(Object.keys(HAIR).map((name) => [`${name}.md`, sheet(name)])),
      "Rules.md": fence(`${game}-rules`, rule),
      "Fight.md": fence(`${game}-encounter`, "name: Brawl", "party: [Al, Bo]", "foes: [Imp, '[[Ogre]]']"),
    });
    if (rorps) this.table.die = () => 5;
    for (const id of ["Al", "Bo", "Ogre"]) this.model.add(id, HAIR[id]);
    this.model.round = 1;
    this.take(turns.startFight);
    this.welcome();
    this.model.turn = this.model.now.order[0];
    this.history = [];
  }

  act(action) {
    this.table.act(action, undefined, "");
  }

  take(turn) {
    this.act((transaction) => turn(transaction, this.table.block("encounter")));
  }

  /** A copy is known by a condition that it was given on arrival, whatever its label is by now. */
  idOf = ({ copy, name, sheet }) =>
    copy ? sheet.conditions.find((each) => each.startsWith("tag")) : name === this.name ? "Imp" : name;

  fighter(id) {
    return this.table.fight().rows.find((row) => this.idOf(row) === id);
  }

  /** Learns where newcomers, ties and rolled initiatives fell, and checks that nobody else has moved. */
  welcome() {
    const { model } = this;
    for (let stranger; (stranger = this.fighter(undefined));) {
      const id = `tag${Object.keys(model.people).length}`;
      model.add(id, HAIR.Imp);
      this.act((transaction) => setCondition(transaction, stranger, id, true));
    }
    const order = this.table.fight().rows.map(this.idOf);
    const { now } = model;
    // A place that was given by a hand edit alone is not kept until the next step.
    const unkept = model.broken && this.fighter("Ogre").marks.initiative === undefined;
    if (unkept) delete now.speed.Ogre;
    const placed = (id) => now.order.includes(id) && !now.unplaced?.includes(id) && !(unkept && id === "Ogre");
    expect(order.filter(placed)).toEqual(now.order.filter(placed));
    for (const row of this.table.fight().fighters) {
      const id = this.idOf(row);
      now.speed[id] ??= model.rorps ? 2 + model.people[id].hair : row.marks.initiative;
    }
    const speeds = order.flatMap((id) => now.speed[id] ?? []);
    expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
    now.order = order;
    now.unplaced = order.filter((id) => now.speed[id] === undefined);
  }

  writeFoes() {
    const copies = this.counted ? [`${this.name} x${this.copies}`] : Array(this.copies).fill(this.name);
    const foes = [...copies, "'[[Ogre]]'", ...(this.ownSheet ? ["'[[Imp]]'"] : [])];
    const text = this.table.text("Fight.md");
    this.table.write("Fight.md", text.replace(/foes: .*/, `foes: [${this.reversed ? foes.reverse() : foes}]`));
  }

  /** Runs a step that undo can take back. */
  undoable(work) {
    const { people, round, rounds, turn, blows } = this.model;
    const before = structuredClone({ people, round, rounds, turn, blows });
    if (work() !== false) this.history.push(before);
  }

  next() {
    const { model } = this;
    const before = model.now;
    // The model cannot know what a newcomer will roll, so that is done as a step of its own.
    if (!model.rorps && before.unplaced.some((id) => !model.stalled(id))) return this.admit();
    this.take(turns.nextTurn);
    const lastBlow = model.down(model.turn) && model.able(model.turn);
    model.endTurn(model.neighbour(1));
    if (model.neighbour(1)) return void (model.turn = model.neighbour(1));
    if (lastBlow && model.decided()) return;
    before.last = model.turn;
    const fresh = !(++model.round in model.rounds);
    delete model.rounds[model.round - 2];
    this.welcome();
    if (fresh && !model.rorps && !this.everyRound && !model.broken)
      expect(model.now.order.filter((id) => id !== "Ogre")).toEqual(before.order.filter((id) => id !== "Ogre"));
    model.turn = model.now.order.find((id) => model.able(id));
  }

  admit() {
    this.act((transaction) => this.table.fight().game.fight.takePlaces(transaction, this.table.fight(), false));
    this.welcome();
  }

  back() {
    const { model } = this;
    if (!model.neighbour(-1) && !(model.round - 1 in model.rounds)) {
      expect(() => this.take(turns.previousTurn)).toThrow(/first turn|only into the last round/);
      return false;
    }
    const standing = model.neighbour(-1);
    model.endTurn(standing);
    this.take(turns.previousTurn);
    if (model.neighbour(-1) || model.round === 1) return void (model.turn = model.neighbour(-1) ?? model.turn);
    model.round--;
    this.welcome();
    const { last, order } = model.now;
    model.turn = model.able(last) ? last : order.findLast((id) => model.able(id));
  }

  check() {
    const { model } = this;
    const fight = this.table.fight();
    expect([fight.state.round, this.idOf(fight.up)]).toEqual([model.round, model.turn]);
    const seen = ({ sheet, health, marks }) =>
      sheet ? [model.rorps ? 12 - sheet.ouch : sheet.levelsLost, !!health.down, marks.actions ?? 0] : "stalled";
    const wanted = (id) =>
      model.stalled(id) ? "stalled" : [model.people[id].lost, model.down(id), model.now.used[id] ?? 0];
    expect(fight.rows.map((row) => [this.idOf(row), seen(row)])).toEqual(model.now.order.map((id) => [id, wanted(id)]));
  }
}

const byHand = (edit) => (run, number) => {
  edit(run, number);
  run.history = [];
  run.welcome();
};
const listEdit = (edit) =>
  byHand((run) => {
    edit(run);
    run.writeFoes();
  });

const MOVES = {
  next: (run) => run.undoable(() => run.next()),
  back: (run) => run.undoable(() => run.back()),
  hurt: (run, number) =>
    run.undoable(() => {
      const { model, table } = run;
      const id = model.now.order[number % model.now.order.length];
      if (model.stalled(id)) return false;
      const damage = 1 + (number % (model.rorps ? 11 : 4));
      run.act((transaction) => table.fight().game.fight.hurt(transaction, run.fighter(id), damage, table.fight()));
      const pointless = model.rorps && model.dead(id);
      model.hurt(id, damage);
      if (pointless) run.history = [];
      return !pointless;
    }),
  busy: (run) =>
    run.undoable(() => {
      const { model } = run;
      const { used } = model.now;
      if (!model.rorps || !model.able(model.turn) || used[model.turn] === 2) return false;
      run.act((transaction) => otherAction(transaction, run.table.fight()));
      used[model.turn] = (used[model.turn] ?? 0) + 1;
    }),
  undo(run) {
    if (run.history.length === 0) return;
    run.table.undo();
    Object.assign(run.model, run.history.pop());
  },
  restart(run) {
    run.table.restart();
    run.history = [];
  },
  grow: listEdit((run) => run.copies++),
  recount: listEdit((run) => (run.counted = !run.counted)),
  reorder: listEdit((run) => (run.reversed = !run.reversed)),
  ownSheet: listEdit((run) => {
    if (!run.ownSheet) run.model.add("Imp", HAIR.Imp);
    run.ownSheet = true;
  }),
  rename: listEdit((run) => {
    const name = run.name === "Imp" ? "Devil" : "Imp";
    run.table.edit(`name: ${run.name}`, `name: ${name}`, "Imp.md");
    run.name = name;
  }),
  typo: byHand(({ table, model }) => {
    const lines = ["name: Ogre\n", "name: Ogre\nnpc: perhaps\n"];
    table.edit(...(model.broken ? lines.reverse() : lines), "Ogre.md");
    model.broken = !model.broken;
  }),
  dye: byHand(({ table, model }, number) => {
    const id = number % 2 ? "Al" : "Bo";
    const hair = 1 + (number % 5);
    if (!model.rorps) return;
    table.edit(`hair color: ${model.people[id].hair}`, `hair color: ${hair}`, `${id}.md`);
    model.people[id].hair = hair;
  }),
  restore: byHand(({ table, model }) => {
    table.write("Al.md", table.text("Al.md").replace(/\n(ouch|levels lost): \d+/, ""));
    model.people.Al.lost = 0;
    delete model.blows.Al;
  }),
};

const move = fc.tuple(
  fc.constantFrom(...Object.keys(MOVES), "next", "next", "next", "next", "hurt", "hurt"),
  fc.nat(76),
);

test("a fight keeps its order, turns, wounds and used actions through anything", () => {
  const moves = fc.array(move, { maxLength: 24, size: "max" });
  const property = fc.property(fc.constantFrom("rorps", "tmcrps"), fc.boolean(), moves, (game, everyRound, chosen) => {
    const run = new Run(game, everyRound);
    for (const [name, number] of chosen) {
      MOVES[name](run, number);
      if (run.model.turn === undefined) return;
      run.check();
    }
  });
  const stunnedOnTheWayBack = [
    ["next", 0],
    ["typo", 0],
    ["hurt", 28],
    ["back", 0],
  ];
  fc.assert(property, { ...fuzz(20), examples: [["rorps", false, stunnedOnTheWayBack]] });
});
