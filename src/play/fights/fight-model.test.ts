/** Random play, hand edits, undo and restarts, against a model that knows only the books and who is who. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/support/arbitraries";
import { FightModel, HEROES, STUN_FACE } from "../../../test/support/fight-model";
import { fence, rorpsChar, Table, tmcrpsChar } from "../../../test/support/table";
import { otherAction, rateHit, unratedHits } from "../../games/rorps/fights/attacks";
import { rollStuns, stunToRoll } from "../../games/rorps/fights/stuns";
import { seededDie } from "../dice/dice";
import { renameCharacter } from "../references/rename";
import { setCondition } from "../sheets/conditions";
import { attackTogether, freeAttack, passIfSettled } from "./extra-attacks";
import { catchUp, fightOf } from "./fight";
import { takePlaces } from "./rounds";
import { arrive } from "./comings-and-goings";
import * as turns from "./turns";

/** The Imps tie with Bo, and the Wisps, who are waiting, with Al. */
const HAIR = { Al: 4, Bo: 2, Imp: 2, Ogre: 3, Wisp: 4 };

function tableFor(game, everyRound) {
  const sheet = (name) =>
    game === "rorps" ? rorpsChar(name, [2, 1, HAIR[name], 2]) : tmcrpsChar(name, `concept: ${name}s`);
  const rule = game === "rorps" ? "stun: true" : `initiative: ${everyRound ? "every round" : "once"}`;
  const lists = ["party: [Al, Bo]", "foes: [Imp, Imp, '[[Ogre]]']", "waiting: [Wisp x2]"];
  return new Table({
    ...Object.fromEntries(Object.keys(HAIR).map((name) => [`${name}.md`, sheet(name)])),
    "Rules.md": fence(`${game}-rules`, rule),
    "Fight.md": fence(`${game}-encounter`, "name: Brawl", ...lists),
  });
}

class Run {
  name = "Imp";
  copies = 2;
  counted = false;
  reversed = false;
  ownSheet = false;
  history = [];
  /** How many steps have been written. */
  steps = 0;
  faces = [];
  thrown = 0;

  constructor(table, game, everyRound) {
    Object.assign(this, { table, everyRound, model: new FightModel(game === "rorps") });
    const seeded = seededDie(1);
    table.die = () => (this.thrown++, this.faces.shift() ?? (game === "rorps" ? STUN_FACE : seeded()));
  }

  /** With `transaction`, all the play happens in that one, and no note is written. */
  start(transaction) {
    this.transaction = transaction;
    for (const id of ["Al", "Bo", "Ogre"]) this.model.add(id, undefined, HAIR[id]);
    this.take(turns.startFight);
    this.welcome(true);
    this.model.turn = this.model.now.order[0];
  }

  get fight() {
    const block = this.table.block("encounter");
    this.vault ??= this.transaction ?? this.table.scope().vault;
    return fightOf(this.vault, block.game, block);
  }

  /** Call it after any change to the notes. */
  reread() {
    this.vault = undefined;
  }

  act(action, faces = []) {
    const { fight, table } = this;
    const { length } = table.receipts;
    this.faces = faces;
    if (this.transaction) action(this.transaction, fight);
    else table.act((transaction) => action(transaction, fight), undefined, "");
    this.steps += table.receipts.length - length;
    this.faces = [];
    this.reread();
  }

  take(turn, ...rest) {
    this.act((transaction, { block }) => turn(transaction, block, ...rest));
  }

  /** A copy is known by a condition that it was given on arrival, whatever its label is by now. */
  idOf = ({ copy, sheetName, sheet }) =>
    copy ? sheet.conditions.find((each) => each.startsWith("tag")) : sheetName === this.name ? "Imp" : sheetName;

  fighter(id) {
    return this.fight.rows.find((row) => this.idOf(row) === id);
  }

  /** Learns where newcomers, ties and rolled initiatives fell, and checks that nobody else has moved. */
  welcome(isNewRound = false) {
    const { model } = this;
    for (let stranger; (stranger = this.fighter(undefined));) {
      const [id, kind] = [`tag${Object.keys(model.people).length}`, stranger.kind === "Wisp" ? "Wisp" : "Imp"];
      model.add(id, kind, HAIR[kind]);
      this.act((transaction) => setCondition(transaction, stranger, id, true));
    }
    const order = this.fight.rows.map(this.idOf);
    const { now } = model;
    const placed = (id) => now.order.includes(id) && !now.unplaced.includes(id);
    expect(order.filter(placed)).toEqual(now.order.filter(placed));
    for (const row of this.fight.fighters) {
      const id = this.idOf(row);
      now.speed[id] ??= model.rorps ? 2 + model.people[id].hair : row.marks.initiative;
      if (isNewRound || placed(id) || now.speed[id] === undefined) continue;
      const hasPassed = order.indexOf(id) < order.indexOf(model.turn);
      model.people[id].from = Math.max(model.people[id].from, model.round + Number(hasPassed));
    }
    const speeds = order.flatMap((id) => now.speed[id] ?? []);
    expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
    now.order = order;
    now.unplaced = order.filter((id) => now.speed[id] === undefined);
  }

  writeFoes() {
    const copies = this.counted ? [`${this.name} x${this.copies}`] : Array(this.copies).fill(this.name);
    const foes = [...copies, "'[[Ogre]]'", ...(this.ownSheet ? [`'[[${this.name}]]'`] : [])];
    const text = this.table.text("Fight.md");
    this.table.write("Fight.md", text.replace(/foes: .*/, `foes: [${this.reversed ? foes.reverse() : foes}]`));
  }

  /** The model cannot know what a newcomer will roll, so that is done as a step of its own. */
  admits() {
    if (this.model.rorps || this.model.now.unplaced.every(this.model.stalled)) return false;
    this.take(takePlaces, false);
    this.welcome();
    return true;
  }

  /** Follows a turn that the tracker has passed. */
  passed() {
    const { model } = this;
    const before = model.now;
    const wasLastBlow = model.down(model.turn) && model.hasTurn(model.turn);
    model.endTurn();
    const [next] = model.neighbours(1);
    model.over = !next && wasLastBlow;
    if (model.over && model.decided()) return;
    Object.assign(model, { over: false, passing: false });
    if (next) return void (model.turn = next);
    before.last = model.turn;
    const fresh = !(++model.round in model.rounds);
    delete model.rounds[model.round - 2];
    this.welcome(true);
    const unbroken = (order) => order.filter((id) => id !== "Ogre");
    if (fresh && !model.rorps && !this.everyRound && !model.broken)
      expect(unbroken(model.now.order)).toEqual(unbroken(before.order));
    model.turn = model.now.order.find(model.hasTurn);
  }

  /** A group's turn passes once no hero has a stun roll to make, unless the fight is decided. */
  settled() {
    const { model } = this;
    if (!model.passing || model.stunsOnOffer().some((id) => HEROES.includes(id))) return;
    if (model.decided()) model.passing = false;
    else this.passed();
  }

  /** Plays the attacks in the model, and has the tracker's hits rated. */
  land(attackers, target, number, isFree = false) {
    const { model } = this;
    const margins = [];
    for (const attacker of attackers) {
      if (!model.rorps && model.down(target)) break;
      margins.push(model.swing(attacker, target, faceOf(number), isFree));
      if (attacker !== attackers[0]) model.now.joinedIn[attacker] = true;
      if (!model.rorps) model.hurt(target, margins.at(-1));
    }
    const hits = model.rorps ? margins.filter(Boolean) : [];
    for (let rated = 0; rated < hits.length && !model.dead(target); rated++) {
      expect(unratedHits(this.fight)).toHaveLength(hits.length - rated);
      this.act((transaction, fight) => rateHit(transaction, fight, 2 + (number % 8)));
      model.hurt(target, 2 + (number % 8), !isFree);
    }
    if (hits.length > 0 || attackers.length > 1) this.settled();
  }

  dice(number, attacks = 1) {
    const face = faceOf(number);
    return Array.from({ length: attacks }, () => (this.model.rorps ? [face, face] : [face, 3, 3, 3])).flat();
  }

  opponent(attacker, number) {
    const opponents = this.model.standing().filter((id) => this.model.isOpponent(attacker, id));
    return opponents[number % opponents.length];
  }

  check() {
    const { model, fight } = this;
    const seen = ({ sheet, health, marks }) =>
      sheet
        ? [model.rorps ? 12 - sheet.ouch : sheet.levelsLost, !!health.down, marks.actions ?? Number(!!marks.attacked)]
        : "stalled";
    const wanted = (id) => (model.stalled(id) ? "stalled" : [model.people[id].lost, model.down(id), model.used(id)]);
    const idsOf = (test) => fight.fighters.filter(test).map(this.idOf);
    expect({
      at: [fight.state.round, this.idOf(fight.up)],
      rows: fight.rows.map((row) => [this.idOf(row), seen(row)]),
      canAct: idsOf((each) => fight.game.fight.canAct(each, fight)),
      stuns: idsOf((each) => model.rorps && stunToRoll(each, fight)),
      fallen: idsOf(({ sheet }) => sheet.conditions.includes("fallen")),
      decided: turns.verdict(fight) !== undefined,
    }).toEqual({
      at: [model.round, model.turn],
      rows: model.now.order.map((id) => [id, wanted(id)]),
      canAct: model.now.order.filter(model.canAct),
      stuns: model.stunsOnOffer(),
      fallen: model.now.order.filter((id) => !model.stalled(id) && model.people[id].fallen),
      decided: model.decided(),
    });
  }
}

const faceOf = (number) => [6, 5, 6, 4, 6][number % 5];

const PLAY = {
  next(run) {
    if (run.admits()) return;
    run.take(turns.nextTurn);
    run.passed();
  },
  back(run) {
    const { model, thrown } = run;
    const preceding = model.over ? model.turn : model.neighbours(-1)[0];
    if (!preceding && !(model.round - 1 in model.rounds))
      return expect(() => run.take(turns.previousTurn)).toThrow(/first turn|only into the last round/);
    run.take(turns.previousTurn);
    expect(run.thrown).toBe(thrown);
    model.leaveTurn();
    Object.assign(model, { over: false, passing: false, turn: preceding });
    if (preceding) return;
    model.round--;
    run.welcome(true);
    const { last, order } = model.now;
    model.turn = model.hasTurn(last) ? last : order.findLast(model.hasTurn);
  },
  hurt(run, number) {
    const { model } = run;
    const id = model.now.order[number % model.now.order.length];
    const damage = 1 + (number % (model.rorps ? 12 : 4));
    if (model.stalled(id) || (model.rorps && model.dead(id))) return;
    run.act((transaction, fight) => fight.game.fight.hurt(transaction, run.fighter(id), damage, fight));
    model.hurt(id, damage);
  },
  attack(run, number) {
    const { model } = run;
    const target = run.opponent(model.turn, number);
    if (!target || !model.canAct(model.turn) || model.actionsLeft(model.turn) === 0) return;
    run.act((transaction, fight) => fight.game.fight.attack(transaction, fight, run.fighter(target)), run.dice(number));
    run.land([model.turn], target, number);
  },
  free(run, number) {
    const standing = run.model.standing();
    const attacker = standing[(number >> 1) % standing.length];
    const target = attacker && run.opponent(attacker, number);
    if (!target) return;
    const [who, whom] = [run.fighter(attacker), run.fighter(target)];
    run.act((transaction, fight) => freeAttack(transaction, fight, who, whom), run.dice(number));
    run.land([attacker], target, number, true);
  },
  group(run, number) {
    const { model } = run;
    const [group, target] = [model.group(), run.opponent(model.turn, number)];
    if (group.length < 2 || !target || run.admits()) return;
    const dice = run.dice(number, group.length);
    run.act((transaction, fight) => attackTogether(transaction, fight, run.fighter(target)), dice);
    model.passing = true;
    run.land(group, target, number);
  },
  stun(run, number) {
    const offered = run.model.stunsOnOffer();
    const id = offered[number % offered.length];
    if (!id) return;
    run.act((transaction, fight) => {
      rollStuns(transaction, fight, (each) => run.idOf(each) === id);
      passIfSettled(transaction, fight);
    });
    run.model.rollStun(id);
    run.settled();
  },
  busy(run) {
    const { model } = run;
    if (!model.rorps || !model.canAct(model.turn) || model.actionsLeft(model.turn) === 0) return;
    run.act((transaction, fight) => otherAction(transaction, fight));
    model.now.used[model.turn] = model.used(model.turn) + 1;
  },
  arrive(run, number) {
    const labels = run.fight.waiting.map(({ name }) => name);
    if (labels.length === 0) return;
    run.take(arrive, number % 2 ? labels : labels[0]);
    run.welcome();
  },
};

const byHand = (edit) => (run, number) => {
  edit(run, number);
  run.reread();
  run.take(catchUp);
  run.welcome();
  run.history = [];
};
const listEdit = (edit) =>
  byHand((run) => {
    edit(run);
    run.writeFoes();
  });

const EDITS = {
  undo(run) {
    const last = run.history.pop();
    for (; last && run.steps > last.steps; run.steps--) run.table.undo();
    Object.assign(run.model, last?.model);
    run.reread();
  },
  restart: byHand((run) => run.table.restart()),
  grow: listEdit((run) => run.copies++),
  recount: listEdit((run) => (run.counted = !run.counted)),
  reorder: listEdit((run) => (run.reversed = !run.reversed)),
  ownSheet: listEdit((run) => {
    if (!run.ownSheet) run.model.add("Imp", undefined, HAIR.Imp);
    run.ownSheet = true;
  }),
  rename: byHand((run) => {
    const sheet = run.table.blocks().find(({ name }) => name === run.name);
    run.name = run.name === "Imp" ? "Devil" : "Imp";
    run.act((transaction) => renameCharacter(transaction, sheet, run.name));
  }),
  typo: byHand(({ table, model }) => {
    const lines = ["name: Ogre\n", "name: Ogre\nnpc: perhaps\n"];
    table.edit(...(model.broken ? lines.reverse() : lines), "Ogre.md");
    model.broken = !model.broken;
  }),
  dye: byHand(({ table, model }, number) => {
    const id = HEROES[number % 2];
    const hair = 1 + (number % 5);
    if (!model.rorps) return;
    table.edit(`hair color: ${model.people[id].hair}`, `hair color: ${hair}`, `${id}.md`);
    model.people[id].hair = hair;
  }),
  restore: byHand(({ table, model }) => {
    table.write("Al.md", table.text("Al.md").replace(/\n(ouch|levels lost): \d+/, ""));
    model.people.Al.lost = 0;
  }),
};

function play(run, moves) {
  for (const [name, number] of moves) {
    const { people, round, rounds, turn, passing, over } = run.model;
    const before = { steps: run.steps, model: structuredClone({ people, round, rounds, turn, passing, over }) };
    (PLAY[name] ?? EDITS[name])(run, number);
    if (name in PLAY && run.steps > before.steps) run.history.push(before);
    if (run.model.turn === undefined) return;
    run.check();
  }
}

const OFTEN = ["next", "next", "next", "next", "attack", "attack", "attack", "group"];

const fights = (names, check) =>
  fc.property(
    fc.constantFrom("rorps", "rorps", "tmcrps"),
    fc.boolean(),
    fc.array(fc.tuple(fc.constantFrom(...names, ...OFTEN), fc.nat(239)), { maxLength: 30, size: "max" }),
    check,
  );

test("ties, stuns, free attacks, groups, arrivals and Back go by the books", () => {
  const tables = {};
  const property = fights(Object.keys(PLAY), (game, everyRound, moves) => {
    const run = new Run((tables[[game, everyRound]] ??= tableFor(game, everyRound)), game, everyRound);
    const unwritten = (transaction) => {
      run.start(transaction);
      play(run, moves);
      transaction.values.clear();
    };
    run.table.run(unwritten, undefined, "");
  });
  const tieCutShortByAStun = [
    ["arrive", 3],
    ["next", 0],
    ["attack", 67],
    ["hurt", 212],
    ["next", 0],
  ];
  fc.assert(property, { ...fuzz(100), examples: [["rorps", false, tieCutShortByAStun]] });
});

test("they do so through the notes too, with edits by hand, Undo and restarts", () => {
  const property = fights([...Object.keys({ ...PLAY, ...EDITS }), ...OFTEN], (game, everyRound, moves) => {
    const run = new Run(tableFor(game, everyRound), game, everyRound);
    run.start();
    play(run, moves);
  });
  fc.assert(property, fuzz(15));
});
